documents:
  moveis.md: |
    # Guia da Casa Bela
    A Casa Bela vende móveis desde 1998. Nosso showroom fica na Av. Brasil, 1200, Centro, Campinas.
    Funcionamos de segunda a sexta das 9h às 18h e aos sábados das 9h às 13h.
    ## Entrega
    Entregamos em Campinas, Valinhos e Sumaré. O prazo é de 10 dias úteis após a confirmação do pagamento. O frete custa R$ 80 e é grátis para compras acima de R$ 2.000. Em prédios sem elevador, subimos até o terceiro andar.

    A montagem é feita pela nossa equipe em até 3 dias após a entrega e custa R$ 120.
    ## Pagamento
    - Pix com 5% de desconto
    - Cartão de crédito em até 10x sem juros
    ## Trocas e garantia
    Todos os móveis têm garantia de 12 meses contra defeitos de fabricação. Ela não cobre manchas nem mau uso.
    Compras pelo site podem ser devolvidas em até 7 dias, com reembolso integral.
    ## Cuidados
    Limpe os estofados com pano úmido e sabão neutro. Evite sol direto.
    Não fabricamos móveis planejados.
  tabela.md: |
    |Código|Descrição|Preço (R$)|Cores|Medidas|Observação|
    |---|---|---|---|---|---|
    |P1|Sofá Lina, 3 lugares|3.490,00|cinza, bege|210 x 95 cm|Entrega em 15 dias; montagem inclusa|
    |P2|Mesa São João|1.289,90|nogueira|160 x 90 cm|À vista com 5% de desconto|
    |P3|Sofá Roma retrátil|4.200,00|azul, grafite|250 x 110 cm||
    |P4|Cadeira Eames|189,00|branca, preta|46 x 82 cm||
    |P5|Guarda-roupa Oslo 6 portas|2.150,00|branco|240 x 220 cm|Com espelho|
    |P6|Rack Bento|799,00|freijó|180 x 50 cm|Para TV de até 65 polegadas|
    |P7|Colchão Nuvem queen|1.990,00||158 x 198 cm|Molas ensacadas|
answerable:
  a garantia cobre mancha?: manchas
  a loja existe há quanto tempo?: '1998'
  abre sabado?: sábados
  aceita pix?: Pix
  como limpo o sofá?: pano
  comprei pelo site e nao gostei, posso devolver?: 7 dias
  da pra parcelar?: 10x
  e se eu me arrepender da compra?: 7 dias
  fazem planejado?: planejados
  moro em apartamento sem elevador, vcs sobem?: terceiro
  o frete é gratis?: grátis
  o guarda roupa vem com espelho?: espelho
  o rack serve pra tv de 55?: '65'
  onde fica a loja?: Av. Brasil
  qto ta o guarda roupa?: '2.150'
  qto tempo demora pra chegar: 10 dias
  quais as cores do sofá roma?: azul
  quais as formas de pagamento: Pix.*Cartão
  qual a garatia do sofa?: 12 meses
  qual o horario de funcionamento?: 9h
  qual o tamanho do rack?: '180'
  qual o valor da mesa: '1.289'
  quanto custa o sofa lina?: '3.490'
  quanto custa o sofá?: 3.490.*4.200
  quanto é o frete?: R\$ 80
  queria ver os preços das cadeiras: '189'
  quero ver o sofá pessoalmente, tem como?: showroom
  tem colchão?: Nuvem
  tem desconto a vista?: 5%
  tem garantia?: 12 meses
  tem loja fisica?: showroom
  vcs entregam em valinhos?: Valinhos
  vcs montam?: montagem é
  vcs tem cadeira preta?: preta
  voces levam até a minha casa?: Entregamos
unanswerable:
- aceita boleto?
- quanto custa a cama box?
- tem geladeira?
- entregam em Santos?
- quanto custa o sofá milano?
- tem estacionamento?
- vcs compram moveis usados?
- tem vaga de emprego?
- qual o peso da mesa?
- vcs alugam moveis?
- qual o cnpj de vcs
- o sofá é de couro?
- vcs retiram o sofá velho?
- fazem reforma de estofado?
- entregam no domingo?
- tem crediario proprio?
