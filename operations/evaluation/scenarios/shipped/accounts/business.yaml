# An invented bookkeeping service for companies: a number chooses the offer, and a link closes.
slug: conta-leve
name: Conta Leve
language: pt-BR
answers:
  - {question: "Tem fidelidade?", answer: Não há fidelidade. Basta avisar com 30 dias de antecedência.}
  - {question: "Vocês abrem empresa?", answer: A abertura da empresa é gratuita para quem assina um plano.}
  - {question: "Como é a troca de contador?", answer: Pedimos os documentos ao contador antigo e concluímos a troca em 10 dias.}
playbook:
  about: Contabilidade online para pequenas empresas de serviços e de comércio.
  fields:
    - {key: name, type: name, required: true}
    - key: sector
      type: choice
      label: Ramo
      choices: [{value: serviços, aliases: [consultoria, agência]}, {value: comércio, aliases: [loja]}, {value: indústria, aliases: [fábrica]}]
    - {key: staff, type: number, label: Funcionários, question: "Quantos funcionários a empresa tem?"}
    - {key: main_pain, stage: understand}
  rules:
    - {field: sector, none_of: [indústria]}
  objections:
    competitor: Aqui você fala com o seu contador por WhatsApp, com resposta no mesmo dia.
offers:
  - name: Plano Essencial
    price: 189
    unit: por mês
    description: Impostos, notas fiscais e folha para até 3 funcionários.
    link: https://example.com/conta-leve/essencial
    suits: [{field: staff, at_most: 3}]
    prices: [{condition: concession, amount: 159, note: no primeiro ano}]
  - name: Plano Equipe
    price: 420
    unit: por mês
    description: Impostos, notas fiscais e folha para até 20 funcionários, com um contador dedicado.
    link: https://example.com/conta-leve/equipe
    suits: [{field: staff, at_least: 4, at_most: 20}]
