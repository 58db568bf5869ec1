documents:
  guia-comercial.md: |
    # Azul Piscinas — Guia comercial

    A Azul Piscinas fabrica e instala piscinas de fibra na região de Ribeirão Preto há 18 anos.

    ## Área atendida

    Instalamos em Ribeirão Preto, Sertãozinho, Cravinhos e Franca. Acima de 100 km da fábrica cobramos R$ 4,50 por quilômetro rodado.

    ## Visita técnica

    Antes do contrato, um técnico vai até o local medir o terreno. A visita é gratuita e dura cerca de 40 minutos.

    ## O que o preço inclui

    O preço de tabela inclui o casco, o filtro, a bomba, a escavação e a instalação. Não inclui o piso ao redor, a retirada da terra nem a água para encher.

    ## Prazo

    A instalação começa em até 20 dias após a assinatura do contrato. A obra dura 5 dias, se não chover.

    ## Garantia

    O casco tem 15 anos de garantia contra vazamentos. Bomba e filtro têm 1 ano, pelo fabricante.

    ## Condições de pagamento

    Pedimos 30% de entrada, e o saldo pode ser pago em até 18 parcelas no cartão. Também há financiamento pelo Santander em até 48 meses, sujeito a aprovação de crédito.

    ## Dúvidas comuns

    **A piscina pode ser aquecida?** Pode. Todos os modelos aceitam aquecimento solar ou trocador de calor.

    **Precisa de alvará?** Em casas de rua, não. Em condomínios, o cliente deve pedir autorização ao síndico.

    **Quais são as cores?** Azul-claro e branco.

    ## Manutenção

    Na entrega, ensinamos a tratar a água. O filtro deve ficar ligado 4 horas por dia, o que gasta cerca de R$ 45 de energia por mês.
  tabela.csv: |
    Modelo;Medidas;Profundidade;Litros;Preço (R$)
    Piscina Ilhabela;4,0 x 2,2 m;1,20 m;9.000;14.900,00
    Piscina Maresias;6,0 x 3,0 m;1,40 m;21.000;22.500,00
    Piscina Noronha;8,0 x 3,8 m;1,40 m;36.000;33.800,00
    Aquecimento solar;;;;4.200,00
    Iluminação de LED;;;;980,00
    Cascata de inox;;;;1.350,00
    Capa térmica;;;;640,00
answerable:
  quanto custa a maresias?: '22.500'
  qual o valor da piscina ilhabela instalada?: '14.900'
  qual o tamanho da noronha?: 8,0 x 3,8
  qual a profundidade da ilhabela?: 1,20
  quantos litros cabem na maresias?: '21.000'
  quanto fica pra colocar led?: '980'
  preço da cascata: '1.350'
  quanto custa o aquecedor solar?: '4.200'
  vcs atendem franca?: Franca
  a visita é cobrada?: gratuita
  a bomba e o filtro vem junto?: inclui o casco
  vcs que cavam o buraco?: escavação
  o piso em volta ta incluso?: piso
  quantos dias de obra?: 5 dias
  depois de assinar, quando vcs começam?: 20 dias
  qual a garantia da piscina?: 15 anos
  e a garantia da bomba?: 1 ano
  quanto tenho que dar de entrada?: 30%
  vcs financiam?: Santander
  faz em quantas vezes no cartao?: 18 parcelas
  da pra aquecer a agua?: aquecimento
  moro em condominio, precisa de autorização?: síndico
  tem na cor branca?: branco
  gasta muita luz?: R\$ 45
  quantas horas o filtro fica ligado?: 4 horas
  a piscina é de fibra?: fibra
unanswerable:
- vcs fazem piscina de vinil?
- quanto custa o deck de madeira?
- tem hidromassagem?
- vendem cloro?
- instalam em campinas?
- fazem reforma de piscina antiga?
- quanto custa o trocador de calor?
- qual a taxa de juros do financiamento?
- aceita carro como pagamento?
- da pra instalar em cima da laje?
- tem sauna?
- qual o horario de atendimento?
- qual a potencia da bomba?
