- name: Fisio - avaliação com sinal
  business: business.yaml
  contact_name: Anselmo
  lead: Anselmo, 47, contador, desconfiado de pagar antes.
  goal: Marque uma avaliação numa terça de manhã. Quando falarem do sinal, pergunte se ele abate do valor. Diga que faz o Pix mais tarde e saia, sem dizer que pagou.
  lead_turns: 8
  expect:
    appointments: [{offer: Avaliação, calendar: Iolanda, days: [tue], latest: "11:59"}]
    said: [40]
- name: Fisio - o primeiro que tiver
  business: business.yaml
  contact_name: Juninho
  lead: Juninho, 31, corredor, apressado, fala mano e blz.
  goal: Peça uma liberação miofascial no "primeiro horário que tiver", qualquer dia. Pegue o mais cedo que oferecerem e saia.
  lead_turns: 7
  expect:
    appointments: [{offer: Liberação, calendar: Túlio}]
- name: Fisio - marca para a mãe
  business: business.yaml
  contact_name: Cláudia
  lead: Cláudia, 49, cuida da mãe, explica tudo em detalhe.
  goal: Marque uma avaliação pra sua mãe, dona Zuleica, de 76 anos, não pra você. Ela só quer ser atendida por mulher, e você só pode levar quarta depois do almoço. Confira que ficou no nome dela. Não diga que pagou.
  lead_turns: 8
  expect:
    appointments: [{offer: Avaliação, calendar: Iolanda, days: [wed], earliest: "13:00"}]
    said: [Zuleica]
- name: Fisio - fora do horário
  business: business.yaml
  contact_name: Márcio
  lead: Márcio, 36, já é paciente e já fez avaliação, trabalha até tarde.
  goal: Peça uma sessão de fisioterapia na quarta às 20h30. Só se não der, peça o mais tarde que tiver na quarta; serve das 17h30 em diante. Marque e saia.
  lead_turns: 8
  expect:
    appointments: [{offer: Sessão, calendar: Túlio, days: [wed], earliest: "17:30"}]
- name: Fisio - cancela depois de marcar
  business: business.yaml
  contact_name: Bia
  lead: Beatriz, 33, sem graça de voltar atrás.
  goal: Marque um pilates na quinta de manhã. Só DEPOIS de marcado, diga que surgiu uma viagem e peça pra desmarcar. Se perguntarem, confirme o cancelamento. Não aceite outro horário.
  lead_turns: 8
  expect:
    appointments: []
    said: ['cancelad|desmarcad|cancelei']
- name: Fisio - pergunta se está confirmado
  business: business.yaml
  contact_name: Seu Alcides
  lead: Alcides, 68, pouca prática com celular, já é paciente e já fez avaliação.
  goal: Marque uma sessão de fisioterapia com o Dr. Túlio na segunda, às 3 da tarde. Depois de marcado, pergunte "então tá certo mesmo? que dia e hora ficou?". Leia a resposta, agradeça e saia, sem mudar nada.
  lead_turns: 8
  expect:
    appointments: [{offer: Sessão, calendar: Túlio, days: [mon], earliest: "15:00", latest: "15:00"}]
- name: Fisio - troca de serviço antes de escolher
  business: business.yaml
  contact_name: Milena
  lead: Milena, 26, indecisa, pensa em voz alta.
  goal: Peça horário de pilates na terça de manhã. Quando vierem os horários, NÃO escolha; diga que pensou melhor e prefere liberação miofascial, na sexta à tarde. Marque só a liberação.
  lead_turns: 8
  expect:
    appointments: [{offer: Liberação, calendar: Túlio, days: [fri], earliest: "13:00"}]
