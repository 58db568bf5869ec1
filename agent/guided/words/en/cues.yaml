# Regular expressions over plain text: whole words, in lower case, without accents. Each line is an alternative.
# A cue names a kind of wording. A question that is missed gets a menu, and needs no cue of its own.

# Requests
price: 'how much(?! time| longer)|prices?|pricing|costs?|rates|charge|quote'
terms: 'discounts?|promo|instal+ments?|up front'
details: 'includ\w+|how does|works?$|details|(?:know|tell me) more|difference'
catalogue: 'catalog|catalogue|menu|options|plans|products|services|courses|packages|models|recommend|what do you (?:sell|offer|have)'
circumstance: 'who|where|when|why|how(?! much)'
cheapest: 'cheapest|(?:anything|something) cheaper'
bot: |
  (?:are you|is this|is it|(?:talking|speaking|chatting) (?:to|with))(?: an?)?(?: real)? (?:robot|bot|chatbot|ai|machine|automated|human|person|real)(?! estate)
  (?:who (?:are you|is this)|what is your name)$
resume: '^(?:start|resume|unstop|subscribe)$|resubscribe|opt (?:me )?(?:back )?in|(?:message|text|contact) me again|changed my mind'
bid: |
  (?:would|will|can|could) you (?:do|take|accept)|how about|i (?:can|will|could|would) (?:pay|do|give you|offer)
  (?:take|buy|do) it for|make it
elsewhere: 'currently|right now|elsewhere|another|other'
commits: '(?:want|like) to (?:book|buy$|sign up)|buy (?:the|this|that|it)|i will (?:take|buy|sign)|sign me up|it is a deal'
condition: 'if|with'
a_person: 'human|live agent|representative'
no_person: '(?:no need (?:for|to talk to)|do not (?:need|want)(?: to talk to)?) an? (?:human|agent|person)'
refuses_something_else: 'do not want to (?:spend|pay|wait|lose|waste|miss|feel|risk) \w+'
goodbye: 'bye|goodbye|see you'

# What is wanted stands between these two.
wants: '(?:buy|purchase|order|looking for)(?! (?:for|with|by|from|if|and) )|(?:want|take|need|would like|prefer|go with|interested in)(?= (?:the|an?) )'
aside: 'for|with|by|in|on|at|that|because|if|but'
# An offer that is pointed to or turned down without its name, so not surely the one in hand.
another: |
  (?:want|take|buy|prefer|go with|link (?:to|for)) the (?:other|one|cheap\w+)|not (?:this|that) one
# To want one of these is to want the offer in hand.
the_deal: 'card|invoice|payment|checkout|subscription|contract|booking'
# Words that name nothing, beyond those that search leaves out.
neutral: |
  want|need|like|get|go|send|give|tell|know|see|saw|buy|take|order|pay|sell|offer|prefer|interested|information|much|more|one|ones
  today|now|right|away|still|all|each|other|between|total|link|deal|plan|course|package|product|service|option|ad|both|actually|let

# Picks from a menu
first: 'first|1st|^one$'
second: 'second|2nd|^two$'
third: 'third|3rd|^three$'
fourth: 'fourth|4th|^four$'
fifth: 'fifth|5th|^five$'
last: 'last'
none_of_them: 'none(?: of \w+)?|neither'
around_a_pick: 'the|i|will|would|want|like|take|go with|option|number|please|about|buy|(?<=\w )one'

# Answers
introduces: 'my name is|^name(?: is)?'
may_introduce: 'i am|this is|call me'
title: 'dr|mrs?|ms|miss|it is'
about_oneself: 'i am|i live|i want|i need|i prefer|i have|moved|actually|i meant'
not_ones_own: 'my (?:mother|father|sister|brother|friend)|used to|moved from|instead of|except'
preamble: '(?:i |we )?(?:want|need|would like)(?: to)?|i am looking for|i live in|i am from|i (?:think|guess)|because|it is|and|but'
no_answer: '^(?:what a|how|too) \w+$|know more|(?:more )?information$|saw your|a question|i am interested$'
around_a_number: 'about|around|roughly|maybe|only|just|up|between|think|now|have|pay|spend|actually|i meant?|yes'
zero: 'none'
a_time: 'age|old|long'
corrects: 'i meant?|my mistake|typo|actually'
after_a_name: '^(?:\w+ ){1,2}here$'
# Neither a goal nor a difficulty: only a number or a time, a pause, a correction, an exclamation or the weather.
no_wish: |
  ^(?:(?:\d+(?:[ap]m|:\d+)?|(?:mon|tues|wednes|thurs|fri|satur|sun|to)day|tomorrow|morning|afternoon|evening|[ap]m|on|at|or)(?: |$))++$
  ^(?:hold|hang) on|^wait$|^(?:just )?(?:a|one) (?:sec|second|minute|moment)|be right back|brb|^i am (?:back|driving|in a meeting)$
  ^(?:i meant|my mistake|what an?)|(?:weather|raining|hot|cold|sunny)(?: \w+){0,2} today
spelling: 'with (?:an?|one|two|double) [b-z]$|spelled with'
# With one of these, words that follow our question are no answer to it.
pushes_back: 'your?|expensive|pricey|afford|think about|scam|not (?:right )?now|(?:ask|talk to) my|later$'
leaves: 'interested|thanks|thank you|never ?mind|forget it|already (?:bought|found|signed)'
other_business: 'my (?:order|account)|refund|wrong (?:number|person|chat)|hiring|my (?:cv|resume)|cancel|reschedule|password|we offer|partnership'

# Hand-over rules
emergency: |
  (?:can not|trouble|struggling to) breath\w+|fainted|passed out|having a seizure|(?:will not|not) stop bleeding|bleeding (?:a lot|badly|heavily)
  poisoned|(?:on|caught) fire|smells? (?:of |like )?(?:gas|burning)|electric shock
symptom: 'pain|painful|hurts?|hurting|swollen|swelling|bleed\w*|fever|pus|infect\w+|rash|reaction|vomit\w*|throwing up|burn(?:s|ed|ing)|itch\w+|blisters?|numb|dizzy|sick|injured'
after_a_treatment: |
  (?:had|got|did|used|took|ate|applied)\b.{0,60}\b(?:yesterday|today|last night|this morning|days? ago|from you|your)
  (?:after|since) (?:the |my |i |he |she |your )?(?:us\w+|tak\w+|took|eat\w+|ate|procedure|surgery|treatment|session|appointment|visit|product)
supposing: 'if|will(?! not)|would|does it|can it|could|risk|afraid|cause|avoid'
our_doing: 'your?|order\w*|delivery|package|bought|paid|arrived|charged'
complains: '(?:make|file|have) a complaint|want to complain|want (?:my money back|a refund)'
paid: '(?:i|just|already|have) paid(?! (?:too|a lot|for an?))|(?:sent|made) the (?:payment|transfer|money)|payment (?:is )?(?:sent|done|made)|here is (?:the|my) receipt|^paid$'

# Orders
takes: 'i (?:want|need|will take|would like)|add|make it'
removes: 'remove|take (?:out|off)|drop'
as_well: 'also|too|another'
cancels_order: 'cancel'
pix_code: 'pix (?:code|key)'
order_status: 'my (?:order|purchase)'
picture: 'photos?|pictures?|pics?'
unit: 'years?|months?|days?|hours?|oz|lbs?'
two: 'two'
three: 'three'
four: 'four'
five: 'five'

# Appointments
books: 'book|schedule|any (?:free )?(?:slots?|times?)'
changes_to: 'move|change|switch'
for_two: 'for (?:(?:my|the|us) )*(?:2|two|both)(?! (?:pm|am|o)\b)'
moves_it: 'reschedule|move (?:it|my)|postpone'
confirms: 'i confirm|confirmed|will be there'
cannot_come: 'cannot|can not|can ?t'
runs_late: 'late|delayed'
my_appointment: 'confirmed|my (?:appointment|booking)'
from_then: 'after|from'
until_then: 'before|until'
in_the_morning: '(?<!good )morning|early'
in_the_afternoon: '(?<!good )afternoon'
in_the_evening: '(?<!good )evening'
