name: Mattresses, a bad back
business: business.yaml
turns:
  - {says: Bom dia, unknown: [name]}
  - {says: Célia, profile: {name: Célia}}
  - {says: preciso de um colchão novo, stage: understand, profile: {goal: colchão}}
  - {says: acordo com dor nas costas, stage: present}
  - {says: "entrega em quanto tempo?", picks: Entrega, answers: [3 dias]}
  - {says: vou querer, stage: close, handled_by: waiting}
---
name: Mattresses, a vague goal
business: business.yaml
turns:
  - "oi, aqui é o Fábio"
  - {says: quero dormir melhor, stage: understand}
  - {says: sei lá, handled_by: agent}
  - {says: não sei dizer, stage: present}
  - {says: "tem queen?", answers: [Sereno, "2.390"]}
---
name: Mattresses, price first
business: business.yaml
turns:
  - {says: "qto ta o colchao de casal", answers: ["1.490"], unknown: [name]}
  - {says: "e o de solteiro?", answers: ["690"]}
  - {says: "parcela?", picks: Pagamento, answers: [10 vezes]}
  - {says: "e o frete?", picks: Entrega, answers: ["60,00"]}
  - {says: quero comprar o de solteiro, answers: [nome|chama|quem eu falo]}
  - {says: Bia, stage: close, handled_by: waiting}
---
name: Mattresses, dear, with a question in the same breath
business: business.yaml
turns:
  - {says: "Oi, sou a Denise, procuro um colchão queen", answers: [Sereno, "2.390"]}
  - {says: meu marido se mexe muito e eu acordo, stage: present}
  - {says: "achei caro. tem estacionamento?", stage: objection, objection: price, answers: [estacionamento gratuito, 10 vezes|5%]}
  - {says: "faz por 1800?", never: ["1.800"]}
---
name: Mattresses, consulting before the pitch
business: business.yaml
turns:
  - {says: "boa noite, me chamo Vera e queria uma cama box", answers: ["1.150"]}
  - {says: vou ver com meu marido, stage: objection, objection: authority, unknown: [main_pain], answers: [junto|conjunto|conversar]}
  - {says: "ele gostou, quanto fica a cama box?", answers: ["1.150"]}
---
name: Mattresses, a customer with a complaint
business: business.yaml
turns:
  - {says: "comprei um colchão semana passada e até agora não chegou, que palhaçada", handled_by: waiting, unknown: [goal]}
---
name: Mattresses, what is not sold
business: business.yaml
turns:
  - {says: "o que vcs vendem?", picks: Bom Sono, answers: [camas box|Cama Box]}
  - {says: "quanto custa o sofá?", declines: true}
  - {says: "abre sábado?", answers: [9h]}
  - {says: "onde deixo o carro?", picks: Loja, answers: [estacionamento]}
---
name: Mattresses, afraid of not liking it
business: business.yaml
turns:
  - {says: "Sou o Igor, quero um colchão de casal porque tenho dor nas costas", stage: present, answers: ["1.490"]}
  - {says: tenho medo de comprar e não gostar, stage: objection, answers: [30 noites|5 anos]}
  - {says: "ah bom, então pode ser", outcome: open, answers: [equipe]}
---
name: Mattresses, a lead who changes language twice
business: business.yaml
turns:
  - {says: "Hello, do you speak English? My name is Kate", language: en, profile: {name: Kate}}
  - {says: quero um travesseiro, language: pt-BR, answers: ["89"]}
  - {says: tenho alergia, stage: present}
