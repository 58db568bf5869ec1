slug: loja-aurora
name: Loja Aurora
language: pt-BR
time_zone: America/Recife
currency: BRL
reply_delay_seconds: 0.0
stale_after_hours: 36
max_replies_per_hour: 45
max_turns_at_once: 20
memory_messages: 10
compact_replies: false
alert_after_minutes: 20
monthly_budget: '50.00'
playbook:
  agent_name: Clara
  persona: Simpática e objetiva.
  about: Loja de móveis para sala.
  fields:
  - key: name
    type: name
    required: true
    label: Nome
  - key: city
    type: choice
    required: true
    label: Cidade
    question: Em que cidade você mora?
    choices:
    - value: Recife
    - value: Olinda
    - value: São Paulo
      aliases:
      - sp
  - key: main_pain
    stage: understand
    label: Problema
    question: O que te incomoda no móvel de hoje?
  - key: people
    type: number
    stage: understand
    label: Pessoas
    question: Quantas pessoas moram na casa?
  rules:
  - field: city
    one_of:
    - Recife
    - Olinda
    none_of:
    - São Paulo
    refusal: Ainda não entregamos na sua cidade.
  objections:
    fit:
    - Você pode experimentar na loja.
    price:
    - A entrega e a montagem já estão no preço.
    trust:
    - Você recebe nota fiscal e garantia por escrito.
    timing:
    - Podemos agendar a entrega para quando você quiser.
    authority:
    - Vale decidir em família.
    competitor:
    - Compare também a garantia.
  closing:
    link: https://example.com/aurora
    message: A entrega é combinada depois do pagamento.
  hours:
  - days:
    - mon
    - tue
    - wed
    - thu
    - fri
    opens: 09:00:00
    closes: '18:00:00'
  follow_ups:
  - after_hours: 4.0
  - after_hours: 48.0
    message: Ficou alguma dúvida?
    template: retomada
  quiet_from: '22:00:00'
  quiet_until: 07:00:00
  loss_reasons:
  - Preço
  - Prazo
offers:
- name: Sofá Lisboa
  price: '3490.00'
  description: Sofá retrátil de três lugares.
  aliases:
  - sofá
  - retrátil
  link: https://example.com/aurora/lisboa
  prices:
  - condition: cash
    percent_off: '10.00'
    note: no Pix
  - condition: instalments
    instalments: 10
    note: sem juros
  - condition: concession
    amount: '2990.00'
  suits:
  - field: city
    one_of:
    - Recife
    - Olinda
- name: Cadeira Porto
  price: '450.00'
  unit: cada
  aliases:
  - cadeira
  suits:
  - field: people
    at_least: '2'
    at_most: '8'
documents:
- guia.md
answers:
- question: Tem estacionamento?
  answer: Temos estacionamento gratuito ao lado da loja.
channels:
- slug: aurora
  provider: evolution
  base_url: https://evolution.example.com
  instance: loja-aurora
  live: true
  test_phones:
  - '+5511900000999'
  automatic_messages:
  - Obrigado pelo contato!
  split_replies: false
- slug: aurora-meta
  provider: cloud
  instance: '100000000000002'
  live: true
