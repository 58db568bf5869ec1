"""The reminder before an appointment, and the one offer to rebook after a missed one."""

from collections.abc import Sequence
from typing import Any

from babel.dates import format_date
from django.utils import timezone

from conversations.channels.templates import for_playbook
from conversations.crm import handoff
from conversations.crm.fields import values_of
from conversations.models import Conversation, Message
from conversations.outbound import bookings, outbox
from leads import changes
from leads.bookings import Wish
from leads.catalogue import playbook_of
from leads.hours import after_quiet_hours
from leads.models import Lead
from leads.playbook import PlaybookSpec
from leads.progress import Choice, Progress
from leads.vocabulary import HandledBy, HandoffReason, Kind
from sales.booking import appointments
from sales.booking.steps import Status
from sales.models import Appointment
from salesagent.celery import enqueue


def due() -> list[int]:
    """A lead who is about to be answered goes first."""
    rows = Appointment.objects.filter(tell_at__lte=timezone.now(), business__paused=False, lead__reply_due_at=None)
    return list(rows.order_by("tell_at").values_list("pk", flat=True))


def remind(appointment_id: int) -> None:
    for lead in Lead.objects.filter(appointments=appointment_id):
        with changes.changing(lead):
            row = lead.appointments.filter(pk=appointment_id, tell_at__lte=timezone.now()).first()
            if row and not (lead.business.paused or lead.reply_due_at):
                playbook, now = playbook_of(lead.business), lead.business.local_time()
                allowed = after_quiet_hours(playbook, now)
                row.tell_at = allowed if allowed > now else None
                if not row.tell_at and _is_wanted(row, lead, playbook):
                    _tell(row, lead, playbook)
                row.save(update_fields=["tell_at"])


def _is_wanted(row: Appointment, lead: Lead, playbook: PlaybookSpec) -> bool:
    if lead.opted_out_at or lead.kind == Kind.IGNORED or row.owes_deposit:
        return False
    if row.status == Status.MISSED:
        return lead.handled_by == HandledBy.AGENT and not appointments.has_one_to_come(lead)
    return row.status == Status.BOOKED and row.starts_at > timezone.now() and bool(playbook.reminders.hours_before)


def _tell(row: Appointment, lead: Lead, playbook: PlaybookSpec) -> None:
    """The agent never writes in a chat that a person holds, so there the reminder is theirs to send."""
    chat, is_missed = outbox.latest_conversation(lead), row.status == Status.MISSED
    template = _template(chat, row, playbook) if chat and not is_missed and not chat.window_is_open() else None
    if chat is None or lead.handled_by == HandledBy.HUMAN or not (chat.window_is_open() or template):
        handoff.flag_for_staff(lead, HandoffReason.WINDOW_CLOSED if is_missed and chat else HandoffReason.REMINDER)
        return
    wording = bookings.wording_for(lead)
    line, progress = wording.line(row.plain.as_change()), Progress.model_validate(lead.progress).without_plans()
    if is_missed:
        _queue(chat, row, wording.say("missed", line=line), {})
        progress = progress.but(named_offer=row.plain.offer, awaiting="next_step", choices=[])
    else:
        answers = zip(("keep", "change", "drop"), ("keep", "move", "cancel"), strict=True)
        choices = [
            Choice(kind="wish", text=wording.say(key), wishes=(Wish(do=do, appointment=row.pk),)) for key, do in answers
        ]
        menu = [wording.say("answers"), *(f"{number}. {choice.text}" for number, choice in enumerate(choices, 1))]
        text = "\n".join([wording.done("reminder", row.plain.as_change(), row.calendar.place), "", *menu])
        text, details = template or (text, {})
        _queue(chat, row, text, details | {"until": row.starts_at.isoformat()}, [choice.text for choice in choices])
        progress = progress.but(awaiting="choice", choices=choices)
    lead.progress, lead.last_message_at = progress.but(last_asked="").model_dump(mode="json"), timezone.now()
    enqueue("conversations.tasks.remember", lead.pk)


def _template(chat: Conversation, row: Appointment, playbook: PlaybookSpec) -> tuple[str, dict[str, Any]] | None:
    lead, wanted = chat.lead, playbook.reminders
    start = lead.business.local_time(row.starts_at)
    values = values_of(lead, "") | {
        "service": row.service,
        "when": bookings.wording_for(lead).when(start),
        "date": format_date(start, "short", locale=lead.business.language.replace("-", "_")),
        "time": f"{start:%H:%M}",
        "professional": row.calendar.name,
        "place": row.calendar.place,
    }
    return for_playbook(chat.channel, wanted.template, wanted.parameters, lead, values)


def _queue(chat: Conversation, row: Appointment, text: str, details: dict, choices: Sequence[str] = ()) -> None:
    fields = {"author": Message.Author.AGENT, "purpose": Message.Purpose.REMINDER}
    outbox.queue(chat, text, choices=choices, details={"appointment": row.pk} | details, **fields)
