# An invented shop whose rack is off sale, and whose services are priced in a document alone.
slug: moveis
name: Casa Jatobá
language: pt-BR
documents: [servicos.md]
playbook:
  agent_name: Mel
  about: Loja de móveis para sala.
  fields:
    - {key: name, type: name, required: true, label: Nome}
offers:
  - {name: Sofá Lisboa, aliases: [sofá], price: 3490, description: "Três lugares, retrátil, em linho.", link: "https://example.com/jatoba/sofa"}
  - {name: Painel para TV, aliases: [painel], price: 790, description: Para TVs de até 65 polegadas., link: "https://example.com/jatoba/painel"}
