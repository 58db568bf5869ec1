documents:
  roupa.md: |
    # Loja Aurora
    Moda feminina do P ao GG. Vendemos apenas pela internet.
    ## Envio
    Enviamos para todo o Brasil pelos Correios. O pedido é postado em até 2 dias úteis. O PAC leva de 5 a 10 dias úteis e o Sedex, de 1 a 3. Compras acima de R$ 299 têm frete grátis. O código de rastreio vai por e-mail.
    ## Trocas
    A primeira troca é por nossa conta, em até 30 dias, com a etiqueta na peça. Peças em promoção não têm troca.
    ## Pagamento
    Cartão em até 6x sem juros (parcela mínima de R$ 50) ou Pix com 7% de desconto. Na primeira compra use o cupom BEMVINDA e ganhe 10%.
    ## Produtos
    O vestido Luna é de viscose, tem forro e custa R$ 189,90. A calça Sol, de linho, custa R$ 219,90. A blusa Mel sai por R$ 89,90.
    Lave as peças à mão e seque à sombra.
    ## Atendimento
    Segunda a sexta, das 9h às 17h, pelo (11) 4000-1234. Revendedoras têm preço especial a partir de 12 peças.
answerable:
  como acompanho meu pedido?: rastreio
  entrega pro brasil todo?: todo o Brasil
  mandam por sedex?: Sedex
  parcela em quantas vezes?: 6x
  pode lavar na maquina?: à mão
  qnto tempo pra chegar?: 5 a 10
  quais tamanhos vcs tem?: P ao GG
  qual o tecido do vestido luna?: viscose
  qual o telefone de vcs?: '4000'
  quanto ta a calça?: 219,90
  se nao servir posso trocar?: 30 dias
  tem cupom?: BEMVINDA
  tem desconto no pix?: 7%
  tem frete gratis?: '299'
  tem loja fisica?: apenas pela internet
  vendem no atacado?: 12 peças
unanswerable:
- tem roupa masculina?
- quanto custa a saia?
- aceita boleto?
- tem o vestido em vermelho?
- enviam pra portugal?
- embrulha pra presente?
- tem plus size?
- quanto custa o vestido flora?
