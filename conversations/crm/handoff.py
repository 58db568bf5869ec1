"""Passing a lead between the agent and people."""

from datetime import datetime

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.channels import registry
from conversations.channels.whatsapp.events import MessageKind
from conversations.crm import scheduled
from conversations.models import Message
from conversations.outbound import outbox
from leads.changes import apply_owner, changing, name_of, record
from leads.models import Lead, LeadEvent, Member
from leads.progress import Progress
from leads.vocabulary import HandledBy, HandoffReason, Kind, Outcome
from salesagent.celery import enqueue

MOST_ANSWERED_AT_ONCE = 10


def flag_for_staff(lead: Lead, reason: HandoffReason) -> None:
    """Show a locked lead to staff, while whoever handles it carries on. The caller saves the lead."""
    if not (lead.waiting_since and lead.handoff_reason == reason):
        _give_owner(lead)
        record(lead, LeadEvent.Type.HANDOFF, None, reason=reason, handled_by=lead.handled_by)
    lead.handoff_reason = reason
    lead.waiting_since = lead.waiting_since or timezone.now()


def show_to_staff(lead: Lead, reason: HandoffReason) -> None:
    """As `flag_for_staff`, but a lead who is with a person or waits for one keeps the reason that they have."""
    if lead.handled_by == HandledBy.AGENT and not (lead.waiting_since and lead.handoff_reason):
        flag_for_staff(lead, reason)
    lead.waiting_since = lead.waiting_since or timezone.now()


def ask_for_person(lead: Lead, reason: HandoffReason, briefing: str = "") -> None:
    """The agent steps aside from a locked lead, or briefs staff anew on one who waits. The caller saves it."""
    if lead.handled_by == HandledBy.AGENT or (lead.handled_by == HandledBy.WAITING and briefing):
        lead.handled_by, lead.briefing = HandledBy.WAITING, briefing
        scheduled.drop_agents(lead)
        flag_for_staff(lead, reason)


def give_to_person(lead: Lead, reason: HandoffReason, by: User | None) -> None:
    """Silence the agent for a locked lead. The caller saves it, and raises its revision."""
    if lead.handled_by == HandledBy.HUMAN:
        return
    if lead.handled_by == HandledBy.AGENT:
        lead.handoff_reason, lead.briefing = reason, ""
    lead.handled_by = HandledBy.HUMAN
    scheduled.drop_agents(lead)
    if by and not lead.owner_id and Member.objects.filter(business_id=lead.business_id, user=by).exists():
        apply_owner(lead, by, by)
    record(lead, LeadEvent.Type.HANDOFF, by, reason=reason, handled_by=lead.handled_by)
    unanswered = Q(status=Message.Status.PENDING) | Q(status=Message.Status.SENDING, attempts=0)
    if outbox.cancel_unwanted(lead) or lead.messages.filter(unanswered).exists():
        lead.waiting_since = lead.waiting_since or timezone.now()


def take_over(lead: Lead, *, by: User) -> None:
    with changing(lead):
        check_owner(lead, by)
        give_to_person(lead, HandoffReason.TAKEN_OVER, by)


def check_owner(lead: Lead, user: User) -> None:
    """Two sellers may both have opened an unowned chat. Raises ValidationError for the one who came second."""
    sellers = Member.objects.filter(business=lead.business_id, user=user, role=Member.Role.SELLER)
    if lead.owner and lead.owner != user and not user.is_superuser and sellers.exists():
        raise ValidationError(taken_by(lead.owner), code="stale")


def taken_by(owner: User) -> str:
    return _("%(name)s has taken this chat.") % {"name": name_of(owner)}


def hand_back(lead: Lead, *, by: User) -> None:
    """The agent answers what is unanswered, and from then on. This also clears a flag on a lead that it never left."""
    with changing(lead):
        waiting_since = lead.waiting_since if lead.handled_by != HandledBy.AGENT else None
        _give_to_agent(lead, by)
        if waiting_since and lead.kind != Kind.IGNORED and not lead.opted_out_at:
            _answer_the_unanswered(lead, waiting_since)


def _answer_the_unanswered(lead: Lead, waiting_since: datetime) -> None:
    unsent = (Message.Status.CANCELLED, Message.Status.FAILED)
    ours = lead.messages.exclude(author=Message.Author.LEAD).exclude(status__in=unsent)
    last = ours.exclude(purpose=Message.Purpose.AUTOMATIC).order_by("at").last()
    theirs = lead.messages.filter(author=Message.Author.LEAD, deleted_at=None)
    theirs = theirs.exclude(kind__in=[MessageKind.STICKER, MessageKind.UNSUPPORTED]).filter(purpose="")
    unanswered = list((theirs.filter(at__gt=last.at) if last else theirs).order_by("-at")[:MOST_ANSWERED_AT_ONCE])
    if not unanswered:
        return
    is_served = registry.agent_serves(unanswered[0].channel, lead)
    if is_served:
        theirs.filter(pk__in=[message.pk for message in unanswered]).update(status=Message.Status.PENDING, attempts=0)
        lead.reply_due_at = lead.reply_due_at or timezone.now()
        enqueue("conversations.tasks.answer", lead.pk)
    if lead.business.paused or not is_served:
        lead.waiting_since = waiting_since


def end_wait(lead: Lead, by: User | None) -> None:
    """Staff have dealt with a locked lead. Left `waiting` and off their list, it would be nobody's."""
    if lead.handled_by == HandledBy.WAITING:
        _give_to_agent(lead, by)
    elif lead.handled_by == HandledBy.AGENT:
        lead.handoff_reason = ""
    lead.waiting_since = None


def _give_to_agent(lead: Lead, by: User | None) -> None:
    if lead.handled_by != HandledBy.AGENT:
        record(lead, LeadEvent.Type.HAND_BACK, by)
    lead.handled_by, lead.handoff_reason, lead.briefing, lead.waiting_since = HandledBy.AGENT, "", "", None
    lead.progress = Progress.model_validate(lead.progress).handed_back().model_dump(mode="json")


def release_from_former_owner(lead: Lead) -> None:
    """An ended lead keeps a removed seller, for the reports, until they write again. The caller saves the lead."""
    is_ended = lead.outcome != Outcome.OPEN
    if lead.owner_id and is_ended and not Member.working_at(lead.business_id).filter(user=lead.owner_id).exists():
        apply_owner(lead, None, None)


def _give_owner(lead: Lead) -> None:
    """By rotation: the seller who has gone longest without a lead, or a manager where no seller takes any."""
    staff = Member.working_at(lead.business_id)
    if lead.is_test or (lead.owner_id and staff.filter(user=lead.owner_id).exists()):
        return
    team = staff.filter(takes_leads=True)
    sellers = team.filter(role=Member.Role.SELLER)
    rota = (sellers if sellers.exists() else team).order_by(F("last_assigned_at").asc(nulls_first=True), "pk")
    if member := rota.select_for_update(no_key=True, of=["self"]).first():
        member.last_assigned_at = timezone.now()
        member.save(update_fields=["last_assigned_at"])
        apply_owner(lead, member.user, None)
