# What each kind of business begins with. A mapping with the keys pt-BR, en and es is one text in three languages.
# A starter states no fact about the business: no price, and no hours that its owner has not seen.
clinic:
  books: true
  minutes: 30
  playbook:
    instructions:
      pt-BR: Ajude a escolher o serviço e ofereça um horário. Não dê diagnóstico nem prometa resultado.
      en: Help them choose a service, and offer a time. Never diagnose or promise a result.
      es: Ayuda a elegir el servicio y ofrece un horario. No des diagnósticos ni prometas resultados.
    fields: [&name {key: name, type: name, required: true}]
    hand_over:
      - when:
          pt-BR: dor, inchaço ou reação depois de um atendimento
          en: pain, swelling or a reaction after a visit
          es: dolor, hinchazón o reacción después de una atención
        urgent: true
    follow_ups: &follow_ups [{after_hours: 4}, {after_hours: 48}]
  questions:
    - &hours {pt-BR: "Qual o horário de vocês?", en: "What are your hours?", es: "¿Qué horario tienen?"}
    - {pt-BR: Quero marcar um horário, en: I would like to book a time, es: Quiero reservar un horario}
shop:
  playbook:
    instructions:
      pt-BR: Ajude a achar o produto, confirme tamanho e quantidade e feche o pedido.
      en: Help them find the product, confirm its size and quantity, and take the order.
      es: Ayuda a encontrar el producto, confirma talla y cantidad y cierra el pedido.
    fields: [*name]
    hand_over:
      - when:
          pt-BR: troca ou devolução de algo já comprado
          en: exchanging or returning something already bought
          es: cambio o devolución de algo ya comprado
    follow_ups: *follow_ups
  questions:
    - {pt-BR: "Vocês entregam?", en: "Do you deliver?", es: "¿Hacen envíos?"}
    - &pay {pt-BR: "Como posso pagar?", en: "How can I pay?", es: "¿Cómo puedo pagar?"}
school:
  playbook:
    instructions:
      pt-BR: Entenda o objetivo do aluno, indique o curso que serve a ele e convide para a matrícula.
      en: Learn the student's goal, recommend the course that serves it, and invite them to enrol.
      es: Entiende el objetivo del alumno, recomienda el curso que le sirve e invítalo a matricularse.
    fields: [*name, {key: goal}]
    hand_over:
      - when:
          pt-BR: bolsa, trancamento ou cancelamento de uma matrícula
          en: a scholarship, or pausing or cancelling an enrolment
          es: una beca, o pausar o cancelar una matrícula
    follow_ups: *follow_ups
  questions: [{pt-BR: "Como são as aulas?", en: "What are the lessons like?", es: "¿Cómo son las clases?"}, *pay]
broker:
  books: true
  offers:
    - {name: {pt-BR: Visita ao imóvel, en: Viewing, es: Visita al inmueble}, price: 0, minutes: 60}
  playbook:
    instructions:
      pt-BR: Descubra bairro, tamanho e orçamento, mostre poucos imóveis por vez e convide para uma visita.
      en: Learn the area, size and budget, show a few properties at a time, and invite them to a viewing.
      es: Averigua zona, tamaño y presupuesto, muestra pocos inmuebles a la vez e invita a una visita.
    fields: [*name]
    closing: {by: seller}
    hand_over:
      - when:
          pt-BR: proposta de valor, ou proprietário que quer anunciar
          en: an offer on a property, or an owner who wants to list one
          es: una oferta por un inmueble, o un propietario que quiere publicar
    follow_ups: *follow_ups
  questions:
    - {pt-BR: "Quais imóveis vocês têm?", en: "What properties do you have?", es: "¿Qué inmuebles tienen?"}
    - {pt-BR: Quero marcar uma visita, en: I would like to book a viewing, es: Quiero reservar una visita}
quotes:
  playbook:
    instructions:
      pt-BR: Entenda o serviço, o local e o prazo, e passe para a equipe orçar. Não estime valores que não estão na tabela.
      en: Learn the job, the place and the deadline, and pass it to the team to quote. Never estimate an unlisted price.
      es: Entiende el trabajo, el lugar y el plazo, y pásalo al equipo para cotizar. No estimes precios que no estén en la lista.
    fields:
      - *name
      - key: job
        required: true
        label: {pt-BR: Serviço, en: Job, es: Trabajo}
        question: {pt-BR: "O que você precisa que seja feito?", en: "What do you need done?", es: "¿Qué necesitas que hagamos?"}
      - key: place
        required: true
        label: {pt-BR: Local, en: Place, es: Lugar}
        question: {pt-BR: "Em que bairro e cidade?", en: "Where is it?", es: "¿En qué zona y ciudad?"}
    closing: {by: seller}
    follow_ups: *follow_ups
  questions: [{pt-BR: Preciso de um orçamento, en: I need a quote, es: Necesito un presupuesto}, *hours]
other:
  playbook: {follow_ups: *follow_ups}
  questions: [*hours, *pay]
