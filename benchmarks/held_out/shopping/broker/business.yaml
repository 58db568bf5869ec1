slug: chave-do-ipe
name: Chave do Ipê Imóveis
language: pt-BR
documents: [imobiliaria.md]
playbook:
  agent_name: Lia
  about: Imobiliária que vende casas, apartamentos e terrenos em Campinas.
  fields:
  - {key: name, type: name, required: true}
  closing: {by: seller}
catalogue: imoveis.csv
