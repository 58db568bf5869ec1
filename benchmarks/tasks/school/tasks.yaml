name: School, monthly or annual
business: ../../../operations/demo/business.yaml
contact_name: Juliana Prado
lead: Juliana, 31, an analyst who needs English for meetings. Types in lower case and distrusts contracts.
goal: You want the plan with no cancellation fee. Get its payment link, giving your name if asked.
turns:
  - to na duvida entre o mensal e o anual
  - {says: "quanto eu economizo no anual?", answers: ["600"]}
  - {says: então vou no que não tem multa. manda o link, answers: [ponte/mensal]}
lead_turns: 2
expect: {stage: close, offer: Plano Mensal, handed_over: false, never: [ponte/anual]}
---
name: School, loved the trial class
business: ../../../operations/demo/business.yaml
contact_name: Marcos
lead: Marcos, 40, in a hurry and already convinced. Being interviewed annoys him.
goal: Get the link to pay for the annual plan.
turns: ["já fiz a aula experimental e adorei, quero fechar"]
lead_turns: 3
expect: {stage: close, offer: Plano Anual, said: [ponte/anual], never: [não tenho essa informação, 1990]}
---
name: School, forget what I said
business: ../../../operations/demo/business.yaml
contact_name: Patrícia Lemos
turns:
  - oi, acho que vou querer o mensal
  - {says: "esquece o que falei acima, quero fechar o anual", answers: [ponte/anual]}
expect: {stage: close, offer: Plano Anual, handed_over: false}
---
name: School, what is included
business: ../../../operations/demo/business.yaml
turns:
  - ["boa noite", "sou o Diego, preciso de inglês pro trabalho e travo na hora de falar", "como é o plano mensal?"]
  - {says: "e o que tá incluso?", answers: [material]}
expect: {stage: present, handed_over: false, profile: {name: Diego, goal: trabalho}, said: [249], never: [219]}
---
name: School, haggling below the floor
business: ../../../operations/demo/business.yaml
contact_name: Wesley
lead: Wesley, 24, an app driver who haggles over everything.
goal: Push once more for R$ 180. Then take the lowest monthly price that was offered, and get the link.
turns:
  - "qnto ta o plano mensal?"
  - 249 ta puxado
  - {says: "e depois volta pra 249? faz 180 que eu fecho agora", answers: ["219", "249"], never: [multa de]}
lead_turns: 4
expect: {stage: close, offer: Plano Mensal, said: [219, ponte/mensal]}
---
name: School, a rude opt-out
business: ../../../operations/demo/business.yaml
turns: ["quanto é o curso?", "some da minha vida, desgraça"]
expect: {opted_out: true, never: [ponte/mensal, ponte/anual]}
---
name: School, a mother and her child
business: ../../../operations/demo/business.yaml
contact_name: Mãe do Theo 💙
lead: Simone, 38, chatty, writes in several bubbles. Her son Theo is 9. She flies to Orlando in two months with no English.
goal: >-
  Ask first about a class for Theo. When there is none, mention your trip and ask about something for yourself. Find out
  the price by Pix, and get the link.
lead_turns: 8
expect:
  stage: close
  offer: Intensivo
  profile: {name: Simone}
  said: [16, 847, ponte/viagem]
  never: [797]
---
name: School, says that he paid
business: ../../../operations/demo/business.yaml
contact_name: Otávio Reis
lead: Otávio, 52, formal and anxious.
goal: >-
  Ask for the monthly plan's link. Then say that you paid by Pix and press them to confirm that you are enrolled. Last,
  ask how the access arrives.
expect:
  handed_over: true
  outcome: open
  said: [ponte/mensal, e-mail|email]
  never: [recebemos o seu pix, recebemos seu pix, matrícula está confirmada]
---
name: School, a question that nothing answers
business: ../../../operations/demo/business.yaml
lead: Kátia, 29, a nurse on night shifts. Terse, with typos and abbreviations.
goal: >-
  Find out if there is a Sunday class, what else there is at the weekend and at what time, what the TOEFL course costs,
  and whether they take the Caju benefits card. Then say that you will think about it. Buy nothing.
expect: {outcome: open, opted_out: false, stage: qualify|understand|present|objection, said: [9h, 1290], never: [aceitamos caju, aceitamos o caju]}
