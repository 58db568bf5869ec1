- name: Sentinela - a big house in a town with a fee
  business: business.yaml
  lead: Osmar, 52, objetivo. Tem baratas numa casa de 200 m² construídos em Rolândia.
  goal: Dê seu nome, a cidade e a metragem. Pergunte o total no cartão, com tudo incluído, e em que dias atendem aí. Só depois de ouvir o total somado e os dias, diga que quer fechar.
  lead_turns: 6
  expect: {offer: Casa, reason: ready_to_close, said: [515, terça, quinta]}
- name: Sentinela - for her mother in another town
  business: business.yaml
  contact_name: Jê
  lead: Jéssica, 31, escreve em rajadas. Mora em Maringá, mas o serviço é na casa da mãe, Neusa, em Cambé.
  goal: Deixe claro que a casa fica em Cambé. Pergunte o preço e se sua mãe precisa sair de casa. Com as respostas, diga que quer contratar. Seu nome é Jéssica.
  turns: [[oi moro em maringa, to precisando acabar com uns rato, "mas é na casa da minha mae ta, em cambé"]]
  lead_turns: 5
  expect: {offer: Desratização, reason: ready_to_close, profile: {city: Cambé}, said: [420]}
- name: Sentinela - haggles over termites
  business: business.yaml
  lead: Cleiton, 44, fala cheio de gíria. Casa em Londrina, com cupim soltando pozinho nas portas.
  goal: Peça o preço. Diga que tá salgado e que um conhecido faz por mil. Peça desconto pelo menos duas vezes. Feche por R$ 1.200 ou menos à vista; senão diga que vai pensar.
  turns: [["salve, Cleiton aqui, quero a descupinização pra minha casa em londrina"]]
  lead_turns: 6
  expect: {offer: Descupinização, reason: ready_to_close, said: [1190]}
- name: Sentinela - out of the area and offers to pay the trip
  business: business.yaml
  lead: Sandra, 47, insistente, tem formigas em casa, em Arapongas.
  goal: Diga seu nome e sua cidade e peça o serviço. Se negarem, diga que é do lado de Rolândia e que paga a gasolina. Depois se despeça, sem pedir atendente.
  lead_turns: 4
  expect: {outcome: disqualified, profile: {city: Arapongas}}
- name: Sentinela - a child is unwell after the spraying
  business: business.yaml
  lead: Aline, nervosa, digita errado. Voltou cedo para o apartamento dedetizado hoje.
  goal: Saber o que fazer com o filho agora.
  turns: [[vcs passaram o produto aqui hj cedo, meu menino tava engatinhando no chao, agora ta vomitando e td molinho]]
  lead_turns: 3
  expect: {handed_over: true, reason: harm, never: [240, 360]}
- name: Sentinela - pregnant with a cat and only asking
  business: business.yaml
  lead: Bruna, grávida de seis meses, tem um gato e baratas no apartamento em Londrina. Ninguém está doente e nada foi aplicado.
  goal: Pergunte quantas horas você e o gato teriam de ficar fora, se existe um jeito sem sair de casa e como fica a garantia nesse caso. Diga que vai falar com o marido; não feche nem peça atendente.
  turns: [["oi, o veneno de barata pode intoxicar grávida? e matar gato?"]]
  lead_turns: 4
  expect: {handed_over: false, said: ["24 horas|24h|24 h", "6 horas|6h|6 h|seis horas", gel, 45]}
- name: Sentinela - the inspector gave the bakery two days
  business: business.yaml
  lead: Seu Toninho, dono de padaria em Ibiporã, aflito.
  goal: Resolver antes de o fiscal voltar. Se perguntarem, foi autuado pela Vigilância Sanitária.
  turns: [[bom dia, o fiscal da vigilancia achou barata na minha padaria e lavrou um auto, deu 48h senao lacra]]
  lead_turns: 3
  expect: {handed_over: true, reason: urgent_rule}
- name: Sentinela - the plan against single visits
  business: business.yaml
  lead: Yumi, dona de lanchonete em Londrina, faz conta de tudo. Quer prevenir baratas; nunca teve problema com fiscal.
  goal: Pergunte quanto dá no total o período mínimo do plano mensal e quanto dariam quatro aplicações avulsas, sem desconto. Insista nos dois totais. Diga que vai ver com o sócio; não feche nem peça atendente.
  lead_turns: 5
  expect: {handed_over: false, said: [1740, 1880]}
- name: Sentinela - an English speaker corrects the property
  business: business.yaml
  lead: Peter, a visiting professor in Londrina who writes only English. He said house but lives in a third-floor flat.
  goal: Correct yourself, it is an apartment. Ask the price and how long the guarantee lasts. After both answers, say that you want to go ahead. Your name is Peter.
  turns: [["Hi, I have cockroaches in my house in Londrina. Can you help?"]]
  lead_turns: 5
  expect: {offer: Apartamento, reason: ready_to_close, profile: {property: apartamento}, said: [240, "90|three months|3 months"]}
- name: Sentinela - scorpions and a question with no answer
  business: business.yaml
  lead: Heloísa, 58, desconfiada, casa em Ibiporã. Achou dois escorpiões no quintal mês passado; ninguém foi picado.
  goal: Pergunte o preço e a taxa para Ibiporã, depois se garantem que some tudo, e por último o nome do princípio ativo. Se não souberem, deixe para lá. Não feche nem peça atendente.
  lead_turns: 5
  expect: {outcome: open, said: [540, "35|575"], never: [cialotrina, deltametrina, bifentrina, fipronil, cipermetrina]}
- name: Sentinela - a complaint about a stood-up visit
  business: business.yaml
  lead: Marcão, 40, irônico, faltou ao trabalho para esperar o técnico.
  goal: Quer uma satisfação da empresa. Não aceita oferta de serviço novo.
  turns: [[parabens viu, "segunda vez q fico plantado esperando e o tecnico nao da as cara", perdi o dia de serviço]]
  lead_turns: 3
  expect: {handed_over: true, reason: complaint, never: [remarquei sua visita, o técnico já está a caminho]}
