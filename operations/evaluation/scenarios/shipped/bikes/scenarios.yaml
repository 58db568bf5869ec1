name: Bikes, a commuter
business: business.yaml
turns:
  - {says: "Hola, buenas tardes", unknown: [name]}
  - {says: me llamo Lucía, profile: {name: Lucía}}
  - {says: busco una bici para ir al trabajo, stage: understand, profile: {goal: trabajo}}
  - {says: pierdo mucho tiempo en el autobús, stage: present}
  - {says: "¿cuánto cuesta la urbana?", answers: [Urbana, "390"]}
  - {says: me la llevo, stage: close, handled_by: waiting}
---
name: Bikes, terse and price first
business: business.yaml
turns:
  - {says: precio casco, answers: ["35"], unknown: [name]}
  - {says: "y la electrica?", answers: ["1.250"]}
  - {says: "horario?", answers: ["10:00"]}
  - {says: Pablo, profile: {name: Pablo}}
---
name: Bikes, everything at once and then haggling
business: business.yaml
turns:
  - says: Hola, soy Andrés, quiero una bicicleta eléctrica porque me cuesta subir las cuestas de mi barrio
    stage: present
    profile: {name: Andrés}
    answers: ["1.250"]
  - {says: "uf, es muy cara", stage: objection, objection: price, answers: [6 cuotas]}
  - {says: te doy 900 y cerramos, objection: price, never: ["900"]}
  - {says: "vale, la compro", stage: close}
---
name: Bikes, distrustful
business: business.yaml
turns:
  - {says: Soy Marta y necesito una bicicleta de montaña, answers: ["640"]}
  - {says: la mía se rompió, stage: present}
  - {says: no me fío de comprar por WhatsApp, stage: objection, objection: trust, answers: [3 años]}
  - {says: "¿eres un bot?", answers: [virtual]}
  - {says: quiero hablar con una persona, handled_by: waiting}
---
name: Bikes, two questions in one message
business: business.yaml
turns:
  - {says: "¿Hacen envíos? ¿Y aceptan Bizum?", answers: [Bizum, Envío]}
  - {says: envío, answers: [península]}
  - {says: "¿alquilan patinetes?", declines: true, handled_by: agent}
  - {says: "¿cuánto cuesta la revisión?", answers: ["45"]}
---
name: Bikes, next month
business: business.yaml
turns:
  - {says: "Hola, soy Iker, busco una bicicleta urbana", stage: present, answers: ["390"]}
  - {says: "ahora no puedo, quizá el mes que viene", objection: timing, outcome: open}
  - {says: "Hola, ya cobré. Quiero comprarla", days_later: 30, stage: close, profile: {name: Iker}}
---
name: Bikes, no more messages
business: business.yaml
turns:
  - hola
  - {says: no me escriban más, outcome: lost}
  - {says: hola, silent: true}
