# An invented installer: typed fields, a qualifying rule, offers chosen by the profile, and a seller who closes.
slug: sol-da-serra
name: Sol da Serra
language: pt-BR
documents: [guia.md]
playbook:
  agent_name: Rafa
  about: Instalamos energia solar em casas e comércios da região de Campinas.
  fields:
    - {key: name, type: name, required: true}
    - key: city
      type: choice
      required: true
      label: Cidade
      question: Em qual cidade fica o imóvel?
      choices: [Campinas, Valinhos, Vinhedo, Santos, {value: São Paulo, aliases: [sp, sampa]}]
    - {key: bill, type: money, stage: understand, label: Conta de luz, question: "Quanto vem a sua conta de luz por mês?"}
    - key: roof
      type: choice
      stage: understand
      label: Telhado
      choices: [{value: cerâmica, aliases: [barro, colonial]}, {value: metálico, aliases: [zinco, metal]}, laje]
  rules:
    - {field: city, one_of: [Campinas, Valinhos, Vinhedo], refusal: "Por enquanto só atendemos Campinas, Valinhos e Vinhedo."}
  objections:
    price: O sistema costuma se pagar em cerca de quatro anos, com a economia na conta.
    trust: A instalação tem 5 anos de garantia, e você pode visitar um cliente nosso antes de decidir.
  closing: {by: seller, message: O próximo passo é a visita técnica gratuita.}
offers:
  - name: Kit Casa
    price: 12900
    description: Seis painéis instalados, com projeto e homologação.
    suits: [{field: bill, at_most: 500}]
    prices:
      - {condition: instalments, instalments: 12, note: sem juros}
      - {condition: concession, amount: 11900, note: à vista}
  - name: Kit Família
    price: 21600
    description: Doze painéis instalados, com projeto, homologação e monitoramento pelo celular.
    suits: [{field: bill, at_least: 501, at_most: 1500}]
    prices:
      - {condition: cash, percent_off: 5, note: no Pix}
      - {condition: instalments, instalments: 12, note: sem juros}
      - {condition: concession, amount: 19900, note: à vista}
