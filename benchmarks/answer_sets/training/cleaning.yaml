language: en
documents:
  guide.md: |
    # Bright Nest Cleaning

    We are a family-run home cleaning company serving Austin, Round Rock and Cedar Park. Our office is open Monday to
    Saturday, 8am to 6pm.

    ## Prices

    | Service | Price | Typical time |
    |---|---|---|
    | Standard clean | $120 | 2 hours |
    | Deep clean | $240 | 4 hours |
    | Move-out clean | $320 | 5 hours |
    | Oven add-on | $35 | 30 minutes |

    Weekly customers save 15%. We take Visa, Mastercard and Zelle, and charge after the visit. Tips are welcome but never expected.

    ## What a standard clean covers

    - Dusting and vacuuming
    - Mopping hard floors
    - Kitchen counters and bathrooms

    We do not wash exterior windows or remove mold.

    ## Our team

    Every cleaner is background-checked and insured up to $1 million. They work in pairs and bring all supplies and equipment.
    Our products are plant-based and safe for pets and babies.

    ## FAQ

    ### Do I need to be home?

    No. Most customers leave a key or a door code.

    ### How do I book?

    Book online at example.com/nest or by text, at least two days ahead.

    ### What is your cancellation policy?

    Cancel or reschedule free up to 24 hours before. After that there is a $40 fee.

    ### What if I'm not happy?

    Tell us within 48 hours and we will re-clean for free.

    ### Is there a contract?

    No, you can stop at any time.
answerable:
  what areas do you cover?: Austin
  do u come to round rock?: Round Rock
  what are your hours?: 8am
  open saturdays?: Saturday
  how much is a deep clean?: '240'
  price for moving out?: '320'
  how long does a standard clean take?: 2 hours
  can you do the oven too?: '35'
  any discount if i book every week?: 15%
  can i pay by card?: Visa
  do you take zelle?: Zelle
  should i tip?: Tips
  whats included in the standard clean?: Dusting
  do you do windows?: windows
  are you insured?: insured
  how many people come?: pairs
  do i have to provide supplies?: supplies
  is it safe for my dog?: pets
  do i have to be there?: key
  how can i schedule?: Book online
  what if i need to cancel?: 24 hours
  is there a satisfaction guarantee?: re-clean
  am i locked into a contract?: any time
  when do i pay?: after the visit
unanswerable:
  - do you take paypal?
  - do you clean pools?
  - how much for carpet shampooing?
  - do you serve houston?
  - are you hiring?
  - do you sell gift cards?
  - can you do laundry?
  - is there a senior discount?
  - do your cleaners speak spanish?
  - do you mow lawns?
  - what vacuum brand do you use?
  - who owns the company?
