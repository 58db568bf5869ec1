documents:
  pousada.md: |
    # Pousada Maré Alta
    Ficamos a 200 metros da Praia do Rosa, em Imbituba (SC). O aeroporto mais próximo é o de Florianópolis, a 90 km. Fazemos transfer por R$ 280 o trecho.
    ## Acomodações
    | Quarto | Capacidade | Diária baixa temporada | Diária alta temporada |
    |---|---|---|---|
    | Standard | 2 pessoas | R$ 320 | R$ 520 |
    | Suíte Mar | 2 pessoas | R$ 480 | R$ 750 |
    | Chalé Família | 5 pessoas | R$ 650 | R$ 980 |

    Todos os quartos possuem frigobar, ar-condicionado, TV e Wi-Fi. A Suíte Mar tem banheira de hidromassagem e varanda com vista para o mar.
    ## Estadia
    O check-in é a partir das 14h e o check-out até as 11h. O café da manhã está incluído e é servido das 7h30 às 10h, com opções sem glúten. Temos piscina aquecida e estacionamento gratuito.
    Crianças de até 5 anos não pagam. Aceitamos animais de pequeno porte mediante taxa de R$ 60 por noite. É proibido fumar nos quartos.
    ## Reservas
    Para confirmar a reserva pedimos 30% antecipado via Pix. O restante é pago na chegada, em dinheiro ou cartão (até 3x). Cancelamentos com mais de 15 dias de antecedência têm reembolso total. No Réveillon, o mínimo é de 5 noites.
answerable:
  a piscina é aquecida?: aquecida
  algum quarto tem hidro?: hidromassagem
  ate que horas é o checkout: 11h
  boa tarde! gostaria de saber se vocês aceitam cartão de crédito: cartão
  cabe quantas pessoas no chale?: 5 pessoas
  como faço a reserva?: 30%
  criança paga?: não pagam
  fica longe da praia?: 200 metros
  o estacionamento é pago?: gratuito
  pode fumar?: fumar
  posso levar meu cachorro?: animais
  qto ta a diaria do chalé?: '650'
  qual valor da suite na alta temporada: '750'
  que horas posso entrar no quarto?: 14h
  se eu cancelar perco o dinheiro?: 15 dias
  sou celiaca, tem opção sem gluten?: glúten
  tem café da manhã?: incluído
  tem internet nos quartos?: Wi-Fi
  tem pacote pro reveillon?: 5 noites
  vcs buscam no aeroporto?: transfer
unanswerable:
- tem restaurante pro jantar?
- tem academia?
- alugam prancha?
- tem vaga pro carnaval?
- tem berço?
- o chalé tem cozinha?
- fazem casamento?
- quanto custa a massagem?
