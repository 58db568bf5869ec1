slug: fisio-passo-leve
name: Fisio Passo Leve
language: pt-BR
documents: [clinica.md]
playbook:
  agent_name: Nara
  about: Clínica particular de fisioterapia e pilates em Juiz de Fora.
  fields:
  - {key: name, type: name, required: true}
offers:
- {name: Avaliação fisioterapêutica, sku: AVA, price: 160, minutes: 60, deposit: 40}
- {name: Sessão de fisioterapia, sku: SES, price: 120, minutes: 50}
- {name: Pilates individual, sku: PIL, price: 110, minutes: 50}
- {name: Liberação miofascial, sku: LIB, price: 135, minutes: 40}
calendars:
- name: Dra. Iolanda
  offers: [AVA, SES, PIL]
  place: Rua das Paineiras, 58, sala 3
  gap_minutes: 10
  hours: [{days: [mon, tue, wed, thu, fri], opens: "7:00", closes: "16:00"}]
  breaks: [{days: [mon, tue, wed, thu, fri], opens: "11:30", closes: "13:00"}]
- name: Dr. Túlio
  offers: [AVA, SES, LIB]
  place: Rua das Paineiras, 58, sala 4
  hours: [{days: [mon, wed, fri], opens: "13:00", closes: "19:00"}]
payments:
  pix: {key: passoleve@example.com, name: Fisio Passo Leve, city: Juiz de Fora}
