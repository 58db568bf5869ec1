# Invented leads, played through the pipeline on the first start so that the admin is not empty.
- name: Mariana Costa
  hours_ago: 0.6
  ad: Destrave seu inglês no trabalho
  says:
    - Oi, boa tarde
    - preciso pro trabalho, tenho reunião com o pessoal de fora toda semana
    - eu entendo quase tudo mas travo na hora de falar
    - as aulas ficam gravadas?
    - gostei, quero me matricular
- name: Rafael Lima
  hours_ago: 0.2
  source: Indicação
  says:
    - opa, qto custa o plano anual?
    - dá pra trancar o curso?
    - achei caro
    - faz por 1500?
- name: Juliana Prado
  hours_ago: 0.1
  ad: Viaje falando inglês
  says:
    - Bom dia! Meu nome é Juliana
    - é pra uma viagem em julho
    - prefiro falar com um atendente, pode ser?
- name: Carlos Menezes
  hours_ago: 15
  source: Site
  says:
    - boa noite, aqui é o Carlos
    - vcs tem aula de alemão?
- name: Bia
  hours_ago: 98
  source: Instagram
  says:
    - oii
    - Beatriz
    - pra faculdade, preciso ler artigos
    - meu vocabulário é muito fraco
    - não tenho interesse, obrigada
- name: Thiago Nunes
  hours_ago: 3
  ad: Destrave seu inglês no trabalho
  says:
    - Olá, me chamo Thiago
    - quero aprender inglês pra conseguir um emprego melhor
    - tenho vergonha da minha pronúncia
    - tem turma a noite?
- name: Patrícia Alves
  hours_ago: 26
  ad: Viaje falando inglês
  says:
    - oi, vi o anúncio de vcs
    - quero viajar sem depender de ninguém
    - já comecei vários cursos e parei no meio
    - preciso ver com meu marido antes
- name: Diego
  hours_ago: 1.5
  says:
    - tem aula experimental?
- name: Fernanda Rocha
  hours_ago: 50
  source: Indicação
  paid: 1990
  says:
    - Oi, sou a Fernanda, quanto fica o plano anual?
    - tá um pouco caro pra mim
    - fechado, quero me matricular
- name: Lucas Barbosa
  hours_ago: 170
  ad: Viaje falando inglês
  paid: 847
  says:
    - Olá, meu nome é Lucas
    - preciso de inglês pra uma viagem
    - tenho medo de não entender nada no aeroporto
    - quero comprar
- name: Renata Dias
  hours_ago: 0.4
  source: Instagram
  says:
    - oi, quero marcar o teste de nível
    - "2"
- name: Otávio Ramos
  hours_ago: 0.8
  source: Site
  pays: true
  says:
    - Boa tarde, quanto custa o livro?
    - quero 2 livros
    - sim
