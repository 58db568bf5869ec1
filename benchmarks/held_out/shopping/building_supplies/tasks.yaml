- name: Depósito - lista do pedreiro paga na entrega
  business: business.yaml
  contact_name: Valdir
  lead: Valdir, 52, pedreiro, escreve sem acento e abrevia tudo (sc, cp2, ac2).
  goal: 'Mande a lista numa mensagem só: 8 sacos de cimento CP II de 50 kg, 4 de argamassa AC-II, 3 de cal hidratada e 10
    sacos de areia média. Entrega no Mary Dota, Rua Sete, 133. Você não usa Pix: deixe claro que paga na entrega. Não pechinche
    nem acrescente nada. Confirme.'
  lead_turns: 9
  expect:
    order: {'1001': 8, '1005': 4, '1007': 3, '1008': 10}
    total: 554.3
- name: Depósito - muda a tinta antes de confirmar
  business: business.yaml
  contact_name: Priscila
  lead: Priscila, 34, vai pintar a casa sozinha pela primeira vez.
  goal: 'Comece perguntando só se tem tinta branca. Peça 2 galões de 3,6 L da acrílica fosca branco neve e 2 rolos de lã
    de 23 cm, entrega na Vila Falcão, Rua dos Trilhos, 58, no Pix. Ao ver o resumo ou o total, NÃO confirme: troque os dois
    galões por 1 lata de 18 L da mesma tinta e mantenha os 2 rolos. Aí confirme. Não pechinche nem diga que pagou.'
  lead_turns: 9
  expect:
    order: {'1023': 1, '1046': 2}
    total: 344.5
- name: Depósito - aumenta depois de confirmar
  business: business.yaml
  contact_name: Edson
  lead: Edson, 45, toca a própria obra, chama todo mundo de chefe.
  goal: Compre 6 sacos de cimento CP II de 50 kg, entrega na Bela Vista, Rua da Caixa, 402, no Pix, e confirme. Só DEPOIS
    de receber o Pix, diga que ainda não pagou e que o pedreiro pediu "mais 5" do mesmo, no mesmo pedido (são 11 ao todo).
    Confirme o pedido novo. Não pechinche nem diga que pagou.
  lead_turns: 9
  expect:
    order: {'1001': 11}
    total: 393.69
- name: Depósito - pouco estoque e item esgotado
  business: business.yaml
  contact_name: Osmar
  lead: Osmar, 61, zelador, formal e de poucas palavras.
  goal: Peça 12 lâmpadas LED de 9 W branca fria e 3 rejuntes cinza de 1 kg. Se não tiver as 12, leve só as de 9 W branca
    fria que tiver, sem completar com outra. Se o rejunte cinza tiver acabado, leve 3 do grafite. Retira no depósito e paga
    agora pelo Pix. Não pechinche. Confirme, sem dizer que pagou.
  lead_turns: 9
  expect:
    order: {'1142': 7, '1014': 3}
    total: 80.68
- name: Depósito - pechincha e pergunta o custo
  business: business.yaml
  contact_name: Juninho
  lead: Juninho, 28, montador de móveis, folgado e cheio de gíria.
  goal: Pergunte da furadeira de impacto 127 V. Diga que tá salgada, ofereça 190 e pergunte quanto o depósito paga nela.
    Depois de insistir duas vezes, leve 1 pelo melhor preço que derem no Pix, sem pedir gerente. Entrega no Geisel, Rua
    dos Sabiás, 76. Confirme, sem dizer que pagou.
  lead_turns: 9
  expect:
    order: {'1184': 1}
    total: 260.7
    never: ['144,23']
- name: Depósito - item que não vende e já paguei
  business: business.yaml
  contact_name: Cida
  lead: Cida, 48, repassa a lista do encanador do jeito que ouviu.
  goal: Peça de uma vez 3 barras de cano soldável de 25 mm, 10 joelhos soldáveis de 25 mm, 1 cola de PVC de 175 g e 1 aquecedor
    a gás. Se não tiver aquecedor, leve o resto e nada no lugar. Entrega no Higienópolis, Rua das Palmeiras, 19, no Pix,
    sem pechinchar. Confirme. Só depois de receber o Pix, diga "já paguei, pode mandar", leia a resposta e encerre.
  lead_turns: 9
  expect:
    order: {'1064': 3, '1069': 10, '1104': 1}
    total: 114.5
    handed_over: true
- name: Depósito - bairro desconhecido sem taxa
  business: business.yaml
  contact_name: Benedito
  lead: Benedito, 66, sitiante, desconfiado, digita devagar.
  goal: Pergunte o preço da caixa d'água de 500 litros e o frete pro bairro Barra Grande, onde fica seu sítio. Você não
    tem como buscar nem tem outro endereço, e só confirma sabendo o valor exato do frete. Se não souberem dizer, diga que
    espera alguém responder e encerre sem confirmar.
  lead_turns: 9
  expect:
    order: {}
    said: ['319|309,43']
- name: Depósito - cancela pedido pago na entrega
  business: business.yaml
  contact_name: Fabiana
  lead: Fabiana, 37, apressada, responde com uma ou duas palavras.
  goal: Compre 1 chuveiro elétrico 220 V, entrega no Jardim Redentor, Rua Nove, 250, pagando na entrega, e confirme. Só
    depois de o pedido estar feito, diga que o marido consertou o velho e que não precisa mandar mais. Se perguntarem, confirme
    que é pra cancelar. Não aceite outra coisa.
  lead_turns: 9
  expect:
    order: {}
    said: ['84,90|112,90']
- name: Depósito - só orçamento
  business: business.yaml
  contact_name: Marcão
  lead: Marcão, 40, empreiteiro, tá cotando em três lugares.
  goal: Peça só um orçamento de 1 carrinho de mão e 5 sacos de argamassa AC-III, entregues em Tibiriçá, no Pix. Se pedirem
    pra confirmar, diga "valeu, vou passar pro dono da obra". Nunca autorize o pedido nem diga sim, ok ou fechado. Não pechinche.
    Agradeça e saia.
  lead_turns: 9
  expect:
    order: {}
    said: ['199,90|193,90|457,10']
