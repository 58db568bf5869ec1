# Model-written and model-labelled, after the answering rules were settled. Do not tune on these: write a fresh set.
business: ../../conversations/demo/business.yaml
answerable:
  tem como estudar presencialmente?: presenciais
  cada aula tem quanto tempo?: 50 minutos
  no maximo quantas pessoas na sala?: 6 alunos
  a gravação fica disponivel ate quando?: 90 dias
  preciso de computador?: celular, tablet
  vcs passam exercicio pra fazer em casa?: exercícios
  vai ate o nivel avançado?: avançado
  o teste de nivel demora muito?: 20 minutos
  os profs tem experiencia?: 3 anos
  que horas é o clube de conversação?: 19h
  tem app?: aplicativo
  precisa de presença minima pro certificado?: 75%
  como agendo a aula experimental?: ponte/experimental
  a inscrição é gratuita?: Não cobramos taxa
  ja posso começar semana que vem?: toda segunda
  posso pagar com cartao de credito?: cartão de crédito
  parcela o anual?: 12x
  vcs dão recibo?: nota fiscal
  como funciona o reembolso?: 7 dias
  o mensal tem multa?: nem multa
  tem como congelar a matricula?: 60 dias
  posso mudar de turma depois?: troca de turma
  tem turma no fim de semana?: sábado
  quanto sai a simulação de entrevista?: 150,00
  em qto tempo fica pronta a revisão do curriculo?: 3 dias úteis
  desde quando a escola existe?: '2017'
  qto custa a aula particular?: 720,00
unanswerable:
  - tem curso de mandarim?
  - vcs aplicam o toeic?
  - aceita cartao alimentação?
  - tem desconto pra ex aluno?
  - qual o cnpj da escola?
  - tem aula de ingles britanico?
  - vcs tem canal no youtube?
  - da pra baixar a apostila em pdf?
  - quanto custa o curso de espanhol?
  - tem acessibilidade pra surdos?
  - vcs indicam pra vaga de emprego?
  - tem vale presente?
  - tem promoção de black friday?
