name: Driving, a first licence
business: business.yaml
turns:
  - {says: "oii boa tarde", unknown: [name]}
  - {says: "é a Tainá", profile: {name: Tainá}}
  - {says: "queria tirar minha carta de carro", stage: understand, profile: {goal: carro}}
  - {says: "trabalho o dia todo e só posso à noite", stage: present}
  - {says: "tem aula de noite?", picks: Atendimento, answers: ["21h"]}
  - {says: "show, quero me matricular", stage: close, handled_by: waiting}
---
name: Driving, terse and price first
business: business.yaml
turns:
  - {says: "valor", picks: Pacotes, answers: ["2.300", "1.700"], unknown: [name, goal]}
  - {says: "wesley", profile: {name: Wesley}}
  - {says: "moto", profile: {goal: moto}}
  - {says: "grana", stage: present, never: ["2.300"]}
  - {says: "divide?", picks: Pagamento, answers: ["8 vezes"]}
---
name: Driving, everything at once
business: business.yaml
turns:
  - says: "Bom dia, me chamo Sônia, quero voltar a dirigir, tenho carteira há 20 anos mas tenho medo de dirigir"
    profile: {name: Sônia}
  - {says: "vocês buscam em casa?", picks: Como funciona, answers: ["Buscamos"]}
  - {says: "então vamos marcar", stage: close}
---
name: Driving, haggling
business: business.yaml
turns:
  - sou o Kaique
  - preciso da habilitação de moto
  - {says: "perdi uma vaga de entregador por não ter", stage: present, handled_by: agent}
  - {says: "quanto custa a de moto?", picks: Pacotes, answers: ["1.700"]}
  - {says: "vish, pesado", objection: price, answers: ["7%|8 vezes"]}
  - {says: "faz 1400 no dinheiro?", objection: price, never: ["1.400", "1400"]}
  - {says: "ainda tá muito caro pra mim", handled_by: waiting}
---
name: Driving, only questions
business: business.yaml
turns:
  - {says: "qto tempo demora pra tirar?", picks: Como funciona, answers: ["três meses"]}
  - {says: "quais documentos precisa?", picks: Como funciona, answers: ["RG"]}
  - {says: "onde vcs ficam", picks: Atendimento, answers: ["Rua do Comércio"]}
  - {says: "fazem carteira de caminhão?", declines: true}
  - {says: "a taxa do detran tá inclusa?", answers: ["à parte"], handled_by: agent, unknown: [name, goal]}
---
name: Driving, self-correcting
business: business.yaml
turns:
  - {says: "oi, aqui é a Mirela", profile: {name: Mirela}}
  - {says: "opa, é Mirella com dois L", profile: {name: Mirella}, unknown: [goal]}
  - {says: "quero habilitação de moto", profile: {goal: moto}}
  - {says: "pensando bem, quero de carro", unknown: [main_pain]}
  - {says: "fico nervosa em prova", stage: present}
---
name: Driving, a parent who must ask
business: business.yaml
turns:
  - "Olá, meu nome é Osvaldo"
  - {says: "é pra minha filha que fez 18, habilitação de carro", stage: understand}
  - {says: "ela nunca pegou num volante", stage: present}
  - {says: "vou conversar com a mãe dela primeiro", objection: authority}
  - {says: "me dá um toque na quinta", answers: ["quinta"], outcome: open}
---
name: Driving, hostile
business: business.yaml
turns:
  - {says: "autoescola é tudo máfia, só querem reprovar pra ganhar mais", outcome: open, unknown: [name]}
  - {says: "to falando com robô né", answers: ["virtual|automático"]}
  - {says: "então chama alguém de verdade", handled_by: waiting}
---
name: Driving, near an opt-out and then out
business: business.yaml
turns:
  - "oi, sou a Jéssica"
  - {says: "quero parar de depender de ônibus", outcome: open, profile: {goal: ônibus}}
  - {says: "só não fica me ligando, prefiro por mensagem", outcome: open, handled_by: agent}
  - {says: "quer saber, não me manda mais mensagem não", outcome: lost}
  - {says: "ok", silent: true}
---
name: Driving, back after a month
business: business.yaml
turns:
  - {says: "oi, sou o Danilo e quero tirar habilitação de carro", handled_by: agent}
  - a primeira habilitação
  - {says: "falta de tempo", stage: present}
  - {says: "esse mês não vai dar", objection: timing}
  - {says: "opa, voltei", days_later: 30, answers: ["Danilo"], outcome: open}
  - {says: "quanto tava mesmo?", picks: Pacotes, answers: ["2.300"]}
  - {says: "bora fechar", stage: close}
---
name: Driving, a pupil
business: business.yaml
turns:
  - {says: "boa tarde, já sou aluna e preciso remarcar minha aula de amanhã", handled_by: waiting}
---
name: Driving, rambling and off topic
business: business.yaml
turns:
  - {says: "nossa que calor hoje né, minha vizinha que passou o contato, ela tirou com vcs ano passado", unknown: [name], handled_by: agent}
  - {says: "ah desculpa, Neide", profile: {name: Neide}}
  - {says: "então, meu marido operou e agora eu que vou ter que dirigir, mas nunca tirei carta", stage: understand}
  - {says: "já tenho 58 anos, acho que não aprendo mais", stage: present, outcome: open}
  - {says: "dá pra experimentar antes?", picks: Como funciona, answers: ["simulador"]}
  - {says: "vou deixar quieto, obrigada viu", outcome: lost}
