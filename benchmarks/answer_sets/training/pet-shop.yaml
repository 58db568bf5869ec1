documents:
  informacoes.md: |
    # Pet Quatro Patas

    Estamos na Rua Padre Anchieta, 910, no Bigorrilho, em Curitiba. Há três vagas de estacionamento na frente da loja.
    Funcionamos de segunda a sábado, das 8h às 19h.

    ## Banho e tosa

    Atendemos cães e gatos, sempre com hora marcada. O agendamento é feito por este WhatsApp. Usamos shampoo hipoalergênico
    e toalhas esterilizadas. Não sedamos nenhum animal. O tutor pode acompanhar tudo pelo vidro da recepção.

    O táxi dog busca e devolve o seu pet no Bigorrilho, no Batel e nas Mercês, por R$ 18. No pacote de quatro banhos por mês,
    o desconto é de 15%.

    ## Veterinário

    A Dra. Helena atende às terças, quintas e sábados. O retorno é gratuito em até 20 dias. Não fazemos cirurgias nem
    atendimento de emergência: nesses casos indicamos um hospital parceiro.

    ## Hotel

    A diária do hotel custa R$ 85 e inclui dois passeios. Para se hospedar, o pet precisa:

    - estar com as vacinas em dia
    - ter tomado antipulgas no último mês
    - trazer a própria ração

    Mandamos fotos e vídeos todos os dias.

    ## Loja

    Vendemos ração das marcas Golden, Premier e Royal Canin, além de brinquedos e coleiras. A entrega é grátis em compras
    acima de R$ 120. Produtos lacrados podem ser trocados em até 15 dias.

    ## Perguntas frequentes

    **Como posso pagar?**
    Pix, dinheiro ou cartão. Acima de R$ 200 parcelamos em 3x sem juros.

    **E se eu me atrasar?**
    A tolerância é de 15 minutos. Depois disso é preciso remarcar.

    **Filhote pode tomar banho?**
    Pode, uma semana depois da última dose da vacina.
  precos.csv: |
    Serviço;Porte;Preço (R$);Duração
    Banho;pequeno;55,00;1 hora
    Banho;grande;95,00;2 horas
    Tosa higiênica;todos;35,00;30 minutos
    Tosa na tesoura;todos;130,00;2 horas
    Corte de unhas;todos;20,00;10 minutos
    Consulta veterinária;todos;160,00;40 minutos
    Vacina V10;todos;110,00;15 minutos
    Vacina antirrábica;todos;80,00;15 minutos
answerable:
  qto ta o banho pra cachorro pequeno?: 55,00
  qual o valor da consulta: 160,00
  quanto custa pra cortar a unha?: 20,00
  preço da vacina v10: 110,00
  qto tempo demora a tosa na tesoura?: 2 horas
  onde vcs ficam?: Padre Anchieta
  tem lugar pra estacionar?: três vagas
  abre no sabado?: segunda a sábado
  q horas fecha?: 19h
  vcs dão banho em gato?: cães e gatos
  precisa marcar horario?: hora marcada|agendamento
  meu cachorro tem alergia, qual shampoo vcs usam?: hipoalergênico
  vcs buscam em casa?: táxi dog
  tem pacote mensal?: quatro banhos
  que dias a veterinaria atende?: terças
  o retorno é cobrado?: retorno é gratuito
  atendem urgencia?: hospital parceiro
  fazem cirurgia?: Não fazemos cirurgias
  quanto fica a diaria do hotelzinho?: R\$ 85
  o que precisa pra hospedar?: vacinas em dia
  vcs mandam foto dele?: fotos e vídeos
  tem ração royal canin?: Royal Canin
  a entrega é gratis?: R\$ 120
  aceita cartao?: dinheiro ou cartão
  da pra parcelar?: 3x
  vou atrasar uns 10 min, tem problema?: tolerância
  comprei uma coleira errada, consigo trocar?: 15 dias
  valor do banho porte grande: 95,00
  qto é a tosa higienica?: 35,00
  quanto ta a vacina de raiva?: 80,00
  a consulta dura quanto tempo?: 40 minutos
  quanto custa o taxi dog?: R\$ 18
  qual o endereço de vcs: Padre Anchieta
  tem estacionamento?: três vagas
  funciona domingo?: segunda a sábado
  a partir de que horas abre?: 8h
  como eu agendo?: agendamento|hora marcada
  vcs dão sedativo?: Não sedamos
  posso ficar olhando o banho?: vidro
  o taxi atende o batel?: Batel
  tem desconto no pacote de banhos?: 15%
  tem veterinario no sabado?: sábados
  qual o nome da veterinaria?: Helena
  tem hotel pra cachorro?: diária|hospedar
  no hotel eles passeiam?: dois passeios
  preciso levar a ração?: própria ração
  quais marcas de ração vcs tem?: Golden
  vende brinquedo?: brinquedos
  vcs entregam?: entrega é grátis
  qual o prazo pra troca?: 15 dias
  pode ser no pix?: Pix
  parcela em quantas vezes?: 3x
  meu filhote ja pode tomar banho?: última dose
  se eu chegar atrasado o que acontece?: tolerância
unanswerable:
- vcs fazem adestramento?
- quanto custa o ultrassom?
- tem ração pedigree?
- atendem coelho?
- aceita plano petlove?
- qual o valor da vacina de giardia?
- tem creche?
- vcs vendem filhotes?
- colocam microchip?
- aceita boleto?
- o hotel tem camera?
- fazem limpeza de tartaro?
- tem filial em londrina?
- fazem exame de sangue?
- quanto custa a hidratação?
- vende areia pra gato?
- atendem passarinho?
- tem convenio?
- quanto é a vacina da gripe?
- fazem acupuntura?
- tem ração hills?
- o taxi vai ate pinhais?
- vcs fazem doação de animais?
- aceita vale alimentação?
- tem piscina no hotel?
- vendem vermifugo?
