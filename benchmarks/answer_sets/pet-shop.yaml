# Model-written and model-labelled, after the answering rules were settled. Do not tune on these: write a fresh set.
business: pet-shop/business.yaml
answerable:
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
