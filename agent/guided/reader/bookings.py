"""What a lead says of an appointment, with no model: a pick from a menu, or a wish with perhaps a day and a time."""

import re
from dataclasses import replace
from datetime import time, timedelta
from functools import partial

from agent.guided.reader.dates import clock_in, day_in
from agent.guided.reader.spelling import plain
from agent.guided.words import affirms, cue
from agent.state import BusinessSpec, ConversationState, Reading
from leads.bookings import Wish
from leads.vocabulary import HandoffReason, Signal, ranked
from sales.booking.steps import Request, Status

NEAR = timedelta(hours=12)
_PARTS = {"morning": (None, time(11, 59)), "afternoon": (time(12), time(17, 59)), "evening": (time(18), None)}


def with_booking(reading: Reading, state: ConversationState, business: BusinessSpec) -> Reading:
    if not business.calendars or Signal.OPT_OUT in reading.signals or reading.rule:
        return reading
    if _runs_late(state):
        return Reading(signals=(Signal.OTHER,), rule=HandoffReason.TO_ARRANGE, language=reading.language)
    request = _picked(reading, state) or _said(reading, state, business)
    if request is None:
        return reading
    signals = ranked({*reading.signals} & {Signal.HUMAN} or {Signal.OTHER})
    questions = tuple(each for each in reading.questions if cue("price").search(plain(each)))
    quiet = {"search": "", "takes_leave": False, "call_back_at": None}
    return replace(reading, booking=request, signals=signals, questions=questions, **quiet)  # type: ignore[arg-type]


def _runs_late(state: ConversationState) -> bool:
    is_near = any(
        each.status is Status.BOOKED and abs(each.starts_at - state.now) < NEAR for each in state.appointments
    )
    return is_near and affirms("runs_late", plain(state.lead_text[-500:]))


def _picked(reading: Reading, state: ConversationState) -> Request | None:
    picked, choices = reading.picked, state.progress.choices
    if not picked and reading.agrees and choices and choices[0].wishes and choices[0].wishes[0].do == "keep":
        picked = choices[0]  # a yes to a reminder
    if picked and picked.kind == "slot":
        return Request(pick=int(picked.key)) if picked.key else Request(others=True)
    return Request(wishes=picked.wishes) if picked and picked.wishes else None


def _said(reading: Reading, state: ConversationState, business: BusinessSpec) -> Request | None:
    words, pending = plain(state.lead_text[-500:]), state.progress.wishes
    says = partial(affirms, words=words)
    has_one = any(each.status is Status.BOOKED and each.starts_at > state.now for each in state.appointments)
    when = {} if reading.picked else _when(words, state, business)
    if has_one and (says("moves_it") or (when and not pending and says("changes_to"))):
        return Request(wishes=(Wish(do="move", **when),))
    if has_one and says("cancels_order") and not says("order_status"):
        return Request(wishes=(Wish(do="cancel"),))
    if has_one and when and not pending and cue("cannot_come").search(words):
        parts = map(plain, re.split(r"[,.;!\n]", state.lead_text[-500:]))
        instead = " ".join(part for part in parts if not cue("cannot_come").search(part))
        return Request(wishes=(Wish(do="move", **_when(instead, state, business)),))
    if has_one and says("confirms") and not pending and "?" not in state.lead_text:
        return Request(wishes=(Wish(do="keep"),))
    if has_one and says("my_appointment"):
        return Request(asks=True)
    services = {name for calendar in business.calendars for name in calendar.offers}
    named = [name for name in reading.offers if name in services]
    if when and pending and pending[0].do != "cancel" and not named:
        return Request(wishes=tuple(wish.model_copy(update=when) for wish in pending))
    if (says("books") or (named and (says("for_two") or "days" in when))) and (named or not reading.offers):
        in_hand = state.progress.named_offer if state.progress.named_offer in services else ""
        people = 2 if says("for_two") else 1
        return Request(wishes=(Wish(offer=next(iter(named), in_hand), **when),) * people)
    return None


def _when(words: str, state: ConversationState, business: BusinessSpec) -> dict:
    """Empty when the words name no day, time or calendar."""
    found: dict = {}
    if day := day_in(words, state.now, state.progress.language or business.language):
        found["days"] = (day,)
    if clock := clock_in(words):
        is_after, is_before = cue("from_then").search(words), cue("until_then").search(words)
        found |= {"earliest": None if is_before else clock, "latest": None if is_after else clock}
    elif bounds := next((bounds for part, bounds in _PARTS.items() if cue(f"in_the_{part}").search(words)), None):
        found |= {"earliest": bounds[0], "latest": bounds[1]}
    named = [c.name for c in business.calendars if len(last := plain(c.name).split()[-1:]) and last[0] in words.split()]
    return found | ({"calendar": named[0]} if len(named) == 1 and not plain(named[0]).split()[-1].isdigit() else {})
