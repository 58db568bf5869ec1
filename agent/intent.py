"""What a message means at this point of the sale, where its words alone would mislead."""

import re
from dataclasses import replace

from agent.guard.planted import is_order
from agent.listening import HAS_NONE, lead_text
from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import NO_THANKS, is_small_talk
from agent.guided.reader.features import concepts
from agent.guided.reader.requests import counter_offer
from agent.guided.reader.signals import borne_out, ranked
from agent.guided.reader.spelling import phrases, plain
from agent.state import Reading
from agent.state import BusinessSpec, ConversationState
from leads.funnel import EARLY
from leads.vocabulary import Signal, Stage

LONGEST_READ = 2000
_A_DEAL = re.compile(
    r"((ok|entao|esta|beleza|sim|yes|vale|dale) )*"
    r"((negocio )?fechado|fechou|bora|(eu )?quero( sim)?|(it is a )?deal|trato hecho|lo quiero)( entao)?"
)
_ANOTHER_BID = re.compile(r"(?:(?:e|y|and|entao|ok) )*((?:r?\$ )?\d[\d.,]*(?: mil| reais)?)(?: entao)?(?: \?)*")
_HESITATES = phrases("""
    ^(?:hu?m|nao sei|sei la|sei nao|talvez|mais ou menos|(?:i am )?not sure|i do not know|maybe|no (?:lo )?se)
    nao (?:gostei|curti|(?:me )?convenceu)|(?:do|did) not like|not convinced|no me (?:gusta|convence)
""")
# After "já tenho contador", these are said of the rival.
_STAYS = phrases("""
    (?<!nao )vou (?:ficar|continuar) com (?:el[ea]s?|o meu|a minha|[oa] atual)|will (?:stay|stick) with (?:them|my|mine)
    me quedo con (?:ellos|el mio|mi)
""")
_NO_VACANCY = phrases("vagas? (?:de|n[oa]|para)(?: \\w+)? (?:garagem|estacionamento|carros?|turmas?|horarios?)")
_INTERESTED = phrases(r"interes\w+|informac\w+|information|orcamento|anuncio|(?:numero|aqui) e d[ao]")
_BUYS = phrases(r"(?:quer\w*|quiero|gostaria\w* de|precis\w+|(?:want|like|need)s? to) (?:comprar|buy|order)")
_TROUBLE_PAYING = phrases("""
    (?:link|site|pix|cartao|pagamento|boleto|card|payment|enlace|pago|tarjeta)(?: \\w+){0,2} (?:erro|error|recusad[oa]
    (?:nao|not|no)(?: esta)? (?:abr|funcion|pass|carreg|open|work|load)\\w*|declined|broken|rechazad[oa]|expir\\w+)
    deu erro|nao (?:consegui|consigo|estou conseguindo) (?:abrir|acessar|finalizar)
""")
_TRIAL = phrases("(?:aula )?experimental|(?:aula|teste|amostra) (?:gratis|gratuita?)|(?:free )?trial|clase de prueba")
_PLACES = {
    0: phrases("primeir[oa]|first|primer[oa]|^(?:opcao |option |opcion )?1$"),
    1: phrases("[oa] segund[oa]|^segundo|second|(?:el|la) segund[oa]|^(?:opcao |option |opcion )?2$"),
    2: phrases("terceir[oa]|third|tercer[oa]|^(?:opcao |option |opcion )?3$"),
    -1: phrases("ultim[oa]|last one"),
}
_MOST_WORDS_TO_PICK = 5
_RARELY_TERSE = {Signal.OBJECTION_COMPETITOR, Signal.OBJECTION_TRUST, Signal.OBJECTION_AUTHORITY, Signal.OBJECTION_FIT}


def with_intent_settled(reading: Reading, state: ConversationState, shop: BusinessSpec) -> Reading:
    text, signals = lead_text(state)[:LONGEST_READ], set(reading.signals)
    if is_order(text):
        # Orders to the assistant earn no concession, close no sale and are nobody's goal.
        signals = {signal for signal in signals if not signal.objection} - {Signal.BUY}
        values = tuple(value for value in reading.values if not is_order(value.value))
        return replace(reading, signals=ranked(signals), values=values, counter_offer=None, asks_discount=False)
    words = plain(text)
    sells_by_link = shop.offers and shop.playbook.closing.by == "link"
    if Signal.BUY in signals and sells_by_link and not reading.offers and (trial := _TRIAL.search(words)):
        # Who wants the trial class is not to be sent the link that charges for the course.
        signals = signals - {Signal.BUY} | {Signal.QUESTION}
        reading = replace(reading, questions=reading.questions or (f"{trial[0]}?",), agrees=None)
    reading = replace(reading, signals=ranked(signals - (_doubtful(reading, words, state) - set(reading.settled))))
    return _after_the_pitch(reading, words, state) if state.current_stage not in EARLY else reading


def _doubtful(reading: Reading, words: str, state: ConversationState) -> set[Signal]:
    """Signals that end the selling and lack a word to bear them out: "nada", "tem vaga?", "quanto fica no Pix?"."""

    def has(*kinds: str) -> bool:
        return any(concepts()[kind].search(words) for kind in kinds)

    doubts = {
        Signal.BUY: reading.asks_price and not has("commit", "wish"),
        Signal.NOT_INTERESTED: (len(words.split()) <= 2 and not has("refusal", "done"))
        # After "mais alguma dúvida?", "não, obrigado" refuses nothing.
        or (NO_THANKS.fullmatch(words) and state.progress.pitched and not state.progress.awaiting),
        Signal.NOT_SALES: not has("support")
        and (_NO_VACANCY.search(words) or _is_a_buyer(words) or (state.progress.pitched and "?" in words)),
    }
    doubtful = {signal for signal, is_doubtful in doubts.items() if is_doubtful}
    if len(words.split()) <= _MOST_WORDS_TO_PICK and not has("negation", "relative"):
        doubtful |= _RARELY_TERSE - borne_out(_RARELY_TERSE, words)  # "a poltrona" picks, whatever it resembles
    return doubtful


def _is_a_buyer(words: str) -> bool:
    """A firm that introduces itself may be buying, and interest in a partnership is none in our offers."""
    return bool(_BUYS.search(words) or (_INTERESTED.search(words) and not concepts()["outsider"].search(words)))


def _after_the_pitch(reading: Reading, words: str, state: ConversationState) -> Reading:
    """Now "fechado" is more than a yes, "não sei" holds back, and what answers our "why not?" is an objection."""
    if reading.offers and state.offer not in reading.offers:
        # Who prefers another of our offers does not resist.
        return replace(reading, signals=ranked(set(reading.signals) - {Signal.OBJECTION_FIT}))
    if state.progress.closed is not None and _TROUBLE_PAYING.search(words) and not reading.settled:
        return replace(reading, signals=(Signal.NOT_SALES,))
    if state.current_stage is Stage.CLOSE:
        return reading
    if state.progress.objection_counts.get("competitor") and _STAYS.search(words) and not reading.offers:
        return replace(reading, signals=(Signal.NOT_INTERESTED,), agrees=None)
    bid = state.progress.objection_counts.get("price") and not reading.values and _ANOTHER_BID.fullmatch(words)
    if bid and (amount := counter_offer([Clause(f"faz por {bid[1]}")])):
        return replace(reading, signals=(Signal.OBJECTION_PRICE,), counter_offer=amount, questions=())
    if _A_DEAL.fullmatch(words):
        return replace(reading, signals=(Signal.BUY,))
    if reading.signals != (Signal.OTHER,) or reading.values or reading.offers or reading.agrees is not None:
        return reading
    if _HESITATES.search(words):
        return replace(reading, agrees=False)
    explains = len(words.split()) > 1 and not (is_small_talk(words) or HAS_NONE.fullmatch(words) or reading.thanks)
    if state.progress.awaiting == "doubt" and explains and not reading.call_back_at:
        is_price = any(concepts()[kind].search(words) for kind in ("price", "means"))
        return replace(reading, signals=(Signal.OBJECTION_PRICE if is_price else Signal.OBJECTION_FIT,))
    return reading


def with_offer_picked(reading: Reading, state: ConversationState, shop: BusinessSpec) -> Reading:
    """After a list of offers, "o segundo" names one."""
    last = next((line.text for line in reversed(state.memory.immediate) if line.speaker == "agent"), "")
    listed = sorted((offer.name for offer in shop.offers if offer.name in last), key=last.index)
    words = plain(lead_text(state)[:LONGEST_READ])
    if reading.offers or len(listed) < 2 or len(words.split()) > _MOST_WORDS_TO_PICK:
        return reading
    if words.isdigit() and state.progress.awaiting != "choice":
        return reading
    picked = [listed[place] for place, said in _PLACES.items() if place < len(listed) and said.search(words)]
    return replace(reading, offers=tuple(picked))
