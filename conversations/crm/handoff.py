"""Passing a lead between the agent and people."""

from django.contrib.auth.models import User
from django.db.models import F, Q
from django.utils import timezone

from conversations.models import Message
from conversations.outbound import outbox
from leads.changes import apply_owner, changing, record
from leads.models import Lead, LeadEvent, Member
from leads.progress import Progress
from leads.vocabulary import HandledBy, HandoffReason


def flag_for_staff(lead: Lead, reason: HandoffReason) -> None:
    """Show a locked lead to staff, while whoever handles it carries on. The caller saves the lead."""
    if not (lead.waiting_since and lead.handoff_reason == reason):
        _give_owner(lead)
        record(lead, LeadEvent.Type.HANDOFF, None, reason=reason, handled_by=lead.handled_by)
    lead.handoff_reason = reason
    lead.waiting_since = lead.waiting_since or timezone.now()


def ask_for_person(lead: Lead, reason: HandoffReason, briefing: str = "") -> None:
    """The agent steps aside from a locked lead, or briefs staff anew on one who waits. The caller saves it."""
    if lead.handled_by == HandledBy.AGENT or (lead.handled_by == HandledBy.WAITING and briefing):
        lead.handled_by, lead.briefing = HandledBy.WAITING, briefing
        lead.follow_ups.all().delete()
        flag_for_staff(lead, reason)


def give_to_person(lead: Lead, reason: HandoffReason, by: User | None) -> None:
    """Silence the agent for a locked lead. The caller saves it, and raises its revision."""
    if lead.handled_by == HandledBy.HUMAN:
        return
    if lead.handled_by == HandledBy.AGENT:
        lead.handoff_reason, lead.briefing = reason, ""
    lead.handled_by = HandledBy.HUMAN
    lead.follow_ups.all().delete()
    if by and not lead.owner_id and Member.objects.filter(business_id=lead.business_id, user=by).exists():
        apply_owner(lead, by, by)
    record(lead, LeadEvent.Type.HANDOFF, by, reason=reason, handled_by=lead.handled_by)
    unanswered = Q(status=Message.Status.PENDING) | Q(status=Message.Status.SENDING, attempts=0)
    if outbox.cancel_unwanted(lead) or lead.messages.filter(unanswered).exists():
        lead.waiting_since = lead.waiting_since or timezone.now()


def take_over(lead: Lead, *, by: User) -> None:
    with changing(lead):
        give_to_person(lead, HandoffReason.TAKEN_OVER, by)


def hand_back(lead: Lead, *, by: User) -> None:
    """The agent answers from the lead's next message on. This also clears a flag on a lead that it never left."""
    with changing(lead):
        _give_to_agent(lead, by)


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


def _give_owner(lead: Lead) -> None:
    """By rotation: the seller who has gone longest without a lead, or a manager where no seller takes any."""
    staff = Member.objects.filter(business_id=lead.business_id, user__is_active=True)
    if lead.is_test or (lead.owner_id and staff.filter(user=lead.owner_id).exists()):
        return
    team = staff.filter(takes_leads=True)
    sellers = team.filter(role=Member.Role.SELLER)
    rota = (sellers if sellers.exists() else team).order_by(F("last_assigned_at").asc(nulls_first=True), "pk")
    if member := rota.select_for_update(no_key=True, of=["self"]).first():
        member.last_assigned_at = timezone.now()
        member.save(update_fields=["last_assigned_at"])
        apply_owner(lead, member.user, None)
