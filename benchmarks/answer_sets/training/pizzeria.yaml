documents:
  pizza.md: |
    # Pizzaria Forno de Pedra
    Abrimos de terça a domingo, das 18h às 23h30. Estamos na Rua das Acácias, 88, Savassi.
    ## Cardápio
    | Sabor | Média | Grande | Ingredientes |
    |---|---|---|---|
    | Calabresa | R$ 42 | R$ 55 | calabresa, cebola e azeitona |
    | Margherita | R$ 44 | R$ 58 | muçarela, tomate e manjericão |
    | Frango com catupiry | R$ 48 | R$ 62 | frango desfiado e catupiry |
    | Chocolate com morango | R$ 46 | R$ 59 | chocolate ao leite e morango |

    A média tem 6 fatias e a grande, 8. Fazemos meio a meio, cobrando o sabor mais caro. Borda recheada custa R$ 9. Temos massa integral e queijo sem lactose.
    ## Delivery
    Entregamos num raio de 6 km. A taxa é de R$ 7 e o pedido chega em cerca de 45 minutos. Quem retira no balcão ganha um refrigerante. Também estamos no iFood.
    ## Salão
    Às quartas tem rodízio por R$ 59 por pessoa. Aniversariante não paga o rodízio. Temos espaço kids com monitora. Reservas para grupos a partir de 8 pessoas. Não cobramos os 10% do garçom.
    ## Pagamento
    Pix, dinheiro, cartões e os vales Alelo e Ticket.
answerable:
  vcs abrem segunda?: terça a domingo
  ate q horas vcs ficam abertos: 23h30
  qual o valor da calabresa grande: R\$ 55
  o que vem na margherita?: manjericão
  quantos pedaços tem a grande?: fatias
  pode ser dois sabores?: meio a meio
  quanto é a borda?: R\$ 9
  tem opção pra intolerante a lactose?: lactose
  qual a taxa de entrega: R\$ 7
  quanto tempo demora a entrega?: 45 min
  posso buscar ai?: balcão
  vcs tao no ifood?: iFood
  que dia tem rodizio?: quartas
  tem promoção pra aniversariante?: Aniversariante
  tem area pra criança brincar?: kids
  aceita alelo?: Alelo
  tem pizza doce?: Chocolate
  tem pizza de frango?: catupiry
  queria reservar uma mesa pra 10 pessoas: Reservas
  me passa o endereço: Acácias
  cobram taxa de serviço?: garçom
  me manda o cardapio: Calabresa
unanswerable:
- tem pizza de camarão?
- quanto é a portuguesa?
- tem massa sem gluten?
- aceita sodexo?
- tem musica ao vivo?
- vendem hamburguer?
- quanto custa o refrigerante de 2 litros?
- tem estacionamento?
- entrega em contagem?
