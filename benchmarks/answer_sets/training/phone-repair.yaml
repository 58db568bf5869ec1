documents:
  guide.md: |
    # Doutor Tela Assistência Técnica

    Consertamos celulares e tablets Apple, Samsung, Motorola e Xiaomi. Não mexemos em notebooks.

    ## Onde estamos

    Galeria Central, loja 14, Rua XV de Novembro, 300, Joinville. Aberto de segunda a sábado, das 9h às 19h.

    ## Preços

    | Reparo | Modelo | Valor | Tempo |
    |---|---|---|---|
    | Troca de tela | iPhone 11 | R$ 450,00 | 1 hora |
    | Troca de tela | iPhone 13 | R$ 890,00 | 1 hora |
    | Troca de tela | Galaxy A54 | R$ 520,00 | 2 horas |
    | Troca de bateria | iPhone 11 | R$ 240,00 | 40 minutos |
    | Conector de carga | Todos | R$ 130,00 | 2 horas |

    O diagnóstico não é cobrado. Aparelhos que caíram na água passam por banho químico (R$ 150,00), sem promessa de recuperação.

    ## Peças e garantia

    Usamos peças originais ou de primeira linha, à sua escolha. Todo reparo tem 90 dias de garantia, que não cobre quedas nem líquidos.

    ## Coleta

    Nosso motoboy coleta e devolve o aparelho por R$ 20,00 dentro da cidade. Clientes de fora podem enviar pelos Correios.

    ## Seus dados

    Fotos e contatos não são apagados no conserto. Mesmo assim, recomendamos fazer backup. Não pedimos a senha do aparelho.

    ## Pagamento

    O pagamento é feito na retirada, em dinheiro, Pix ou cartão (até 6x). Aparelhos não retirados em 120 dias são doados.

    ## Loja

    Vendemos capinhas, películas e carregadores. Emprestamos um celular reserva quando o serviço passa de um dia.
answerable:
  vcs arrumam xiaomi?: Xiaomi
  conserta notebook?: notebooks
  quais marcas vcs atendem?: Samsung
  me passa o endereço: Galeria
  que horas abre?: 9h
  qto fica a tela do iphone 13?: '890'
  quanto pra trocar a bateria do iphone 11?: '240'
  valor da tela do a54: '520'
  quanto custa arrumar o conector?: '130'
  quanto tempo leva pra trocar a tela?: 1 hora
  cobra pra fazer orçamento?: diagnóstico
  meu celular molhou, tem jeito?: banho químico
  a peça é original?: originais
  o serviço tem garantia?: 90 dias
  a garantia cobre se cair?: quedas
  vcs vem buscar o aparelho?: motoboy
  posso mandar pelo correio?: Correios
  vou perder minhas fotos?: apagados
  precisa deixar a senha?: senha
  pago antes ou depois?: na retirada
  parcela no cartao?: 6x
  tem pelicula?: películas
  vcs emprestam um aparelho enquanto isso?: Emprestamos
  vende capa?: capinhas
unanswerable:
  - quanto é a tela do iphone 15?
  - vcs desbloqueiam icloud?
  - conserta videogame?
  - compram celular usado?
  - aceita boleto?
  - tem fone de ouvido?
  - quanto custa trocar a camera?
  - tem estacionamento perto?
  - fazem recarga de credito?
  - arruma smartwatch?
  - tem curso de manutenção?
  - vcs emitem nota?
