documents:
  guide.md: |
    # Buffet Pirulito

    ## O espaço

    Nosso salão de 600 m² fica no Tatuapé, em São Paulo, e recebe até 150 convidados. É climatizado e tem fraldário, gerador
    próprio e serviço de valet. Visitas acontecem de terça a sexta, com agendamento.

    ## Brinquedos

    Cama elástica, piscina de bolinhas, tirolesa, fliperamas e área baby. Quatro monitores acompanham as crianças o tempo todo.

    ## Pacotes

    **Pacote Alegria — R$ 5.900** para 50 convidados, de segunda a quinta.

    **Pacote Magia — R$ 8.400** para 80 convidados, em qualquer dia.

    Cada convidado excedente custa R$ 95. Crianças de até 5 anos não pagam. A festa dura 4 horas, e a hora extra sai por R$ 700.

    Todos os pacotes incluem:

    * decoração temática (mais de 40 temas)
    * bolo e docinhos
    * convite digital
    * garçons e recepcionista

    ## Cardápio

    Servimos salgados fritos e assados, mini-hambúrguer e massas. Refrigerante, suco e água são à vontade. Cerveja é cobrada
    à parte, ou você traz a sua, sem taxa de rolha. Temos opções veganas e sem lactose. A degustação é gratuita para duas pessoas.

    ## Reserva e pagamento

    A data é garantida com sinal de 20%. O restante pode ser dividido no boleto até a semana da festa. À vista, damos 7% de
    desconto.

    ## Mudança de data

    É possível transferir a data uma vez, com 60 dias de aviso. Em caso de cancelamento, o sinal não é devolvido.

    ## Fotografia

    Não fornecemos fotógrafo, mas você pode trazer o seu.
answerable:
  fica em qual bairro?: Tatuapé
  cabe quantas pessoas?: 150 convidados
  o salao tem ar?: climatizado
  tem manobrista?: valet
  posso ir conhecer o espaço?: Visitas
  quais brinquedos tem?: tirolesa
  tem pula pula?: Cama elástica
  tem alguem pra olhar as crianças?: monitores
  quanto fica uma festa pra 50 pessoas?: '5.900'
  valor do pacote magia?: '8.400'
  e se passar o numero de convidados?: R\$ 95
  criança paga?: 5 anos
  sao quantas horas de festa?: 4 horas
  qto é a hora adicional?: '700'
  a decoração ta inclusa?: decoração
  vem com bolo?: bolo
  o que é servido de comida?: salgados
  posso levar bebida alcoolica?: Cerveja
  tem opção pra vegano?: veganas
  da pra provar antes?: degustação
  quanto precisa dar de entrada?: 20%
  pagando a vista tem desconto?: 7%
  consigo mudar a data depois?: 60 dias
  se cancelar perco o sinal?: não é devolvido
  tem fotografo?: fotógrafo
unanswerable:
  - fazem casamento?
  - tem dj?
  - tem lembrancinha?
  - aceita pix?
  - tem opção sem gluten?
  - quanto custa o show de magica?
  - pode levar cachorro?
  - fazem festa a domicilio?
  - tem personagem vivo?
  - tem data livre em março?
  - tem wifi?
  - pode soltar fogos?
