"""Whom a campaign is for, and which of them may be written to. The preview and every send ask the same question."""

from datetime import timedelta
from typing import Any

from django.db.models import BigIntegerField, Case, Exists, Func, OuterRef, Q, QuerySet, Value, When
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels.whatsapp.cloud_errors import MARKETING_CAP
from conversations.crm.segments import in_segment
from conversations.models import Campaign, Channel, Conversation, Message, Recipient
from conversations.turn.transcript import NEVER_SENT
from leads.models import Cycle, Lead, Objection
from leads.vocabulary import HandledBy, Kind, ObjectionKind, Outcome
from sales.booking.steps import Status
from sales.models import Appointment, Sale
from sales.pricing import Status as OrderStatus

Skipped = Recipient.Skipped
DAY = timedelta(days=1)
RULE_LOOKS_BACK = 7 * DAY  # so that a new rule does not write to years of old customers at once
ON_PRICE = "price"  # as a rule's reason: lost after a price objection, whatever reason was given


def leads_of(campaign: Campaign) -> QuerySet[Lead]:
    leads = Lead.objects.filter(business=campaign.business_id)
    if not (campaign.segment or campaign.rule):
        listed = Func("leads", function="unnest", output_field=BigIntegerField())
        return leads.filter(pk__in=Campaign.objects.filter(pk=campaign.pk).order_by().values(lead=listed))
    leads = leads.filter(*_rule_holds(campaign), is_test=False)
    return in_segment(leads, campaign.segment) if campaign.segment else leads


def _has(model: Any, *conditions: Q, **values: Any) -> Exists:
    return Exists(model.objects.filter(*conditions, lead=OuterRef("pk"), **values))


def _rule_holds(campaign: Campaign) -> list[Any]:
    due = timezone.now() - (campaign.rule_days or 0) * DAY
    lately = (due - RULE_LOOKS_BACK, due)
    if campaign.rule == Campaign.Rule.PURCHASE:
        sold = Q(voided=False) & ~Q(type=Sale.Type.REFUND) & ~Q(order__status=OrderStatus.REFUNDED)
        return [_has(Sale, sold, at__range=lately), ~_has(Sale, sold, at__gt=due)]
    if campaign.rule == Campaign.Rule.VISIT:
        since = _has(Appointment, status__in=[Status.BOOKED, Status.ATTENDED], starts_at__gt=due)
        return [_has(Appointment, status=Status.ATTENDED, starts_at__range=lately), ~since]
    if campaign.rule == Campaign.Rule.LOST:
        reason = campaign.rule_reason
        given = Q(reason=reason) if reason not in ("", ON_PRICE) else Q()
        lost = [Q(outcome=Outcome.LOST), _has(Cycle, given, number=OuterRef("cycle"), at__range=lately)]
        objected = _has(Objection, cycle=OuterRef("cycle"), kind=ObjectionKind.PRICE)
        return [*lost, objected] if reason == ON_PRICE else lost
    return []


def judged(leads: QuerySet[Lead], campaign: Campaign) -> QuerySet[Any]:
    """Each has `skipped`: why it must not get the campaign now, or else ""."""
    now, channel = timezone.now(), campaign.channel
    has_written = _has(Conversation, ~Q(channel__provider=Channel.Provider.INTERNAL), lead_wrote_at__isnull=False)
    rested = now - campaign.business.campaign_rest_days * DAY
    # After its per-person cap, Meta asks for a rest too.
    never_went = Q(message__status__in=NEVER_SENT) & ~Q(message__details__contains={"code": MARKETING_CAP})
    had_another = _has(Recipient, ~Q(campaign=campaign), ~never_went, sent_at__gt=rested)
    reasons = {
        Skipped.OPTED_OUT: Q(opted_out_at__isnull=False),
        Skipped.STOPPED: Q(marketing_stopped_at__isnull=False),
        Skipped.IGNORED: Q(kind=Kind.IGNORED),
        Skipped.NO_PHONE: Q(phone="") & ~_has(Conversation, channel=channel),
        Skipped.NO_CONSENT: Q(consent_on=None) & ~has_written,
        Skipped.WITH_A_PERSON: ~Q(handled_by=HandledBy.AGENT) | Q(waiting_since__isnull=False),
        Skipped.RECENT: Q(campaign_at__gt=rested) & had_another,
    }
    if channel.provider == Channel.Provider.CLOUD and not campaign.template:
        reasons[Skipped.WINDOW] = Q(~_has(Conversation, channel=channel, lead_wrote_at__gt=now - DAY))
    cases = (When(condition, then=Value(reason.value)) for reason, condition in reasons.items())
    return leads.annotate(skipped=Case(*cases, default=Value("")))


def why_not(campaign: Campaign, lead: Lead) -> str:
    return judged(Lead.objects.filter(pk=lead.pk), campaign).values_list("skipped", flat=True).get()


def reason_to_withdraw(message: Message, lead: Lead) -> str:
    """Of a campaign's message that is about to go. One whose recipient was merged into another has no campaign."""
    campaigns = Campaign.objects.select_related("business", "channel").defer("leads")
    campaign = campaigns.filter(recipients__message=message, status=Campaign.Status.RUNNING).first()
    is_withdrawn = campaign is None or campaign.has_ended or why_not(campaign, lead)
    return gettext_noop("The campaign held it back.") if is_withdrawn else ""
