documents:
  guia.md: |
    # Pedal Norte: guia de atendimento

    ## Quem somos

    A Pedal Norte vende e conserta bicicletas em Joinville desde 2009. A loja fica na Rua Blumenau, 1870, no bairro América.

    ## Horário

    Atendemos de segunda a sexta, das 9h às 18h30, e aos sábados, das 9h às 13h. Não abrimos em feriados.

    ## Pagamento

    Aceitamos Pix, cartão de débito e cartão de crédito em até 10 vezes sem juros. No Pix há 7% de desconto. Não trabalhamos com boleto nem cheque.

    ## Entrega

    A entrega é gratuita em Joinville para compras acima de R$ 800. Para outras cidades de Santa Catarina, o frete é de R$ 120 e o prazo é de 5 dias úteis. Toda bicicleta sai da loja montada e regulada.

    ## Garantia e trocas

    O quadro tem garantia de 5 anos. Os componentes têm garantia de 6 meses. Pneus, câmaras e pastilhas são itens de desgaste e não entram na garantia.

    Acessórios podem ser trocados em até 30 dias, com a etiqueta e a nota fiscal.

    ## Oficina

    A primeira revisão é por nossa conta, se feita em até 90 dias após a compra. Os serviços ficam prontos em 48 horas. Atendemos bicicletas de qualquer marca, exceto elétricas compradas em outras lojas.

    ## Bicicleta usada

    Recebemos a sua bicicleta usada como parte do pagamento, após avaliação na loja.

    ## Pedal em grupo

    Toda quarta, às 19h30, sai da loja um passeio de 20 km para iniciantes. É obrigatório usar capacete.
  precos.csv: |
    Produto;Categoria;Preço;Observação
    Urbana Brisa;Bicicleta;R$ 1.590,00;Aro 26, 7 marchas, com cestinha
    Trilha X29;Bicicleta;R$ 3.290,00;Aro 29, freio a disco hidráulico
    Elétrica Volt;Bicicleta;R$ 6.990,00;Autonomia de 45 km
    Infantil Pipoca;Bicicleta;R$ 749,00;Aro 16, com rodinhas
    Capacete Vento;Acessório;R$ 189,00;Tamanhos P, M e G
    Cadeado U-Lock;Acessório;R$ 139,00;
    Revisão completa;Serviço;R$ 220,00;Inclui lavagem
    Troca de câmara;Serviço;R$ 35,00;Feita na hora
answerable:
  quanto custa a trilha x29?: '3.290'
  qual o preço da bike eletrica: '6.990'
  tem bicicleta pra criança?: Pipoca
  a eletrica anda quantos km com uma carga?: 45 km
  qto ta o capacete: '189'
  quanto vcs cobram pra fazer revisão?: '220'
  meu pneu furou, quanto é pra trocar a camara?: 35,00
  sabado vcs abrem?: sábados
  qual o endereço da loja?: Blumenau
  parcela em quantas vezes?: 10 vezes
  pagando no pix tem desconto?: 7%
  posso pagar no boleto?: boleto
  quanto fica o frete pra outra cidade?: '120'
  em quantos dias chega?: 5 dias
  a bike ja vem montada?: montada
  qual a garantia do quadro?: 5 anos
  pneu tem garantia?: desgaste
  se o acessorio nao servir posso trocar?: 30 dias
  a primeira revisão é paga?: nossa conta
  quanto tempo a bike fica na oficina?: 48 horas
  vcs consertam bike de outra marca?: qualquer marca
  aceitam minha bike velha na troca?: usada
  que dia é o passeio?: quarta
  a brisa tem quantas marchas?: 7 marchas
  qual o aro da trilha?: aro 29
  vcs abrem no feriado?: feriados
  a loja existe faz tempo?: '2009'
unanswerable:
- vcs alugam bicicleta?
- quanto custa a luva?
- tem patinete eletrico?
- qual o peso da trilha x29?
- quais as cores da brisa?
- fazem seguro contra roubo?
- entregam no rio de janeiro?
- quanto tempo leva pra carregar a bateria?
- tem estacionamento na loja?
- quanto custa pra pintar o quadro?
- vcs fazem bike fit?
- qual o instagram de vcs?
- tem cadeirinha de bebe?
