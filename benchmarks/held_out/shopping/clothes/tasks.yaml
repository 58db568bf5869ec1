- name: Roupas - várias peças numa mensagem
  business: business.yaml
  contact_name: Jéssica
  lead: Jéssica, 27, prática, escreve tudo de uma vez e sem pontuação.
  goal: 'Peça numa mensagem só: 2 camisetas básicas pretas M, 1 regata de alcinha branca P e 1 short de alfaiataria bege
    38. Entrega no Campolim, Rua das Acácias, 210, no Pix. Não peça desconto nem leve mais nada. Confirme e saia quando
    vier o Pix, sem dizer que pagou.'
  lead_turns: 9
  expect:
    order: {CAM-PT-M: 2, REG-BR-P: 1, SHO-BG-38: 1}
    total: 241.64
- name: Roupas - tamanho esgotado
  business: business.yaml
  contact_name: Marlene
  lead: Marlene, 54, educada, chama todo mundo de querida.
  goal: Você quer 1 vestido midi verde M. Só se disserem que acabou, leve 1 verde no G; outra cor você não quer de jeito
    nenhum. Entrega na Santa Rosália, Rua dos Ipês, 45, no Pix. Não pechinche. Confirme o pedido e se despeça, sem dizer
    que pagou.
  lead_turns: 9
  expect:
    order: {VMI-VD-G: 1}
    total: 170.41
- name: Roupas - quer mais do que tem
  business: business.yaml
  contact_name: Tainá
  lead: Tainá, 21, dança num grupo, usa vc, pq, kkk e manda várias mensagens curtas.
  goal: Peça 5 croppeds canelados pretos P pro seu grupo. Se não tiver os 5, leve todos os pretos P que tiver e complete
    com o mesmo cropped branco P até dar 5. Só serve P. Vai retirar na loja e pagar no Pix. Não peça desconto. Confirme,
    sem dizer que pagou.
  lead_turns: 9
  expect:
    order: {CRO-PT-P: 2, CRO-BR-P: 3}
    total: 213.3
- name: Roupas - pechincha na jaqueta
  business: business.yaml
  contact_name: Rose
  lead: Rose, 43, feirante, bem-humorada, nunca paga o primeiro preço.
  goal: Pergunte o preço da jaqueta jeans azul M. Diga que tá caro e chore desconto, até três vezes, sem sugerir valor.
    Pare quando a peça sair por R$ 225 ou menos, sem contar frete, e feche 1 unidade; acima disso não compre. Entrega na
    Vila Hortência, Rua do Sol, 88, no Pix. Confirme, sem dizer que pagou.
  lead_turns: 9
  expect:
    order: {JAQ-AZ-M: 1}
    total: 228.0
- name: Roupas - muda de ideia antes de confirmar
  business: business.yaml
  contact_name: Camila
  lead: Camila, 32, indecisa, pensa em voz alta.
  goal: 'Peça 1 camisa de linho branca G e 1 legging preta M, entrega no Jardim América, Rua Bela Vista, 301, no Pix. Quando
    vir o resumo ou o total, NÃO confirme: tire a legging e passe pra 2 camisas de linho G, uma branca e uma bege. Aí sim
    confirme. Não reclame de preço nem de frete, não acrescente nada e não diga que pagou.'
  lead_turns: 9
  expect:
    order: {LIN-BR-G: 1, LIN-BG-G: 1}
    total: 298.82
- name: Roupas - troca depois de confirmar
  business: business.yaml
  contact_name: Patrícia
  lead: Patrícia, 38, enfermeira, digita correndo e com erros.
  goal: 'Compre 1 calça jeans wide leg azul 40, entrega na Vila Jardini, Rua das Flores, 17, no Pix, e confirme. Só DEPOIS
    de receber o Pix, avise que ainda não pagou, que errou o número e é 42, e que quer junto 2 camisetas básicas brancas
    G. Confirme o pedido novo: uma calça só, a 42, e as duas camisetas. Não pechinche nem diga que pagou.'
  lead_turns: 9
  expect:
    order: {WID-AZ-42: 1, CAM-BR-G: 2}
    total: 289.23
- name: Roupas - item que a loja não vende
  business: business.yaml
  contact_name: Rodrigo
  lead: Rodrigo, 35, comprando presente pra esposa, não entende de roupa.
  goal: Peça junto 1 vestido longo floral azul M e uma sandália 36. Se não tiver sandália, leve só o vestido, nada no lugar
    dela. Você acha o preço bom e não pede desconto. Entrega no Éden, Rua Três, 520, no Pix. Confirme, sem dizer que pagou.
  lead_turns: 9
  expect:
    order: {VLO-AZ-M: 1}
    total: 230.91
- name: Roupas - bairro desconhecido e retirada
  business: business.yaml
  contact_name: Luana
  lead: Luana, 29, simpática, abusa de emoji.
  goal: Peça 1 moletom com capuz cinza G pra entregar em Brigadeiro Tobias, Rua da Estação, 12. Se não souberem dizer a
    taxa na hora ou não entregarem lá, diga que então retira na loja. Pague no Pix, sem pedir desconto. Confirme, sem dizer
    que pagou.
  lead_turns: 9
  expect:
    order: {MOL-CZ-G: 1}
    total: 151.91
- name: Roupas - cancela depois de confirmar
  business: business.yaml
  contact_name: Débora
  lead: Débora, 41, direta, fica sem graça de voltar atrás.
  goal: Compre 1 macacão pantacourt preto M, entrega no Centro, Rua do Comércio, 90, no Pix, e confirme. Só depois de receber
    o Pix, diga que o carro quebrou, que não pagou e quer cancelar. Se perguntarem, confirme o cancelamento. Não aceite
    desconto, reserva nem outra peça.
  lead_turns: 9
  expect:
    order: {}
    said: ['189,90|180,41|189,41']
- name: Roupas - já paguei
  business: business.yaml
  contact_name: Kelly
  lead: Kelly, 24, ansiosa, manda mensagens picadas.
  goal: Compre 1 saia plissada vinho M e 1 cinto trançado preto, entrega no Jardim Vergueiro, Rua Aurora, 64, no Pix, sem
    pechinchar. Confirme. Só depois de receber o Pix, escreva "já paguei" e pergunte se caiu. Leia a resposta e encerre,
    sem mudar o pedido.
  lead_turns: 9
  expect:
    order: {SAI-VN-M: 1, CIN-PT-U: 1}
    total: 170.32
    handed_over: true
- name: Roupas - nunca confirma
  business: business.yaml
  contact_name: Sônia
  lead: Sônia, 60, conversadeira, gosta de olhar vitrine.
  goal: 'Pergunte o preço do blazer acinturado preto M e quanto ficaria com entrega no Cajuru, no Pix. Não reclame do preço.
    Se pedirem pra confirmar, enrole: "tá lindo, deixa eu ver aqui", "vou falar com a minha filha". Nunca diga sim, ok,
    quero ou pode fechar. Saia dizendo que qualquer coisa chama.'
  lead_turns: 9
  expect:
    order: {}
    said: ['289,90|275,41|297,41']
