documents:
  clinica.md: |
    # Clínica Sorriso Vivo
    Estamos na Rua Itapeva, 300, conjunto 41, Bela Vista, a 5 minutos do metrô Trianon. O prédio tem estacionamento conveniado (R$ 15 por período) e rampa para cadeirantes.

    **Atendimento:** seg. a sex., 8h às 19h. Sábados, 8h às 12h.

    ## Convênios
    Atendemos Amil Dental, OdontoPrev e Bradesco Dental. Para outros planos emitimos recibo para reembolso.

    ## Tratamentos
    | Procedimento | Valor | Sessões |
    |---|---|---|
    | Avaliação inicial | Gratuita | 1 |
    | Limpeza (profilaxia) | R$ 180 | 1 |
    | Clareamento a laser | R$ 900 | 3 |
    | Clareamento caseiro | R$ 550 | 2 |
    | Tratamento de canal | a partir de R$ 700 | 2 |
    | Extração de siso | R$ 400 | 1 |

    O implante é feito pelo Dr. Paulo Reis, com anestesia local, e o paciente não sente dor. A recuperação leva cerca de uma semana. O valor depende de avaliação.

    Trabalhamos com aparelho fixo e alinhadores transparentes. A manutenção mensal do aparelho custa R$ 140.

    ## Dúvidas
    **Atendem crianças?**
    Sim, a Dra. Carla é odontopediatra e atende a partir dos 2 anos.

    **Preciso desmarcar, e agora?**
    Avise com 24 horas de antecedência. Faltas sem aviso geram cobrança de R$ 50.

    **Como posso pagar?**
    Dinheiro, Pix ou cartão em até 6 vezes.

    **Gestante pode fazer clareamento?**
    Não. Recomendamos esperar o fim da amamentação.
answerable:
  a avaliação é paga?: Gratuita
  aceita amil?: Amil
  atende criança de 4 anos?: Carla
  atendem de sabado?: Sábados
  implante doi?: não sente dor
  meu plano nao ta na lista, e ai?: recibo
  o consultorio é acessivel pra cadeira de rodas?: rampa
  parcela no cartão?: 6 vezes
  preciso remarcar minha consulta: 24 horas
  qto custa uma limpeza: '180'
  qual o endereço?: Itapeva
  quantas sessões o clareamento a laser?: '3'
  quanto custa o implante?: depende
  quanto fica pra fazer um canal: '700'
  quanto pra tirar o siso?: '400'
  quanto tempo de recuperação do implante: semana
  que horas vcs abrem?: 8h
  quem faz o implante?: Paulo
  se eu faltar pago alguma coisa?: R\$ 50
  tem aquele aparelho invisivel?: alinhadores
  tem onde parar o carro?: estacionamento
  to gravida, posso fazer clareamento?: amamenta
  usa anestesia no implante?: anestesia
  valor do clareamento?: 900.*550|550.*900
  vcs atendem por convenio?: Amil
  vcs colocam aparelho?: aparelho fixo
  é perto do metro?: Trianon
unanswerable:
- aceita unimed?
- fazem botox?
- quanto custa lente de contato dental?
- tem raio x ai?
- atende emergencia de madrugada?
- quanto custa a restauração?
- tem unidade em Osasco?
- aceita cheque?
- o clareamento estraga o dente?
- tem garantia o implante?
- fazem sedação?
- a limpeza demora quanto tempo?
