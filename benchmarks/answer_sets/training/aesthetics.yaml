documents:
  guia.md: |
    # Clínica Pele Leve

    ## Sobre a clínica

    A Pele Leve é uma clínica de estética em Goiânia, no Setor Bueno (Rua T-55, 930, sala 12). A responsável técnica é a biomédica Helena Prado. Atendemos mulheres e homens.

    Funcionamos de terça a sexta, das 9h às 20h, e aos sábados, das 8h às 14h.

    ## Avaliação

    Todo tratamento começa por uma avaliação de 30 minutos, que não é cobrada. Menores de 18 anos devem vir com um responsável.

    ## Depilação a laser

    Usamos laser de diodo com ponteira resfriada, o que torna a aplicação quase indolor. Ele é seguro para peles negras. Em geral são necessárias de 8 a 10 sessões, com intervalo de 30 dias.

    Raspe a área com lâmina na véspera. Evite tomar sol por 7 dias antes e depois de cada sessão. Gestantes não podem fazer o procedimento.

    ## Toxina botulínica

    O efeito do botox aparece em até 15 dias e dura de 4 a 6 meses. O retoque está incluído.

    ## Pacotes e pagamento

    Pacotes de 10 sessões têm 20% de desconto e valem por 18 meses. Eles são pessoais e intransferíveis. Aceitamos Pix e cartões, em até 6 vezes sem juros.

    ## Atrasos e faltas

    A tolerância é de 10 minutos. Quem falta sem avisar com 12 horas de antecedência perde a sessão.
  precos.csv: |
    Procedimento;Preço por sessão;Tempo
    Limpeza de pele;R$ 160,00;70 min
    Peeling químico;R$ 240,00;40 min
    Laser axilas;R$ 95,00;15 min
    Laser virilha;R$ 150,00;20 min
    Laser perna inteira;R$ 320,00;45 min
    Drenagem linfática;R$ 130,00;50 min
    Botox (testa e olhos);R$ 1.100,00;30 min
    Microagulhamento;R$ 380,00;60 min
answerable:
  oi, qual o valor da limpeza de pele?: '160'
  quanto ta a depilação a laser na axila?: 95,00
  valor do botox: '1.100'
  quanto sai a sessão de drenagem?: '130'
  qto custa laser nas pernas: '320'
  quanto tempo demora a limpeza de pele?: 70 min
  vcs fazem microagulhamento?: '380|60 min'
  a avaliação é paga?: não é cobrada
  atende homem?: homens
  tenho 16 anos, posso fazer?: responsável
  o laser doi?: indolor
  qual laser vcs usam?: diodo
  sou negra, posso fazer laser?: peles negras
  quantas sessoes precisa pra acabar com os pelos?: 8 a 10
  de quanto em quanto tempo faz as sessões?: 30 dias
  precisa raspar antes?: lâmina
  posso ir pra praia depois do laser?: sol
  gravida pode fazer?: Gestantes
  quanto tempo dura o efeito do botox?: 4 a 6 meses
  o retoque é cobrado a parte?: incluído
  fechando pacote tem desconto?: 20%
  posso passar meu pacote pra minha irmã?: intransfer
  passa cartão?: cartões
  se eu chegar atrasada tem problema?: 10 minutos
  abre de sabado?: sábados
  qual a localização?: Bueno
  quem é a profissional responsavel?: Helena
unanswerable:
- fazem preenchimento labial?
- quanto custa o laser no buço?
- tem depilação com cera?
- vcs removem tatuagem?
- qual a marca do botox?
- faz criolipolise?
- tem estacionamento?
- quem amamenta pode fazer peeling?
- vendem protetor solar?
- aceita plano de saude?
- quanto é a massagem relaxante?
- fazem design de sobrancelha?
- tem vale presente?
