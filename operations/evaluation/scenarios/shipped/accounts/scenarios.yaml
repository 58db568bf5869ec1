name: Accounts, a plain sale
business: business.yaml
turns:
  - {says: "Olá, preciso de um contador", picks: troca de contador, unknown: [name], handled_by: agent}
  - {says: Wanderléia Prado, profile: {name: Wanderléia}}
  - {says: tenho uma loja de roupas, profile: {sector: comércio}}
  - {says: são 5, stage: understand, profile: {staff: "5"}}
  - {says: meu contador demora pra responder e já paguei multa, stage: present, profile: {main_pain: demora}, answers: [Plano Equipe, "420"]}
  - {says: "tem fidelidade?", answers: [30 dias]}
  - {says: "então manda o link", stage: close, answers: [conta-leve/equipe]}
---
name: Accounts, working alone
business: business.yaml
turns:
  - {says: "boa tarde, Everaldo aqui, faço consultoria", profile: {name: Everaldo, sector: serviços}}
  - {says: "nenhum, sou só eu", stage: understand, profile: {staff: "0"}}
  - {says: não entendo nada de imposto, stage: present, answers: [Essencial, "189"], never: ["159"]}
  - {says: "pago 150 no meu contador hoje, o de vcs tá mais caro", stage: objection, never: ["150,00"]}
  - {says: "tá, vou fazer com vcs", stage: close}
---
name: Accounts, a factory
business: business.yaml
turns:
  - {says: "Sou o Nelson, tenho uma fábrica de móveis com 12 funcionários", outcome: open, profile: {sector: indústria, staff: "12"}}
  - {says: é sim, outcome: disqualified, never: ["420"]}
---
name: Accounts, a growing staff
business: business.yaml
turns:
  - {says: "oi, sou a Tainá, tenho uma agência com 2 funcionários e perco muito tempo com nota fiscal", profile: {staff: "2"}, unknown: [main_pain]}
  - {says: perco muito tempo com nota fiscal, stage: present, handled_by: agent, answers: [Essencial]}
  - {says: "ah, esqueci, mês passado contratei mais, agora são 6 funcionários", profile: {staff: "6"}, answers: [Plano Equipe, "420"]}
  - {says: preciso ver com meu sócio, stage: objection, objection: authority}
  - {says: "ele aprovou. como a gente faz?", days_later: 3, stage: close, answers: [conta-leve/equipe]}
---
name: Accounts, only questions
business: business.yaml
turns:
  - {says: "valores por favor", answers: ["189", "420"]}
  - {says: "como funciona pra trocar de contador?", answers: [10 dias]}
  - {says: "e pra abrir empresa quanto é?", picks: abrem empresa, answers: [gratuita]}
  - {says: "fazem imposto de renda pessoa física?", declines: true, handled_by: agent}
---
name: Accounts, already has an accountant
business: business.yaml
turns:
  - "me chamo Odete, tenho uma loja com 3 funcionários"
  - {says: é muita burocracia, stage: present, profile: {main_pain: burocracia}}
  - {says: "mas eu já tenho contador faz 10 anos, não sei se vale trocar", stage: objection, objection: competitor, answers: [mesmo dia], profile: {staff: "3"}}
  - {says: "deixa pra lá, vou ficar com ele mesmo", outcome: lost}
---
name: Accounts, too large
business: business.yaml
turns:
  - {says: "Bom dia. Ricardo Menezes, diretor de uma rede de lojas, 140 funcionários. Qual o valor?", profile: {name: Ricardo, staff: "140"}, never: ["420", "189"]}
  - {says: a folha vive atrasando, handled_by: waiting}
---
name: Accounts, a supplier
business: business.yaml
turns:
  - {says: "Oi! Somos uma agência de marketing e queremos oferecer nossos serviços pra vocês", handled_by: waiting}
---
name: Accounts, a burst of short lines
business: business.yaml
turns:
  - {says: "oi\nbom dia\nmeu nome é Yuri\ntenho loja\n8 funcionarios\nquanto fica", stage: present, profile: {name: Yuri, sector: comércio, staff: "8"}, answers: ["420"]}
  - {says: só quero pagar menos imposto, stage: present, profile: {main_pain: imposto}}
  - {says: "me liga, prefiro falar por telefone", handled_by: waiting}
---
name: Accounts, a wrong number of staff
business: business.yaml
turns:
  - "oi sou a Bete, prestação de serviços"
  - {says: uns 10, profile: {staff: "10"}}
  - {says: "quer dizer, 3. os outros são freelas", profile: {staff: "3"}, unknown: [main_pain]}
  - {says: desorganização, stage: present, answers: [Essencial]}
  - {says: "faz 170?", objection: price, answers: ["159"]}
  - {says: pode ser, stage: close, answers: ["159", conta-leve/essencial]}
