# Model-written and model-labelled. Never train on these. For a held-out figure, write a fresh set.
business: ../../operations/demo/business.yaml
answerable:
  oi boa noite, as aula é por qual programa? zoom?: Zoom
  qnts minutos dura a aula: 50 minutos
  é mta gente por turma?: 6 alunos
  por quantos dias consigo ver a aula gravada: 90 dias
  so tenho tablet, da certo?: tablet
  precisa de fone?: fone
  vcs focam mais em conversação ou gramatica?: conversação
  sao qntos niveis no total?: seis níveis
  nao falo nadinha de ingles, consigo acompanhar?: saber nada|do zero|iniciante
  o teste de nivelamento demora mto?: 20 minutos
  os prof sao gringos ou brasileiros: brasileiros|nativos
  q dia é o clube de conversação: sextas
  tenho q comprar apostila por fora?: material
  qual a presença minima pra pegar o certificado: 75%
  onde agendo a aula gratis?: ponte/experimental
  paguei hj, qdo chega meu acesso?: 1 dia útil
  a nota pode sair no cnpj da firma?: CNPJ
  se eu cancelar o anual no meio pago multa?: 10%
  vou operar e ficar uns dias parada, consigo congelar o curso?: 60 dias
  qntas aulas posso repor no mes: 2 aulas
  mudei de turno no trampo, consigo trocar de horario?: troca de turma
  qual o email da secretaria: secretaria@
  a turma do almoço é q horas?: 12h10
  tem aula em feriado?: feriados
  qto custa a oficina de pronuncia: '180'
  o preparatorio do toefl dura qnto tempo: 8 semanas
  tenho 63 anos, tem limite de idade?: idade máxima
unanswerable:
- vcs tem curso de italiano tb?
- qto custa o preparatorio pro ielts
- o certificado vale como hora complementar na facul?
- o app funciona sem internet?
- vcs corrigem tcc em ingles?
- ex aluno paga menos pra voltar?
- qual o nome do professor da turma da noite
- da pra pagar com paypal?
- vcs ajudam a tirar visto americano?
- tem aula com interprete de libras?
- as gravações tem legenda?
- a escola ja ganhou algum premio?
- tem grupo no telegram dos alunos?
