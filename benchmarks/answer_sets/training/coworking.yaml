documents:
  guide.md: |
    # Ninho Coworking

    ## Endereço e acesso

    Estamos no 8º andar da Av. Carlos Gomes, 1500, Porto Alegre. A recepção funciona das 8h às 18h em dias úteis. Mensalistas
    entram 24 horas, por biometria. O prédio tem garagem rotativa, a R$ 25 o dia.

    ## Planos

    ### Day pass
    Um dia em mesa compartilhada por R$ 59.

    ### Mesa fixa
    Custa R$ 890 por mês, com gaveteiro e 4 horas de sala de reunião.

    ### Sala privativa
    Para equipes de 3 a 10 pessoas, a partir de R$ 2.700 mensais. Já vem mobiliada.

    ### Escritório virtual
    Endereço comercial e recebimento de correspondência por R$ 129 ao mês.

    ## Salas de reunião

    Comportam 8 pessoas, têm TV e quadro branco e custam R$ 70 a hora. A reserva é feita pelo aplicativo.

    ## Comodidades

    Internet de 1 giga com link reserva. Café e água são cortesia. A copa tem geladeira e micro-ondas. Impressões custam
    R$ 0,50 a página. Há cabines acústicas para ligações. Pets de pequeno porte são bem-vindos às sextas.

    ## Contrato

    O prazo mínimo é de 3 meses, sem fiador nem caução. O reajuste é anual, pelo IPCA. Para encerrar, avise 30 dias antes.
    Estudantes têm 20% de desconto.
answerable:
  qual a localização de vcs?: Carlos Gomes
  consigo usar de madrugada?: 24 horas
  tem onde estacionar?: garagem
  quanto é a diaria?: '59'
  qual valor da mesa fixa?: '890'
  quanto custa uma sala privativa?: '2.700'
  a sala ja vem com moveis?: mobiliada
  vcs recebem correspondencia?: correspondência
  qto custa a sala de reunião?: '70'
  cabem quantos na sala de reuniao?: 8 pessoas
  como reservo a sala?: aplicativo
  a internet é boa?: 1 giga
  tem cafe?: Café
  tem onde esquentar marmita?: micro-ondas
  da pra imprimir?: Impressões
  tem lugar pra fazer call?: cabines
  posso levar meu cachorro?: Pets
  tem fidelidade?: 3 meses
  precisa de fiador?: fiador
  como cancelo?: 30 dias
  estudante paga menos?: 20%
  qual horario da recepção?: 8h às 18h
unanswerable:
  - tem auditorio?
  - tem chuveiro?
  - aceita cartão?
  - quanto custa o estudio de podcast?
  - vcs alugam notebook?
  - pode fumar?
  - tem unidade em canoas?
  - tem restaurante no predio?
  - fazem eventos de networking?
  - tem bicicletario?
  - a cadeira é ergonomica?
