language: en
documents:
  soft.md: |
    # Ledgerly help
    Ledgerly is invoicing software for freelancers and small teams.
    ## Plans
    | Plan | Price per month | Users | Storage |
    |---|---|---|---|
    | Solo | $12 | 1 | 5 GB |
    | Team | $39 | 10 | 50 GB |
    | Business | $99 | Unlimited | 500 GB |

    Paying yearly saves 20%. Every plan starts with a 14-day free trial, and no card is needed. Registered charities get 50% off.
    ## Billing
    We take Visa, Mastercard and PayPal. You can cancel at any time from the settings page. We refund annual plans within 30 days of purchase.
    ## Integrations
    Ledgerly connects to Stripe, QuickBooks and Slack. A REST API is available on the Business plan.
    ## Data
    Your data is encrypted and stored in Frankfurt. Backups run every night. You can export everything to CSV or PDF.
    ## Support
    Support answers by chat Monday to Friday, 9am to 6pm CET. There are apps for iOS and Android. The interface is available in English, French and German.
answerable:
  any discount for nonprofits?: 50%
  can I get my money back?: 30 days
  can i download my data?: export
  can i pay with paypal: PayPal
  do u have a mobile app: iOS
  do you have an api: REST
  does it work with quickbooks?: QuickBooks
  how do i cancel: cancel at any
  how many users on team?: '10'
  how much is the team plan?: '39'
  is it cheaper if i pay annually?: 20%
  is my data safe?: encrypted
  is there a free trial?: 14-day
  what are your support hours: 9am
  what languages do you support?: French
  where is my data stored?: Frankfurt
unanswerable:
- does it integrate with xero?
- do you do payroll?
- can i pay in bitcoin?
- is it available in spanish?
- how much is the enterprise plan?
- do you have a student discount?
- can i self host it?
