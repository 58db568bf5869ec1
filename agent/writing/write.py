"""The model's wording of a reply: one call, whose text is taken from a structured field."""

from pydantic import BaseModel

from agent.checking.figures import figures_in
from agent.prompts import business, chat
from agent.prompts.layout import instructions, prompt, quoted, section
from agent.reading.form import MOST_QUESTIONS
from agent.state import BusinessSpec, Context, ConversationState, Draft, Source
from agent.writing.brief import goals, settled
from leads.pricing import describe, permitted_prices
from salesagent.text import one_line, storable

MOST_TOKENS = 1200
MOST_SUMS = 12
MOST_SENT = 4


class Reply(BaseModel):
    sums: list[str] = []
    reply: str
    sources: list[str] = []
    shown: list[str] = []
    asked: str | None = None
    unanswered: list[str] = []
    send: list[str] = []


def write_with_model(state: ConversationState, context: Context, refused: tuple[str, list[str]] | None = None) -> Draft:
    """`refused` is an earlier draft and its problems. Raises ProviderFailure."""
    assert context.model
    spec = context.business
    turn = [
        *chat.for_writing(state, spec),
        section("Brief: settled by the system", settled(state, spec)),
        section("Brief: your goals", goals(state, spec)),
    ]
    if refused:
        text, problems = refused
        complaint = [quoted(text, 1500), *(f"- {problem}" for problem in problems), "Write it again without these."]
        turn.append(section("Your first draft was refused, and the lead has not seen it", complaint))
    asked = prompt([business.describe(spec, state.knowledge), instructions("write")], turn)
    reply = context.model.extract(asked, Reply, purpose="rewrite" if refused else "reply", max_tokens=MOST_TOKENS)
    return _draft(reply, state, spec)


def _draft(reply: Reply, state: ConversationState, spec: BusinessSpec) -> Draft:
    text, passages = storable(reply.reply).strip(), business.passages_by_id(state.knowledge)
    cited = [*reply.sources, *reply.shown]
    sources = [Source(passages[id_].document, passages[id_].text) for id_ in cited if id_ in passages]
    for offer in business.offers_meant(cited, spec):
        prices = [describe(price, spec.currency, spec.language) for price in permitted_prices(offer, concession=False)]
        sources.append(Source(offer.name, " ".join([offer.description, "; ".join(prices)]).strip()))
    shown, send = business.offers_meant(reply.shown, spec), [] if state.for_staff else reply.send[:MOST_SENT]
    has_amount = any(figure.kind == "money" for figure in figures_in(text, spec.language))
    return Draft(
        text=text,
        sums=tuple(one_line(written) for written in reply.sums[:MOST_SUMS]),
        sources=tuple(dict.fromkeys(sources)),
        shown=tuple(offer.name for offer in shown),
        quotes_price=has_amount and bool(shown or passages.keys() & set(reply.shown)),
        asked=reply.asked if reply.asked and spec.playbook.field(reply.asked) else "",
        unanswered=tuple(dict.fromkeys(filter(None, map(one_line, reply.unanswered))))[:MOST_QUESTIONS],
        pictures=tuple(offer.name for offer in business.offers_meant(send, spec) if offer.pictures),
        files=tuple(name for id_, name in business.files_by_id(spec).items() if id_ in send),
    )
