"""The form of a reading's search and basket."""

from decimal import Decimal

from agent.prompts.business import offers_meant
from agent.reading import schema
from agent.state import BusinessSpec
from leads.basket import Basket, Wanted
from leads.offer_search import Filter, Search
from sales.ordering import Request
from sales.pricing import MOST_LINES
from salesagent.text import one_line

MOST_PARTS = 12
LONGEST = 200
LARGEST = 10**10


def query_of(reported: schema.Search | None) -> Search | None:
    def bound(number: float | None) -> Decimal | None:
        return Decimal(str(number)) if number is not None and abs(number) < LARGEST else None

    if not reported:
        return None
    filters = tuple(
        Filter(name=one_line(each.name, LONGEST), any_of=_texts(each.any_of), min=bound(each.min), max=bound(each.max))
        for each in reported.filters[:MOST_PARTS]
    )
    query = Search(words=one_line(reported.words, LONGEST), filters=filters, sort=reported.sort or "")
    return query if query != Search() else None


def request_of(reported: schema.Reading, business: BusinessSpec) -> Request:
    """A line that names no offer keeps its words, to be reported rather than dropped."""
    request = Request(wish=reported.order_wish or "", number=reported.order_number)
    if not (order := reported.order) or len(order.lines) > MOST_LINES:
        return request
    lines = (
        Wanted(
            offer=next((offer.name for offer in offers_meant([line.offer], business)), one_line(line.offer, LONGEST)),
            options=_texts(line.options),
            quantity=min(line.quantity, LARGEST),
        )
        for line in order.lines
        if line.quantity > 0
    )
    place, replaces = one_line(order.place, LONGEST), reported.order_number
    basket = Basket(lines=tuple(lines), place=place, pay=order.pay or "", replaces=replaces)
    return Request(basket, request.wish, request.number)


def _texts(texts: list[str]) -> tuple[str, ...]:
    return tuple(filter(None, (one_line(text, LONGEST) for text in texts[:MOST_PARTS])))
