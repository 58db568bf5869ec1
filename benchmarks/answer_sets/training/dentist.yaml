documents:
  guide.md: |
    # Clínica Sorriso Leve

    ## Sobre

    Somos uma clínica odontológica no bairro Aldeota, em Fortaleza. A responsável técnica é a Dra. Helena Prado. Atendemos
    adultos e crianças a partir de 3 anos. O prédio tem rampa e elevador para cadeirantes.

    **Endereço:** Rua Silva Paulet, 900, sala 304
    **Horário:** segunda a sexta, 8h às 19h; sábado, 8h às 13h

    ## Tratamentos e valores

    - Avaliação inicial: gratuita
    - Limpeza: R$ 180
    - Restauração em resina: a partir de R$ 220
    - Clareamento a laser: R$ 950, em 3 sessões
    - Tratamento de canal: de R$ 700 a R$ 1.200
    - Extração de siso: R$ 450 por dente
    - Implante unitário: R$ 3.200, já com a coroa

    ## Ortodontia

    Trabalhamos com aparelho metálico e alinhadores transparentes. A instalação do aparelho metálico não é cobrada, e a
    manutenção mensal custa R$ 130. O tratamento dura em média 24 meses.

    ## Convênios

    Atendemos Amil Dental, Odontoprev e Bradesco Dental. Procedimentos estéticos não são cobertos.

    ## Pagamento

    Pix, débito ou crédito em até 12 vezes. Emitimos recibo para o imposto de renda.

    ## Dúvidas

    **Como agendar?** Pelo WhatsApp ou pelo site example.com/sorriso. Não atendemos por ordem de chegada.

    **Vocês atendem urgência?** Sim, temos plantão 24 horas pelo telefone (85) 3000-0900.

    **O implante dói?** O procedimento é feito com anestesia local, e oferecemos sedação para pacientes ansiosos.

    **E se eu me atrasar?** A tolerância é de 15 minutos. Depois disso, a consulta é remarcada.

    **Gestantes podem fazer tratamento?** Podem, de preferência no segundo trimestre.
answerable:
  onde vcs ficam?: Silva Paulet|Aldeota
  qual horario de funcionamento?: 8h às 19h
  atende sabado?: 13h
  atende criança?: 3 anos
  tem acessibilidade?: rampa
  quem é a dentista?: Helena
  a avaliação é paga?: gratuita
  qto é a limpeza?: '180'
  quanto custa pra clarear os dentes?: '950'
  valor do canal: '700'
  quanto pra arrancar o siso?: '450'
  qual o preço de uma obturação?: '220'
  o implante ja vem com a coroa?: com a coroa
  vcs colocam aparelho?: aparelho metálico
  quanto é a manutenção?: '130'
  qto tempo fica de aparelho?: 24 meses
  aceita plano?: Amil
  atende odontoprev?: Odontoprev
  da pra parcelar?: 12 vezes
  como marco uma consulta?: Pelo WhatsApp
  tem atendimento de emergencia?: plantão
  fazer implante doi muito?: anestesia
  tem sedação?: sedação
  posso chegar atrasado?: 15 minutos
  gravida pode fazer?: segundo trimestre
  sao quantas sessoes de clareamento?: 3 sessões
  dão recibo pro IR?: recibo
unanswerable:
  - aceita unimed?
  - fazem botox?
  - quanto custa lente de contato dental?
  - tem estacionamento?
  - aceita boleto?
  - atende pelo sus?
  - vcs fazem dentadura?
  - qual a marca do implante?
  - tem raio x ai?
  - dão atestado?
  - tem dermatologista?
  - atendem em domicilio?
  - o implante tem garantia?
