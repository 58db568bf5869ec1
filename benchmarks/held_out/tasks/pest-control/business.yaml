slug: sentinela-pragas
name: Sentinela Controle de Pragas
language: pt-BR
documents: [servicos.md, cuidados.md]
playbook:
  agent_name: Téo
  persona: Calmo e prático, sem assustar o cliente.
  about: Dedetização de casas, apartamentos e comércios em Londrina, Cambé, Ibiporã e Rolândia.
  instructions: >-
    Descubra a praga, o tipo de imóvel e a cidade antes de indicar um serviço. Nunca diga que o produto é inofensivo
    e não dê orientação médica. Você não vê a agenda: quem marca o horário é o Valdir.
  fields:
    - {key: name, type: name, required: true}
    - key: city
      type: choice
      required: true
      label: Cidade
      question: Em qual cidade fica o imóvel?
      choices: [{value: Londrina, aliases: [ldna]}, Cambé, Ibiporã, Rolândia, Maringá, Apucarana, Arapongas]
    - key: pest
      type: choice
      stage: understand
      required: true
      label: Praga
      question: Qual praga está aparecendo?
      choices:
        - {value: barata, aliases: [baratas, francesinha]}
        - {value: formiga, aliases: [formigas]}
        - {value: rato, aliases: [ratos, ratazana, camundongo]}
        - {value: cupim, aliases: [cupins]}
        - {value: escorpião, aliases: [escorpiões]}
    - key: property
      type: choice
      stage: understand
      required: true
      label: Imóvel
      question: É casa, apartamento ou comércio?
      choices:
        - {value: casa, aliases: [sobrado]}
        - {value: apartamento, aliases: [apto, apê, kitnet]}
        - {value: comércio, aliases: [loja, restaurante, padaria, lanchonete]}
  rules:
    - {field: city, one_of: [Londrina, Cambé, Ibiporã, Rolândia], refusal: "Só atendemos Londrina, Cambé, Ibiporã e Rolândia."}
  objections:
    price: O valor inclui o produto, o certificado e o retorno dentro da garantia.
    trust: Temos licença da Vigilância Sanitária e uma bióloga responsável.
  closing: {by: seller, message: O Valdir combina o dia e o horário com você.}
  hours:
    - {days: [mon, tue, wed, thu, fri], opens: "8:00", closes: "18:00"}
    - {days: [sat], opens: "8:00", closes: "13:00"}
  hand_over:
    - when: comércio autuado ou interditado pela Vigilância Sanitária, com prazo correndo
      words: [autuado, autuada, interditado, interditada]
      say: Já avisei a nossa responsável técnica, que cuida desses casos com prioridade.
      urgent: true
    - when: síndico ou administradora pede orçamento para um condomínio inteiro
      words: [sou síndico, sou síndica]
      say: Condomínio tem orçamento próprio. Vou passar para o Valdir.
offers:
  - name: Dedetização Apartamento
    price: 240
    description: Contra baratas e formigas em apartamento, com gel e pulverização. Garantia de 90 dias.
    suits: [{field: pest, one_of: [barata, formiga]}, {field: property, one_of: [apartamento]}]
    prices: [{condition: cash, percent_off: 5, note: no Pix}, {condition: instalments, instalments: 3, note: sem juros}]
  - name: Dedetização Casa
    price: 360
    description: Contra baratas e formigas em casa de até 150 m², com quintal e ralos. Garantia de 90 dias.
    suits: [{field: pest, one_of: [barata, formiga]}, {field: property, one_of: [casa]}]
    prices: [{condition: cash, percent_off: 5, note: no Pix}, {condition: instalments, instalments: 3, note: sem juros}]
  - name: Desratização
    price: 420
    description: Porta-iscas trancados contra ratos, em duas visitas. Garantia de 60 dias.
    suits: [{field: pest, one_of: [rato]}, {field: property, one_of: [casa, apartamento]}]
    prices: [{condition: cash, percent_off: 5, note: no Pix}, {condition: instalments, instalments: 3, note: sem juros}]
  - name: Descupinização
    price: 1380
    description: Contra cupim de madeira seca em móveis, portas e forro. Garantia de 2 anos.
    suits: [{field: pest, one_of: [cupim]}]
    prices:
      - {condition: cash, percent_off: 5, note: no Pix}
      - {condition: instalments, instalments: 6, note: sem juros}
      - {condition: concession, amount: 1190, note: à vista}
  - name: Controle de Escorpiões
    price: 540
    description: Busca noturna, produto microencapsulado e telas em até 6 ralos. Sem garantia de eliminação.
    suits: [{field: pest, one_of: [escorpião]}]
    prices: [{condition: cash, percent_off: 5, note: no Pix}, {condition: instalments, instalments: 3, note: sem juros}]
  - name: Plano Comércio
    price: 290
    unit: por mês
    description: Visita mensal contra baratas, formigas e ratos, com laudo para a Vigilância. Mínimo de 6 meses.
    suits: [{field: pest, one_of: [barata, formiga, rato]}, {field: property, one_of: [comércio]}]
