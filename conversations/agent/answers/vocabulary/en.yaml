# See pt-BR.yaml for what each key means.
short: {u: you, ur: your, r: are, pls: please, plz: please, hrs: hours, appt: appointment, wat: what, whats: what,
  hw: how, thx: thanks, info: information, dont: do not, cant: can not, im: i, ya: you, wknd: weekend, mo: month}
unstemmed: university organic
exact: paypal visa mastercard amex cash cheque debit android iphone monday tuesday wednesday thursday friday
filler: hi hello hey good_morning good_afternoon please thanks want wanted know wondering question tell can could may
  possible guys offer provide like happen happens ok okay usually roughly exactly got get kind anything something
  someone should information don doesn let
light: accept take use need required must receive sell buy order come go make give bring send put pick choose work run
  product service shop store company school course clinic gym plan customer member person option way type after before
  today day time week month other new first own maximum minimum limit many much long policy rule out off over into
  using taking making coming having fit keep find look see show ask try_out handle manage provide cover apply add stay leave
  wait lose move turn hold carry sit stop happen require mean expect arrange sort good best better big small same different
  next last few several about around ever always never again else actually currently tomorrow place area staff friend
  family process detail method benefit difference total
  spend investment expensive cheap cheapest range list ballpark estimate idea
  available allowed allow still really near house home year old son daughter wife husband finish end later early
meanings:
  overview: how_does_it_work how_it_works explain > about_us overview
  monthly: monthly > per_month a_month
  yearly: yearly annual > per_year a_year
  charity: charity nonprofit non_profit
  export: export download
  pregnancy: pregnant pregnancy
  price: price cost how_much charge fee rate pricing quote free complimentary
  duration: how_long how_soon how_fast how_quickly how_many_days duration turnaround lead_time > takes lasts
  hours: hours what_time open opening close closed closing what_days schedule
  address: address where_are_you located location based directions > street avenue road
  payment: payment pay > card cash paypal transfer visa mastercard cheque
  instalments: instalments installments financing finance payment_plan split
  card: card credit_card > visa mastercard amex debit
  discount: discount promotion promo coupon deal cheaper > off saves
  delivery: delivery deliver shipping ship arrive postage dispatch > courier
  pickup: pickup pick_up collect collection
  tracking: tracking track
  warranty: warranty guarantee defect faulty breaks broken
  refund: refund return money_back send_it_back
  exchange: exchange swap change switch upgrade downgrade
  cancel: cancel cancellation quit terminate unsubscribe
  commitment: commitment contract lock_in locked_in minimum_term
  pause: pause freeze suspend on_hold
  booking: book booking appointment reserve reservation
  rebooking: reschedule rebook make_up
  trial: trial free_trial try test demo
  signup: sign_up signup join joining enrol enroll register registration
  start: start begin
  beginner: beginner from_scratch no_experience
  invoice: invoice receipt
  certificate: certificate diploma
  contact: contact reach > phone whatsapp email
  phone: phone call telephone
  support: support help assistance
  parking: parking park garage
  insurance: insurance insured insurer
  age: age how_old
  dog: dog puppy > pet animal
  cat: cat kitten > pet animal
  distance: far near close_to distance
  cleaning: clean wash
  email: email e_mail
  child: child children kid toddler baby
  pet: pet animal > dog cat
  weekend: weekend > saturday sunday every_day
  saturday: saturday > weekend every_day
  sunday: sunday > weekend every_day
  evening: evening night
  online: online remote virtual
  in_person: in_person face_to_face physical_store showroom
  mobile: mobile smartphone > iphone android ios
  app: app application
  teacher: teacher instructor tutor trainer coach
  people: people users seats students participants
  included: included include come_with
  size: size dimensions measurements how_big
  colour: colour color
  assembly: assembly assemble installation install setup set_up
  custom: custom customise customize personalised personalized bespoke
  emergency: emergency urgent
  security: secure security safe encrypted
  integration: integration integrate connect sync
  accessibility: wheelchair accessible step_free
  wifi: wifi wi_fi
  abroad: abroad international internationally overseas worldwide
