business: ../../../operations/demo/business.yaml
answerable:
  aceita boleto?: boleto
  as aulas ficam salvas pra ver depois?: grava
  as aulas sao ao vivo?: ao vivo
  como faço pra cancelar?: avisar
  como funciona o curso?: ao vivo|online|conversação
  como funcionam as aulas?: ao vivo
  consigo mudar meu horario depois?: troca de turma
  da pra fazer pelo celular?: celular
  e se eu perder uma aula?: repor
  em quanto tempo eu consigo conversar?: 6 meses
  ensinam gramatica?: gramática
  ganho algo se indicar alguem?: presente
  minha empresa vai pagar, vcs dao nota?: nota fiscal
  nao sei nada de ingles, consigo acompanhar?: preciso saber nada|do zero
  o curso todo leva quanto tempo?: 5 meses|2 anos e meio
  tem curso pra criança?: 16 anos
  o material é pago a parte?: material
  os professores sao formados?: CELTA
  os professores sao nativos?: nativos
  posso fazer uma aula teste?: primeira aula
  preciso comprar livro?: material
  qto tempo dura cada aula: 50 min
  quais os horarios?: manhã|7h
  qual a idade minima?: 16 anos
  qual a metodologia de vcs?: conversação
  qual plataforma vcs usam pras aulas: Zoom
  quando começa a proxima turma?: segunda-feira
  quantas aulas por semana?: duas vezes
  quanto custa o preparatorio do toefl: '1.290'
  quantos alunos por turma?: 6 alunos
  se eu nao curtir vcs devolvem meu dinheiro?: 7 dias
  sou avançado, tem turma pra mim?: avançado
  tem aula de sabado?: ábado
  tem aula no feriado?: feriados
  tem aula presencial?: presenciais
  tem certificado?: certificado
  tem lição de casa?: exercícios
  tem prova de nivelamento?: teste de nível
  tem turma a noite?: noite|Noite
  vcs ajudam a preparar pra entrevista de emprego?: entrevista
  vou viajar um mes, da pra pausar?: 60 dias
  é aula gravada ou com professor ao vivo?: ao vivo
  por quanto tempo fica a gravação?: 90 dias
  a turma é muito cheia?: 6 alunos
  quantos niveis tem o curso: seis níveis
  como sei qual é meu nivel?: teste de nível
  de onde sao os professores?: brasileiros|Irlanda
  o que vem no plano?: material
  que dia é o clube de conversação?: sextas
  ganho diploma no final?: certificado
  tem como conhecer antes de pagar?: primeira aula
  da pra pagar no pix?: Pix
  o anual tem multa se eu cancelar?: 10%
  tem horario no almoço?: almoço
  so posso depois das 20h, tem turma?: 21h
  quanto é pra revisar meu curriculo?: '120'
  qto tempo dura o preparatorio toefl: 8 semanas
  a escola fica onde?: online|unidade física
  qual o email de vcs: secretaria@
  depois q eu pagar quando recebo o acesso?: 1 dia útil
  minha filha tem 12 anos, pode fazer?: 16 anos
  tenho que assinar contrato de fidelidade?: fidelidade
  se eu tiver duvida fora da aula tem suporte?: plantão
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
  tem programa de indicação?: de presente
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
unanswerable:
- tem aula de alemão?
- tem preparatorio pro ielts?
- vcs fazem intercambio?
- aceita vale refeição?
- o certificado é reconhecido pelo mec?
- tem desconto pra estudante?
- fazem tradução juramentada?
- tem aula em libras?
- preciso de webcam?
- tem aula de espanhol?
- o professor corrige redação?
- vcs tem parceria com empresas?
- tem bolsa de estudos?
- posso pagar em dolar?
- qual o instagram de vcs?
- ensinam ingles juridico?
- posso dividir o plano com minha irmã?
- vcs dao aula de frances?
- tem plano familia?
- tem desconto pra casal?
- o material é impresso?
- quantos alunos vcs ja formaram?
- aceita paypal?
- o certificado vale no exterior?
- quanto custa o preparatorio de cambridge?
- vcs contratam professor?
- tem ferias em janeiro?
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
