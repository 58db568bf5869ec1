# Each key lists ways to say one thing, used in turn. {you} is ", Ana", or nothing while the name is unknown.
hello: ["Hi{you}!"]
intro: ["Thanks for contacting {shop}."]
intro_named: ["This is {agent} from {shop}."]
hello_again: ["Hi{you}!", "Hello{you}!", "Hi again{you}!"]
welcome_back: ["Hi{you}, good to hear from you again!", "Welcome back{you}!"]
carry_on: ["Last time we talked about {offer}.", "We left off at {offer}."]
resumed: ["Done{you}, we can talk here again.", "Good to have you back{you}! Your messages are on again."]
from_ad: ["Glad you saw our ad."]
from_ad_offer: ["Glad you saw our ad about {offer}."]
nice_to_meet: ["Nice to meet you{you}!"]
noted: ["Got it.", "Thanks{you}.", "Noted.", "All right."]
all_right: ["All right{you}.", "Sure.", "Okay."]
corrected: ["Corrected{you}.", "Thanks{you}, I've updated that."]
welcome: ["You're welcome!", "My pleasure!", "Any time!"]
again: ["Sure{you}.", "Of course.", "Right{you}.", "Okay.", "No problem.", "All right.", "Certainly.", "Very well{you}."]
got_file: ["Thanks, I've received the file. The team will check it.", "It's here, thank you! The team will look it over."]
got_media:
  - "I've received what you sent. I can't open it here, but it stays in the chat for the team to see."
  - "That came through. I only read text, but the team can see it."
got_receipt: ["I've received the file. I can't open it here, so if it's a receipt, the team will be the ones to confirm payment."]
ask_for_text_audio:
  - "I couldn't listen to your voice note. Could you type it for me, please?"
  - "Sorry{you}, I can't play audio right now. Would you send it as text?"
ask_for_text:
  - "I couldn't open that message. Could you send it as text, please?"
  - "That message didn't open for me. Would you type what you need?"
bot:
  - "I'm the virtual assistant at {shop}. If you'd rather talk to a person, just ask."
  - "This chat is automated: I'm a virtual assistant. Say the word and I'll get a person."
why_ask: ["It only helps me look after you, and it's up to you."]
speaks: ["Yes, we can talk in English."]
unknown:
  - "I don't have that information, and I'd rather not guess. I've noted your question for the team."
  - "I can't say for sure, so I've noted the question for the team."
unknown_part:
  - "As for “{question}”, I don't have that information; I've noted it for the team."
  - "On “{question}”, I can't say for sure, so I've noted it for the team."
unknown_rest: ["I can't say for sure about the rest, so I've noted it for the team."]
recalled: ["I do remember. You told me: “{words}”."]

ask_name: ["What's your name?", "Who am I speaking with?", "What should I call you?", "May I have your name?"]
ask_name_to_close: ["May I have your name?", "Could you tell me your name?"]
ask_goal: ["What are you looking for?", "What do you have in mind?", "What would you like to achieve?"]
ask_main_pain:
  - "And what's the main problem you want solved, or what matters most to you?"
  - "What matters most for you to solve?"
  - "Is anything getting in the way?"
ask_field: ["Could you tell me your {label}?", "May I have your {label}?"]
ask_choice: ["For {label}, which is it: {options}?", "As for {label}, would that be {options}?"]
number_of: ["number of {label}"]
label_city: ["city"]
label_budget: ["budget"]
label_email: ["email"]
label_phone: ["phone number"]
label_company: ["company"]
label_age: ["age"]
label_address: ["address"]
ask_file: ["Could you send me a photo or file of your {label}?", "Would you send your {label} here?"]
ask_again: ["Just so I can guide you better:", "Back to my question:", "So I can suggest the right option:"]
ask_to_close: ["Great, let's wrap this up.", "Almost there."]
confirm: ["Just to confirm, I have your {label} as {value}. Is that right?", "Before we go on, is your {label} {value}?"]
disqualify: ["Thanks for confirming{you}. Unfortunately we can't serve you in that case for now."]
disqualify_end: ["If anything changes, just message us.", "Thank you for getting in touch!"]

cash: ["up front"]
instalments: ["{count} payments of {each}"]
units: ["per month", "per year", "per week", "per day", "per hour", "per person", "per class", "per session"]
or: ["or"]
price: ["{offer} is {price}.", "The price of {offer} is {price}.", "{offer} comes to {price}."]
price_alone: ["It's {price}.", "The price is {price}."]
price_ways: ["You can also pay {ways}.", "If you prefer, it's {ways}."]
price_range: ["Prices run from {low} to {high}, depending on your case.", "It depends on the option: from {low} up to {high}."]
price_same: ["The price is {low}.", "It comes to {low}."]
price_depends: ["The price depends on what you're looking for."]
price_unfit: ["For your case, the team would have to work out the price."]
catalogue: ["Here's what we offer:", "These are the options:", "You can choose from:"]
catalogue_more: ["And {count} more."]
among_others: ["Among others."]
discount: ["The best deal on {offer} is {price}.", "{offer} costs less this way: {price}."]
discount_later: ["The terms depend on the option you choose.", "That varies with the option."]
discount_none: ["The price I have for {offer} is {price}.", "The list price of {offer} is {price}."]

reflect_goal: ["From what you tell me{you}, {goal}."]
reflect_both: ["From what you tell me{you}, {goal} and {pain}."]
reflect_pain: ["From what you tell me{you}, right now {pain}."]
reflect: ["Thanks for telling me{you}.", "That helps{you}, thank you."]
pain_clause: ["{pain}"]
pain_thing: ["the sticking point is {pain}"]
goal_action: ["you want to {goal}"]
goal_thing: ["you're after {goal}"]
goal_topic: ["your focus is {goal}"]
pitch: ["My suggestion for you is {offer}.", "For your case, I'd go with {offer}."]
pitch_changed: ["In that case, the option is {offer}.", "Then take a look at {offer}."]
pitch_named: ["About {offer}:"]
pitch_items: ["Here's what we have for you:"]
pitch_nothing: ["I can answer questions about what we offer, and the team can put together the best option for you."]
what_to_know: ["What would you like to know first?"]
what_interests: ["Which interests you most?"]
anything_else: ["Anything else I can help with?", "Is there anything else you'd like to know?"]
opinion: ["How does that sound?", "Does that work for you?", "What do you think?"]
choose: ["Which one suits you best?", "Which of these do you prefer?", "Which one interests you most?"]
glad: ["Glad to hear it{you}!", "Great!", "Perfect{you}!"]
propose_link:
  - "Shall I send you the link to get started?"
  - "Would you like the link to go ahead?"
  - "Ready to go ahead? Say the word and I'll send the link."
propose_seller:
  - "Shall I get someone from the team to finalize it with you?"
  - "Would you like me to pass your request to the team to wrap up?"
  - "Ready to go ahead? Say the word and I'll bring in the team for the details."
probe:
  - "No rush{you}. What are you still unsure about?"
  - "That's fine. What would it take for this to work for you?"
  - "I understand. What matters most in your decision?"
stand_by:
  - "If any question comes up, just ask."
  - "I'm here if you need anything."
  - "Whenever you want to continue, let me know."
  - "Message me any time."
  - "Happy to help with anything else."
  - "You know where to find me."
  - "Just write if you need a hand."
  - "Take your time, I'll be here."

early_price: ["I understand, price matters. I'll keep that in mind in my suggestion.", "I've noted that price is important to you."]
objection_price: ["I understand{you}, it has to fit your budget.", "It makes sense to weigh the cost."]
objection_timing: ["No problem{you}, think it over.", "I understand, there's no rush."]
objection_trust: ["It's fair to want to be sure first{you}.", "I understand, and I'd rather you decide with no doubts."]
objection_authority: ["Of course{you}, it's worth deciding together.", "It makes sense to talk it over first."]
objection_competitor: ["Comparing is wise{you}. Look at what each option includes, as well as the price.", "I understand, it's good to have something to compare."]
objection_fit: ["I understand{you}, it has to suit your case.", "That's a fair doubt."]
after_price: ["Would you like someone from the team to go over the terms with you?", "Shall I ask the team to look for an option that fits?"]
after_timing: ["When would be a good time for you?", "Which day should I check back with you?"]
after_trust: ["What would help you feel sure?", "Is there anything I can clear up?"]
after_authority: ["What information would help in that conversation?", "Which day should I check back with you?"]
after_competitor: ["What matters most in your comparison?", "Is there a point you'd like to compare?"]
after_fit: ["What would you need to be different?", "Which part are you unsure about?"]
price_holds: ["Would you like to go ahead even so?", "Does it still work for you?"]
does_it_help: ["Does that help?", "Would that make it easier?"]
after_deal: ["Shall we go ahead on those terms?", "Would that work to get you started?"]
concession: ["To help, I can offer a special price on {offer}: {price}.", "The best I have for {offer} is {price}."]
cheaper: ["If it helps, we also have {offer} at {price}.", "A lower-priced option is {offer}, at {price}."]
cheapest: ["The most affordable option is {offer}, at {price}."]
price_lowest: ["{offer}, at {price}, is already our lowest-priced option."]
counter_yes: ["That works{you}: I can do {offer} for {price}.", "It fits: {offer} comes to {price}."]
counter_no:
  - "I can't do that price{you}. The best I can do on {offer} is {price}."
  - "Thanks for the offer, but my limit on {offer} is {price}."
counter_unknown: ["I can't negotiate prices here{you}.", "Only the team can consider a different price."]

close: ["Great{you}!", "Done{you}!", "Perfect{you}!"]
close_link: ["You can finish here: {link}", "Here's the link: {link}"]
close_offer_link: ["Here's the link for {offer}: {link}", "You can get {offer} here: {link}"]
close_concession:
  - "The price we agreed is {price}. If the link shows another, wait for the team to adjust it before you pay."
close_others: ["If you'd rather have {options}, just tell me."]
paid: ["Thanks for letting me know{you}! I can't see payments here; the team confirms them."]
call_back: ["Agreed{you}, I'll message you {when}.", "Noted{you}: I'll get back to you {when}."]
lose: ["That's fine{you}, thanks for your time! If you change your mind, just message us.", "No problem{you}. We're here if you need us later."]
courtesy: ["Thank you{you}! Take care.", "All the best{you}!", "Until next time!"]
opt_out: ["Understood, we won't message you again. If you ever want to hear from us, just ask here."]

handoff_asked_for_person: ["Of course{you}! I'm passing this chat to a person on the team."]
handoff_repeated_objection: ["I understand{you}, this point matters. I'm asking someone on the team to look at it with you."]
handoff_no_answer: ["I can't answer that one for sure either{you}, so I'm asking someone on the team."]
handoff_ready_to_close: ["I'm passing your request to the team to finalize with you."]
handoff_no_offer_fits: ["Your case calls for something other than the options I have{you}, so I'm asking someone on the team."]
handoff_missing_field: ["That's fine{you}. I'm asking someone on the team to sort out the missing detail with you."]
handoff_customer: ["I've got your message{you} and I'm passing it to the team."]
handoff_not_sales: ["Thanks for getting in touch! I'm forwarding your message to the team."]
handoff_model_refused: ["I'm asking someone on the team to continue with you."]
back_soon: ["You'll get a reply here as soon as possible.", "We'll answer right here as soon as we can."]
back_at: ["We're closed right now; the team is back {when}.", "The team returns {when} and will reply here."]
today: ["today at {time}"]
tomorrow: ["tomorrow at {time}"]
on_day: ["on {weekday}, {date}, at {time}"]

follow_hello: ["Hi{you}!", "Hello{you}!", "Hi{you}, just checking in."]
follow_agreed: ["As agreed, I'm getting in touch today, {date}.", "It's {date}, the day we agreed to talk."]
follow_early:
  - "Can I still help? With a detail or two more, I can suggest the best option."
  - "We stopped halfway. Would you like to pick up where we left off?"
  - "If you're still interested, just reply here."
follow_present:
  - "Have you had a chance to think about {offer}?"
  - "Any questions left about {offer}?"
  - "If you're still interested in {offer}, let me know."
follow_objection:
  - "I've kept in mind what you said about {offer}. Can I clear anything else up?"
  - "Where did you land on {offer}?"
  - "If you'd like to go over {offer} again, I'm here."
follow_close:
  - "Did everything go well with {offer}?"
  - "Do you need a hand to finish with {offer}?"
  - "If anything got stuck at the last step, let me know."
our_talk: ["what we discussed"]

# What the agent asks the documents, to find something to sell with.
look_up_cost: ["price"]
look_up_catalogue: ["What do you sell?"]
look_up_price: ["Is there a discount?", "Can I pay in installments?"]
look_up_trust: ["guarantee, warranty, insured, first visit or trial free"]
look_up_about: ["tell me more"]
# Put before a bare date, so that it reads as a request to be called.
call_me: ["call me"]
