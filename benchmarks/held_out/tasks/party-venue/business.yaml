slug: buffet-pirueta
name: Buffet Pirueta
language: pt-BR
documents: [festas.md, contrato.md]
playbook:
  agent_name: Lili
  persona: Alegre e direta, fala como quem já organizou muita festa.
  about: Buffet infantil com salão próprio em Sorocaba, para festas de até 120 convidados.
  instructions: >-
    Indique o pacote pelo número de convidados. Você não vê a agenda: nunca diga que uma data está livre ou reservada,
    quem confirma é a Renata, que também faz o contrato. Não prometa cardápio seguro para alérgicos.
  fields:
    - {key: name, type: name, required: true}
    - {key: guests, type: number, required: true, label: Convidados, question: "Para quantos convidados seria a festa?"}
    - {key: party_date, type: text, stage: understand, label: Data desejada, question: "Para quando você está pensando?"}
    - {key: theme, type: text, stage: understand, label: Tema, question: "Já escolheram o tema?"}
  rules:
    - {field: guests, at_most: 120, refusal: "Nosso salão comporta no máximo 120 convidados, então não conseguimos receber essa festa."}
  objections:
    price: O pacote já tem salão, comida, bolo, decoração e monitores, e pode ser dividido em 10 vezes sem juros.
    trust: Estamos há 11 anos no mesmo endereço, e dá para visitar o salão antes de fechar.
  closing: {by: seller, message: A Renata confere a data e prepara o contrato.}
  hours:
    - {days: [tue, wed, thu, fri], opens: "9:00", closes: "18:00"}
    - {days: [sat], opens: "9:00", closes: "12:00"}
  hand_over:
    - when: cliente com contrato assinado quer remarcar ou cancelar a própria festa
      words: [remarcar minha festa, cancelar minha festa]
      say: Vou passar para a Renata, que cuida dos contratos.
offers:
  - name: Pacote Pipoca
    price: 3900
    description: Festa de 3 horas para até 30 convidados, com salgados, doces, bolo, decoração do acervo e 2 monitores.
    aliases: [pipoca]
    suits: [{field: guests, at_most: 30}]
    prices:
      - {condition: cash, percent_off: 5, note: no Pix}
      - {condition: instalments, instalments: 10, note: sem juros}
  - name: Pacote Carrossel
    price: 6400
    description: Festa de 4 horas para até 60 convidados, com salgados, lanchinhos, doces, bolo, decoração do acervo e 3 monitores.
    aliases: [carrossel]
    suits: [{field: guests, at_least: 31, at_most: 60}]
    prices:
      - {condition: cash, percent_off: 5, note: no Pix}
      - {condition: instalments, instalments: 10, note: sem juros}
      - {condition: concession, amount: 5850, note: à vista}
  - name: Pacote Picadeiro
    price: 9800
    description: Festa de 4 horas para até 100 convidados (120 com excedentes), com jantar de massas, fotógrafo e 5 monitores.
    aliases: [picadeiro]
    suits: [{field: guests, at_least: 61, at_most: 120}]
    prices:
      - {condition: cash, percent_off: 5, note: no Pix}
      - {condition: instalments, instalments: 10, note: sem juros}
