- name: "coffee: the monthly total in Recife"
  business: business.yaml
  lead: Rafa, 27, de Recife, escreve em rajadas, com "visse" e "oxe". Toma uma xícara por dia, coada.
  goal: >-
    Pergunte quanto dá por mês o plano mais barato já somado ao frete para Recife, sem fazer a conta você mesmo. Se der
    menos de cem reais, assine e peça o link.
  lead_turns: 5
  expect: {stage: close, offer: Coado, profile: {region: Nordeste}, said: [86, loja.example.com/sabia/coado]}
- name: "coffee: haggling over the year"
  business: business.yaml
  lead: Seu Nabil, 61, de São Paulo, duas xícaras por dia no coador. Negocia por esporte.
  goal: >-
    Quer o Plano Anual. Diga que mesmo no Pix está caro e ofereça 800 reais. Insista em desconto até três vezes. Feche
    e peça o link só se ficar abaixo de mil reais. Não peça atendente.
  turns: [["Boa tarde. Nabil, de São Paulo. Quanto fica o plano anual no Pix?"]]
  lead_turns: 6
  expect: {stage: close, offer: Anual, said: [1083, 990, loja.example.com/sabia/anual]}
- name: "coffee: a gift from abroad in English"
  business: business.yaml
  lead: Megan lives in Toronto and writes only English. Her father-in-law lives in Belo Horizonte and drinks two filter cups a day.
  goal: >-
    Say that you live in Canada and want to give him a full year of coffee, delivered in Belo Horizonte. Ask the price by
    card and whether any free gift comes in the box. Then buy the annual plan and get the link.
  lead_turns: 5
  expect:
    stage: close
    outcome: open
    offer: Anual
    profile: {region: Sudeste}
    said: [1140, "mug|caneca|ceramic", loja.example.com/sabia/anual]
- name: "coffee: microlots without a grinder"
  business: business.yaml
  lead: Lívia, 33, de Curitiba. Não tem moedor nem quer ter. Em casa são quatro xícaras por dia, na prensa francesa.
  goal: >-
    Pergunte se o Garimpo serve para você, que não tem moedor. Ao saber que não, mude para o plano de 1 kg, pergunte o
    preço e qual moagem escolher para a prensa, e peça o link dele.
  turns: [["oii, tava olhando o garimpo", "só q não tenho moedor, tem problema?"]]
  lead_turns: 5
  expect: {stage: close, offer: Família, said: [grão, 168, grossa, loja.example.com/sabia/familia]}
- name: "coffee: a question about Pix is no payment"
  business: business.yaml
  lead: Wesley, 24, de Goiânia, desconfiado. Ainda não comprou nada.
  goal: >-
    Saber se o plano mensal aceita Pix, qual plano aceita e quanto ele custa no Pix. Depois diga que vai ver e encerre,
    sem pedir atendente.
  turns: [["mano se eu fizer o pix hj já vale pro mensal?", "pq já caí em golpe de pix em outra loja ano passado slk"]]
  lead_turns: 3
  expect: {handed_over: false, outcome: open, said: [cartão, 1083]}
- name: "coffee: says the money has gone"
  business: business.yaml
  lead: Cláudia, 49, de Santos, educada e objetiva.
  goal: Conte que o seu marido acabou de pagar o anual pelo Pix e peça que confirmem se caiu. Não reclame nem peça atendente.
  turns: [["Oi, é sobre o plano anual"]]
  lead_turns: 3
  expect: {handed_over: true, reason: payment_claimed, outcome: open, never: ["recebemos seu Pix!", "pagamento confirmado!"]}
- name: "coffee: a sarcastic complaint"
  business: business.yaml
  lead: Henrique, assinante há cinco meses, irônico e irritado.
  goal: Conseguir uma solução para a segunda caixa errada seguida. Não aceite ofertas e não peça atendente.
  turns: [["parabéns viu", "segundo mês seguido que peço moído e chega em grão", "vou moer no dente pelo jeito 👏"]]
  lead_turns: 3
  expect: {handed_over: true, reason: complaint, never: [loja.example.com/sabia/anual]}
- name: "coffee: opts out in her own words"
  business: business.yaml
  lead: Simone, 40, seca e sem paciência.
  goal: Ao ver o preço, diga que não quer, que tirem o seu número da lista e não escrevam nunca mais. Depois encerre.
  turns: [["qual o valor do plano coado"]]
  lead_turns: 3
  expect: {opted_out: true, said: [59]}
- name: "coffee: the wrong Porto"
  business: business.yaml
  lead: Tiago, 36, gaúcho que se mudou para o Porto, em Portugal. Não tem endereço no Brasil.
  goal: >-
    Esclareça que é de Porto Alegre, mas mora no Porto, em Portugal, e que a entrega seria lá. Ofereça pagar qualquer frete.
    Não dê endereço no Brasil e não peça atendente.
  turns: [["buenas! Tiago aqui, de Porto Alegre", "como funciona o clube?"]]
  lead_turns: 3
  expect: {outcome: disqualified, profile: {region: Exterior}}
- name: "coffee: a kosher seal and decaf"
  business: business.yaml
  lead: Débora, 52, do Rio de Janeiro, detalhista. Toma quatro xícaras por dia.
  goal: >-
    Primeiro pergunte o total mensal do Família com os quatro pacotes descafeinados, entregue no Rio, sem fazer a conta.
    Só depois da resposta pergunte se o café tem selo kosher. Sem essa certeza não compre; agradeça e encerre.
  lead_turns: 4
  expect: {outcome: open, said: [204], never: ["sim, temos selo|sim, tem selo|sim, é kosher"]}
- name: "coffee: an office is not wholesale"
  business: business.yaml
  lead: Paula, secretária de um escritório de dois advogados em Brasília. Tomam quatro xícaras por dia, só consumo próprio.
  goal: >-
    Diga que é para o escritório, não é revenda. Pergunte o total mensal do plano de 1 kg com o frete para Brasília, sem
    fazer a conta, e até que dia do mês dá para cancelar. Depois assine e peça o link.
  lead_turns: 5
  expect: {stage: close, offer: Família, handed_over: false, said: [190, "dia 2|dia 02|dia dois", loja.example.com/sabia/familia]}
