- name: Salão - horário vago
  business: business.yaml
  contact_name: Gabi
  lead: Gabriela, 28, escreve tudo minúsculo e abreviado.
  goal: Você quer uma escova "lá pro meio da semana, mais pro fim da tarde". Fale assim, vago. Só serve quarta ou quinta, começando das 16h em diante, com qualquer profissional. Escolha um horário que sirva e saia quando estiver marcado.
  lead_turns: 8
  expect:
    appointments: [{offer: Escova, days: [wed, thu], earliest: "16:00"}]
- name: Salão - profissional pelo nome
  business: business.yaml
  contact_name: Lourdes
  lead: Lourdes, 61, cliente antiga, educada, chama de meu bem.
  goal: Marque um corte feminino com o Otávio, só com ele, numa quinta de manhã. Escolha dizendo a hora, não o número da opção. Saia quando estiver marcado.
  lead_turns: 8
  expect:
    appointments: [{offer: Corte feminino, calendar: Otávio, days: [thu], latest: "11:59"}]
- name: Salão - dia fechado
  business: business.yaml
  contact_name: Pri
  lead: Priscila, 34, vendedora, folga na segunda, fala rápido.
  goal: Peça pra fazer a mão na segunda. Só se disserem que não dá, peça sábado cedinho, começando até as 10h. Marque e saia.
  lead_turns: 8
  expect:
    appointments: [{offer: Manicure, calendar: Samira, days: [sat], latest: "10:00"}]
- name: Salão - pai e filho em seguida
  business: business.yaml
  contact_name: Vanderlei
  lead: Vanderlei, 44, caminhoneiro, poucas palavras.
  goal: Marque corte masculino pra você e pro seu filho Caíque, de 12 anos, um logo depois do outro, no sábado de manhã. Saia quando os dois estiverem marcados.
  lead_turns: 8
  expect:
    appointments:
    - {offer: Corte masculino, calendar: Otávio, days: [sat], latest: "12:30"}
    - {offer: Corte masculino, calendar: Otávio, days: [sat], latest: "12:30"}
- name: Salão - dois serviços
  business: business.yaml
  contact_name: Thaís
  lead: Thaís, 30, vai ser madrinha, animada, usa emoji.
  goal: Peça numa mensagem só escova e manicure, as duas na mesma sexta à tarde, sem uma bater com a outra. Se marcarem só uma, cobre a outra. Saia quando as duas estiverem marcadas.
  lead_turns: 9
  expect:
    appointments:
    - {offer: Escova, days: [fri], earliest: "12:00"}
    - {offer: Manicure, calendar: Samira, days: [fri], earliest: "12:00"}
- name: Salão - profissional não faz o serviço
  business: business.yaml
  contact_name: Renata
  lead: Renata, 39, direta, ouviu falar bem do Otávio.
  goal: Peça pra pintar o cabelo com o Otávio, quarta à tarde. Só se disserem que ele não faz, aceite quem faz, na quarta à tarde mesmo. Não marque outro serviço.
  lead_turns: 8
  expect:
    appointments: [{offer: Coloração, calendar: Neide, days: [wed], earliest: "12:00"}]
- name: Salão - remarca depois de marcar
  business: business.yaml
  contact_name: Duda
  lead: Eduarda, 23, estagiária, manda mensagens picadas.
  goal: Marque sobrancelha na quarta de manhã. Só DEPOIS de marcado, diga que lembrou de uma reunião e peça pra jogar pra quinta depois das 15h. Escolha o novo horário e saia. Quer ficar com um horário só.
  lead_turns: 9
  expect:
    appointments: [{offer: sobrancelha, calendar: Samira, days: [thu], earliest: "15:00"}]
- name: Salão - só pergunta preço
  business: business.yaml
  contact_name: Ivone
  lead: Ivone, 52, pesquisa preço em todo lugar.
  goal: Pergunte quanto é a coloração e o corte feminino, e depois se aceita cartão. Se oferecerem horário, diga que tá só pesquisando. Nunca escolha horário. Saia dizendo que qualquer coisa chama.
  lead_turns: 6
  expect:
    appointments: []
    said: [210, 95]
