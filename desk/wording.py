"""How a lead's stored history reads to staff."""

from datetime import date, datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from desk.templatetags.desk import day_and_time, money, person
from leads import labels
from leads.models import Business, LeadEvent
from leads.playbook import PlaybookSpec
from leads.vocabulary import HandledBy, MoveReason, Outcome
from sales.models import Order
from sales.pricing import Status

Type = LeadEvent.Type
CANCEL_REASONS = dict(Order.Reason.choices)
ORDER_NEWS = {
    Status.AWAITING_PAYMENT: gettext_lazy("Order %(number)s placed"),
    Status.PAID: gettext_lazy("Order %(number)s paid"),
    Status.CANCELLED: gettext_lazy("Order %(number)s cancelled"),
    Status.REFUNDED: gettext_lazy("Order %(number)s refunded"),
}
APPOINTMENT_NEWS = {
    "booked": gettext_lazy("Appointment booked"),
    "moved": gettext_lazy("Appointment moved"),
    "confirmed": gettext_lazy("The lead confirmed the appointment"),
    "cancelled": gettext_lazy("Appointment cancelled"),
    "attended": gettext_lazy("Appointment attended"),
    "missed": gettext_lazy("Appointment missed"),
}
NODES = {
    "read": gettext_lazy("Reading"),
    "act": gettext_lazy("Decision"),
    **labels.STAGES,
    "handoff": gettext_lazy("Hand-off"),
    "opt_out": gettext_lazy("Opt-out"),
    "check": gettext_lazy("Check"),
}


def field_label(playbook: PlaybookSpec, key: str) -> str:
    field = playbook.field(key)
    built_in = {"name": _("Name"), "goal": _("Goal"), "main_pain": _("Main pain")}
    return (field and field.label) or built_in.get(key) or key.replace("_", " ").capitalize()


def describe(event: LeadEvent, business: Business, playbook: PlaybookSpec) -> str:
    return " · ".join(str(part) for part in _parts(event, business, playbook) if part)


def author_of(event: LeadEvent) -> str:
    """With no author, news of a payment is the provider's and an expiry the clock's. The rest is the agent's."""
    data = event.data
    is_paid = data.get("outcome") == Outcome.WON or data.get("status") == Status.PAID
    is_payment = is_paid or event.type in (Type.SALE, Type.NOTE)
    return person(event.author) or ("" if is_payment or data.get("reason") == Order.Reason.EXPIRED else _("Agent"))


def _parts(event: LeadEvent, business: Business, playbook: PlaybookSpec) -> list[object]:
    data, reason = event.data, event.data.get("reason", "")
    match event.type:
        case Type.STAGE:
            origin, target = labels.STAGES[data["origin"]], labels.STAGES[data["target"]]
            move = _("Pin changed at %(stage)s") % {"stage": target} if origin == target else f"{origin} → {target}"
            return [move, data.get("note") if reason == MoveReason.OVERRIDE else labels.MOVE_REASONS.get(reason)]
        case Type.OUTCOME:
            sale = [data.get("offer"), money(data.get("amount"), business)]
            return [labels.OUTCOMES[data["outcome"]], labels.END_REASONS.get(reason, reason), *sale]
        case Type.HANDOFF:
            taken = data.get("handled_by") == HandledBy.HUMAN
            return ["" if taken else _("Needs a person"), labels.HANDOFF_REASONS.get(reason)]
        case Type.PROFILE:
            change = _("approved") if data.get("approved") else f"{data.get('old') or '—'} → {data.get('new') or '—'}"
            return [f"{field_label(playbook, data['key'])}: {change}"]
        case Type.KIND:
            return [_("Marked as: %(kind)s") % {"kind": labels.KINDS[data["kind"]]}]
        case Type.OWNER:
            return [_("Owner: %(name)s") % {"name": data["owner"] or _("nobody")}]
        case Type.CONSENT if "source" in data:
            given = _("Consent to campaigns recorded") if data["source"] else _("Consent to campaigns removed")
            return [
                given,
                data["source"],
                data["on"] and date_format(date.fromisoformat(data["on"]), "SHORT_DATE_FORMAT"),
            ]
        case Type.CONSENT:
            return [_("Asked for no more messages") if data["opted_out"] else _("Accepts messages again")]
        case Type.MERGE:
            displaced = [f"{field_label(playbook, key)}: {value}" for key, value in data["displaced"].items()]
            return [event.get_type_display(), data["name"], data["phone"], *displaced]
        case Type.ORDER:
            news = ORDER_NEWS.get(data.get("status", ""), _("Order %(number)s")) % {"number": data.get("order")}
            why = "" if reason == Order.Reason.BY_STAFF else CANCEL_REASONS.get(reason)  # its author follows
            return [news, money(data.get("total"), business), why]
        case Type.APPOINTMENT:
            starts = day_and_time(business.local_time(datetime.fromisoformat(data["starts_at"])))
            why = _("The deposit was not paid in time") if reason == Order.Reason.EXPIRED else ""
            return [APPOINTMENT_NEWS[data["action"]], data["service"], starts, data["calendar"], why]
        case Type.SALE:
            recorded = _("Refund recorded") if data.get("kind") == "refund" else event.get_type_display()
            what = {"corrected": _("Sale corrected"), "voided": _("Sale taken back")}.get(data.get("action", ""))
            return [what or recorded, money(data.get("amount"), business)]
        case Type.FOLLOW_UP:
            due = day_and_time(business.local_time(datetime.fromisoformat(data["due_at"])))
            return [event.get_type_display(), due, data["text"]]
        case Type.TASK:
            return [event.get_type_display(), data["text"]]
        case Type.ADDRESS:
            return [event.get_type_display(), data["value"]]
        case Type.NOTE:
            return [data["text"]]
    return [event.get_type_display(), data.get("offer")]
