language: es
documents:
  flores.md: |
    # Florería Jazmín
    Estamos en Calle Morelos 45, Coyoacán. Abrimos de lunes a sábado de 9:00 a 19:00.
    ## Envíos
    Entregamos en toda la Ciudad de México. El envío cuesta $90. Los pedidos hechos antes de las 13:00 llegan el mismo día.
    ## Precios
    | Producto | Precio |
    |---|---|
    | Ramo de 12 rosas | $450 |
    | Ramo de girasoles | $380 |
    | Orquídea blanca | $690 |
    ## Pagos
    Aceptamos tarjeta, efectivo y transferencia. Emitimos factura si la pides el mismo mes.
    ## Otros
    Decoramos bodas y eventos con un anticipo del 50%. Todos los ramos incluyen una tarjeta con dedicatoria. Si las flores llegan marchitas, las reponemos sin costo.
answerable:
  a q hora cierran?: '19:00'
  cuanto cuesta el ramo de rosas?: '450'
  cuanto sale el envio: '90'
  cuanto tarda en llegar?: mismo día
  dan factura?: factura
  donde estan ubicados: Morelos
  hacen arreglos para bodas?: bodas
  hacen envios?: Entregamos|envío
  precio de la orquidea: '690'
  puedo pagar con tarjeta?: Aceptamos
unanswerable:
- tienen tulipanes?
- envian a Puebla?
- aceptan paypal?
- venden chocolates?
- cuanto cuesta una corona funebre?
