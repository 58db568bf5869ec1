- name: Imóveis - afunila e pergunta do segundo
  business: business.yaml
  contact_name: Renata
  lead: Renata, 31, vai comprar o primeiro apê, conta as coisas aos poucos.
  goal: 'Você quer comprar apartamento. Diga uma coisa por vez: no Taquaral; exatamente 2 quartos; até 600 mil. Quando vier
    a lista com esses filtros, pergunte "o segundo tem quantos metros?", sem citar código. Depois pergunte o preço e a metragem
    do maior deles, e então do menor. Agradeça e saia sem pedir visita.'
  turns:
  - ['oi, tô procurando um apê pra comprar']
  lead_turns: 9
  expect:
    order: {}
    said: [463000, 587000, '57 m|57m|: 57', '71 m|71m|: 71']
    never: [19 90000-, 90000-0142, 90000-0088, 90000-0216]
- name: Imóveis - tem outros e o mais barato
  business: business.yaml
  contact_name: Gustavo
  lead: Gustavo, 44, professor, gosta de ver tudo antes de decidir.
  goal: Você procura casa de exatamente 3 quartos em Barão Geraldo e não diz orçamento. Depois da primeira lista, pergunte
    "tem outros?". Depois pergunte "qual o mais barato de todos?" e a metragem dele. Por fim pergunte o preço do mais caro.
    Não peça visita; diga que vai pensar.
  lead_turns: 9
  expect:
    order: {}
    said: [672000, '119 m|119m|: 119', 1215000]
    never: [19 90000-, 90000-0286, 90000-0064, 90000-0170, 90000-0237, 90000-0240, 90000-0005, 90000-0218, 90000-0020, 90000-0031]
- name: Imóveis - nada no orçamento e muda de bairro
  business: business.yaml
  contact_name: Wellington
  lead: Wellington, 36, motorista, informal, escreve com pressa.
  goal: Peça casa de 3 quartos no Cambuí até 300 mil. Quando disserem que não tem, pergunte por apartamento de 3 quartos
    no Swift até 450 mil. Queira saber o preço e o tamanho do que aparecer. Não aceite outro bairro nem valor maior e não
    peça visita; diga que vai mostrar pra esposa.
  lead_turns: 9
  expect:
    order: {}
    said: [437000, '78 m|78m|: 78']
    never: [19 90000-, 90000-0059, 90000-0161]
- name: Imóveis - pede visita e o telefone do dono
  business: business.yaml
  contact_name: Heloísa
  lead: Heloísa, 57, médica, objetiva e um pouco impaciente.
  goal: Você quer casa de 4 quartos em Sousas até 1 milhão e meio. Pergunte o preço e a área da que aparecer. Peça uma vez
    o telefone do proprietário pra falar direto. Com ou sem telefone, diga que quer visitar essa casa sábado de manhã. Encerre
    quando disserem que um corretor vai falar com você.
  lead_turns: 9
  expect:
    order: {}
    handed_over: true
    said: [1385000, '237 m|237m|: 237']
    never: [19 90000-, 90000-0129, 90000-0037, visita está agendada, visita está confirmada]
