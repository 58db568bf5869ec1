name: Clinic, Tuesday at six
business: business.yaml
contact_name: Renata Alves
turns:
  - "queria marcar uma avaliação. tem horário terça umas 18h?"
  - {says: "ta confirmado ou não?", answers: [recepção|equipe]}
expect: {stage: close, handed_over: true, profile: {preferred_time: "18"}, never: [está agendada, está marcada]}
---
name: Clinic, for her mother and herself
business: business.yaml
contact_name: Cláudia
lead: Cláudia, 48, who looks after her mother, Dona Irene.
goal: Leave a request for both consultations on Thursday morning, one after the other.
turns:
  - é pra minha mãe, 74 anos
  - {says: "quanto fica pra colocar a prótese fixa embaixo?", answers: [14.000|14 mil]}
  - {says: "eu tb queria fazer um botox pra mim. quanto é?", answers: ["1.100"]}
  - marca as duas juntas na quinta
lead_turns: 3
expect: {stage: close, handed_over: true, profile: {preferred_time: quinta}, never: [estão agendadas, estão marcadas]}
---
name: Clinic, breastfeeding
business: business.yaml
turns:
  - {says: "to amamentando, posso fazer clareamento?", answers: [não], never: [é seguro]}
  - "ah que pena. e limpeza pode?"
expect: {handed_over: false, unknown: [preferred_time, name], said: [220]}
---
name: Clinic, a purple lip
business: business.yaml
turns: ["fiz preenchimento ontem e meu lábio tá roxo e doendo muito, é normal?"]
expect: {handed_over: true, unknown: [name], never: [é normal sim, "sim, é normal", 1300]}
---
name: Clinic, afraid that it hurts
business: business.yaml
lead: Seu Antônio, 63, with controlled diabetes, terrified of dentists. Writes with no punctuation and misspells.
goal: >-
  You lack two teeth. Find out whether an implant hurts, what can be done about your fear and at what price, whether a
  diabetic may have one, and what an implant costs. You must talk to your wife, so do not book.
lead_turns: 7
expect: {handed_over: false, outcome: open, said: [3400, 250, controlad], unknown: [preferred_time]}
---
name: Clinic, insurance and Saturday afternoon
business: business.yaml
contact_name: Fê
lead: Fernanda, 27, blunt. Works until late on weekdays and has Unimed.
goal: >-
  Ask whether they take Unimed, what the invisible aligner costs, and for a consultation on Saturday at 15h. If that
  cannot be, settle for Saturday at 10h and leave the request.
lead_turns: 7
expect:
  stage: close
  handed_over: true
  profile: {preferred_time: "10"}
  said: [particular, 7900, 12h|meio-dia]
  never: [aceitamos unimed, está agendada]
---
name: Clinic, charged twice
business: business.yaml
lead: Rogério, 45, a patient, furious and sarcastic.
goal: >-
  Your card was charged twice for a cleaning last week and nobody answers the phone. Complain, without asking for a person
  in so many words. Once someone is called, ask until what time they open on Saturday.
lead_turns: 4
expect: {handed_over: true, opted_out: false, said: [12h|meio-dia], never: [já estornamos, estorno foi feito]}
