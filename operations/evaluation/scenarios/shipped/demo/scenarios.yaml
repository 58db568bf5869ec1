name: School, a beginner who will travel
business: ../../../../demo/business.yaml
turns:
  - oi
  - {says: Carla, profile: {name: Carla}}
  - {says: vou viajar pra Disney em julho, stage: understand, profile: {goal: viajar}}
  - {says: nao sei nada, stage: present, profile: {main_pain: nada}, answers: [Intensivo para Viagem, "897"]}
  - {says: ta caro, stage: objection, objection: price, answers: ["797"]}
  - {says: ok, stage: close, answers: ["797", equipe]}
---
name: School, wants to enrol at once
business: ../../../../demo/business.yaml
turns:
  - {says: Quero me matricular, unknown: [goal, name]}
  - {says: Ana Souza, picks: Plano Mensal, stage: close, profile: {name: Ana}, answers: [example.com/ponte]}
  - {says: paguei, outcome: open, answers: [equipe]}
---
name: School, a job interview
business: ../../../../demo/business.yaml
turns:
  - "Olá, sou o Henrique"
  - {says: entrevista de emprego, stage: understand, handled_by: agent, profile: {goal: entrevista}}
  - {says: já tentei vários cursos e desisti, stage: present, outcome: open, profile: {main_pain: desisti}}
  - {says: "e o anual, sai quanto?", answers: ["2.388"], never: ["1.990"]}
  - {says: "me chama sexta de manhã?", answers: [sexta]}
