# Each key lists ways to say one thing, used in turn. {you} is ", Ana", or nothing while the name is unknown.
hello: ["¡Hola{you}!"]
intro: ["Gracias por escribir a {shop}."]
intro_named: ["Soy {agent}, de {shop}."]
hello_again: ["¡Hola{you}!", "¡Buenas{you}!", "¡Hola de nuevo{you}!"]
welcome_back: ["¡Hola{you}, qué gusto hablar contigo otra vez!", "¡Qué bueno que volviste{you}!"]
carry_on: ["La última vez hablamos de {offer}.", "Nos quedamos en {offer}."]
resumed: ["Listo{you}, volvemos a conversar por aquí.", "¡Qué bien{you}! Tus mensajes están activos otra vez."]
from_ad: ["Qué bueno que viste nuestro anuncio."]
from_ad_offer: ["Qué bueno que viste nuestro anuncio sobre {offer}."]
nice_to_meet: ["¡Mucho gusto{you}!"]
noted: ["De acuerdo.", "Gracias{you}.", "Anotado.", "Entiendo."]
all_right: ["De acuerdo{you}.", "Muy bien.", "Vale."]
corrected: ["Corregido{you}.", "Gracias{you}, ya lo actualicé."]
welcome: ["¡Gracias a ti!", "¡Con gusto!", "¡De nada!"]
again: ["Vamos{you}.", "Claro.", "Bien{you}.", "Retomando:", "Sin problema.", "Está bien.", "Por supuesto.", "Muy bien{you}."]
got_file: ["¡Recibí el archivo, gracias! El equipo lo va a revisar.", "¡Ya llegó! Queda para que el equipo lo revise."]
got_media:
  - "Recibí lo que enviaste. No puedo abrirlo aquí, pero queda en el chat para que el equipo lo vea."
  - "Tu envío llegó. Yo solo leo texto, pero el equipo puede verlo."
got_receipt: ["Recibí el archivo. No puedo abrirlo aquí: si es el comprobante, quien confirma el pago es el equipo."]
ask_for_text_audio:
  - "No pude escuchar tu audio. ¿Me lo puedes escribir, por favor?"
  - "Perdona{you}, ahora no puedo escuchar audios. ¿Me lo mandas por escrito?"
ask_for_text:
  - "No pude abrir ese mensaje. ¿Me lo mandas como texto, por favor?"
  - "Ese mensaje no se abrió. ¿Puedes escribir lo que necesitas?"
bot:
  - "Soy asistente virtual de {shop}. Si prefieres hablar con una persona, solo pídelo."
  - "Esta atención es automática: soy asistente virtual. Cuando quieras una persona, avísame."
why_ask: ["Es solo para atenderte mejor, y respondes si quieres."]
speaks: ["Sí, podemos hablar en español."]
unknown:
  - "No tengo esa información y prefiero no adivinar. Dejé tu pregunta anotada para el equipo."
  - "Eso no lo sé con certeza, así que anoté la pregunta para el equipo."
unknown_part:
  - "Sobre “{question}”, no tengo la información; lo anoté para el equipo."
  - "En cuanto a “{question}”, no lo sé con certeza y lo anoté para el equipo."
unknown_rest: ["Lo demás no lo sé con certeza, así que lo anoté para el equipo."]
recalled: ["Sí, lo recuerdo. Me dijiste: “{words}”."]

ask_name: ["¿Cómo te llamas?", "¿Cuál es tu nombre?", "¿Con quién hablo?", "¿Me dices tu nombre?"]
ask_name_to_close: ["¿Cuál es tu nombre?", "¿Me dices tu nombre?"]
ask_goal: ["¿Qué estás buscando?", "¿Qué tienes en mente?", "¿Cuál es tu objetivo?"]
ask_main_pain:
  - "¿Y qué es lo que más te preocupa hoy, o qué no puede faltar para ti?"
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
ask_again: ["Solo para orientarte mejor:", "Volviendo a mi pregunta:", "Para recomendarte la opción correcta:"]
ask_to_close: ["Genial, vamos a cerrar.", "Ya casi está."]
confirm: ["Solo para confirmar, anoté {label}: {value}. ¿Es correcto?", "Antes de seguir, ¿me confirmas {label}: {value}?"]
disqualify: ["Gracias por confirmar{you}. Lamentablemente, en ese caso no podemos atenderte por ahora."]
disqualify_end: ["Si algo cambia, escríbenos.", "¡Gracias por contactarnos!"]

cash: ["al contado"]
instalments: ["{count} cuotas de {each}"]
units: ["al mes", "al año", "por semana", "por día", "por hora", "por persona", "por clase", "por sesión"]
or: ["o"]
price: ["{offer} cuesta {price}.", "El precio de {offer} es {price}.", "{offer} queda en {price}."]
price_alone: ["El precio es {price}.", "Cuesta {price}."]
price_ways: ["También puedes pagar {ways}.", "Si prefieres, queda en {ways}."]
price_range: ["Los precios van de {low} a {high}, según tu caso.", "Depende de la opción: desde {low} hasta {high}."]
price_same: ["El precio es {low}.", "Queda en {low}."]
price_depends: ["El precio depende de lo que buscas."]
price_unfit: ["Para tu caso, el precio lo tiene que ver el equipo."]
catalogue: ["Tenemos estas opciones:", "Hoy ofrecemos:", "Las opciones son estas:"]
catalogue_more: ["Y {count} más."]
among_others: ["Entre otras opciones."]
discount: ["En {offer}, la mejor condición es {price}.", "{offer} sale mejor así: {price}."]
discount_later: ["Las condiciones dependen de la opción que elijas.", "Eso varía según la opción."]
discount_none: ["El precio que tengo para {offer} es {price}.", "El precio de lista de {offer} es {price}."]

reflect_goal: ["Por lo que me cuentas{you}, {goal}."]
reflect_both: ["Por lo que me cuentas{you}, {goal} y {pain}."]
reflect_pain: ["Por lo que me cuentas{you}, hoy {pain}."]
reflect: ["Gracias por contarme{you}.", "Entiendo tu caso{you}."]
pain_clause: ["{pain}"]
pain_thing: ["lo que pesa es {pain}"]
goal_action: ["quieres {goal}"]
goal_thing: ["buscas {goal}"]
goal_topic: ["tu prioridad es {goal}"]
pitch: ["Mi recomendación para ti es {offer}.", "Para tu caso, te recomiendo {offer}."]
pitch_changed: ["En ese caso, la opción es {offer}.", "Entonces vale la pena ver {offer}."]
pitch_named: ["Sobre {offer}:"]
pitch_items: ["Mira lo que tenemos para ti:"]
pitch_nothing: ["Puedo resolver tus dudas sobre lo que ofrecemos, y el equipo arma la mejor opción para ti."]
what_to_know: ["¿Qué te gustaría saber primero?"]
what_interests: ["¿Qué te interesa más?"]
anything_else: ["¿Te ayudo con alguna otra duda?", "¿Hay algo más que quieras saber?"]
opinion: ["¿Qué te parece?", "¿Te sirve?", "¿Cómo lo ves?"]
choose: ["¿Cuál va mejor contigo?", "¿Cuál de estas prefieres?", "¿Cuál te interesa más?"]
glad: ["¡Qué bien{you}!", "¡Genial!", "¡Perfecto{you}!"]
propose_link:
  - "¿Te mando el enlace para cerrar?"
  - "¿Quieres que te envíe el enlace para asegurarlo?"
  - "¿Avanzamos? Dime y te mando el enlace."
propose_seller:
  - "¿Llamo a alguien del equipo para cerrar contigo?"
  - "¿Quieres que pase tu pedido al equipo para finalizarlo?"
  - "¿Avanzamos? Dime y aviso al equipo para ver los detalles."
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

early_price: ["Entiendo, el precio importa. Lo tendré en cuenta al recomendarte.", "Anoté que el precio es importante para ti."]
objection_price: ["Entiendo{you}, tiene que caber en tu presupuesto.", "Tiene sentido mirar bien el precio."]
objection_timing: ["Sin problema{you}, piénsalo con calma.", "Entiendo, no hay prisa."]
objection_trust: ["Es justo querer seguridad antes de decidir{you}.", "Lo entiendo, y prefiero que decidas sin dudas."]
objection_authority: ["Claro{you}, vale la pena decidirlo juntos.", "Tiene sentido hablarlo antes."]
objection_competitor: ["Comparar es lo correcto{you}. Mira qué incluye cada opción, además del precio.", "Entiendo, es bueno tener con qué comparar."]
objection_fit: ["Entiendo{you}, tiene que servir para tu caso.", "Es una duda razonable."]
after_price: ["¿Quieres que alguien del equipo vea las condiciones contigo?", "¿Le pido al equipo que busque una opción a tu medida?"]
after_timing: ["¿Cuándo sería un buen momento para ti?", "¿Qué día te viene bien que te escriba?"]
after_trust: ["¿Qué te daría más seguridad para decidir?", "¿Hay algún punto que pueda aclararte?"]
after_authority: ["¿Qué información ayudaría en esa conversación?", "¿Qué día te viene bien que te escriba?"]
after_competitor: ["¿Qué pesa más en tu comparación?", "¿Hay algún punto que quieras comparar?"]
after_fit: ["¿Qué necesitarías que fuera distinto?", "¿Qué parte te genera dudas?"]
price_holds: ["¿Quieres seguir de todos modos?", "¿Aun así te sirve?"]
does_it_help: ["¿Eso ayuda?", "¿Así te queda mejor?"]
after_deal: ["¿Cerramos con esa condición?", "¿Así te sirve para avanzar?"]
concession: ["Para ayudarte, tengo una condición especial en {offer}: {price}.", "Lo mejor que tengo para {offer} es {price}."]
cheaper: ["Si te ayuda, también tenemos {offer}, por {price}.", "Una opción más económica es {offer}, por {price}."]
cheapest: ["La opción más económica es {offer}, por {price}."]
price_lowest: ["{offer}, por {price}, ya es nuestra opción más económica."]
counter_yes: ["Se puede{you}: te dejo {offer} en {price}.", "Sí alcanza: {offer} queda en {price}."]
counter_no:
  - "A ese precio no puedo{you}. Lo mejor que puedo hacer en {offer} es {price}."
  - "Gracias por la propuesta, pero mi límite para {offer} es {price}."
counter_unknown: ["No puedo negociar precios por aquí{you}.", "Otro precio solo lo puede evaluar el equipo."]

close: ["¡Genial{you}!", "¡Listo{you}!", "¡Perfecto{you}!"]
close_link: ["Puedes finalizar en este enlace: {link}", "Aquí tienes el enlace: {link}"]
close_offer_link: ["Aquí tienes el enlace para {offer}: {link}", "Para cerrar {offer}, entra aquí: {link}"]
close_concession:
  - "La condición acordada es {price}. Si el enlace muestra otro precio, espera a que el equipo lo ajuste antes de pagar."
close_others: ["Si prefieres {options}, solo dímelo."]
paid: ["¡Gracias por avisar{you}! Yo no veo los pagos; los confirma el equipo."]
call_back: ["De acuerdo{you}, te escribo {when}.", "Anotado{you}: vuelvo a escribirte {when}."]
lose: ["Está bien{you}, ¡gracias por tu tiempo! Si cambias de idea, escríbenos.", "Sin problema{you}. Aquí estamos si lo necesitas más adelante."]
courtesy: ["¡Gracias a ti{you}! Hasta luego.", "¡Que te vaya muy bien{you}!", "¡Hasta la próxima!"]
opt_out: ["Entendido, no te enviaremos más mensajes. Si quieres volver a recibirlos, solo pídelo por aquí."]

handoff_asked_for_person: ["¡Claro{you}! Paso la conversación a una persona del equipo."]
handoff_repeated_objection: ["Entiendo{you}, ese punto es importante. Le pido a alguien del equipo que lo vea contigo."]
handoff_no_answer: ["Eso tampoco lo sé con certeza{you}, así que le aviso a alguien del equipo."]
handoff_ready_to_close: ["Paso tu pedido al equipo para que lo finalice contigo."]
handoff_no_offer_fits: ["Tu caso pide una opción distinta de las que tengo aquí{you}, así que le aviso a alguien del equipo."]
handoff_missing_field: ["Está bien{you}. Le pido a alguien del equipo que vea contigo el dato que falta."]
handoff_customer: ["Recibí tu mensaje{you} y se lo paso al equipo."]
handoff_not_sales: ["¡Gracias por escribir! Le envío tu mensaje al equipo."]
handoff_model_refused: ["Le pido a alguien del equipo que siga contigo."]
back_soon: ["Te responderemos por aquí lo antes posible.", "Tendrás respuesta aquí mismo en cuanto podamos."]
back_at: ["Ahora estamos fuera de horario; el equipo vuelve {when}.", "La atención vuelve {when}, y te respondemos por aquí."]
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

# What the agent asks the documents, to find something to sell with.
look_up_cost: ["precio"]
look_up_catalogue: ["¿Qué venden?"]
look_up_price: ["¿Hay descuento?", "¿Se puede pagar en cuotas?"]
look_up_trust: ["garantía, primera visita o prueba gratis, gratuita"]
look_up_about: ["quiero saber más"]
# Put before a bare date, so that it reads as a request to be called.
call_me: ["llámame"]
