slug: studio-flor-de-caju
name: Studio Flor de Caju
language: pt-BR
documents: [salao.md]
playbook:
  agent_name: Lia
  about: Salão de beleza em Londrina, com hora marcada.
  fields:
  - {key: name, type: name, required: true}
offers:
- {name: Corte feminino, sku: CFE, price: 95, minutes: 60}
- {name: Corte masculino, sku: CMA, price: 50, minutes: 30}
- {name: Escova, sku: ESC, price: 65, minutes: 45}
- {name: Coloração, sku: COL, price: 210, minutes: 120}
- {name: Manicure, sku: MAN, price: 38, minutes: 45}
- {name: Design de sobrancelha, sku: SOB, price: 45, minutes: 30}
calendars:
- name: Neide
  offers: [CFE, ESC, COL]
  place: Rua dos Cajueiros, 212
  hours: [{days: [tue, wed, thu, fri], opens: "9:00", closes: "18:00"}, {days: [sat], opens: "8:00", closes: "14:00"}]
  breaks: [{days: [tue, wed, thu, fri], opens: "12:00", closes: "13:00"}]
- name: Otávio
  offers: [CFE, CMA, ESC]
  place: Rua dos Cajueiros, 212
  hours: [{days: [tue, wed, thu, fri], opens: "10:00", closes: "19:00"}, {days: [sat], opens: "8:00", closes: "14:00"}]
  breaks: [{days: [tue, wed, thu, fri], opens: "13:00", closes: "14:00"}]
- name: Samira
  offers: [MAN, SOB]
  place: Rua dos Cajueiros, 212
  hours: [{days: [wed, thu, fri], opens: "9:00", closes: "18:00"}, {days: [sat], opens: "8:00", closes: "14:00"}]
  breaks: [{days: [wed, thu, fri], opens: "12:00", closes: "13:30"}]
