documents:
  guide.md: |
    # Studio Bela Flor

    Salão de beleza e estética em Niterói — Rua Moreira César, 77, Icaraí. Instagram: @studiobelaflor.

    Funcionamento: terça a sexta das 9h às 20h, sábado das 8h às 17h. Fechado domingo e segunda.

    ## Cabelo

    Corte feminino: R$ 110
    Corte masculino: R$ 60
    Escova: R$ 70
    Coloração: a partir de R$ 190
    Progressiva sem formol: a partir de R$ 280 (dura cerca de 3 meses)

    Antes de qualquer química fazemos teste de mecha. Trabalhamos com Wella e L'Oréal. Temos especialista em cabelos cacheados.

    ## Unhas

    Manicure: R$ 38
    Pedicure: R$ 42
    Alongamento em gel: R$ 160

    Os alicates são esterilizados em autoclave e as lixas são descartáveis.

    ## Estética

    Design de sobrancelha: R$ 55
    Limpeza de pele: R$ 150

    ## Noivas

    O Dia da Noiva inclui penteado, maquiagem, massagem e almoço, por R$ 1.400. Reserve com 2 meses de antecedência.

    ## Bom saber

    - Atendemos somente com horário marcado.
    - Atrasos acima de 10 minutos podem levar ao reagendamento.
    - Aniversariantes do mês têm 15% de desconto.
    - Vendemos vale-presente de qualquer valor.
    - Aceitamos Pix e cartões; acima de R$ 200 parcelamos em 3x.
answerable:
  onde é o salão?: Moreira César
  qual o insta de vcs?: studiobelaflor
  abre na segunda?: Fechado
  sabado vai ate que horas?: 17h
  qto ta o corte feminino?: '110'
  corta cabelo de homem?: masculino
  quanto é pra pintar o cabelo?: '190'
  valor da escova: '70'
  a progressiva tem formol?: sem formol
  quanto tempo dura a progressiva?: 3 meses
  que marca de produto vcs usam?: Wella
  sabem cortar cabelo cacheado?: cacheados
  quanto é pra fazer a mão?: '38'
  faz unha de gel?: '160'
  o material é esterilizado?: autoclave
  faz sobrancelha?: '55'
  preço limpeza de pele: '150'
  tem pacote pra noiva?: '1.400'
  precisa agendar ou é so chegar?: horário marcado
  qual a tolerancia de atraso?: 10 minutos
  tem alguma promoção?: 15%
  tem vale presente?: vale-presente
  aceitam cartão de credito?: cartões
  da pra dividir?: 3x
unanswerable:
  - fazem depilação a laser?
  - quanto é o mega hair?
  - faz barba?
  - tem extensão de cilios?
  - atende a domicilio?
  - tem estacionamento?
  - gravida pode fazer progressiva?
  - vcs vendem shampoo?
  - faz trança?
  - quanto custa o bronzeamento?
  - aceita vale refeição?
  - tao precisando de manicure pra trabalhar?
