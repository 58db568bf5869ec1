# Invented leads, played through the pipeline on the first start so that the admin is not empty.
- name: Mariana Costa
  says:
    - Oi, boa tarde
    - Mariana
    - preciso pro trabalho, tenho reunião com o pessoal de fora toda semana
    - eu entendo quase tudo mas travo na hora de falar
    - as aulas ficam gravadas?
    - gostei, quero me matricular
- name: Rafael Lima
  says:
    - opa, qto custa o plano anual?
    - sou o Rafael
    - quero morar no Canadá
    - nunca consigo manter a rotina de estudo
    - achei caro
    - faz por 1500?
- name: Juliana Prado
  says:
    - Bom dia! Meu nome é Juliana
    - é pra uma viagem em julho
    - prefiro falar com um atendente, pode ser?
- name: Carlos Menezes
  says:
    - boa noite, aqui é o Carlos
    - vcs tem aula de alemão?
    - quero melhorar meu currículo
- name: Bia
  says:
    - oii
    - Beatriz
    - pra faculdade, preciso ler artigos
    - meu vocabulário é muito fraco
    - não tenho interesse, obrigada
- name: Thiago Nunes
  says:
    - Olá, me chamo Thiago e quero aprender inglês pra conseguir um emprego melhor
    - tenho vergonha da minha pronúncia
    - tem turma a noite?
- name: Patrícia Alves
  says:
    - oi, vi o anúncio de vcs
    - Patrícia
    - quero viajar sem depender de ninguém
    - já comecei vários cursos e parei no meio
    - preciso ver com meu marido antes
- name: Diego
  says:
    - tem aula experimental?
