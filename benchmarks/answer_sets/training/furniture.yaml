documents:
  guide.md: |
    # Móveis Jatobá

    Fabricamos móveis de madeira maciça em Bento Gonçalves há 30 anos. O showroom fica na Rua das Videiras, 410, e funciona
    de terça a sábado, das 9h às 18h. Há estacionamento gratuito para clientes.

    ## Tabela de preços

    | Produto | Medidas | Preço |
    |---|---|---|
    | Mesa de jantar 4 lugares | 120 x 80 cm | R$ 1.890,00 |
    | Mesa de jantar 6 lugares | 180 x 90 cm | R$ 2.690,00 |
    | Cadeira estofada | 45 x 90 cm | R$ 420,00 |
    | Sofá retrátil | 230 cm | R$ 3.950,00 |
    | Guarda-roupa casal | 240 x 220 cm | R$ 4.800,00 |
    | Rack para TV | 180 cm | R$ 1.150,00 |

    ## Acabamentos

    Trabalhamos com eucalipto de reflorestamento, nas cores natural, imbuia e branco. Os estofados podem ser de linho ou
    suede. Fazemos peças sob medida, com orçamento em 2 dias úteis.

    ## Entrega e montagem

    - Entregamos em todo o Rio Grande do Sul e em Santa Catarina.
    - O frete é grátis em compras acima de R$ 3.000,00; abaixo disso custa R$ 150,00.
    - O prazo é de 20 dias úteis após a confirmação do pedido.
    - A montagem está incluída.
    - Também é possível retirar na fábrica.

    ## Pagamento

    Parcelamos em até 10x sem juros no cartão. No Pix há 8% de desconto.

    ## Perguntas frequentes

    ### Qual é a garantia?

    Cinco anos para a estrutura e um ano para os tecidos.

    ### Posso devolver?

    Compras pela internet podem ser devolvidas em 7 dias. Peças sob medida não têm troca.

    ### Como limpar?

    Use pano seco ou levemente úmido. Evite álcool e sol direto.

    ### Chegou com defeito, e agora?

    Mande fotos para sac@example.com e um técnico vai até você em 5 dias.
answerable:
  qual o endereço da loja?: Videiras
  que horas vcs fecham?: 18h
  abre segunda?: terça a sábado
  onde deixo o carro?: estacionamento
  qto ta a mesa de 6 lugares?: '2.690'
  valor do sofa?: '3.950'
  quanto é o guarda roupa?: '4.800'
  qual o tamanho do rack?: 180 cm
  preço da cadeira pfv: 420,00
  quanto custa a mesa?: '1.890'
  é mdf ou madeira mesmo?: maciça|eucalipto
  quais cores tem?: imbuia
  qual o tecido do estofado?: linho
  vcs fazem planejado sob medida?: Fazemos peças sob medida
  entrega em santa catarina?: Santa Catarina
  quanto fica o frete?: 150,00
  demora qto pra chegar?: 20 dias
  vcs montam?: montagem está
  posso buscar ai?: retirar
  divide em quantas vezes?: 10x
  tem desconto a vista?: 8%
  tem garantia?: Cinco anos
  se eu me arrepender posso devolver?: 7 dias
  pode passar alcool na madeira?: álcool
  e se vier quebrado?: sac@
  passa cartão?: cartão
  vcs sao fabricantes?: Fabricamos
unanswerable:
  - aceita boleto?
  - tem colchão?
  - quanto custa o berço?
  - entrega na bahia?
  - vcs compram moveis usados?
  - fazem reforma de sofá?
  - quantos kg a cadeira aguenta?
  - tem mesa de vidro?
  - qual o insta?
  - tem vaga pra marceneiro?
  - vcs alugam moveis pra evento?
  - emitem nota fiscal?
  - tem cupom de primeira compra?
