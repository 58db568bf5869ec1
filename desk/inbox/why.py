"""Why the agent replied as it did, from what its turn stored."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.formats import date_format, number_format
from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext_lazy as _

from conversations.models import Turn
from desk.access import member_page, page, visible_rows
from desk.templatetags.desk import day_and_time, money
from desk.wording import NODES, field_label
from leads import labels
from leads.bookings import Wish
from leads.decision import Task
from leads.filters import PRICE, name_key
from leads.models import Business, StageChange
from leads.offer_search import Filter
from leads.playbook import PlaybookSpec
from leads.vocabulary import Mode
from sales.booking import steps
from sales.ordering import Act

AIMS = {
    Task.SILENCE: _("Stay silent"),
    Task.OPT_OUT: _("Confirm the opt-out"),
    Task.HAND_OVER: _("Hand the lead to a person"),
    Task.INFORM: _("Give facts, without selling"),
    Task.COURTESY: _("Say a last word"),
    Task.CONFIRM: _("Confirm a value that fails a qualifying rule"),
    Task.DISQUALIFY: _("End politely: a qualifying rule fails"),
    Task.LOSE: _("End politely: the lead is not interested"),
    Task.CALL_BACK: _("Agree to write again later"),
    Task.ASK_FOR_TEXT: _("Ask for the message in writing"),
    Task.ASK: _("Ask for a missing field"),
    Task.CHOOSE: _("Help the lead choose an offer"),
    Task.PITCH: _("Present the offer"),
    Task.PROPOSE: _("Propose the next step"),
    Task.PROBE: _("Find out what holds the lead back"),
    Task.ANSWER_OBJECTION: _("Answer the objection"),
    Task.CLOSE: _("Give the next step to buy"),
    Task.ORDER: _("See to the order"),
    Task.STAND_BY: _("Answer and stand by"),
}
STEPS = {
    Act.QUOTE: _("Worked out a total, and made no order: this is sold by link or by a seller"),
    Act.CLARIFY: _("Asked about an item or the place of delivery, which is not settled"),
    Act.SUMMARISE: _("Showed the summary, and asked for a yes"),
    Act.WAIT: _("Kept the items, and waited"),
    Act.PLACE: _("Placed the order, since the lead said yes to its summary"),
    Act.DROP: _("Dropped the items, which were not ordered yet"),
    Act.TELL_STATUS: _("Said where the order stands"),
    Act.ASK_TO_CANCEL: _("Asked whether to cancel the order"),
    Act.CANCEL: _("Cancelled the order, since the lead said yes"),
    Act.SEND_CODE: _("Sent the Pix code again"),
    Act.CALL_STAFF: _("Called a person: only staff can change this order"),
}
WISHES = {
    "confirm": _("Confirms it"),
    "cancel": _("Wants to cancel it"),
    "pix_code": _("Wants the Pix code"),
    "status": _("Asks where it stands"),
}
BOOKING_STEPS = {
    steps.Act.ASK_SERVICE: _("Asked which service to book"),
    steps.Act.ASK_APPOINTMENT: _("Asked which of their appointments they mean"),
    steps.Act.NO_APPOINTMENT: _("Found no such appointment"),
    steps.Act.PROPOSE: _("Showed what it can do, and asked for a pick or a yes"),
    steps.Act.WAIT: _("Kept the times that it had offered, and waited"),
    steps.Act.APPLY: _("Changed the agenda, since the lead picked or said yes"),
    steps.Act.KEEP: _("Said that the appointment stands"),
    steps.Act.CALL_STAFF: _("Called a person: it has no time to offer"),
}
BOOKING_WISHES = {
    "book": _("Wants to book"),
    "move": _("Wants to move it"),
    "cancel": _("Wants to cancel the appointment"),
    "keep": _("Will come"),
}
ANSWERS = {"yes": _("Yes"), "no": _("No")}
Rows = list[tuple[Any, list[Any]]]  # each a title and its lines


@member_page
def why(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    turn = get_object_or_404(visible_rows(request, Turn).select_related("playbook"), pk=pk)
    playbook = turn.playbook.spec if turn.playbook else PlaybookSpec()
    facts = {key: fact for step in turn.node_trace for key, fact in step.items()}
    return page(
        request,
        "desk/inbox/why.html",
        _("Why this reply"),
        turn=turn,
        path=[(NODES.get(step["node"], step["node"]), step.get("ms")) for step in turn.node_trace],
        aim=AIMS.get(facts.get("rule", "")),
        verdict=_verdict(facts.get("guard", ""), turn),
        reading=_reading(facts.get("reading", {}), playbook, business),
        results=_results(facts, playbook, business),
        moves=StageChange.objects.filter(lead_id=turn.lead_id, turn=turn),
        signals=[labels.SIGNALS.get(signal, signal) for signal in turn.signals],
        missing=[field_label(playbook, key) for key in turn.missing_fields],
    )


def _reading(read: dict[str, Any], playbook: PlaybookSpec, business: Business) -> Rows:
    told = [f"{field_label(playbook, key)}: {value}" for key, value in read.get("values", {}).items()]
    told += [f"{key}: {value}" for key, value in read.get("facts", {}).items()]
    call_back, rule = read.get("call_back"), read.get("hand_over", "")
    return _filled(
        (_("Asked"), read.get("questions", [])),
        (_("Told us"), told),
        (_("Is after"), read.get("offers", [])),
        (_("Searched for"), [read.get("search"), *(_filter(each, business) for each in read.get("filters", []))]),
        (_("Wants to order"), read.get("basket", [])),
        (_("About the order"), [WISHES.get(read.get("order_wish", ""))]),
        (_("About appointments"), [_booking(Wish.model_validate(each)) for each in read.get("bookings", [])]),
        (_("Picked option"), [read.get("slot")]),
        (_("Answered"), [ANSWERS.get(read.get("answer", "")), read.get("picked")]),
        (_("Offered to pay"), [read.get("counter_offer")]),
        (_("Wants to hear from us"), [call_back and date_format(datetime.fromisoformat(call_back), "DATETIME_FORMAT")]),
        (_("Hand-over rule"), [labels.HANDOFF_REASONS.get(rule, rule)]),
        (_("Picture"), [read.get("picture")]),
    )


def _booking(wish: Wish) -> str:
    days = ", ".join(f"{date_format(day, 'D')} {date_format(day, 'SHORT_DATE_FORMAT')}" for day in wish.days)
    since, until = (f"{bound:%H:%M}" if bound else "" for bound in (wish.earliest, wish.latest))
    hours = since if since == until else f"{since or '00:00'}–{until or '24:00'}"
    who = wish.who and _("for %(who)s") % {"who": wish.who}
    return " · ".join(map(str, filter(None, [BOOKING_WISHES[wish.do], wish.offer, who, days, hours, wish.calendar])))


def _filter(stored: dict[str, Any], business: Business) -> str:
    wanted = Filter.model_validate(stored)
    is_price = name_key(wanted.name) == name_key(PRICE)

    def shown(bound: Decimal) -> str:
        return money(bound, business) if is_price else number_format(bound)

    bounds = ((_("at least %(value)s"), wanted.min), (_("at most %(value)s"), wanted.max))
    parts = [str(get_text_list(list(wanted.any_of), _("or")))]
    parts += [text % {"value": shown(bound)} for text, bound in bounds if bound is not None]
    name = _("price") if is_price else _("category") if wanted.name == "category" else wanted.name
    return f"{capfirst(name)}: {', '.join(filter(None, parts))}"


def _results(facts: dict[str, Any], playbook: PlaybookSpec, business: Business) -> Rows:
    results = facts.get("results", {})
    times = (business.local_time(datetime.fromisoformat(each)) for each in results.get("times", []))
    return _filled(
        (_("Why a person was called"), [labels.HANDOFF_REASONS.get(facts.get("reason", ""))]),
        (_("Offer in hand"), [results.get("offer")]),
        (_("The order's step"), [STEPS.get(results.get("order", ""))]),
        (_("The booking's step"), [BOOKING_STEPS.get(results.get("booking", ""))]),
        (_("Its times"), [day_and_time(each) for each in times]),
        (_("Concession unlocked"), results.get("concessions", [])),
        (_("Our answer to their price"), [results.get("counter")]),
        (_("Link to buy"), results.get("links", [])),
        (_("Could ask for"), [field_label(playbook, key) for key in results.get("to_learn", [])]),
        (_("Sums"), facts.get("sums", [])),
        (_("Added as you wrote it"), [results.get("receipt")]),
    )


def _filled(*rows: tuple[Any, list[Any]]) -> Rows:
    return [(title, list(filter(None, lines))) for title, lines in rows if any(lines)]


def _verdict(guard: str, turn: Turn) -> Any:
    if turn.blocked_drafts and turn.mode == Mode.MODEL:
        return _("Passed after one rewrite")
    if turn.blocked_drafts:
        return _("Blocked the model's draft, so a guided reply was sent")
    if guard == "failed":
        return _("Could not be finished, so a guided reply was sent")
    if guard == "passed" and any(call["purpose"] == "check" for call in turn.calls):
        return _("Passed: its figures, links and claims are supported")
    if guard == "passed":
        return _("Passed: its figures and links are supported")
    return _("Not needed: no model worded this reply") if guard else "—"
