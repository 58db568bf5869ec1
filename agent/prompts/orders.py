"""Delivery, payment, stock and a lead's orders as a model is told of them."""

from collections.abc import Iterator
from decimal import Decimal

from agent.prompts.layout import quoted
from agent.state import BusinessSpec, ConversationState
from leads.basket import Wanted
from leads.money import format_money
from sales.ordering import Act
from sales.pricing import Fault, PlacedOrder, PricedOrder, Problem, Status
from sales.receipts import Wording

MOST_ALTERNATIVES = 12
MOST_SOLD_OUT = 3000  # characters
FEW = 5  # above so many units, a count is nobody's business
_STATUSES = {
    Status.AWAITING_PAYMENT: "placed and reserved; no payment has been confirmed",
    Status.PAID: "paid; whether it has shipped is not known here",
}
_SETTLED = {
    Act.QUOTE: "What they named comes to",
    Act.CLARIFY: "Their order is not complete, so nothing is placed or reserved. So far",
    Act.WAIT: "Their order is not placed, and nothing is reserved. So far",
    Act.SUMMARISE: "Nothing is placed yet. This summary follows your message, and asks for their yes",
    Act.PLACE: "Their order is placed as this message goes. A receipt follows, with its number and how to pay",
    Act.DROP: "Their unconfirmed order has been dropped.",
    Act.ASK_TO_CANCEL: "Nothing is cancelled yet. A question follows your message, asking them to confirm that.",
    Act.CANCEL: "Their order is cancelled as this message goes, and a notice of that follows.",
    Act.SEND_CODE: "Their Pix code follows your message.",
}
GOALS = {
    Act.CLARIFY: "Tell them of each problem with its alternatives, and ask what is needed to complete the order.",
    Act.WAIT: "Help with what they say. If it fits, ask whether to add to the order or go ahead; do not press.",
    Act.SUMMARISE: "Answer anything else that they asked, and lead into the summary in a few words. Ask nothing, and "
    "do not list the items.",
    Act.PLACE: "Thank them in a few words, and answer anything that they asked. Do not list the items. Ask nothing.",
    Act.DROP: "Accept that kindly, and help with anything else that they say.",
    Act.TELL_STATUS: "Answer from their orders as they stand. Do not sell.",
    **dict.fromkeys(
        (Act.ASK_TO_CANCEL, Act.CANCEL, Act.SEND_CODE), "Say a few kind words, and not what follows. Ask nothing."
    ),
}
BESIDE_A_BOOKING = {
    Act.WAIT: "Say that you have noted their order, and will see to it once the time is settled.",
    Act.CLARIFY: "Then, and only for this, ask what is needed to complete their order.",
    Act.SUMMARISE: "Say that their order's summary follows too.",
}


def terms(business: BusinessSpec) -> Iterator[str]:
    given = business.terms
    for zone in given.zones:
        free = "" if zone.free_above is None else f", free from {_money(zone.free_above, business)} before discounts"
        places = ", ".join(map(quoted, dict.fromkeys([zone.name, *zone.places])))
        yield f"Delivery to {places}: {_money(zone.fee, business) if zone.fee else 'free'}{free}."
    if given.sends_pix and business.playbook.closing.by != "seller":
        yield "Once the lead confirms an order's summary, they are sent a Pix code. Staff arrange any other way to pay."
    if given.pix_percent_off:
        yield f"Paying by Pix takes {given.pix_percent_off.normalize():f}% off the items. Discounts do not add up."
    if given.on_delivery:
        yield "An order may be paid on delivery."


def placed(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    for order in state.orders:
        when = f"{order.placed_at.astimezone(state.now.tzinfo):%A %Y-%m-%d}"
        yield f"Order {order.number}, of {when} ({_status(order)}): {_body(order.priced, state, business)}"


def stock(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    """Counts of what is in play, and what is sold out of the rest."""
    shown, room = (*state.knowledge.offers, *state.knowledge.found_offers), MOST_SOLD_OUT
    in_play = {*state.reading.offers, *state.decision.progress.offers_in_play}
    for offer in sorted((o for o in shown if o.counts_stock), key=lambda offer: offer.name not in in_play):
        counts = [(each.label, each.stock) for each in offer.variants] or [("", offer.stock)]
        low = [(label, n) for label, n in counts if n == 0 or (n and n <= FEW and offer.name in in_play)]
        told = (f"{quoted(label) if label else ''} {f'only {n} left' if n else 'sold out'}".strip() for label, n in low)
        if low and room > 0:
            yield (line := f"Stock of {quoted(offer.name)}: {'sold out' if offer.is_sold_out else ', '.join(told)}.")
            room -= len(line)
    if room <= 0:
        yield "The stock of other offers is known only once the lead names one."
    elif any(offer.counts_stock for offer in shown):
        yield "Apart from anything said here to be sold out, every offer marked [stock counted] is in stock."


def settled(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    step = state.results.order
    if not step.priced:
        yield _SETTLED.get(step.act, "")
    elif step.act in _SETTLED:
        if step.priced.lines and (step.act is not Act.QUOTE or sum(line.quantity for line in step.priced.lines) > 1):
            yield f"{_SETTLED[step.act]}: {_body(step.priced, state, business)}"
        yield from (_problem(problem, business) for problem in step.priced.problems if step.act is not Act.QUOTE)
        if step.priced.needs_place and step.act is not Act.QUOTE:
            yield "The total needs the place of delivery, which they have not given."


def named(wanted: Wanted) -> str:
    return quoted(" ".join([wanted.offer, *wanted.options]))


def _problem(problem: Problem, business: BusinessSpec) -> str:
    text = {
        Fault.UNKNOWN: "is none of our offers",
        Fault.NO_SUCH_OPTION: "is no variant that we have",
        Fault.AMBIGUOUS: "needs a variant to be chosen",
        Fault.SOLD_OUT: "is sold out",
        Fault.TOO_MANY: f"can be had in at most {problem.available} units",
    }[problem.fault]
    others = ", ".join(quoted(variant.label) for variant in problem.alternatives[:MOST_ALTERNATIVES])
    return f"{problem.wanted.quantity} × {named(problem.wanted)} {text}.{others and f' Available: {others}.'}"


def _status(order: PlacedOrder) -> str:
    if order.status is Status.AWAITING_PAYMENT and order.claimed:
        return "they say that it is paid, and staff have yet to confirm that"
    return "cancelled, as it was not paid in time" if order.expired else _STATUSES.get(order.status, order.status)


def _body(priced: PricedOrder, state: ConversationState, business: BusinessSpec) -> str:
    return quoted(Wording(state.progress.language or business.language, business.currency).body(priced))


def _money(amount: Decimal, business: BusinessSpec) -> str:
    return format_money(amount, business.currency, business.language)
