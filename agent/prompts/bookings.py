"""Calendars and a lead's appointments as a model is told of them."""

from collections.abc import Iterator

from agent.prompts.layout import quoted
from agent.state import BusinessSpec, ConversationState
from leads.bookings import Change
from leads.money import format_money
from leads.playbook import OpeningHours
from sales.booking.steps import Act, Miss, Status

_MISSES = {
    Miss.NOT_FREE: "Nothing is free just as they asked; these are the nearest.",
    Miss.LOST: "The time that they picked has been taken since it was offered, so it is not booked.",
    Miss.NOT_THAT_CALENDAR: "The person or room that they asked for does not take this service.",
    Miss.WHICH: "They said yes to several times, and have yet to say which.",
}
_SETTLED = {
    Act.ASK_SERVICE: "No time can be looked up until they say which service.",
    Act.ASK_APPOINTMENT: "Nothing is changed: they have several appointments, and did not say which.",
    Act.NO_APPOINTMENT: "They have no such appointment to come, so nothing is changed.",
    Act.PROPOSE: "Nothing is booked, moved or cancelled yet. This follows your message, and asks them",
    Act.WAIT: "Nothing is booked, moved or cancelled yet. They were offered",
    Act.APPLY: "This is done as your message goes, and a confirmation follows",
    Act.KEEP: "Their appointment stands as listed.",
}
GOALS = {
    Act.ASK_SERVICE: "Answer what they asked, and find out which service to book.",
    Act.ASK_APPOINTMENT: "Ask which appointment they mean.",
    Act.NO_APPOINTMENT: "Say so kindly, and offer to book one.",
    Act.PROPOSE: "Answer anything else that they asked, give the price if they have not heard it, and lead into what "
    "follows in a few words, saying why if it is not what they asked for. Ask nothing, and do not repeat the times.",
    Act.WAIT: "Help with what they say. If it fits, ask whether one of those times suits them; do not press.",
    Act.APPLY: "Say a few warm words and anything that they should do or bring, and answer what they asked. Do not "
    "repeat the time. Ask nothing, unless they cancelled: then you may offer another day.",
    Act.KEEP: "Tell them that it stands, with its day and time, and answer anything else. Do not sell.",
}


def week(hours: list[OpeningHours]) -> str:
    return "; ".join(f"{', '.join(each.days)} {each.opens:%H:%M} to {each.closes:%H:%M}" for each in hours)


def calendars(business: BusinessSpec) -> Iterator[str]:
    for calendar in business.calendars:
        parts = [quoted(calendar.name), f"takes {', '.join(map(quoted, calendar.offers))}", week(calendar.hours)]
        yield "; ".join([*parts, *([f"at {quoted(calendar.place)}"] if calendar.place else [])])
    yield "The system offers their free times, and books, moves and cancels in this chat." * bool(business.calendars)


def appointments(state: ConversationState) -> Iterator[str]:
    for each in state.appointments:
        status = "held until its deposit is paid" if each.owes_deposit else each.status
        is_past = each.status is Status.BOOKED and each.starts_at < state.now
        note = f"; note: {quoted(each.note)}" if each.note else ""
        yield f"Appointment {each.number} ({'past' if is_past else status}): {_line(each.as_change(), state)}{note}"


def offered(state: ConversationState) -> Iterator[str]:
    """For the reading: what is pending."""
    if wishes := [wish.model_dump_json(exclude_defaults=True) for wish in state.progress.wishes]:
        yield f"Their bookings, not yet settled: {', '.join(wishes)}"
    for number, plan in enumerate(state.progress.plans, 1):
        yield f"Slot {number}: {'; '.join(f'{change.do} {_line(change, state)}' for change in plan)}"


def settled(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    step = state.results.booking
    plans = ["; ".join(f"{change.do} {_line(change, state)}" for change in plan) for plan in step.plans]
    yield _MISSES.get(step.miss, "")
    yield f"{_SETTLED[step.act]}: {' | or '.join(plans)}" if plans else _SETTLED.get(step.act, "")
    booked = {change.offer for plan in step.plans for change in plan if change.do == "book"}
    for offer in business.offers:
        if offer.name in booked and offer.deposit:
            amount = format_money(offer.deposit, business.currency, business.language)
            yield f"A time for {quoted(offer.name)} is only held until a deposit of {amount} is paid."


def _line(change: Change, state: ConversationState) -> str:
    who = f" for {quoted(change.who)}" if change.who else ""
    at = change.starts_at.astimezone(state.now.tzinfo)
    return f"{quoted(change.offer)}{who}, {at:%A %Y-%m-%d %H:%M}, with {quoted(change.calendar)}"
