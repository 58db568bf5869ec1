"""What each node leaves in the turn's trace, as plain JSON. "Why this reply" puts it into words."""

from typing import Any

from agent.checking.sums import worked_out
from agent.state import BusinessSpec, Draft, Reading, Results
from leads.decision import Decision
from leads.playbook import HandOverRule
from leads.pricing import PermittedPrice, describe
from sales.booking import steps
from sales.ordering import Act

Facts = dict[str, Any]


def of_reading(reading: Reading) -> Facts:
    """All that may quote the lead is under `reading`, which goes when they delete a message."""
    lines = reading.order.basket.lines if reading.order.basket else ()
    told = {
        "questions": list(reading.questions),
        "values": {value.key: value.value for value in reading.values},
        "facts": {fact.key: fact.value for fact in reading.facts},
        "offers": list(reading.offers),
        "search": reading.search,
        "filters": [each.model_dump(mode="json") for each in reading.query.filters] if reading.query else [],
        "basket": [f"{line.quantity} × {' '.join([line.offer, *line.options])}" for line in lines],
        "order_wish": reading.order.wish,
        "bookings": [
            wish.model_dump(mode="json", exclude_defaults=True) | {"do": wish.do} for wish in reading.booking.wishes
        ],
        "slot": reading.booking.pick,
        "answer": {True: "yes", False: "no", None: ""}[reading.agrees],
        "counter_offer": str(reading.counter_offer or ""),
        "call_back": reading.call_back_at and reading.call_back_at.isoformat(),
        "hand_over": reading.rule.when if isinstance(reading.rule, HandOverRule) else reading.rule,
        "picture": reading.picture,
        "picked": reading.picked and reading.picked.text,
    }
    return {"signals": list(reading.signals), "reading": _filled(told)}


def of_acting(decision: Decision, results: Results, business: BusinessSpec) -> Facts:
    def worded(price: PermittedPrice) -> str:
        return f"{price.offer}: {describe(price, business.currency, business.language)}"

    found = {
        "offer": decision.match.offer and decision.match.offer.name,
        "to_learn": list(results.to_learn),
        "concessions": [worded(price) for price in results.concessions],
        "counter": results.counter and worded(results.counter),
        "links": [link for _, link in results.links],
        "receipt": results.receipt,
        "booking": results.booking.act is not steps.Act.NOTHING and results.booking.act,
        "times": [plan[-1].starts_at.isoformat() for plan in results.booking.plans],
        "order": results.order.act is not Act.NOTHING and results.order.act,
    }
    moves = [move.target for move in decision.moves]
    return {"rule": decision.task, "moves": moves, "reason": decision.handoff, "results": _filled(found)}


def of_draft(draft: Draft) -> Facts:
    return {"sums": worked_out(draft.sums), "choices": [choice.text for choice in draft.choices]}


def _filled(facts: Facts) -> Facts:
    return {key: fact for key, fact in facts.items() if fact}
