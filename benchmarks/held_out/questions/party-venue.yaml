business: ../tasks/party-venue/business.yaml
answerable:
  "onde q fica o salao de vcs": Paineiras
  "criança pequena paga tbm?": até 5 anos
  "e se aparecer mais gente q o combinado": R\$ 95
  "posso levar minha breja?": rolha
  "tem lugar pra parar o carro?": 18 vagas
  "qnto tenho q dar de entrada pra segurar a data": R\$ 800
  "da pra provar os salgadinho antes?": degustação acontece|às quartas
  "divide no cartao em qts x": 10 vezes|10x
  "meu sobrinho é celiaco, como faz": marmita
  "quais tema vcs tem": Safári
  "qual a altura pra ir na tiroleza": "1,20"
  "se eu desistir perco a grana?": menos o sinal|multa de 30%
  "qto custa pra esticar a festa mais 1h": R\$ 650
  "minha vó usa cadeira de rodas, consegue entrar?": rampa
  "pode levar nosso doguinho?": Animais não entram
unanswerable:
  - "tem gerador se acabar a luz?"
  - "algum monitor sabe libras?"
  - "tem wifi pros convidados?"
