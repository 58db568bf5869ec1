"""A reading set in its conversation: what a bare date, a quoted message or a question about a price refers to."""

import re
from dataclasses import replace

from agent.answers import names_another_product
from agent.listening import asks_what_code_knows, lead_text
from agent.guided.reader.clauses import bounded, cut
from agent.guided.reader.features import concepts
from agent.guided.reader.local import read_locally
from agent.guided.reader.signals import ranked
from agent.guided.reader.spelling import plain
from agent.state import Incoming, Reading
from agent.state import BusinessSpec, Context, ConversationState
from agent.guided.voice import phrases
from leads.funnel import EARLY
from leads.vocabulary import Signal
from salesagent.text import fold

LONGEST_WISH = 200
SMALL_TALK = re.compile(
    r"\W*((oi+|ola|alo+|opa|e ai|tudo (bem|bom|certo)|(es)?ta ai|tem alguem( ai)?|hello|hi|hey|how are you"
    r"|(are )?you there|anyone there|hola|que tal|como estas|hay alguien|como assim|h[ae]i?n|o? ?que|what|huh|como"
    r"|what do you mean|serio|really|pode ser|ne|ok|sabe|entendeu|(pode|consegue) me ajudar|can you help( me)?"
    r"|(me )?puedes? ayudar(me)?|posso (fazer uma pergunta|tirar uma duvida))\b\W*){1,4}"
)
ASIDES = {
    "why_ask": re.compile(
        r"(e |mas )?(porque|por que|para que|why) (voces? |do you )?(quer|precisa|need|want|quieres|necesitas)\w*"
        r"( saber| to know)?( d?o| d?isso| that| eso)?( (meu nome|my name|mi nombre))? ?\?*"
    ),
    "speaks": re.compile(
        r"((do|can) (you|we) (speak|talk|chat)( in)? english|(hablan?|hablas|podemos hablar en) espanol"
        r"|(voces? )?(falam?|pode falar em) portugues) ?\?*"
    ),
}
WANTS_DETAILS = re.compile(
    r"((oi|ola|bom dia|boa \w+|hola|buenas|hi|hello|eu|i|can|get|some|want|would|like|to|quero|queria|gostaria|de"
    r"|quiero|quisiera|tenho interesse e|mais|mas|more|umas?|algumas) )*"
    r"(informac\w+|information|detalhes|details|saber( mais| mas)?|know more)"
    r"( (sobre|de|d[oa]s?|del|about|on)( \w+)? (cursos?|aulas|servic\w+|courses?|classes|clases))?( por favor)?( \?)*$"
)
IN_INSTALMENTS = re.compile(
    r"((e|pode|posso|da|para|voces|tem|como|em|ate|ser|can|i|pay|in|se|puede|puedo|pagar|en) )*"
    r"(parcel\w+|divide|dividir|quantas vezes|install?ments|cuotas)( (em|ate|quantas|vezes|no|cartao))*( \?)*"
)
# Words for whatever the business sells, and the "para iniciante" that says whom it is for.
# In "pra abrir empresa quanto é?" it names another service.
ANY_OFFER = re.compile(
    r"\b(invest|inversion|trata|treatment|servi[cç]|curso|course|plan|produ[tc]|pa(cote|quete|ckage)|mensalidad|program"
    r"|assinatura|subscription|suscripcion|orcamento|quote|presupuesto|tudo|total|media|hoje|voces|vcs)\w*"
    r"|\b(pra|para|pro|for)\b(?! \w+[aei]r\b.* quanto).*"
)


def with_day_named(reading: Reading, state: ConversationState, context: Context) -> Reading:
    """After "quando seria bom?", a bare "amanhã à tarde" asks to be called then."""
    if state.progress.awaiting != "day" or reading.call_back_at or reading.questions:
        return reading
    [call_me] = phrases(state.progress.language or context.shop.language)["call_me"]
    request = Incoming(0, f"{call_me} {lead_text(state)}")
    return replace(reading, call_back_at=read_locally(replace(state, messages=(request,)), context).call_back_at)


def with_subject_settled(reading: Reading, state: ConversationState, shop: BusinessSpec) -> Reading:
    """A reply to a message about one offer is about that offer; the price of something else is for the documents."""
    quoted = fold(" ".join(message.quoted for message in state.messages))
    pointed_at = tuple(offer.name for offer in shop.offers if fold(offer.name) in quoted)
    reading = _with_questions_sorted(reading, state, shop)
    questions = reading.questions
    reading = replace(reading, offers=reading.offers or (pointed_at if len(pointed_at) == 1 else ()))
    in_hand = [offer for offer in shop.offers if offer.name in (reading.offers or (state.offer,))]
    has_instalments = any(way.instalments > 1 for offer in in_hand for way in offer.prices)
    if has_instalments and len(questions) == 1 and IN_INSTALMENTS.fullmatch(plain(questions[0])):
        return replace(reading, asks_price=True)  # the offer's own terms outrank a document's general ones
    comparable = (reading.language or state.progress.language or shop.language) == shop.language
    if shop.offers and comparable and len(questions) == 1 and _is_about_something_else(questions[0], shop):
        return replace(reading, asks_price=False)
    return reading


def _with_questions_sorted(reading: Reading, state: ConversationState, shop: BusinessSpec) -> Reading:
    """Questions about the chat are no gap in the knowledge, and "queria informações" asks what the business does."""
    only_asks = (
        reading.signals == (Signal.QUESTION,) and not reading.questions[1:] and not asks_what_code_knows(reading)
    )
    asked = "".join(reading.questions) or lead_text(state)[-LONGEST_WISH:]
    if only_asks and state.current_stage in EARLY and WANTS_DETAILS.fullmatch(plain(asked)):
        return replace(reading, questions=tuple(phrases(shop.language)["look_up_about"]))
    # The reader lists no question in what it took for a request for a person.
    clauses = [clause.text for clause in cut(bounded(state.messages))] if Signal.HUMAN in reading.signals else []
    asides = {
        q: key for q in (*reading.questions, *clauses) for key, asks in ASIDES.items() if asks.fullmatch(plain(q))
    }
    questions = tuple(q for q in reading.questions if q not in asides and not SMALL_TALK.fullmatch(fold(q)))
    if Signal.OBJECTION_TRUST in reading.signals:  # "É confiável?" is met as an objection, with nothing to look up.
        questions = tuple(q for q in questions if not _is_bare_doubt(plain(q)))
    if asides and Signal.HUMAN not in reading.settled:  # "Can we talk in English?" asks for no person.
        reading = replace(reading, signals=ranked(set(reading.signals) - {Signal.HUMAN}))
    return replace(reading, questions=questions, aside=next(iter(asides.values()), ""))


def _is_bare_doubt(words: str) -> bool:
    """Not "tem seguro?", which asks whether we have a thing."""
    first, *rest = words.split() or [""]
    return len(rest) <= 3 and first in ("e", "isso", "is", "es") and bool(concepts()["distrust"].search(words))


def _is_about_something_else(question: str, shop: BusinessSpec) -> bool:
    """Refusing a price that we have is worse than listing the offers, so any word of the business's own is ours."""
    fields = shop.playbook.fields
    choices = [name for field in fields for choice in field.choices for name in (choice.value, *choice.aliases)]
    if any(re.search(rf"\b{re.escape(fold(name))}", fold(question)) for name in choices):
        return False
    ours = set(re.findall(r"\w+", fold(" ".join([shop.name, shop.playbook.about, *(f.question for f in fields)]))))
    words = [word for word in re.findall(r"\w+", ANY_OFFER.sub("", fold(question))) if word not in ours]
    return names_another_product(" ".join(words), shop.offers, shop.language)
