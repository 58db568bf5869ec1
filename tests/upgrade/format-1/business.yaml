# Every key that the release read, and each other name that it took for one. The secrets are made up.
slug: loja-aurora
name: Loja Aurora
language: pt-BR
time_zone: America/Recife
currency: BRL
reply_delay_seconds: 0
stale_after_hours: 36
max_replies_per_hour: 45
max_turns_at_once: 20
memory_messages: 10
compact_replies: false
alert_after_minutes: 20
monthly_budget: 50
documents: guia.md

answers:
  - {question: "Tem estacionamento?", answer: "Temos estacionamento gratuito ao lado da loja."}

playbook:
  agent_name: Clara
  persona: Simpática e objetiva.
  about: Loja de móveis para sala.
  fields:
    - {key: name, type: name, required: true, label: Nome}
    - key: city
      type: choice
      required: true
      label: Cidade
      question: Em que cidade você mora?
      choices: [Recife, Olinda, {value: São Paulo, aliases: [sp]}]
    - {key: main_pain, type: text, stage: understand, label: Problema, question: "O que te incomoda no móvel de hoje?"}
    - {key: people, type: number, stage: understand, label: Pessoas, question: "Quantas pessoas moram na casa?"}
  rules:
    - {field: city, one_of: [Recife, Olinda], none_of: São Paulo, refusal: Ainda não entregamos na sua cidade.}
  objections:
    price: A entrega e a montagem já estão no preço.
    timing: [Podemos agendar a entrega para quando você quiser.]
    trust: [Você recebe nota fiscal e garantia por escrito.]
    authority: [Vale decidir em família.]
    competitor: [Compare também a garantia.]
    fit: [Você pode experimentar na loja.]
  closing: {by: link, link: "https://example.com/aurora", message: A entrega é combinada depois do pagamento.}
  hours:
    - {days: [mon, tue, wed, thu, fri], opens: "9:00", closes: "18:00"}
  follow_ups:
    - {after_hours: 4}
    - {after_hours: 48, message: "Ficou alguma dúvida?", template: retomada}
  quiet_from: "22:00"
  quiet_until: "7:00"
  loss_reasons: [Preço, Prazo]

offers:
  - name: Sofá Lisboa
    aliases: [sofá, retrátil]
    price: 3.490,00
    description: Sofá retrátil de três lugares.
    link: https://example.com/aurora/lisboa
    prices:
      - {condition: cash, percent_off: 10, note: no Pix}
      - {condition: instalments, instalments: 10, note: sem juros}
      - {condition: concession, amount: 2990}
    suits:
      - {field: city, one_of: [Recife, Olinda]}
  - name: Cadeira Porto
    aliases: cadeira
    price: R$ 450
    unit: cada
    suits:
      - {field: people, at_least: 2, at_most: 8}

channels:
  - slug: aurora
    provider: evolution
    base_url: https://evolution.example.com
    instance: loja-aurora
    api_key: evolution-key
    webhook_secret: evolution-secret
    live: true
    test_phones: ["+5511900000999"]
    automatic_messages: [Obrigado pelo contato!]
    split_replies: false
  - slug: aurora-meta
    provider: cloud
    phone_number_id: "100000000000002"
    access_token: cloud-token
    app_secret: cloud-app-secret
    verify_token: cloud-verify-token
