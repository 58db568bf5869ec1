documents:
  guide.md: |
    # Café Serra Alta

    ## Quem somos

    Somos uma torrefação familiar do sul de Minas. Nossos grãos são 100% arábica, cultivados a 1.200 metros, e torrados toda
    segunda-feira. Vendemos somente pela internet.

    ## Cafés

    | Café | Notas | Peso | Preço |
    |---|---|---|---|
    | Clássico | chocolate e caramelo | 250 g | R$ 34,90 |
    | Frutado | frutas amarelas | 250 g | R$ 46,90 |
    | Descafeinado | nozes | 250 g | R$ 52,00 |

    Enviamos em grãos ou moído para coador, prensa ou espresso. A validade é de 6 meses. Guarde o pacote fechado, longe da luz,
    e nunca na geladeira.

    ## Clube de assinatura

    Por R$ 79 ao mês você recebe dois pacotes diferentes. Dá para pular um mês ou sair quando quiser, sem multa.

    ## Envio

    Despachamos em 1 dia útil para todo o país. Nas capitais do Sudeste a encomenda chega em 3 a 5 dias; nas demais regiões,
    em até 12. O frete é fixo, R$ 18, e sai de graça a partir de R$ 150. O código de rastreio vai por e-mail.

    ## Atacado

    Cafeterias e escritórios têm tabela especial a partir de 5 kg. Escreva para atacado@example.com.

    ## FAQ

    **Quais pagamentos vocês aceitam?**

    Pix, boleto e cartão de crédito.

    **O pacote chegou danificado. O que faço?**

    Envie uma foto em até 7 dias e mandamos outro.

    **Tem cupom?**

    Use BEMVINDO e ganhe 10% na primeira compra.
answerable:
  de onde vem o café?: sul de Minas
  é arabica?: arábica
  a torra é fresca?: torrados
  tem loja fisica?: somente pela internet
  quanto ta o classico?: 34,90
  tem sem cafeina?: Descafeinado
  quantos gramas vem no frutado?: 250 g
  vcs mandam ja moido?: moído
  qual a validade?: 6 meses
  como conservo o café?: Guarde
  como funciona a assinatura?: '79'
  posso cancelar o clube a qualquer hora?: sem multa
  entregam no brasil todo?: todo o país
  qual o prazo de entrega?: 3 a 5 dias
  quanto é o frete?: '18'
  tem frete gratis?: '150'
  como acompanho meu pedido?: rastreio
  vendem pra revenda?: 5 kg
  como posso pagar?: Pix
  veio rasgado e agora?: Envie uma foto
  tem desconto na primeira compra?: BEMVINDO
  pode guardar na geladeira?: geladeira
unanswerable:
  - tem capsula nespresso?
  - vendem cafeteira?
  - o café é organico?
  - tem chá?
  - da pra visitar a fazenda?
  - entregam em portugal?
  - aceita paypal?
  - quanto custa o moedor?
  - tem curso de barista?
  - faz embalagem pra presente?
  - quantas calorias tem?
