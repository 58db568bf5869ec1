# Each key lists ways to say one thing, used in turn. {you} is ", Ana", or nothing while the name is unknown.
hello: ["¡Hola{you}!"]
intro: ["Gracias por escribir a {shop}."]
intro_named: ["Soy {agent}, de {shop}."]
hello_again: ["¡Hola{you}!", "¡Buenas{you}!", "¡Hola de nuevo{you}!"]
welcome_back: ["¡Hola{you}, qué gusto hablar contigo otra vez!", "¡Qué bueno que volviste{you}!"]
in_hand: ["Estábamos hablando de {offer}."]
resumed: ["Listo{you}, volvemos a conversar por aquí.", "¡Qué bien{you}! Tus mensajes están activos otra vez."]
nice_to_meet: ["¡Mucho gusto{you}!"]
noted: ["De acuerdo.", "Gracias{you}.", "Anotado.", "Entiendo."]
all_right: ["De acuerdo{you}.", "Muy bien.", "Vale."]
welcome: ["¡Gracias a ti!", "¡Con gusto!", "¡De nada!"]
again: ["Vamos{you}.", "Claro.", "Bien{you}.", "Retomando:", "Sin problema.", "Está bien.", "Por supuesto.", "Muy bien{you}."]
got_file: ["¡Recibí el archivo, gracias! El equipo lo va a revisar.", "¡Ya llegó! Queda para que el equipo lo revise."]
got_media:
  - "Recibí lo que enviaste. No puedo abrirlo aquí, pero queda en el chat para que el equipo lo vea."
  - "Tu envío llegó. Yo solo leo texto, pero el equipo puede verlo."
ask_for_text_audio:
  - "No pude escuchar tu audio. ¿Me lo puedes escribir, por favor?"
  - "Perdona{you}, ahora no puedo escuchar audios. ¿Me lo mandas por escrito?"
ask_for_text:
  - "No pude abrir ese mensaje. ¿Me lo mandas como texto, por favor?"
  - "Ese mensaje no se abrió. ¿Puedes escribir lo que necesitas?"
bot:
  - "Soy asistente virtual de {shop}. Si prefieres hablar con una persona, solo pídelo."
  - "Esta atención es automática: soy asistente virtual. Cuando quieras una persona, avísame."
unknown:
  - "No tengo esa información y prefiero no adivinar. Dejé tu pregunta anotada para el equipo."
  - "Eso no lo sé con certeza, así que anoté la pregunta para el equipo."
unknown_staff: ["Voy a confirmar ese dato y te respondo."]
not_sure:
  - "No sé la respuesta con certeza. ¿Te sirve alguno de estos? Responde con el número:"
  - "Quizá la respuesta esté en uno de estos. Solo envía el número:"
closest:
  - "Esto es lo más parecido que encontré. Responde con el número:"
  - "¿Sería uno de estos? Solo envía el número:"
not_found: ["No encontré eso entre nuestras opciones."]
not_understood:
  - "No sé si entendí. Si prefieres a una persona, escribe “asesor”."
  - "Perdona, no entendí. Para hablar con el equipo, escribe “asesor”."
a_person: ["Hablar con una persona"]
more_options: ["Ver otras opciones"]
how_to_help: ["¿Cómo puedo ayudarte?", "¿En qué te ayudo?"]
waiting: ["El equipo ya está avisado y responderá por aquí.", "Tu mensaje queda con el equipo, que ya está avisado."]

ask_name: ["¿Cómo te llamas?", "¿Cuál es tu nombre?", "¿Con quién hablo?", "¿Me dices tu nombre?"]
ask_goal: ["¿Qué estás buscando?", "¿Qué tienes en mente?", "¿Cuál es tu objetivo?"]
ask_main_pain:
  - "¿Qué es lo que más te preocupa hoy, o qué no puede faltar para ti?"
  - "¿Qué es lo más importante de resolver para ti?"
  - "¿Hay algo que te lo esté complicando?"
ask_field: ["¿Me puedes indicar tu {label}?", "¿Me dices tu {label}?"]
ask_choice: ["Sobre {label}, ¿cuál es tu caso: {options}?", "En cuanto a {label}, ¿sería {options}?"]
number_of: ["número de {label}"]
label_city: ["ciudad"]
label_budget: ["presupuesto"]
label_email: ["correo"]
label_phone: ["teléfono"]
label_company: ["empresa"]
label_age: ["edad"]
label_address: ["dirección"]
ask_file: ["¿Me puedes enviar una foto o archivo de tu {label}?", "¿Me mandas por aquí tu {label}?"]
ask_to_close: ["Genial, vamos a cerrar.", "Ya casi está."]
confirm: ["Solo para confirmar, anoté {label}: {value}. ¿Es correcto?", "Antes de seguir, ¿me confirmas {label}: {value}?"]
disqualify: ["Gracias por confirmar{you}. Lamentablemente, en ese caso no podemos atenderte por ahora."]
disqualify_end: ["Si algo cambia, escríbenos.", "¡Gracias por contactarnos!"]

cash: ["al contado"]
instalments: ["{count} cuotas de {each}"]
or: ["o"]
price: ["{offer} cuesta {price}.", "El precio de {offer} es {price}.", "{offer} queda en {price}."]
price_alone: ["El precio es {price}.", "Cuesta {price}."]
price_ways: ["También puedes pagar {ways}.", "Si prefieres, queda en {ways}."]
item_price: ["{item} cuesta {price}."]
off_sale: ["Por ahora no tenemos {offer} a la venta."]
catalogue:
  - "Tenemos estas opciones. Responde con el número para saber más:"
  - "Estas son las opciones. Solo envía el número:"
choose: ["¿Cuál prefieres? Responde con el número:", "¿Cuál te conviene más? Solo envía el número:"]
cheaper: ["Si ayuda, compara las opciones más económicas. Responde con el número:"]
discount: ["En {offer}, la mejor condición es {price}.", "{offer} sale mejor así: {price}."]

pitch: ["Mi recomendación para ti es {offer}.", "Para tu caso, te recomiendo {offer}."]
pitch_first: ["Una buena opción para empezar es {offer}."]
see_others: ["Para ver las demás, escribe “opciones”."]
pitch_named: ["Sobre {offer}:"]
pitch_nothing: ["Puedo resolver tus dudas sobre lo que ofrecemos, y el equipo arma la mejor opción para ti."]
what_to_know: ["¿Qué te gustaría saber primero?"]
what_interests: ["¿Qué te interesa más?"]
anything_else: ["¿Te ayudo con alguna otra duda?", "¿Hay algo más que quieras saber?"]
opinion: ["¿Qué te parece?", "¿Te sirve?", "¿Cómo lo ves?"]
propose_link:
  - "¿Te mando el enlace para cerrar?"
  - "¿Quieres que te envíe el enlace para asegurarlo?"
  - "¿Avanzamos? Dime y te mando el enlace."
propose_seller:
  - "¿Llamo a alguien del equipo para cerrar contigo?"
  - "¿Quieres que pase tu pedido al equipo para finalizarlo?"
  - "¿Avanzamos? Dime y aviso al equipo para ver los detalles."
propose_staff: ["¿Seguimos adelante?"]
probe:
  - "Sin prisa{you}. ¿Qué duda te queda?"
  - "Está bien. ¿Qué faltaría para que te sirva?"
  - "Entiendo. ¿Qué pesa más en tu decisión?"
stand_by:
  - "Si surge alguna duda, escríbeme."
  - "Aquí estoy para lo que necesites."
  - "Cuando quieras seguir, avísame."
  - "Cualquier cosa, me dices."
  - "Quedo a tu disposición."
  - "Cuenta conmigo si necesitas algo."
  - "Si hace falta, mándame un mensaje."
  - "Sigo por aquí, a tu ritmo."

objection_price: ["Entiendo{you}, tiene que caber en tu presupuesto.", "Tiene sentido mirar bien el precio."]
objection_timing: ["Sin problema{you}, piénsalo con calma.", "Entiendo, no hay prisa."]
objection_trust: ["Es justo querer seguridad antes de decidir{you}.", "Lo entiendo, y prefiero que decidas sin dudas."]
objection_authority: ["Claro{you}, vale la pena decidirlo juntos.", "Tiene sentido hablarlo antes."]
objection_competitor: ["Comparar es lo correcto{you}. Mira qué incluye cada opción, además del precio.", "Entiendo, es bueno tener con qué comparar."]
objection_fit: ["Entiendo{you}, tiene que servir para tu caso.", "Es una duda razonable."]
after_timing: ["¿Cuándo sería un buen momento para ti?", "¿Qué día te viene bien que te escriba?"]
after_trust: ["¿Qué te daría más seguridad para decidir?", "¿Hay algún punto que pueda aclararte?"]
after_authority: ["¿Qué información ayudaría en esa conversación?", "¿Qué día te viene bien que te escriba?"]
after_competitor: ["¿Qué pesa más en tu comparación?", "¿Hay algún punto que quieras comparar?"]
after_fit: ["¿Qué necesitarías que fuera distinto?", "¿Qué parte te genera dudas?"]
price_holds: ["¿Quieres seguir de todos modos?", "¿Aun así te sirve?"]
after_deal: ["¿Cerramos con esa condición?", "¿Así te sirve para avanzar?"]
concession: ["Para ayudarte, tengo una condición especial en {offer}: {price}.", "Lo mejor que tengo para {offer} es {price}."]
counter_yes: ["Se puede{you}: te dejo {offer} en {price}.", "Sí alcanza: {offer} queda en {price}."]
counter_no:
  - "A ese precio no puedo{you}. Lo mejor que puedo hacer en {offer} es {price}."
  - "Gracias por la propuesta, pero mi límite para {offer} es {price}."

close: ["¡Genial{you}!", "¡Listo{you}!", "¡Perfecto{you}!"]
close_link: ["Puedes finalizar en este enlace: {link}", "Aquí tienes el enlace: {link}"]
close_offer_link: ["Aquí tienes el enlace para {offer}: {link}", "Para cerrar {offer}, entra aquí: {link}"]
close_concession:
  - "La condición acordada es {price}. Si el enlace muestra otro precio, espera a que el equipo lo ajuste antes de pagar."
call_back: ["De acuerdo{you}, te escribo {when}.", "Anotado{you}: vuelvo a escribirte {when}."]
lose: ["Está bien{you}, ¡gracias por tu tiempo! Si cambias de idea, escríbenos.", "Sin problema{you}. Aquí estamos si lo necesitas más adelante."]
courtesy: ["¡Gracias a ti{you}! Hasta luego.", "¡Que te vaya muy bien{you}!", "¡Hasta la próxima!"]
opt_out: ["Entendido, no te enviaremos más mensajes. Si quieres volver a recibirlos, solo pídelo por aquí."]

handoff_asked_for_person: ["¡Claro{you}! Paso la conversación a una persona del equipo."]
handoff_repeated_objection: ["Entiendo{you}, ese punto es importante. Le pido a alguien del equipo que lo vea contigo."]
handoff_ready_to_close: ["Paso tu pedido al equipo para que lo finalice contigo."]
handoff_no_offer_fits: ["Tu caso pide una opción distinta de las que tengo aquí{you}, así que le aviso a alguien del equipo."]
handoff_missing_field: ["Está bien{you}. Le pido a alguien del equipo que vea contigo el dato que falta."]
handoff_customer: ["Recibí tu mensaje{you} y se lo paso al equipo."]
handoff_not_sales: ["¡Gracias por escribir! Le envío tu mensaje al equipo."]
handoff: ["Voy a pedir que alguien del equipo continúe contigo."]
handoff_thanks: ["Recibí tu mensaje{you}."]
handoff_no_answer: ["Voy a llamar a alguien del equipo para que te responda."]
handoff_harm: ["Lo siento{you}. Estoy avisando al equipo ahora mismo."]
handoff_urgent_rule: ["Estoy avisando al equipo ahora mismo{you}."]
handoff_complaint: ["Lamento lo ocurrido{you}. Paso tu caso a una persona del equipo."]
handoff_payment_claimed: ["¡Gracias por avisar{you}! No veo los pagos por aquí, así que pido al equipo que lo revise."]
handoff_seller_terms: ["Como ya hablaste de precios con el equipo{you}, les pido que sigan contigo."]
handoff_to_arrange: ["Voy a llamar a alguien del equipo para coordinarlo contigo{you}."]
back_soon: ["Te responderemos por aquí lo antes posible.", "Tendrás respuesta aquí mismo en cuanto podamos."]
back_at: ["Ahora estamos fuera de horario; el equipo vuelve {when}.", "La atención vuelve {when}, y te respondemos por aquí."]
emergency: ["Si es una emergencia, no esperes: acude a un servicio de urgencias."]
today: ["hoy a las {time}"]
tomorrow: ["mañana a las {time}"]
on_day: ["el {weekday} {date}, a las {time}"]

follow_hello: ["¡Hola{you}!", "¡Buenas{you}!", "Hola{you}, paso a saludarte."]
follow_agreed: ["Como acordamos, te escribo hoy, {date}.", "Hoy es {date}, el día en que quedamos en hablar."]
follow_early:
  - "¿Todavía puedo ayudarte? Con uno o dos datos más, te recomiendo la mejor opción."
  - "Nuestra conversación quedó a medias. ¿Seguimos donde la dejamos?"
  - "Si aún te interesa, responde por aquí."
follow_present:
  - "¿Pudiste pensar en {offer}?"
  - "¿Te quedó alguna duda sobre {offer}?"
  - "Si todavía te interesa {offer}, avísame."
follow_objection:
  - "Tengo presente lo que comentaste sobre {offer}. ¿Puedo aclararte algo más?"
  - "¿Qué decidiste sobre {offer}?"
  - "Si quieres revisar {offer} con calma, aquí estoy."
follow_close:
  - "¿Salió todo bien para cerrar {offer}?"
  - "¿Necesitas ayuda para finalizar {offer}?"
  - "Si algo se trabó al cerrar, avísame."
our_talk: ["lo que hablamos"]

variants: ["{offer}, disponible en:"]
pictures: ["Aquí va lo que tengo de {offer}."]
cart_unseen: ["Recibí tu carrito, pero WhatsApp no me muestra los artículos. ¿Cuáles son?"]
propose_order: ["¿Quieres hacer el pedido?"]
order_menu: ["Responde con el número:"]
order_confirm: ["Confirmar el pedido"]
order_quantity: ["Cambiar la cantidad o quitar un artículo"]
order_more: ["Agregar otro artículo"]
order_cancel: ["Desistir del pedido"]
order_change: ["¿Cómo seguimos con tu pedido? Responde con el número:"]
order_review: ["Ver el pedido y cerrar"]
order_add: ["¿Y ahora? Responde con el número:"]
order_add_it: ["Agregar {offer}"]
order_which: ["¿De qué artículo? Responde con el número:"]
order_how_many: ["¿Qué cantidad? Responde con el número:"]
order_remove: ["Quitarlo del pedido"]
order_variant: ["{item}: ¿cuál quieres? Responde con el número:"]
order_instead: ["¿Qué prefieres? Responde con el número:"]
order_unknown: ["No encontré “{item}” entre nuestros productos."]
order_no_such_option: ["No tenemos {item}."]
order_sold_out: ["{item} no está disponible por ahora."]
order_too_many: ["De {item}, puedo como máximo {count}."]
order_place: ["¿A qué barrio o ciudad es la entrega?"]
order_places: ["¿A dónde es la entrega? Responde con el número, o escribe el lugar:"]
order_dropped: ["Está bien{you}, dejé el pedido de lado. Escríbeme cuando quieras."]
order_is_awaiting_payment: ["El pedido n.º {number} está reservado, a la espera del pago."]
order_is_claimed: ["El pedido n.º {number} está reservado, y el equipo revisará el pago."]
order_is_paid: ["El pedido n.º {number} está pagado. Para saber de la entrega, pide hablar con una persona."]
order_is_cancelled: ["El pedido n.º {number} está cancelado."]
order_is_refunded: ["El pedido n.º {number} fue reembolsado."]
