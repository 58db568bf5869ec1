# See pt-BR.yaml for what each key means.
short: {u: you, ur: your, r: are, pls: please, plz: please, hrs: hours, appt: appointment, wat: what, whats: what,
  hw: how, thx: thanks, info: information, dont: do not, cant: can not, im: i, ya: you, wknd: weekend, mo: month,
  tho: though, abt: about, ppl: people, mins: minutes, hr: hour, wk: week, bday: birthday}
unstemmed: university organic
exact: paypal visa mastercard amex cash cheque debit android iphone monday tuesday wednesday thursday friday venmo zelle
  klarna bitcoin
filler: hi hello hey good_morning good_afternoon please thanks want wanted know wondering question tell can could may
  possible guys offer provide like happen happens ok okay usually roughly exactly got get kind anything something
  someone should information don doesn let too by_any_chance possibly maybe anyone somebody anybody anywhere somewhere
  able curious interested looking_for thing things stuff sorry excuse yeah well
light: accept take use need required must receive sell buy order come go make give bring send put pick choose work run
  product service shop store company school course clinic gym plan customer member person option way type after before
  today day time week month other new first own maximum minimum limit many much long policy rule out off over into using
  taking making coming having fit keep find look see show ask try_out handle manage provide cover apply add stay leave
  wait lose move turn hold carry sit stop happen require mean expect arrange sort good best better big small same
  different next last few several about around ever always never again else actually currently tomorrow place area staff
  friend family process detail method benefit difference total spend investment expensive cheap cheapest range list
  ballpark estimate idea available allowed allow still really near house home year old son daughter wife husband finish
  end later early become believe bother consider continue decide depend drop feel follow forget hear learn mind miss
  pass prefer prepare read recommend remember say serve set suggest supply talk think treat understand visit watch worry
  write suitable fine easy hard quick fast slow large little high low full whole single regular normal usual typical
  exact real proper necessary mandatory enough least most less both either once twice soon sooner ahead advance already
  yet while during until through name number amount part lot bit case reason business team office site job system
  situation mum mom dad partner parent grandson granddaughter brother sister everyone myself along back down away
meanings:
  overview: how_does_it_work how_it_works explain > about_us overview
  monthly: monthly > per_month a_month
  yearly: yearly annual > per_year a_year
  charity: charity nonprofit non_profit
  export: export download
  pregnancy: pregnant pregnancy
  price: price cost how_much charge fee rate pricing quote free complimentary
  duration: how_long how_soon how_fast how_quickly how_many_days duration turnaround lead_time > takes lasts
  hours: when_are
    hours what_time open opening close closed closing what_days opening_hours timetable
  address: address where_are_you located location based directions > street avenue road
  payment: payment pay > card cash paypal transfer visa mastercard cheque zelle venmo charge
  instalments: instalments installments financing finance payment_plan split
  card: card credit_card > visa mastercard amex debit
  discount: discount promotion promo deal cheaper savings > off save coupon
  delivery: delivery deliver shipping ship arrive postage dispatch > courier
  pickup: pickup pick_up collect collection
  tracking: tracking track
  warranty: warranty guarantee defect faulty breaks broken satisfaction_guarantee > not_happy
  refund: refund return money_back send_it_back
  exchange: exchange swap change switch upgrade downgrade
  cancel: cancel cancellation quit terminate unsubscribe
  commitment: commitment contract lock_in locked_in minimum_term
  pause: pause freeze suspend on_hold
  booking: book booking appointment reserve reservation schedule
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
  included: included include come_with > covers
  size: size dimensions measurements how_big
  colour: colour color
  assembly: assembly assemble installation install setup set_up
  custom: custom customise customize personalised personalized bespoke
  emergency: emergency urgent
  security: secure security safe encrypted
  integration: integration integrate connect sync
  accessibility: wheelchair accessible step_free
  wifi: wifi wi_fi internet
  abroad: abroad international internationally overseas worldwide
  coverage: what_areas which_areas service_area what_cities which_cities > serving radius
  coupon: coupon voucher promo_code
  gift_card: gift_card gift_voucher gift_certificate
  deposit: deposit upfront down_payment
  damaged: damaged broken faulty defective cracked
  moving: moving move relocation
  weekly: weekly every_week each_week
  extra: extra additional add_on
  delay: late delay
  repair: repair fix mend
  rent: rent rental lease
  hiring: hiring vacancy careers
  equipment: equipment supplies tools gear
  vetted: vetted background_checked trustworthy
  qualified: qualified certified licensed accredited
  languages: language > english spanish french german
  elderly: senior elderly pensioner retired
  capacity: capacity how_many_people sleeps > people pairs
  private: private one_to_one one_on_one individual
  food: food meal > lunch dinner breakfast
  vegetarian: vegetarian veggie meat_free > vegan
  allergy: allergy allergic intolerance > gluten nut
  pool: pool swimming
  cooling: air_conditioning aircon ac
  toilet: toilet restroom bathroom
  made_of: material made_of fabric > cotton wood leather steel
  weight: weight weigh heavy > kg lbs
  wholesale: wholesale bulk
  pain: pain hurt painful
  recording: recorded recording replay
  second_hand: second_hand refurbished pre_owned
