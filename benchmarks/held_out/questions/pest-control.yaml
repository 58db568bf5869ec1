business: ../tasks/pest-control/business.yaml
answerable:
  "qto ta pra detetizar apto": R\$ 240
  "cobra a mais pra vir em rolandia?": R\$ 55
  "vcs trampa de domingo?": Domingo e feriado
  "meu dog tem q ficar qnto tempo fora": Cães e gatos
  "to gravida, posso ficar em casa?": Gestantes
  "e se as barata voltar??": reaplicamos
  "tira colmeia do telhado?": apicultor
  "tem ratazana no quintal qnto fica": R\$ 420
  "fede muito? estraga o sofa?": cheiro fraco
  "oq eu faço com meus peixinho": Aquário
  "da pra passar no credito parcelado": 3 vezes|3x
  "vcs lavam caixa dagua tb": R\$ 170
  "posso faxinar dps q passar o veneno?": pano seco
  "me vende so o veneno q eu msm passo": não vendemos
  "preciso do papel pra vigilancia do meu restaurante": laudo
unanswerable:
  - "qual o principio ativo do inseticida?"
  - "tao contratando ajudante?"
  - "o carro de vcs vem sem adesivo? nao quero q os vizinho veja"
