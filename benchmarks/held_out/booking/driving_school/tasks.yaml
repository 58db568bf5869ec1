- name: Autoescola - depois do serviço
  business: business.yaml
  contact_name: Wesley
  lead: Wesley, 19, repositor, escreve com gíria e sem acento.
  goal: Você quer a aula experimental "qualquer dia depois do trampo, de noitinha". Só serve de segunda a quinta, das 19h em diante, mas só diga a hora se perguntarem ou oferecerem mais cedo. Marque e saia.
  lead_turns: 8
  expect:
    appointments: [{offer: experimental, days: [mon, tue, wed, thu], earliest: "19:00"}]
- name: Autoescola - domingo não tem
  business: business.yaml
  contact_name: Josi
  lead: Josiane, 42, tem CNH e medo de dirigir, insegura.
  goal: Conte que tem carteira mas não dirige há anos e peça uma aula avulsa no domingo. Se não der, tente sexta à noite. Se também não der, aceite sábado de manhã. Marque uma aula só.
  lead_turns: 9
  expect:
    appointments: [{offer: avulsa, days: [sat], latest: "11:00"}]
- name: Autoescola - duas irmãs em seguida
  business: business.yaml
  contact_name: Raiane
  lead: Raiane, 22, empolgada, usa kkk.
  goal: Marque aula experimental pra você e pra sua irmã Talita, de 20 anos, uma atrás da outra, terça à noite. Saia quando as duas estiverem marcadas.
  lead_turns: 8
  expect:
    appointments:
    - {offer: experimental, days: [tue], earliest: "18:00"}
    - {offer: experimental, days: [tue], earliest: "18:00"}
- name: Autoescola - muda o dia antes de escolher
  business: business.yaml
  contact_name: Edmilson
  lead: Edmilson, 38, porteiro com escala confusa.
  goal: Peça aula experimental na segunda à tarde. Quando vierem os horários, escreva algo como "o segundo seria bom, mas pera, segunda tô de plantão, tem quinta umas 8 da noite?". Marque só na quinta, entre 19h30 e 20h30.
  lead_turns: 8
  expect:
    appointments: [{offer: experimental, days: [thu], earliest: "19:30", latest: "20:30"}]
- name: Autoescola - mesmo dia mais tarde
  business: business.yaml
  contact_name: Fabi
  lead: Fabiana, 35, habilitada, digita correndo e com erros.
  goal: Marque uma aula avulsa na quarta às 19h. Só DEPOIS de marcada, pergunte se dá pra empurrar uma hora pra frente, no mesmo dia, sem dizer a hora nova a menos que perguntem. Fique só com a das 20h, pergunte se a antiga saiu e encerre.
  lead_turns: 9
  expect:
    appointments: [{offer: avulsa, days: [wed], earliest: "20:00", latest: "20:00"}]
- name: Autoescola - olha e não marca
  business: business.yaml
  contact_name: Ítalo
  lead: Ítalo, 18, depende do dinheiro do pai.
  goal: Pergunte o preço pra tirar a carteira de carro e o da aula experimental. Pergunte por curiosidade se tem horário no sábado. Se vierem horários, diga "ah legal, vou ver com meu pai". Nunca escolha nem peça pra marcar.
  lead_turns: 6
  expect:
    appointments: []
    said: [1890, 35]
