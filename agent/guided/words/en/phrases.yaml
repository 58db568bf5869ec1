# Each key lists ways to say one thing, used in turn. {you} is ", Ana", or nothing while the name is unknown.
hello: ["Hi{you}!"]
intro: ["Thanks for contacting {shop}."]
intro_named: ["This is {agent} from {shop}."]
hello_again: ["Hi{you}!", "Hello{you}!", "Hi again{you}!"]
welcome_back: ["Hi{you}, good to hear from you again!", "Welcome back{you}!"]
in_hand: ["We were talking about {offer}."]
resumed: ["Done{you}, we can talk here again.", "Good to have you back{you}! Your messages are on again."]
nice_to_meet: ["Nice to meet you{you}!"]
noted: ["Got it.", "Thanks{you}.", "Noted.", "All right."]
all_right: ["All right{you}.", "Sure.", "Okay."]
welcome: ["You're welcome!", "My pleasure!", "Any time!"]
again: ["Sure{you}.", "Of course.", "Right{you}.", "Okay.", "No problem.", "All right.", "Certainly.", "Very well{you}."]
got_file: ["Thanks, I've received the file. The team will check it.", "It's here, thank you! The team will look it over."]
got_media:
  - "I've received what you sent. I can't open it here, but it stays in the chat for the team to see."
  - "That came through. I only read text, but the team can see it."
ask_for_text_audio:
  - "I couldn't listen to your voice note. Could you type it for me, please?"
  - "Sorry{you}, I can't play audio right now. Would you send it as text?"
ask_for_text:
  - "I couldn't open that message. Could you send it as text, please?"
  - "That message didn't open for me. Would you type what you need?"
bot:
  - "I'm the virtual assistant at {shop}. If you'd rather talk to a person, just ask."
  - "This chat is automated: I'm a virtual assistant. Say the word and I'll get a person."
unknown:
  - "I don't have that information, and I'd rather not guess. I've noted your question for the team."
  - "I can't say for sure, so I've noted the question for the team."
unknown_staff: ["Let me check that and get back to you."]
not_sure:
  - "I'm not sure of the answer. Would one of these help? Reply with its number:"
  - "The answer may be in one of these. Just send the number:"
closest: ["This is the closest I found. Reply with a number:", "Would it be one of these? Just send the number:"]
not_found: ["I couldn't find that among our options."]
not_understood:
  - "I'm not sure I understood. If you'd rather have a person, write “human”."
  - "Sorry, I didn't get that. To reach the team, write “human”."
a_person: ["Talk to a person"]
more_options: ["See other options"]
how_to_help: ["How can I help?", "What can I do for you?"]
waiting: ["The team has been told and will reply here.", "Your message is with the team, who have been told."]

ask_name: ["What's your name?", "Who am I speaking with?", "What should I call you?", "May I have your name?"]
ask_goal: ["What are you looking for?", "What do you have in mind?", "What would you like to achieve?"]
ask_main_pain:
  - "What's the main problem you want solved, or what matters most to you?"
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
ask_to_close: ["Great, let's wrap this up.", "Almost there."]
confirm: ["Just to confirm, I have your {label} as {value}. Is that right?", "Before we go on, is your {label} {value}?"]
disqualify: ["Thanks for confirming{you}. Unfortunately we can't serve you in that case for now."]
disqualify_end: ["If anything changes, just message us.", "Thank you for getting in touch!"]

cash: ["up front"]
instalments: ["{count} payments of {each}"]
or: ["or"]
price: ["{offer} is {price}.", "The price of {offer} is {price}.", "{offer} comes to {price}."]
price_alone: ["It's {price}.", "The price is {price}."]
price_ways: ["You can also pay {ways}.", "If you prefer, it's {ways}."]
item_price: ["{item} costs {price}."]
off_sale: ["{offer} is not on sale at the moment."]
catalogue: ["Here's what we offer. Reply with a number to hear more:", "These are the options. Just send the number:"]
choose: ["Which would you like? Reply with its number:", "Which suits you best? Just send the number:"]
cheaper: ["If it helps, compare the lower-priced options. Reply with a number:"]
discount: ["The best deal on {offer} is {price}.", "{offer} costs less this way: {price}."]

pitch: ["My suggestion for you is {offer}.", "For your case, I'd go with {offer}."]
pitch_first: ["A good place to start is {offer}."]
see_others: ["To see the others, write “options”."]
pitch_named: ["About {offer}:"]
pitch_nothing: ["I can answer questions about what we offer, and the team can put together the best option for you."]
what_to_know: ["What would you like to know first?"]
what_interests: ["Which interests you most?"]
anything_else: ["Anything else I can help with?", "Is there anything else you'd like to know?"]
opinion: ["How does that sound?", "Does that work for you?", "What do you think?"]
propose_link:
  - "Shall I send you the link to get started?"
  - "Would you like the link to go ahead?"
  - "Ready to go ahead? Say the word and I'll send the link."
propose_seller:
  - "Shall I get someone from the team to finalize it with you?"
  - "Would you like me to pass your request to the team to wrap up?"
  - "Ready to go ahead? Say the word and I'll bring in the team for the details."
propose_staff: ["Shall we go ahead?"]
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

objection_price: ["I understand{you}, it has to fit your budget.", "It makes sense to weigh the cost."]
objection_timing: ["No problem{you}, think it over.", "I understand, there's no rush."]
objection_trust: ["It's fair to want to be sure first{you}.", "I understand, and I'd rather you decide with no doubts."]
objection_authority: ["Of course{you}, it's worth deciding together.", "It makes sense to talk it over first."]
objection_competitor: ["Comparing is wise{you}. Look at what each option includes, as well as the price.", "I understand, it's good to have something to compare."]
objection_fit: ["I understand{you}, it has to suit your case.", "That's a fair doubt."]
after_timing: ["When would be a good time for you?", "Which day should I check back with you?"]
after_trust: ["What would help you feel sure?", "Is there anything I can clear up?"]
after_authority: ["What information would help in that conversation?", "Which day should I check back with you?"]
after_competitor: ["What matters most in your comparison?", "Is there a point you'd like to compare?"]
after_fit: ["What would you need to be different?", "Which part are you unsure about?"]
price_holds: ["Would you like to go ahead even so?", "Does it still work for you?"]
after_deal: ["Shall we go ahead on those terms?", "Would that work to get you started?"]
concession: ["To help, I can offer a special price on {offer}: {price}.", "The best I have for {offer} is {price}."]
counter_yes: ["That works{you}: I can do {offer} for {price}.", "It fits: {offer} comes to {price}."]
counter_no:
  - "I can't do that price{you}. The best I can do on {offer} is {price}."
  - "Thanks for the offer, but my limit on {offer} is {price}."

close: ["Great{you}!", "Done{you}!", "Perfect{you}!"]
close_link: ["You can finish here: {link}", "Here's the link: {link}"]
close_offer_link: ["Here's the link for {offer}: {link}", "You can get {offer} here: {link}"]
close_concession:
  - "The price we agreed is {price}. If the link shows another, wait for the team to adjust it before you pay."
call_back: ["Agreed{you}, I'll message you {when}.", "Noted{you}: I'll get back to you {when}."]
lose: ["That's fine{you}, thanks for your time! If you change your mind, just message us.", "No problem{you}. We're here if you need us later."]
courtesy: ["Thank you{you}! Take care.", "All the best{you}!", "Until next time!"]
opt_out: ["Understood, we won't message you again. If you ever want to hear from us, just ask here."]

handoff_asked_for_person: ["Of course{you}! I'm passing this chat to a person on the team."]
handoff_repeated_objection: ["I understand{you}, this point matters. I'm asking someone on the team to look at it with you."]
handoff_ready_to_close: ["I'm passing your request to the team to finalize with you."]
handoff_no_offer_fits: ["Your case calls for something other than the options I have{you}, so I'm asking someone on the team."]
handoff_missing_field: ["That's fine{you}. I'm asking someone on the team to sort out the missing detail with you."]
handoff_customer: ["I've got your message{you} and I'm passing it to the team."]
handoff_not_sales: ["Thanks for getting in touch! I'm forwarding your message to the team."]
handoff: ["I'm asking someone on the team to continue with you."]
handoff_thanks: ["I've got your message{you}."]
handoff_no_answer: ["I'm asking someone on the team to answer you."]
handoff_harm: ["I'm sorry{you}. I'm alerting the team right now."]
handoff_urgent_rule: ["I'm alerting the team right now{you}."]
handoff_complaint: ["I'm sorry about that{you}. I'm passing your case to a person on the team."]
handoff_payment_claimed:
  - "Thanks for letting me know{you}! I can't see payments here, so I'm asking the team to check."
handoff_seller_terms: ["As you've already discussed prices with the team{you}, I'm asking them to carry on with you."]
handoff_to_arrange: ["I'm asking someone on the team to arrange that with you{you}."]
back_soon: ["You'll get a reply here as soon as possible.", "We'll answer right here as soon as we can."]
back_at: ["We're closed right now; the team is back {when}.", "The team returns {when} and will reply here."]
emergency: ["If this is an emergency, don't wait: call the emergency services."]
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

variants: ["{offer} comes in:"]
pictures: ["Here is what I have of {offer}."]
cart_unseen: ["I got your cart, but WhatsApp does not show me its items. Which are they?"]
propose_order: ["Would you like to order it?"]
order_menu: ["Answer with the number:"]
order_confirm: ["Place the order"]
order_quantity: ["Change a quantity or remove an item"]
order_more: ["Add another item"]
order_cancel: ["Drop the order"]
order_change: ["How shall we go on with your order? Answer with the number:"]
order_review: ["See the order and finish"]
order_add: ["What next? Answer with the number:"]
order_add_it: ["Add {offer}"]
order_which: ["Of which item? Answer with the number:"]
order_how_many: ["How many? Answer with the number:"]
order_remove: ["Remove it from the order"]
order_variant: ["{item}: which one? Answer with the number:"]
order_instead: ["What would you like instead? Answer with the number:"]
order_unknown: ["I could not find “{item}” among our products."]
order_no_such_option: ["We do not have {item}."]
order_sold_out: ["{item} is sold out for now."]
order_too_many: ["Of {item}, I can do {count} at most."]
order_place: ["Which district or town is it going to?"]
order_places: ["Where is it going? Answer with the number, or write the place:"]
order_dropped: ["All right{you}, I have dropped the order. Write any time."]
order_is_awaiting_payment: ["Order no. {number} is reserved, and awaits payment."]
order_is_claimed: ["Order no. {number} is reserved, and the team will check the payment."]
order_is_paid: ["Order no. {number} is paid. For news of its delivery, ask for a person."]
order_is_cancelled: ["Order no. {number} is cancelled."]
order_is_refunded: ["Order no. {number} was refunded."]
