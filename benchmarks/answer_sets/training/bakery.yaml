documents:
  guide.md: |
    # Confeitaria Doce Ninho

    ## Bolos

    Nossos bolos são vendidos por quilo, a partir de 1,5 kg. Calcule 100 g por pessoa.

    | Sabor | Preço por kg |
    |---|---|
    | Brigadeiro | R$ 89,00 |
    | Ninho com morango | R$ 105,00 |
    | Red velvet | R$ 115,00 |

    A cobertura é de chantininho ou buttercream. Não trabalhamos com pasta americana. O topo personalizado custa R$ 25,00.

    ## Docinhos

    O cento de docinhos tradicionais sai por R$ 160,00, com até 4 sabores. O pedido mínimo é de 25 unidades.

    ## Encomendas

    Peça com pelo menos 3 dias de antecedência. Confirmamos mediante 50% do valor, por Pix. Cancelamentos com menos de 48 horas
    não são reembolsados. Todo dia há bolos de pote e fatias na vitrine.

    ## Retirada e entrega

    A retirada é na Rua do Futuro, 480, Graças, Recife, de terça a domingo, das 10h às 18h. Entregamos de carro em Recife e
    Olinda, com taxa de R$ 15,00 a R$ 30,00. Não enviamos bolos por moto.

    ## Restrições alimentares

    Temos bolo de cacau sem açúcar. Nossa cozinha manipula trigo, leite e castanhas, por isso não atendemos celíacos.

    ## Conservação

    Mantenha na geladeira por até 3 dias e retire 30 minutos antes de servir.
answerable:
  quanto ta o kg do bolo de brigadeiro?: 89,00
  quais os sabores?: Brigadeiro|Red velvet
  valor do red velvet: 115,00
  qual o menor tamanho de bolo?: 1,5 kg
  faz com pasta americana?: pasta americana
  quanto é o topo de bolo?: 25,00
  qto custa 100 docinhos?: 160,00
  qual a quantidade minima de doces?: 25 unidades
  com quanto tempo tenho q encomendar?: 3 dias de antec
  precisa pagar sinal?: 50%
  se eu cancelar devolve?: 48 horas
  tem algo a pronta entrega?: vitrine
  onde retiro?: Rua do Futuro
  abre domingo?: domingo
  entregam em olinda?: Olinda
  qual a taxa de entrega?: 15,00
  tem bolo pra diabetico?: sem açúcar
  tem sem gluten?: celíacos
  o bolo dura quantos dias?: até 3 dias
  precisa ficar na geladeira?: geladeira
  qual a cobertura?: chantininho
unanswerable:
  - fazem salgadinho?
  - tem bolo de cenoura?
  - quanto custa o bem casado?
  - entrega em caruaru?
  - aceita cartão?
  - vcs dão curso?
  - tem vela?
  - faz ovo de pascoa?
  - aluga suporte de bolo?
  - tem opção vegana?
