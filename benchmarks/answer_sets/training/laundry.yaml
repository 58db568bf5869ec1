documents:
  guide.md: |
    # Lavanderia Bolha Azul

    ## Serviços e preços

    | Peça | Preço | Prazo |
    |---|---|---|
    | Camisa social | R$ 14,00 | 2 dias |
    | Terno completo | R$ 62,00 | 3 dias |
    | Vestido de festa | R$ 95,00 | 5 dias |
    | Edredom casal | R$ 58,00 | 3 dias |
    | Tapete (m²) | R$ 32,00 | 10 dias |

    Roupas do dia a dia são cobradas por quilo: R$ 19,00, lavadas e dobradas. O serviço expresso fica pronto em 6 horas, com
    acréscimo de 50%. Também fazemos pequenos ajustes de costura, como barra e botão.

    ## Coleta e entrega

    Buscamos e entregamos sem custo no Cambuí e no Taquaral, para pedidos a partir de R$ 60,00.

    ## Cuidados

    Usamos sabão neutro e biodegradável. Roupas de bebê são lavadas separadamente, sem amaciante. Tentamos remover todas as
    manchas, mas não garantimos as de tinta e ferrugem. Se uma peça for danificada ou extraviada, indenizamos em até dez vezes o valor da lavagem.

    ## Loja

    Rua Coronel Quirino, 55, Campinas. Segunda a sexta das 7h30 às 19h e sábado até as 13h. Guardamos as peças prontas por 60 dias.

    ## Pagamento

    Recebemos na entrega, por Pix, débito ou crédito. Empresas podem faturar para 30 dias.
answerable:
  quanto pra lavar um terno?: 62,00
  qual o valor do edredom?: 58,00
  vcs lavam tapete?: Tapete
  em quantos dias fica pronto o vestido?: 5 dias
  quanto é o kg de roupa?: 19,00
  tem serviço rapido pro mesmo dia?: expresso
  fazem barra de calça?: barra
  vcs retiram na minha casa?: Buscamos
  entrega no taquaral?: Taquaral
  tem pedido minimo?: 60,00
  que sabão vcs usam?: neutro
  lavam roupinha de bebe?: bebê
  tira mancha?: manchas
  e se estragar minha roupa?: indenizamos
  qual o endereço?: Quirino
  sabado abre?: 13h
  ate quando posso buscar a roupa?: 60 dias
  aceita debito?: débito
  pago na hora de receber?: na entrega
  fatura pra empresa?: faturar
  preço da camisa: 14,00
unanswerable:
  - lavam tenis?
  - quanto custa lavar cortina?
  - fazem tingimento?
  - entrega em valinhos?
  - aceita vale alimentação?
  - tem maquina self service?
  - lava sofá?
  - tem plano mensal?
  - vcs alugam terno?
  - tem estacionamento?
