# Regular expressions over plain text: whole words, in lower case, without accents. Each line is an alternative.
# A cue names a kind of wording. A question that is missed gets a menu, and needs no cue of its own.

# Requests
price: 'cuanto (?:me )?(?:cuestan?|salen?|valen?|es|era|cobran|seria)|^cuanto$|precios?|costos?|tarifas?|cotizacion|presupuesto'
terms: 'descuentos?|rebaja|promocion|cuotas|al contado'
details: 'incluy\w+|incluido|como funciona|detalles|saber mas|cuentame mas|diferencia'
catalogue: 'catalogo|opciones|planes|productos|servicios|paquetes|recomiendas?|que (?:venden|ofrecen|tienen)'
circumstance: 'quien|donde|cuando'
cheapest: 'mas (?:barat[oa]|economic[oa])'
bot: |
  (?:eres|sos|usted es|esto es|^es|(?:hablando|hablo) con)(?: una?)? (?:robot|bot|chatbot|ia|maquina|automatic[oa]|humano|persona|real)
  (?:quien eres|con quien hablo)$
resume: '(?:quiero|pueden) volver a|cambie de (?:idea|opinion)|reanudar|quiero recibir'
bid: '(?:dejas?|dejan|llevo|compro) (?:en|por|a)|te (?:doy|ofrezco)|puedo pagar|aceptas?|^y por'
elsewhere: 'actualmente|otr[oa]s?'
commits: 'quiero (?:comprar$|contratar|agendar|reservar|inscribirme)|comprar (?:el|la)|(?:me )?lo (?:llevo|compro)|cierro|cerramos'
condition: 'si|con'
a_person: 'asesora?'
no_person: 'no (?:quiero|necesito)(?: hablar con)? (?:un asesor|nadie)'
refuses_something_else: 'no quiero(?: mas)? (?:gastar|pagar|esperar|perder|sentir|sufrir) \w+'
goodbye: 'adios|chao|hasta (?:luego|pronto)'

# What is wanted stands between these two.
wants: '(?:llevar|llevo|busco|buscando)(?! (?:por|para|con|de|en|que|si|y) )|(?:quiero|quisiera|necesito|prefiero|me interesa|me quedo con)(?= (?:el|la|los|las|una?) )'
aside: 'para|con|por|en|que|porque|si|pero'
# An offer that is pointed to or turned down without its name, so not surely the one in hand.
another: |
  (?:quiero|prefiero|llevo|me quedo con|comprar) (?:el|la) (?:otr[oa]|que|de|con|sin|mas barat[oa])|es[ea] no$
# To want one of these is to want the offer in hand.
the_deal: 'tarjeta|pago|inscripcion|suscripcion'
# Words that name nothing, beyond those that search leaves out.
neutral: |
  quier\w+|necesito|gustaria|pued\w+|decir|dime|llev(?:ar|o)|cerrar|prefiero|interesa|sale|vale|cuesta\w*|hoy|ahora|mismo|mas|todo|otr[oa]s?
  enlace|plan|paquete|producto|servicio|opcion

# Picks from a menu
first: 'primer[oa]?|^uno$'
second: 'segund[oa]|^dos$'
third: 'tercer[oa]?'
fourth: 'cuart[oa]|^cuatro$'
fifth: 'quint[oa]'
last: 'ultim[oa]'
none_of_them: 'ningun[oa](?: de \w+)?'
around_a_pick: 'el|la|quiero|prefiero|opcion|numero|por favor'

# Answers
introduces: 'me llamo|mi nombre(?: es)?|^nombre'
may_introduce: 'soy(?: el| la)?|llamame|[tl]e habla'
title: 'don|dona|es'
about_oneself: 'soy|vivo|estoy|quiero|prefiero|necesito|tengo|en realidad'
not_ones_own: 'mi (?:madre|padre|herman[oa]|amig[oa])|vivia|en vez de'
preamble: '(?:yo )?(?:quiero|quisiera|necesito|busco|me gustaria)|vivo en|soy de|creo que|es que|es|y|pero'
no_answer: 'saber mas|(?:mas )?informacion$|vi (?:el|su) anuncio|una (?:duda|pregunta)|me interesa$'
around_a_number: 'unos|unas|como|casi|solo|hasta|creo|ahora|tengo|tenemos|son|puedo (?:pagar|gastar)|realidad|(?:quiero|quise) decir'
zero: 'ningun[oa]|cero'
a_time: 'edad|tiempo|plazo'
corrects: '(?:quiero|quise) decir|me equivoque|en realidad'
after_a_name: '^(?:\w+ ){1,2}por aca$'
# Neither a goal nor a difficulty: only a number or a time, a pause, a correction, an exclamation or the weather.
no_wish: |
  ^(?:(?:\d+|lunes|martes|miercoles|jueves|viernes|sabado|domingo|hoy|manana|tarde|noche|el|por|la|a|las)(?: |$))++$
  ^esperame|^un (?:minut|moment|segund)\w+|ya (?:vuelvo|volvi)|^estoy (?:manejando|conduciendo|en una reunion)$
  ^(?:(?:quiero|quise) decir|me equivoque)|(?:calor|frio|lluvia|lloviendo)(?: \w+){0,2} hoy
spelling: 'con (?:doble |dos )?[b-df-z]$|se escribe con'
# With one of these, words that follow our question are no answer to it.
pushes_back: 'ustedes|muy car[oa]|pensarlo|estafa|ahora no|despues$'
leaves: 'interesa|gracias|ya (?:compre|contrate)'
other_business: 'mi (?:pedido|compra|cuenta|cita)|equivocado|ofrecerles|darme de baja'

# Hand-over rules
emergency: 'no pued[oe] respirar|se desmayo|me desmaye|sangrando mucho|no para de sangrar|se incendio|olor a (?:gas|quemado)'
symptom: 'dolor|duele|hinchad[oa]|hinchazon|morad[oa]|sangra\w*|fiebre|infeccion|reaccion|vomit\w+|ardor|quemadura|maread[oa]|ronchas'
after_a_treatment: |
  (?:hice|hicieron|puse|use|tome|tomo|comio)\b.{0,60}\b(?:ayer|hoy|anoche|dias|ustedes)
  (?:despues|desde) (?:del?|que|el|la) (?:\w+ )?(?:us\w+|tom\w+|procedimiento|cirugia|tratamiento|sesion|consulta|producto)
supposing: 'si|va a|voy a|puede|riesgo|miedo|^duele(?: mucho)?$'
our_doing: 'ustedes|su|les|atencion|compre|llego|cobraron'
complains: '(?:poner|hacer|tengo) (?:una queja|un reclamo)|quiero (?:mi dinero|un reembolso)'
paid: 'ya pague|acabo de pagar|(?:hice|envie) (?:el pago|la transferencia)|pago (?:hecho|realizado)|(?:aqui esta|adjunto|envio) el comprobante'

# Orders
takes: 'quiero|me llevo|dame|agrega|anade'
removes: 'quita(?:r)?|saca(?:r)?|elimina(?:r)?'
as_well: 'tambien|otr[oa]'
cancels_order: 'cancelar?|anular?'
pix_code: 'clave pix'
order_status: 'mi (?:pedido|compra)'
picture: 'imagen(?:es)?'
unit: 'kilos?|gramos?'
two: 'dos'
three: 'tres'
four: 'cuatro'
five: 'cinco'

# Appointments
books: 'agendar|reservar|pedir (?:una? )?(?:cita|turno|hora)'
changes_to: 'cambia(?:r)?|pasa(?:r)?|mover'
for_two: 'para (?:(?:los|mis|nosotros) )*(?:2|dos)(?! (?:de|y)\b)'
moves_it: 'reprogramar|cambiar (?:la|mi|el) (?:cita|turno|hora)'
confirms: 'confirm(?:o|ad[oa]s?)|(?:alli|ahi) estare'
cannot_come: 'no (?:puedo|podre|voy a poder)'
runs_late: 'retras\w+|lleg\w+ tarde|demorad[oa]'
my_appointment: 'mi (?:cita|turno)'
from_then: 'despues de'
until_then: 'hasta las'
in_the_morning: 'la manana|temprano'
in_the_afternoon: 'la tarde'
in_the_evening: 'la noche'
