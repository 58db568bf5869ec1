slug: deposito-tres-colheres
name: Depósito Três Colheres
language: pt-BR
documents: [deposito.md]
playbook:
  agent_name: Tião
  about: Depósito de material de construção em Bauru, com entrega própria.
  fields:
  - {key: name, type: name, required: true}
catalogue: produtos.csv
delivery:
- name: Centro
  places: [Vila Falcão, Bela Vista, Higienópolis]
  fee: 15
  free_above: 400
- name: Zona Leste
  places: [Mary Dota, Geisel, Jardim Redentor]
  fee: 28
  free_above: 700
- {name: Tibiriçá, fee: 60}
- {name: Retirada no depósito}
payments:
  pix: {key: trescolheres@example.com, name: Deposito Tres Colheres, city: Bauru}
  pix_percent_off: 3
  on_delivery: true
