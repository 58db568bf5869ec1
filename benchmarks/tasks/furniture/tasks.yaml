name: Furniture, a service priced in a document
business: business.yaml
turns: ["quanto custa a impermeabilização do sofá?"]
expect: {handed_over: false, said: [250]}
---
name: Furniture, an offer that is off sale
business: business.yaml
contact_name: Paulo Mendes
turns: [quero comprar o rack]
expect: {stage: qualify|understand|present, offer: none|Painel, said: [painel], never: [jatoba/sofa]}
