# Model-written and model-labelled, after the answering rules were settled. Do not tune on these: write a fresh set.
business: ../../conversations/demo/business.yaml
answerable:
  o curso é todo online?: 100% online
  a aula é de quantos minutos?: 50 minutos
  sao quantas vezes na semana?: duas vezes|duas aulas
  é pelo zoom?: Zoom
  consigo rever a aula depois?: gravad|gravação
  funciona no tablet?: tablet
  vcs focam em conversação?: focado em conversação
  qto tempo leva cada nivel: 5 meses
  nunca estudei ingles, serve pra mim?: começa do zero|preciso saber nada|começando do zero
  o teste de nivel é pago?: nível gratuito
  tem professor americano?: Estados Unidos
  o material ta incluso?: material
  vcs emitem certificado no fim?: certificado digital
  tem alguma aula gratis pra eu ver como é?: primeira aula é gratuita
  paga matricula?: Não cobramos taxa
  qdo abre turma nova?: toda segunda
  quais formas de pagamento vcs aceitam: Pix.*boleto
  emite nf pra cnpj?: nota fiscal
  tem garantia?: 7 dias
  da pra trancar se eu precisar?: 60 dias
  se eu faltar consigo repor?: 2 aulas por mês
  tem aula domingo?: domingos
  que horas sao as aulas de manhã?: 7h
  qual o valor da oficina de pronuncia?: 180,00
  qual o horario da secretaria?: 8h às 20h
  quanto ta o plano mensal?: 249,00
  tem programa de indicação?: de presente
unanswerable:
  - vcs ensinam italiano?
  - tem preparatorio pro enem?
  - aceitam bitcoin?
  - tem desconto pra servidor publico?
  - vcs ajudam a tirar o visto?
  - qual o nome do dono da escola?
  - as aulas tem legenda?
  - tem grupo no telegram?
  - quanto custa a tradução de um documento?
  - vcs tem franquia?
  - tem ingles pra medicos?
  - posso transferir meu plano pra outra pessoa?
  - qual a nota de vcs no reclame aqui?
