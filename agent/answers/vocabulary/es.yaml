# See pt-BR.yaml for what each key means.
short: {q: que, k: que, xq: porque, pq: porque, x: por, tb: tambien, tmb: tambien, ud: usted, uds: ustedes, cto: cuanto,
  qto: cuanto, hs: horas, hrs: horas, finde: fin de semana, cel: celular, d: de, info: informacion, pa: para,
  dnd: donde, qe: que, ke: que}
unstemmed: marca marcas funciona funcionan casa
exact: paypal bizum efectivo transferencia debito credito visa mastercard android iphone lunes martes miercoles jueves
  viernes bitcoin mercadopago yape nequi oxxo
filler: funciona funcionan hola buenas buenos_dias buenas_tardes buenas_noches por_favor porfa gracias quiero queria
  quisiera gustaria saber duda pregunta decir puedo puede pueden puedes podria posible ofrecen hacen hace hacer hago
  existe manejan cuentan_con pasa ok normalmente ahora alguien dan informacion che oye disculpa perdon acaso cosa cosas
  podemos podrian tendran tendrian tenes podes dime
light: aceptar usar necesitar necesito necesario obligatorio recibir vender comprar pedir pedido atender ir venir llevar
  traer mandar dejar elegir contratar producto servicio tienda empresa escuela curso clinica gimnasio plan cliente
  alumno persona opcion forma medio tipo despues antes hoy dia vez veces semana mes tiempo otro nuevo primero propio
  maximo caber cuidar perder esperar buscar encontrar ver mirar tomar poner sacar pasar entrar salir trabajar vivir
  deber servir realizar solicitar permitir conseguir obtener ayudar bueno mejor grande pequeno mismo proximo ultimo
  varios mucho poco lugar zona local amigo familia proceso manera detalle total inversion invertir gastar caro barato
  rango lista tabla idea aproximado minimo limite politica disponible permiten hijo hija anos casa queda terminar quedar
  quedarme dar seguir tratar conocer avisar mostrar pensar preferir recomendar requerir ofrecer utilizar acabar contar
  continuar cumplir entender escribir hablar mantener ocupar volver sola buena mala facil dificil rapido nueva otra
  primera minima maxima normal comun completo suficiente permitido obligatoria plata dinero nombre numero cantidad parte
  caso momento ayer siempre nunca luego mientras durante esposa esposo marido madre padre hermano hermana novia novio
  nieto gente equipo negocio sistema
meanings:
  overview: como_funciona como_funcionan como_es > quienes_somos
  monthly: mensualidad mensual > al_mes por_mes
  yearly: anual > al_ano por_ano
  pregnancy: embarazada embarazo
  price: precio valor cuesta costo coste cuanto_sale cuanto_es cuanto_vale cuanto_esta cobran tarifa presupuesto gratis
    gratuito cuanto_seria cuanto_saldria cuanto_cobran que_sale a_cuanto > mensualidad
  duration: plazo cuanto_tiempo tarda demora dura duracion cuantos_dias
  hours: horario que_hora abren abre abierto cierran cierra que_dias > abrimos cerramos atendemos
  address: direccion donde_estan donde_queda donde_quedan ubicacion ubicados donde_es donde_se_encuentran como_llego >
    calle avenida av estamos_en kilometro carretera
  payment: pago pagar abonar formas_de_pago medios_de_pago > tarjeta efectivo transferencia paypal bizum debito credito
  instalments: cuotas a_plazos financiacion financiar meses_sin_intereses
  card: tarjeta tarjeta_de_credito > credito debito visa mastercard
  discount: descuento promocion cupon rebaja mas_barato
  delivery: envio envian entrega llega llegar domicilio despacho reparto delivery
  pickup: recoger recojo retirar retiro
  tracking: seguimiento rastrear rastreo
  warranty: garantia defecto falla
  refund: reembolso devolucion devolver devuelven
  exchange: cambio cambiar
  cancel: cancelar cancelacion anular de_baja darme_de_baja darse_de_baja darte_de_baja
  commitment: permanencia compromiso
  pause: pausar congelar suspender
  booking: reservar reserva cita turno agendar
  trial: prueba probar demo clase_de_prueba clase_gratis > primera_clase
  signup: matricula inscripcion inscribirme registro
  start: empezar empiezo comenzar inicio
  beginner: principiante desde_cero
  invoice: factura recibo boleta
  certificate: certificado diploma
  contact: contacto > telefono whatsapp correo
  phone: telefono llamar
  support: soporte ayuda asistencia
  parking: estacionamiento aparcamiento parking aparcar estacionar cochera parqueadero
  insurance: seguro obra_social prepaga
  age: edad cuantos_anos
  dog: perro perrito > mascota animal
  cat: gato gatito > mascota animal
  distance: lejos cerca distancia
  cleaning: limpiar limpieza lavar
  email: correo email
  child: nino nina infantil chicos bebe > menores
  pet: mascota animal > perro gato
  weekend: fin_de_semana fines_de_semana > sabado domingo todos_los_dias
  saturday: sabado > fines_de_semana todos_los_dias
  sunday: domingo > fines_de_semana todos_los_dias
  evening: noche nocturno
  online: online en_linea virtual distancia
  in_person: presencial tienda_fisica en_persona
  mobile: movil celular > iphone android
  app: app aplicacion
  teacher: profesor maestro instructor entrenador
  included: incluido incluye viene_con
  size: talla talle tamano medida
  assembly: montaje armado instalacion instalar
  custom: personalizado a_medida
  emergency: urgencia emergencia
  wifi: wifi wi_fi internet
  abroad: extranjero internacional otro_pais
  coverage: que_zonas que_ciudades cobertura
  deposit: sena anticipo adelanto deposito enganche
  damaged: roto danado defectuoso
  delay: retraso tolerancia
  rebooking: reprogramar reagendar cambiar_la_fecha
  repair: reparar reparacion arreglar arreglo
  rent: alquiler alquilar renta rentar arriendo
  hiring: vacante empleo contratando
  pool: piscina pileta alberca
  cooling: aire_acondicionado climatizado
  kitchen: cocina cocinar
  barbecue: parrilla asador barbacoa
  room: habitacion cuarto
  arrival: check_in checkin ingreso
  departure: check_out checkout salida
  shuttle: traslado transfer me_buscan me_recogen
  elderly: jubilado adulto_mayor tercera_edad
  capacity: capacidad cuantas_personas caben
  food: comida > almuerzo cena desayuno
  vegetarian: vegetariano sin_carne > vegano
  diet: sin_gluten celiaco sin_tacc
  car: coche auto carro vehiculo
  bicycle: bicicleta bici
  stock: stock existencias
  weight: pesa > kg kilos
  wholesale: mayoreo por_mayor mayorista
  holiday: feriado festivo
  accessibility: silla_de_ruedas accesible rampa
  pain: dolor duele
  extra: extra adicional
  private: particular privado individual
