name: Lead 11
business: loja-aurora
turns:
- says: Oi, meu nome é Ana
  stage: qualify
  profile:
    name: Ana
- says: Recife
  stage: understand
  profile:
    city: Recife
- says: Meu sofá rasgou
  stage: understand
  profile:
    main_pain: Meu sofá rasgou
- says: 4 pessoas
  stage: present
  profile:
    people: '4'
- says: Quanto custa o Sofá Lisboa?
  stage: present
- says: Quero comprar
  stage: close
