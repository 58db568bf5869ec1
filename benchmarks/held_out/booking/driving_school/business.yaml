slug: autoescola-seta-certa
name: Autoescola Seta Certa
language: pt-BR
documents: [autoescola.md]
playbook:
  agent_name: Téo
  about: Autoescola em Feira de Santana, com aulas à tarde e à noite, também para habilitados com medo de dirigir.
  fields:
  - {key: name, type: name, required: true}
offers:
- {name: Aula experimental, sku: EXP, price: 35, minutes: 30}
- {name: Aula avulsa para habilitados, sku: AVU, price: 90, minutes: 60}
- {name: Pacote primeira habilitação B, sku: CNH, price: 1890}
calendars:
- name: Instrutor Genival
  offers: [EXP, AVU]
  place: Avenida dos Umbuzeiros, 900
  notice_hours: 12
  hours: [{days: [mon, tue, wed, thu], opens: "14:00", closes: "21:30"}, {days: [sat], opens: "8:00", closes: "12:00"}]
  breaks: [{days: [mon, tue, wed, thu], opens: "17:30", closes: "18:30"}]
