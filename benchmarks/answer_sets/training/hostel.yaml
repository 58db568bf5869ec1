language: es
documents:
  guide.md: |
    # Cabañas Los Arrayanes

    Estamos en el kilómetro 7 de la avenida Bustillo, en Bariloche, a 200 metros del lago. El aeropuerto queda a 30 minutos.

    ## Tarifas por noche

    | Cabaña | Capacidad | Precio |
    |---|---|---|
    | Coihue | 2 personas | $ 85.000 |
    | Ciprés | 4 personas | $ 120.000 |
    | Alerce | 6 personas | $ 165.000 |

    La estadía mínima es de 2 noches. Los menores de 3 años no pagan.

    ## Servicios

    - Desayuno casero incluido, de 8 a 10:30
    - Wifi de fibra óptica
    - Piscina climatizada todo el año
    - Cochera cubierta sin cargo
    - Cocina equipada y parrilla en cada cabaña
    - Ropa de cama y toallas

    ## Reservas

    Para reservar pedimos una seña del 30% por transferencia. El saldo se abona al llegar, en efectivo o con tarjeta, hasta
    en 3 cuotas.

    ## Preguntas frecuentes

    ### ¿A qué hora es el check-in?

    El ingreso es desde las 15 y la salida hasta las 10.

    ### ¿Aceptan mascotas?

    Sí, de hasta 15 kilos, con un cargo de $ 10.000 por estadía.

    ### ¿Puedo cancelar?

    Devolvemos la seña si avisás con 14 días de anticipación.

    ### ¿Se puede fumar?

    Solo en el jardín.

    ### ¿Tienen traslado?

    Sí, desde el aeropuerto, por $ 25.000 el viaje.
answerable:
  donde estan ubicados?: Bustillo
  queda lejos del lago?: 200 metros
  cuanto sale la cabaña para 4?: '120.000'
  precio de la alerce?: '165.000'
  cuanto cuesta la noche?: '85.000'
  puedo quedarme una sola noche?: 2 noches
  los bebes pagan?: menores de 3
  incluye desayuno?: Desayuno
  hay internet?: Wifi
  tienen pileta?: Piscina
  hay estacionamiento?: Cochera
  se puede cocinar?: Cocina
  hay q llevar toallas?: toallas
  como reservo?: seña del 30
  aceptan tarjeta?: tarjeta
  se puede en cuotas?: 3 cuotas
  a que hora hay que salir?: hasta las 10
  puedo ir con mi perro?: 15 kilos
  si cancelo me devuelven la plata?: 14 días
  se permite fumar?: jardín
  me buscan en el aeropuerto?: '25.000'
  que formas de pago tienen?: efectivo
unanswerable:
  - tienen spa?
  - aceptan bitcoin?
  - alquilan esquies?
  - hay gimnasio?
  - el desayuno es sin gluten?
  - cuanto cuesta la cena?
  - hacen excursiones?
  - hay descuento para jubilados?
  - tienen cuna?
  - que profundidad tiene la piscina?
  - organizan bodas?
