"""Two leads that are one person become one, with nothing lost."""

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Func, Value
from django.utils.translation import gettext as _

from conversations.models import Campaign, FollowUp, Recipient
from conversations.outbound import outbox
from conversations.turn import update_memory
from leads import changes
from leads.models import Lead, LeadEvent, ProfileValue
from leads.profile import name_field, store_value
from leads.vocabulary import HandledBy, Kind, Outcome, Stage

_CAUTION: list[str] = [HandledBy.AGENT, HandledBy.WAITING, HandledBy.HUMAN]
_FUNNEL = ("stage", "stage_pinned", "outcome", "offer_id", "ready_to_close", "progress")


@transaction.atomic
def merge_leads(
    keep: Lead, other: Lead, *, by: User | None = None, name: str = "", carries_on: int = 0, seen: str = ""
) -> None:
    """Move everything of `other` to `keep`, and delete it. Raises ValidationError.

    Staff may choose the `name`, and the id of the lead whose stage and result carry on, having `seen` their `state_of`.
    """
    if keep.pk == other.pk or keep.business_id != other.business_id:
        raise ValidationError(_("Choose two different leads of the same business."))
    for lead in sorted([keep, other], key=lambda lead: lead.pk):
        changes.lock(lead)
    if seen and seen != state_of(keep, other):
        raise ValidationError(_("One of the two has changed in the meantime. Look again before you merge."))
    ahead = {keep.pk: keep, other.pk: other}.get(carries_on) or likely_to_carry_on(keep, other)
    name = name or (likely_name(keep, other) if by else "")
    displaced = _merge_profiles(keep, other)
    _merge_conversations(keep, other)
    _merge_funnels(keep, ahead, other if ahead is keep else keep)
    _merge_follow_ups(keep, other)
    _merge_fields(keep, other)
    _merge_campaigns(keep, other)
    other.taggings.filter(tag__in=keep.taggings.values("tag")).delete()
    update_memory.before_merge(keep, other)
    for relation in Lead._meta.related_objects:
        link = relation.field.name
        relation.field.model._default_manager.filter(**{link: other}).update(**{link: keep})
    if name and name != keep.name:
        keep.name = name
        if field := name_field(keep.business):
            store_value(keep, field, name, by=by)
    changes.record(
        keep, LeadEvent.Type.MERGE, by, lead_id=other.pk, name=other.name, phone=other.phone, displaced=displaced
    )
    Lead.objects.filter(pk=other.pk).delete()
    keep.revision += 1
    keep.save()
    outbox.cancel_unwanted(keep)


def state_of(*leads: Lead) -> str:
    return " ".join(f"{lead.stage}:{lead.outcome}:{lead.stage_pinned:d}" for lead in leads)


def likely_to_carry_on(keep: Lead, other: Lead) -> Lead:
    """A result, a win above all, stands unless the other has written since. Then a pin does, then the later stage."""

    def rank(lead: Lead, rival: Lead) -> tuple[int, bool, int]:
        result = rival.cycles.filter(number=rival.cycle).first()
        has_written_since = result and lead.conversations.filter(lead_wrote_at__gt=result.at).exists()
        standing = {Outcome.WON.value: 2, Outcome.OPEN.value: 3 if has_written_since else 0}.get(lead.outcome, 1)
        return standing, lead.stage_pinned, list(Stage).index(Stage(lead.stage))

    return other if rank(other, keep) > rank(keep, other) else keep


def likely_name(keep: Lead, other: Lead) -> str:
    """One that is more than a WhatsApp profile's, and of two such the name of the lead who carries on."""
    ahead = likely_to_carry_on(keep, other)
    return max([keep, other], key=lambda lead: (bool(lead.name), lead.name != lead.contact_name, lead is ahead)).name


def rival_values(keep: Lead, other: Lead) -> list[list[ProfileValue]]:
    """The loser and the winner of each field that both have. Staff's value wins, and then the newer."""
    ours = {value.key: value for value in keep.profile_values.all()}
    pairs = ([ours[theirs.key], theirs] for theirs in other.profile_values.filter(key__in=ours))
    return [sorted(pair, key=lambda value: (value.by_staff, value.updated_at)) for pair in pairs]


def _merge_profiles(keep: Lead, other: Lead) -> dict[str, str]:
    """Returns the values that lost, for the timeline."""
    displaced = {}
    for loser, winner in rival_values(keep, other):
        if loser.value != winner.value:
            displaced[loser.key] = loser.value
            keep.name = winner.value if keep.name == loser.value else keep.name
        loser.delete()
    return displaced


def _merge_conversations(keep: Lead, other: Lead) -> None:
    ours = {conversation.channel_id: conversation for conversation in keep.conversations.all()}
    for theirs in other.conversations.filter(channel__in=ours):
        target = ours[theirs.channel_id]
        if theirs.lead_wrote_at and (not target.lead_wrote_at or theirs.lead_wrote_at > target.lead_wrote_at):
            target.address, target.lead_wrote_at = theirs.address, theirs.lead_wrote_at
            target.save()
        theirs.messages.update(conversation=target)
        theirs.delete()


def _merge_funnels(keep: Lead, ahead: Lead, behind: Lead) -> None:
    """The cycles of the lead who is behind count as earlier ones."""
    shift = behind.cycle - (behind.outcome == Outcome.OPEN)
    ahead.cycles.update(number=F("number") + shift)
    for history in ("stage_changes", "objections", "sales"):
        getattr(ahead, history).update(cycle=F("cycle") + shift)
    keep.cycle = ahead.cycle + shift
    for name in _FUNNEL:
        setattr(keep, name, getattr(ahead, name))


def _merge_follow_ups(keep: Lead, other: Lead) -> None:
    """All of staff's stay. Of the agent's, a promised day does, or else the step of the chat that spoke last."""
    pending = list(FollowUp.objects.filter(lead__in=[keep, other], by_staff=False).select_related("lead"))
    if len(pending) > 1:
        min(pending, key=lambda row: (row.step is None, row.lead.last_message_at)).delete()


def _merge_campaigns(keep: Lead, other: Lead) -> None:
    """Of two places in one campaign, the one that was written to first stays."""
    listed = Func("leads", Value(other.pk), Value(keep.pk), function="array_replace", output_field=Campaign.leads.field)
    keep.business.campaigns.filter(leads__contains=[other.pk]).update(leads=listed)
    both = Recipient.objects.filter(lead__in=[keep, other])
    first = both.order_by("campaign_id", "sent_at", "skipped").distinct("campaign_id")
    both.exclude(pk__in=list(first.values_list("pk", flat=True))).delete()
    keep.campaign_at = max(filter(None, [keep.campaign_at, other.campaign_at]), default=None)
    if not keep.consent_on:
        keep.consent_source, keep.consent_on = other.consent_source, other.consent_on


def _merge_fields(keep: Lead, other: Lead) -> None:
    """Where the two differ, whatever keeps the agent quiet wins."""
    if keep.name == keep.contact_name and other.name != other.contact_name:
        keep.name = other.name
    for name in ("name", "contact_name", "phone", "source", "ad", "owner_id", "opted_out_at", "marketing_stopped_at"):
        setattr(keep, name, getattr(keep, name) or getattr(other, name))
    if _CAUTION.index(other.handled_by) > _CAUTION.index(keep.handled_by) or not keep.handoff_reason:
        keep.handoff_reason, keep.briefing = other.handoff_reason, other.briefing
    keep.handled_by = max(keep.handled_by, other.handled_by, key=_CAUTION.index)
    keep.kind = other.kind if keep.kind == Kind.LEAD else keep.kind
    keep.is_test = keep.is_test and other.is_test
    keep.last_message_at = max(keep.last_message_at, other.last_message_at)
    for name in ("created_at", "waiting_since", "reply_due_at"):
        setattr(keep, name, min(filter(None, [getattr(keep, name), getattr(other, name)]), default=None))
