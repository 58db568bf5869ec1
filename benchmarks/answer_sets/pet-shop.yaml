# Model-written and model-labelled, after the answering rules were settled. Do not tune on these: write a fresh set.
business: pet-shop/business.yaml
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
