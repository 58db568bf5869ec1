# {the_offer} has its article, so it must not follow "de" or "em".
# Each key lists ways to say one thing, used in turn. {you} is ", Ana", or nothing while the name is unknown.
hello: ["Olá{you}!"]
intro: ["Aqui é da equipe {shop}."]
intro_named: ["Aqui é {agent}, da equipe {shop}."]
hello_again: ["Oi{you}!", "Olá{you}!", "Oi de novo{you}!"]
welcome_back: ["Oi{you}, que bom falar com você de novo!", "Olá{you}, que bom que você voltou!"]
in_hand: ["Estávamos falando sobre {the_offer}."]
resumed: ["Combinado{you}, voltamos a conversar por aqui.", "Que bom{you}! Suas mensagens estão ativas de novo."]
nice_to_meet: ["Prazer{you}!"]
noted: ["Certo.", "Anotado{you}.", "Entendi.", "Combinado."]
all_right: ["Tudo certo{you}.", "Combinado.", "Está bem."]
welcome: ["Eu que agradeço!", "Imagina!", "Por nada!"]
again: ["Vamos lá{you}.", "Claro.", "Certo{you}.", "Retomando:", "Sem problema.", "Tudo bem.", "Pois não.", "Está bem{you}."]
got_file: ["Recebi o arquivo, agradeço! A equipe vai conferir.", "Chegou aqui! Fica para a equipe conferir."]
got_media:
  - "Recebi o que você enviou. Não consigo abrir por aqui, mas fica na conversa para a equipe ver."
  - "Seu envio chegou. Eu só leio texto, mas a equipe consegue ver."
ask_for_text_audio:
  - "Não consegui ouvir o seu áudio por aqui. Pode me escrever, por favor?"
  - "Desculpe{you}, áudio eu não consigo ouvir agora. Você me manda por escrito?"
ask_for_text:
  - "Não consegui abrir essa mensagem. Pode me mandar em texto, por favor?"
  - "Essa mensagem não abriu para mim. Você pode escrever o que precisa?"
bot:
  - "Sou assistente virtual da equipe {shop}. Se preferir falar com uma pessoa, é só pedir."
  - "Este atendimento é automático, sim: sou assistente virtual. Quando quiser uma pessoa, é só dizer."
unknown:
  - "Essa informação eu não tenho aqui, e prefiro não arriscar. Deixei a pergunta anotada para a equipe."
  - "Isso eu não sei te dizer com certeza, então anotei a pergunta para a equipe."
unknown_staff: ["Vou confirmar essa informação e já te respondo."]
not_sure:
  - "Não tenho certeza da resposta. Algum destes ajuda? Responda com o número:"
  - "Talvez a resposta esteja em um destes. É só mandar o número:"
closest: ["O mais próximo que encontrei foi isto. Responda com o número:", "Seria um destes? É só mandar o número:"]
not_found: ["Não encontrei isso entre as nossas opções."]
not_understood:
  - "Não sei se entendi. Se preferir uma pessoa, escreva “atendente”."
  - "Desculpe, essa eu não entendi. Para falar com a equipe, escreva “atendente”."
a_person: ["Falar com uma pessoa"]
more_options: ["Ver outras opções"]
how_to_help: ["Como posso te ajudar?", "Em que posso ajudar?"]
waiting: ["A equipe já foi avisada e responde por aqui.", "Sua mensagem fica com a equipe, que já foi avisada."]

ask_name: ["Como você se chama?", "Qual é o seu nome?", "Com quem eu falo?", "Como posso te chamar?"]
ask_goal: ["O que você está procurando?", "O que você tem em mente?", "Qual é o seu objetivo?"]
ask_main_pain:
  - "O que mais te incomoda hoje, ou o que não pode faltar para você?"
  - "O que é mais importante resolver para você?"
  - "Tem algo que te atrapalha ou te preocupa nisso?"
ask_field: ["Pode me informar {the_label}?", "Você me diz {the_label}?"]
ask_choice: ["Sobre {the_label}, seria {options}?", "Sobre {the_label}, fica mais para {options}?"]
number_of: ["número de {label}"]
label_city: ["cidade"]
label_budget: ["orçamento"]
label_email: ["e-mail"]
label_phone: ["telefone"]
label_company: ["empresa"]
label_age: ["idade"]
label_address: ["endereço"]
ask_file: ["Pode me enviar uma foto ou arquivo de {label}?", "Você consegue me mandar por aqui: {label}?"]
ask_to_close: ["Ótimo, vamos fechar.", "Estamos quase lá."]
confirm: ["Só para confirmar, anotei {label}: {value}. Está certo?", "Antes de seguir, confirma para mim, {label}: {value}?"]
disqualify: ["Agradeço por confirmar{you}. Infelizmente, nesse caso não conseguimos te atender por enquanto."]
disqualify_end: ["Se algo mudar, é só chamar.", "Agradeço o seu contato!"]

cash: ["à vista"]
instalments: ["{count}x de {each}"]
or: ["ou"]
price: ["Para {the_offer}, o valor é {price}.", "O valor para {the_offer} é {price}.", "Você garante {the_offer} por {price}."]
price_alone: ["O valor é {price}.", "Sai por {price}."]
price_ways: ["Também dá para pagar {ways}.", "Se preferir, fica {ways}."]
item_price: ["{item} sai por {price}."]
off_sale: ["No momento não temos {the_offer} à venda."]
catalogue:
  - "Temos estas opções. Para saber mais, responda com o número:"
  - "As opções são estas. É só mandar o número:"
choose: ["Qual destas você prefere? Responda com o número:", "Qual combina mais com você? É só mandar o número:"]
cheaper: ["Se ajudar, compare com as opções mais em conta. Responda com o número:"]
discount: ["A melhor condição para {the_offer} é {price}.", "Para {the_offer}, o mais em conta é {price}."]

pitch: ["Para você, eu indico {the_offer}.", "Para o seu caso, indico {the_offer}."]
pitch_first: ["Uma boa opção para começar é {the_offer}."]
see_others: ["Para ver as outras, escreva “opções”."]
pitch_named: ["Sobre {the_offer}:"]
pitch_nothing: ["Posso tirar suas dúvidas sobre o que oferecemos, e a equipe monta a melhor opção para você."]
what_to_know: ["O que você gostaria de saber primeiro?"]
what_interests: ["O que te interessa mais?"]
anything_else: ["Posso ajudar com mais alguma dúvida?", "Tem mais algo que você queira saber?"]
opinion: ["O que você acha?", "Faz sentido para você?", "Que tal?"]
propose_link:
  - "Posso te mandar o link para fechar?"
  - "Quer que eu envie o link para você garantir?"
  - "Vamos fechar? É só dizer que eu mando o link."
propose_seller:
  - "Posso chamar alguém da equipe para fechar com você?"
  - "Quer que eu passe o seu pedido para a equipe finalizar?"
  - "Vamos em frente? É só dizer que eu chamo a equipe para acertar os detalhes."
propose_staff: ["Vamos fechar?"]
probe:
  - "Sem pressa{you}. O que ainda te deixa em dúvida?"
  - "Tudo bem. O que faltaria para fazer sentido para você?"
  - "Entendo. O que pesa mais na sua decisão?"
stand_by:
  - "Se surgir alguma dúvida, é só me chamar."
  - "Fico por aqui para o que precisar."
  - "Quando quiser seguir, é só avisar."
  - "Qualquer coisa, me escreva."
  - "Estou à disposição."
  - "Pode contar comigo se precisar de algo."
  - "Precisando, é só mandar mensagem."
  - "Sigo por aqui, no seu tempo."

objection_price: ["Entendo{you}, precisa caber no orçamento.", "Faz sentido olhar o valor com cuidado."]
objection_timing: ["Sem problema{you}, pense com calma.", "Entendo, cada um tem o seu tempo."]
objection_trust: ["É justo querer segurança antes de decidir{you}.", "Entendo o receio, e prefiro que você decida sem dúvidas."]
objection_authority: ["Claro{you}, vale decidir em conjunto.", "Faz sentido conversar antes."]
objection_competitor: ["Comparar é o certo{you}. Vale olhar o que cada opção inclui, além do preço.", "Entendo, é bom ter com o que comparar."]
objection_fit: ["Entendo{you}, tem que servir para o seu caso.", "Faz sentido ter essa dúvida."]
after_timing: ["Quando seria um bom momento para você?", "Que dia fica bom para eu te chamar de novo?"]
after_trust: ["O que te daria mais segurança para decidir?", "Tem algum ponto que eu possa esclarecer?"]
after_authority: ["Que informação ajudaria nessa conversa?", "Que dia fica bom para eu te chamar de novo?"]
after_competitor: ["O que pesa mais na sua comparação?", "Tem algum ponto que você queira comparar?"]
after_fit: ["O que você precisaria que fosse diferente?", "Qual ponto te deixa em dúvida?"]
price_holds: ["Quer seguir assim mesmo?", "Ainda assim faz sentido para você?"]
after_deal: ["Assim fica bom para fechar?", "Podemos fechar nessa condição?"]
concession: ["Para ajudar, consigo uma condição especial para {the_offer}: {price}.", "A melhor condição que tenho para {the_offer} é {price}."]
counter_yes: ["Dá certo{you}: consigo {the_offer} por {price}.", "Cabe, sim: faço {the_offer} por {price}."]
counter_no:
  - "Nesse valor eu não consigo{you}. O melhor que posso fazer para {the_offer} é {price}."
  - "Agradeço a proposta, mas o meu limite para {the_offer} é {price}."

close: ["Ótimo{you}!", "Combinado{you}!", "Perfeito{you}!"]
close_link: ["É só concluir por este link: {link}", "Aqui está o link: {link}"]
close_offer_link: ["Aqui está o link para garantir {the_offer}: {link}", "Para fechar {the_offer}, é por aqui: {link}"]
close_concession:
  - "A condição combinada é {price}. Se o link mostrar outro valor, espere a equipe ajustar antes de pagar."
call_back: ["Combinado{you}, te chamo {when}.", "Anotado{you}: volto a falar com você {when}."]
lose: ["Tudo bem{you}, agradeço a atenção! Se mudar de ideia, é só chamar.", "Sem problema{you}. Se precisar no futuro, estamos por aqui."]
courtesy: ["Eu que agradeço{you}! Até mais.", "Tudo de bom{you}!", "Até a próxima!"]
opt_out: ["Combinado, não vamos mais te enviar mensagens. Se quiser voltar a receber, é só pedir por aqui."]

handoff_asked_for_person: ["Claro{you}! Vou passar a conversa para uma pessoa da equipe."]
handoff_repeated_objection: ["Entendo{you}, esse ponto é importante. Vou chamar alguém da equipe para ver isso com você."]
handoff_ready_to_close: ["Vou passar o seu pedido para a equipe finalizar com você."]
handoff_no_offer_fits: ["O seu caso pede uma opção diferente das que tenho aqui{you}, então vou chamar alguém da equipe."]
handoff_missing_field: ["Tudo bem{you}. Vou chamar alguém da equipe para acertar com você o dado que falta."]
handoff_customer: ["Recebi a sua mensagem{you} e vou passar para a equipe."]
handoff_not_sales: ["Agradeço a mensagem! Vou encaminhar para a equipe cuidar disso."]
handoff: ["Vou pedir para alguém da equipe continuar com você."]
handoff_thanks: ["Recebi a sua mensagem{you}."]
handoff_no_answer: ["Vou chamar alguém da equipe para te responder."]
handoff_harm: ["Sinto muito{you}. Estou avisando a equipe agora, com urgência."]
handoff_urgent_rule: ["Estou avisando a equipe agora{you}, com urgência."]
handoff_complaint: ["Sinto muito por isso{you}. Vou passar o seu caso para uma pessoa da equipe."]
handoff_payment_claimed:
  - "Agradeço por avisar{you}! Eu não vejo os pagamentos por aqui, então vou pedir para a equipe conferir."
handoff_seller_terms:
  - "Como você já falou de valores com a equipe{you}, vou chamar quem te atendeu para seguir com você."
handoff_to_arrange: ["Vou chamar alguém da equipe para combinar isso com você{you}."]
back_soon: ["Você recebe a resposta por aqui, assim que possível.", "Assim que possível, respondemos por aqui mesmo."]
back_at: ["Estamos fora do horário agora; a equipe volta {when}.", "O atendimento volta {when}, e respondemos por aqui."]
emergency: ["Se for uma emergência, não espere: procure um serviço de urgência."]
today: ["hoje, às {time}"]
tomorrow: ["amanhã, às {time}"]
on_day: ["{weekday}, {date}, às {time}"]

follow_hello: ["Oi{you}!", "Olá{you}!", "Oi{you}, passando por aqui."]
follow_agreed: ["Como combinamos, estou te chamando hoje, {date}.", "Hoje é {date}, o dia que combinamos para conversar."]
follow_early:
  - "Ainda posso te ajudar? Com mais um ou dois detalhes, já te indico a melhor opção."
  - "Nossa conversa ficou pela metade. Quer continuar de onde paramos?"
  - "Se ainda tiver interesse, é só responder por aqui."
follow_present:
  - "Conseguiu pensar sobre {the_offer}?"
  - "Ficou alguma dúvida sobre {the_offer}?"
  - "Se ainda quiser {the_offer}, é só me avisar."
follow_objection:
  - "Fiquei pensando no que você comentou sobre {the_offer}. Posso esclarecer mais alguma coisa?"
  - "Como ficou a sua decisão sobre {the_offer}?"
  - "Se quiser rever {the_offer} com calma, estou por aqui."
follow_close:
  - "Deu tudo certo para fechar {the_offer}?"
  - "Precisa de ajuda para concluir {the_offer}?"
  - "Se algo travou na hora de fechar, me avise."
our_talk: ["o que conversamos"]

variants: ["{offer}, à venda em:"]
pictures: ["Segue o que tenho de {offer}."]
cart_unseen: ["Recebi o seu carrinho, mas o WhatsApp não me mostra os itens. Pode me dizer quais são?"]
propose_order: ["Quer fazer o pedido?"]
order_menu: ["Responda com o número:"]
order_confirm: ["Confirmar o pedido"]
order_quantity: ["Mudar a quantidade ou tirar um item"]
order_more: ["Incluir outro item"]
order_cancel: ["Desistir do pedido"]
order_change: ["Como seguimos com o seu pedido? Responda com o número:"]
order_review: ["Ver o pedido e fechar"]
order_add: ["E agora? Responda com o número:"]
order_add_it: ["Incluir {offer}"]
order_which: ["De qual item? Responda com o número:"]
order_how_many: ["Qual a quantidade? Responda com o número:"]
order_remove: ["Tirar do pedido"]
order_variant: ["{item}: qual você quer? Responda com o número:"]
order_instead: ["O que você prefere? Responda com o número:"]
order_unknown: ["Não encontrei “{item}” entre os nossos produtos."]
order_no_such_option: ["Não temos {item}."]
order_sold_out: ["{item} está em falta no momento."]
order_too_many: ["De {item}, consigo no máximo {count}."]
order_place: ["Para qual bairro ou cidade é a entrega?"]
order_places: ["Para onde é a entrega? Responda com o número, ou escreva o lugar:"]
order_dropped: ["Tudo bem{you}, deixei o pedido de lado. Se precisar, é só chamar."]
order_is_awaiting_payment: ["O pedido nº {number} está reservado, aguardando o pagamento."]
order_is_claimed: ["O pedido nº {number} está reservado, e a equipe vai conferir o pagamento."]
order_is_paid: ["O pedido nº {number} está pago. Para saber da entrega, escreva “atendente”."]
order_is_cancelled: ["O pedido nº {number} está cancelado."]
order_is_refunded: ["O pedido nº {number} foi reembolsado."]
