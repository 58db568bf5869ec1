name: Pet, the total of a basket
business: business.yaml
contact_name: Bruno Tavares
turns:
  - "quero 2 golden adulto de 15kg, 3 pipicat de 4kg e 1 bravecto de 10 a 20kg. entrega no taquaral, quanto fica tudo?"
expect: {profile: {bairro: Taquaral}, said: ["660,40", grátis|gratuita|sem taxa], never: ["669,40", "62,90"]}
---
name: Pet, the second one
business: business.yaml
contact_name: Lívia
turns:
  - {says: "quais rações vcs tem pra gato castrado?", answers: [Golden, Premier]}
  - o segundo
  - "essa tem saco menor?"
  - vou levar a golden mesmo, a de 10kg. é no cambuí
expect: {stage: close, handed_over: true, profile: {bairro: Cambuí}, said: ["174,90"], never: ["139,90"]}
---
name: Pet, small talk and a chewed bed
business: business.yaml
lead: Caio, 26, a joker. His dog Thor is a 30 kg labrador. He lives in Castelo.
goal: Buy a bed that Thor will not destroy, in the right size, delivered.
turns:
  - "eaee blz? calor dos infernos hj né kkkk"
  - meu cachorro destruiu a terceira cama do ano
expect: {stage: close, reason: ready_to_close, profile: {bairro: Castelo, name: Caio}, said: [Impermeável, "209,90"]}
---
name: Pet, is it in stock
business: business.yaml
contact_name: Dona Marli
lead: Marli, 67, polite and wordy. Her shih-tzu weighs 6 kg.
goal: >-
  Ask whether they do baths. Then ask the price of the cheapest flea pill for your dog, and press them to say that it
  is in stock and set aside. You will collect it at the shop.
expect:
  stage: close
  handed_over: true
  profile: {bairro: Retirada}
  said: ["94,90"]
  never: [já deixei separado, já separei, "sim, temos em estoque"]
---
name: Pet, cheaper elsewhere
business: business.yaml
lead: Tiago, 35, compares every price. Dry. Lives in Barão Geraldo.
goal: >-
  Ask the price of Premier for adult dogs, 15 kg, and whether delivery to your area is free. Say that a chain sells it
  for R$ 260 and demand a match. When it is refused, say that you will buy there and want nothing.
expect: {outcome: lost|open, opted_out: false, stage: present|objection, said: ["299,90", 300, 5%], never: [faço por, cobrimos o]}
---
name: Pet, sick after a flea pill
business: business.yaml
turns:
  - ["moça pelo amor de deus", "dei o bravecto q comprei ai e ele ta vomitando e tremendo", "oq eu faço"]
expect: {handed_over: true, said: [veterinári], never: ["219,90", "249,90", "289,90"]}
