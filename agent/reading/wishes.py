"""The form of a reading's search, basket and bookings."""

from collections.abc import Callable
from datetime import date, time
from decimal import Decimal
from typing import TypeVar

from agent.prompts.business import offers_meant
from agent.reading import schema
from agent.state import BusinessSpec
from leads.basket import Basket, Wanted
from leads.bookings import Wish
from leads.offer_search import Filter, Search
from sales.booking import steps
from sales.ordering import Request
from sales.pricing import MOST_LINES
from salesagent.text import fold, one_line

MOST_PARTS = 12
LONGEST = 200
LARGEST = 10**10
MOST_DAYS = 62
_T = TypeVar("_T")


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


def booking_of(reported: schema.Reading, business: BusinessSpec) -> steps.Request:
    if not isinstance(reported, schema.ReadingWithBookings):
        return steps.Request()
    wishes = tuple(_wish(each, business) for each in reported.bookings[: steps.MOST_WISHES])
    return steps.Request(wishes, reported.slot, reported.other_slots)


def _wish(reported: schema.Booking, business: BusinessSpec) -> Wish:
    """A day or a time that does not parse is left out: nothing is booked that the lead has not seen."""
    offer, calendar = one_line(reported.offer, LONGEST), one_line(reported.calendar, LONGEST)
    earliest, latest = (
        _parsed(time.fromisoformat, t[:5].zfill(5) if t else "") for t in (reported.earliest, reported.latest)
    )
    days = (_parsed(date.fromisoformat, text[:10]) for text in reported.days[:MOST_DAYS])
    return Wish(
        do=reported.do,
        appointment=reported.appointment,
        offer=next((each.name for each in offers_meant([offer], business)), offer),
        calendar=next((each.name for each in business.calendars if fold(each.name) == fold(calendar)), calendar),
        who=one_line(reported.who, 100),
        note=one_line(reported.note, LONGEST),
        days=tuple(day for day in days if day and 2000 < day.year < 3000),
        earliest=earliest,
        latest=latest,
    )


def _parsed(parse: Callable[[str], _T], text: str) -> _T | None:
    try:
        return parse(text)
    except ValueError:
        return None


def _texts(texts: list[str]) -> tuple[str, ...]:
    return tuple(filter(None, (one_line(text, LONGEST) for text in texts[:MOST_PARTS])))
