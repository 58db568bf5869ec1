"""When the documents do the selling, as the playbook and the offers say nothing."""

from typing import Any

from agent.browsing import Browsing
from agent.findings import ABOUT_AN_OFFER, LONGEST_QUESTION, look_up
from agent.listening import lead_text
from agent.plan import Finding
from agent.guided.reader.requests import CHEAPEST
from agent.guided.reader.spelling import phrases as any_of
from agent.guided.reader.spelling import plain, words_in
from agent.state import Context, ConversationState
from knowledge.chunk import Chunk
from leads.decision import Task
from leads.funnel import EARLY

_ALL_PRICES = words_in("precos valores tabela prices pricing rates precios tarifas")
_BARE_PRICE = _ALL_PRICES | words_in("""
    ? e o a os as qual quais quanto que custa custam fica ficaria sai esta seria preco valor me passa manda queria quero
    gostaria saber so de por favor isso voces cobram how much is it does that this would cost costs what are the your
    price do you charge and y cuanto cuesta cuestan sale vale es precio cual cuales son el los sus um uma fazer pedir
    era tava estava ficou custava mesmo was again orcamento cotacao i like get can quote please quiero quisiera un una
    presupuesto cotizacion
""")
_ALL_WE_SELL = words_in("""
    tem vende vendem oferece oferecem fazem ai ver seus suas produtos servicos opcoes modelos catalogo cardapio
    sell offer have products services options venden ofrecen tienen productos servicios opciones
""")
_TELL_ME_MORE = any_of("(?:fala|fale|conta|conte|explica|saber|tell me|know|cuentame) (?:mais|melhor|more|mas)")


def find_answers(state: ConversationState, context: Context) -> tuple[tuple[Finding, ...], tuple[Chunk, ...]]:
    """With no offers, "quanto custa?" and "o que vocês têm?" get what the documents put a price on."""
    reading, search = state.reading, Browsing(state, context)
    if context.shop.offers or len(reading.questions) != 1:
        return look_up(state, context)
    words = set(plain(reading.questions[0]).split())
    if reading.asks_price and words <= _BARE_PRICE | _ALL_WE_SELL:
        # After "vocês entregam?" it is the price of the delivery that is wanted.
        if state.progress.subject and (found := look_up(state, context))[0] and found[0][0].text:
            return found
        search.for_price(of_all=bool(words & _ALL_PRICES))
    elif CHEAPEST.search(plain(reading.questions[0])):
        search.for_price(of_all=True)
    elif reading.asks_catalogue and words <= _BARE_PRICE | ABOUT_AN_OFFER | _ALL_WE_SELL:
        search.for_overview()
    elif words <= ABOUT_AN_OFFER | {"?"} and "funciona" not in words and state.current_stage in EARLY:
        search.introduce()
    if not search.points:
        return look_up(state, context)
    text, sources = "\n".join(p.text for p in search.points), [s for p in search.points for s in p.sources]
    return (Finding(reading.questions[0], text, tuple(sources)),), tuple(search.chunks.values())


def find_selling_points(state: ConversationState, context: Context) -> dict[str, Any]:
    """Changes to the state: the points, the passages seen, and the thing that is now being sold."""
    shop, task, kind, reading = context.shop, state.decision.task, state.decision.objection, state.reading
    search = Browsing(state, context)
    if task is Task.PITCH and not shop.offers:
        search.for_pitch()
    elif task is Task.PITCH and len(state.progress.pitched) == 1 and not state.findings:
        search.for_pain()
    elif (
        task is Task.PROPOSE
        and not state.findings
        and _TELL_ME_MORE.search(plain(lead_text(state)[-LONGEST_QUESTION:]))
    ):
        search.introduce()
        search.encourage()
    elif task is Task.PROPOSE and not (shop.offers or state.findings or reading.agrees or reading.greets):
        search.for_thing_named([lead_text(state)[:LONGEST_QUESTION]], heading="")
    elif task is Task.ANSWER_OBJECTION and kind and not shop.playbook.objections.get(kind):
        search.for_objection(kind)
    return {
        "selling_points": tuple(search.points),
        "retrieved_chunks": (*state.retrieved_chunks, *search.chunks.values()),
        "progress": state.progress.but(topic=search.topic or state.progress.topic),
    }
