# Model-written and model-labelled. Never train on these. For a held-out figure, write a fresh set.
documents:
  guia.md: |
    # Verde Vivo Jardinagem

    A Verde Vivo vende plantas e cuida de jardins em Piracicaba. O viveiro fica na Avenida Independência, 3050, e abre de
    terça a domingo, das 8h às 17h.

    ## Entregas

    Entregamos em Piracicaba e Rio das Pedras às quartas e aos sábados. A taxa é de R$ 25, e pedidos acima de R$ 300 não
    pagam entrega. Não enviamos plantas pelos Correios.

    ## Garantia das plantas

    Se a muda morrer em até 30 dias, trocamos por outra igual. Basta mandar uma foto pelo WhatsApp. Flores de corte não
    têm troca.

    ## Manutenção de jardins

    A visita de manutenção inclui corte da grama, poda de arbustos e adubação. Levamos as ferramentas e recolhemos todo o
    entulho verde. Não podamos árvores com mais de 4 metros. Com contrato mensal, cada visita tem 15% de desconto.

    ## Paisagismo

    O projeto é feito por uma engenheira agrônoma e fica pronto em 12 dias úteis, com imagens em 3D. Quem executa a obra
    conosco tem o valor do projeto abatido.

    ## Grama

    A grama é vendida em placas, com pedido mínimo de 20 m². Depois do plantio, regue todos os dias e evite pisar por três
    semanas.

    ## Plantas e animais

    Jiboia e espada-de-são-jorge são tóxicas para cães e gatos. Para casas com animais, indicamos a calateia.

    ## Pagamento

    Aceitamos Pix, dinheiro e cartões. Compras a partir de R$ 200 podem ser divididas em 4 vezes sem juros.
  precos.csv: |
    Item;Unidade;Preço;Observação
    Orquídea phalaenopsis;vaso;R$ 69,90;meia-sombra
    Jiboia;cuia;R$ 39,90;boa para interiores
    Calateia;vaso;R$ 54,00;sombra
    Jabuticabeira produzindo;muda de 1,80 m;R$ 480,00;sol pleno
    Grama esmeralda;m²;R$ 14,50;sem o plantio
    Terra adubada;saco de 20 kg;R$ 22,00;
    Manutenção de jardim;visita;R$ 190,00;até 100 m²
    Projeto de paisagismo;projeto;R$ 950,00;
answerable:
  bom dia qto ta a orquidea: 69,90
  qual o valor do metro da grama esmeralda?: 14,50
  vcs tem pé de jabuticaba?: Jabuticabeira
  preço do saco de terra: 22,00
  qnto cobram pra fazer a manutenção do jardim: '190'
  quanto fica um projeto de paisagismo?: '950'
  a calateia gosta de sol ou sombra?: sombra
  o saco de terra é de qntos kg: 20 kg
  vcs abrem domingo?: domingo
  me passa o endereço pfv: Independência
  moro em rio das pedras, vcs entregam aqui?: Rio das Pedras
  qto é a taxa de entrega: R\$ 25
  quais dias vcs fazem entrega?: quartas
  manda pelo correio?: Correios
  e se a planta morrer?: 30 dias
  oq ta incluso na manutenção?: corte da grama
  vcs levam embora os galhos e o mato depois?: entulho
  vcs podam arvore grande?: 4 metros
  fechando todo mes sai mais barato?: 15%
  em qnto tempo o projeto fica pronto: 12 dias
  quem faz o projeto?: agrônoma
  tem quantidade minima de grama?: 20 m²
  qnto tempo sem pisar na grama nova?: três semanas
  jiboia faz mal pra gato?: tóxicas
  tenho cachorro, qual planta vcs indicam?: calateia
  posso pagar em dinheiro na hr?: dinheiro
  da pra parcelar em qntas x: 4 vezes
unanswerable:
- qto ta a grama sao carlos?
- vcs tem rosa do deserto?
- instalam irrigação automatica?
- quanto custa o vaso de ceramica
- tem grama sintetica?
- entregam em limeira?
- qual a cor da orquidea?
- vcs alugam planta pra evento?
- tem veneno pra formiga?
- fazem limpeza de piscina tb?
- vcs fazem no boleto?
- de qnto em qnto tempo rega a jiboia?
- vcs compram muda de produtor?
