"""What follows from a decision: the prices, links and times that the reply may give."""

from collections.abc import Sequence

from agent.state import BusinessSpec, ConversationState, Results
from leads.decision import Task
from leads.funnel import EARLY, closing_link
from leads.hours import is_open, next_opening
from leads.offers import OfferSpec
from leads.playbook import HandOverRule
from leads.pricing import PermittedPrice, best_within, campaign_price, permitted_prices
from leads.qualifying import known, open_fields
from leads.vocabulary import HandledBy, Mode, PriceCondition
from sales.booking import steps
from sales.ordering import Step

_MAY_ASK = (Task.ASK, Task.CHOOSE, Task.PITCH, Task.PROPOSE)


def results_of(state: ConversationState, business: BusinessSpec, step: Step, booked: steps.Step) -> Results:
    playbook, decision, rule = business.playbook, state.decision, state.reading.rule
    conceded = [offer for offer in business.offers if offer.name in decision.progress.conceded]
    prices = (price for offer in conceded for price in permitted_prices(offer, concession=True))
    links = _links(state, business)
    promoted = (campaign_price(offer) for offer in business.offers if offer.name in dict(links))
    return Results(
        to_learn=_to_learn(state, business) if decision.task in _MAY_ASK else (),
        concessions=(*(p for p in prices if p.condition is PriceCondition.CONCESSION), *filter(None, promoted)),
        counter=None if step.basket else _counter(state),  # a bid is for the whole of a basket
        links=links,
        back_at=None if is_open(playbook, state.now) else next_opening(playbook, state.now),
        receipt=rule.say if isinstance(rule, HandOverRule) and decision.task is Task.HAND_OVER else "",
        order=step,
        booking=booked,
    )


def _to_learn(state: ConversationState, business: BusinessSpec) -> tuple[str, ...]:
    """A lead who is buying is asked only for what the sale needs. Later on, an optional field is asked for once."""
    playbook, decision, progress = business.playbook, state.decision, state.decision.progress
    first = [decision.key] if decision.key else []
    if progress.wants_to_buy:
        return tuple(dict.fromkeys([*first, *_required(state, business)])) if first else ()
    ruled = {rule.field for rule in playbook.rules}
    fields = open_fields(playbook, known(state.lead_profile, progress), progress)
    if decision.stage not in EARLY:
        if state.mode is Mode.MODEL:  # a model would make the next step wait for the name
            fields = [field for field in fields if field.type != "name"]
        needed = [field for field in fields if field.required or field.key in ruled]
        fields = [*needed, *(field for field in fields if not progress.times_asked.get(field.key))]
    return tuple(dict.fromkeys([*first, *(field.key for field in fields)]))


def _required(state: ConversationState, business: BusinessSpec) -> list[str]:
    progress = state.decision.progress
    return [f.key for f in open_fields(business.playbook, known(state.lead_profile, progress), progress) if f.required]


def _counter(state: ConversationState) -> PermittedPrice | None:
    offer, amount = state.decision.match.offer, state.reading.counter_offer
    if not offer or amount is None:
        return None
    if len({offer.price_of(each) for each in offer.variants}) > 1:
        return None  # a bid names no variant, and the cheapest's price would be a false yes to the others
    prices = permitted_prices(offer, offer.name in state.decision.progress.conceded)
    return best_within(prices, amount) or min(prices, key=lambda price: price.total)


def _links(state: ConversationState, business: BusinessSpec) -> tuple[tuple[str, str], ...]:
    """Those of this close, or else the one that the lead was given before. A name alone keeps no buyer waiting."""
    decision, progress = state.decision, state.decision.progress
    if progress.plans:
        return ()
    names = {field.key for field in business.playbook.fields if field.type == "name"}
    if decision.task is Task.CLOSE:
        offers: Sequence[OfferSpec | None] = decision.closing or [None]
    elif decision.task is Task.ASK and progress.wants_to_buy and names >= {decision.key, *_required(state, business)}:
        offers = [o for o in decision.match.candidates if o is decision.match.offer or o.name in progress.taking]
    elif state.handled_by is HandledBy.AGENT and decision.task not in (Task.HAND_OVER, Task.ORDER) and not state.orders:
        offers = [offer for offer in business.offers if offer.name == decision.progress.closed]
    else:
        return ()
    links = ((offer.name if offer else "", closing_link(business.playbook, offer)) for offer in offers)
    return tuple(pair for pair in links if pair[1])
