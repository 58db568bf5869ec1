"""A campaign under way. Each number has one campaign message at a time in its outbox, so none piles up there."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext, gettext_noop

from conversations.channels.whatsapp import cloud_errors
from conversations.channels.whatsapp.templates import TemplateSpec
from conversations.models import Campaign, Channel, Message, Recipient
from conversations.outbound import outbox, pace
from conversations.outbound.campaigns import audience, control, wording
from leads import changes
from leads.alerts import raise_alert
from leads.models import Lead, Offer
from leads.progress import Progress
from salesagent.db import fetch_all

Status, Skipped, Purpose = Campaign.Status, Recipient.Skipped, Message.Purpose
BATCH = 2000
MOST_SKIPPED_AT_ONCE = 50
RULES_RUN_EVERY = timedelta(hours=1)
COUNTS_FOR = timedelta(days=30)
# Of the latest messages, so many and such a share pause it.
WATCHED, FAILURES, OPT_OUTS = 100, (5, 0.2), (3, 0.05)
PAUSED = gettext_noop("The campaign “%(name)s” paused itself. %(reason)s")


def _due() -> QuerySet[Campaign]:
    return Campaign.objects.filter(status=Status.RUNNING, starts_at__lte=timezone.now()).defer("leads")


def waiting(campaign: Campaign) -> QuerySet[Recipient]:
    return campaign.recipients.filter(sent_at=None, skipped="")


def to_tend() -> QuerySet[Campaign]:
    withdrawn = Message.objects.filter(status=Message.Status.CANCELLED, purpose=Purpose.CAMPAIGN)
    return _due() | Campaign.objects.filter(pk__in=withdrawn.values("recipient__campaign"))


def channels_at_work() -> QuerySet[Channel]:
    return pace.ready_channels().filter(pk__in=_due().values("channel"))


def tend(campaign_id: int) -> None:
    """List its recipients, take back what was withdrawn, and pause or finish it."""
    _take_back(campaign_id)
    for campaign in _due().filter(pk=campaign_id).select_related("business", "channel"):
        is_listed = campaign.enrolled_at and (
            not campaign.rule or timezone.now() - campaign.enrolled_at < RULES_RUN_EVERY
        )
        if not (is_listed or campaign.has_ended):
            _enrol(campaign)
        unsettled = [Message.Status.QUEUED, Message.Status.SENDING, Message.Status.CANCELLED]
        is_left = campaign.rule or waiting(campaign).exists()
        if campaign.has_ended or not (is_left or campaign.recipients.filter(message__status__in=unsettled).exists()):
            _due().filter(pk=campaign_id).update(status=Status.FINISHED)
        elif not _pause_if_troubled(campaign):
            feed(campaign.channel_id)


@transaction.atomic
def _take_back(campaign_id: int) -> None:
    """A message that was cancelled never went. Its lead waits again, and is judged again in turn."""
    withdrawn = Recipient.objects.filter(campaign=campaign_id, message__status=Message.Status.CANCELLED)
    for lead in Lead.objects.filter(pk__in=withdrawn.values("lead")).order_by("pk").select_for_update(no_key=True):
        for recipient in withdrawn.filter(lead=lead):
            Recipient.objects.filter(pk=recipient.pk).update(sent_at=None, until=None, answered=False)
            lead.recipients.filter(until=recipient.sent_at).update(until=F("sent_at") + COUNTS_FOR)
            Message.objects.filter(pk=recipient.message_id or 0).delete()


def _enrol(campaign: Campaign) -> None:
    """A rule lists only those who may get it now, and looks at the others again for as long as it holds for them."""
    leads = audience.judged(audience.leads_of(campaign), campaign).order_by("pk")
    rows = (leads.filter(skipped="") if campaign.rule else leads).values_list("pk", "skipped")
    place, last = {"business_id": campaign.business_id, "campaign": campaign}, 0
    while batch := list(rows.filter(pk__gt=last)[:BATCH]):
        recipients = (Recipient(**place, lead_id=pk, skipped=skipped) for pk, skipped in batch)
        Recipient.objects.bulk_create(recipients, ignore_conflicts=True)
        last = batch[-1][0]
    campaign.enrolled_at = timezone.now()
    done: dict[str, object] = (
        {"leads": []} if campaign.rule else {"leads": [], "segment": None}
    )  # which may then be deleted
    Campaign.objects.filter(pk=campaign.pk).update(enrolled_at=campaign.enrolled_at, **done)


def _pause_if_troubled(campaign: Campaign) -> bool:
    with translation.override(campaign.business.language):
        reason = _trouble(campaign)
    if reason:
        pause_over(campaign, reason)
    return bool(reason)


def pause_over(campaign: Campaign, reason: str) -> None:
    """And tell managers."""
    with control.changing(campaign):
        if campaign.status == Status.RUNNING:
            campaign.status, campaign.pause_reason = Status.PAUSED, reason
            raise_alert(campaign.business, f"campaign:{campaign.pk}", PAUSED, name=campaign.name, reason=reason)


def _trouble(campaign: Campaign) -> str:
    if campaign.channel.is_down:
        return gettext("Its number cannot send.")
    try:
        wording.template_of(campaign)
    except ValidationError as refusal:
        return refusal.messages[0]
    latest = campaign.recipients.filter(sent_at__gte=campaign.resumed_at).order_by("-sent_at")[:WATCHED]
    columns = ("message__status", "message__details__code", "lead__opted_out_at", "lead__marketing_stopped_at")
    rows = list(latest.values_list(*columns))
    failed = [code for status, code, *_ in rows if status in (Message.Status.FAILED, Message.Status.UNKNOWN)]
    if lasting := next(filter(None, map(cloud_errors.stops_every_message, failed)), None):
        return gettext(lasting)
    counts = (sum(code not in cloud_errors.OF_ONE_PERSON for code in failed), sum(any(row[2:]) for row in rows))
    texts = (
        gettext("%(count)s of the last %(total)s messages failed."),
        gettext("%(count)s of the last %(total)s leads asked for no more messages."),
    )
    for count, (least, share), text in zip(counts, (FAILURES, OPT_OUTS), texts, strict=True):
        if count >= max(least, share * len(rows)):
            return text % {"count": count, "total": len(rows)}
    return ""


def sent_today(channel: Channel) -> int:
    return Recipient.objects.filter(campaign__channel=channel, sent_at__gt=timezone.now() - audience.DAY).count()


def feed(channel_id: int) -> None:
    """Queue the number's next message, of the campaign that has waited longest, if all that protects it allows."""
    has_work = Exists(Recipient.objects.filter(campaign=OuterRef("pk"), sent_at=None, skipped=""))
    campaigns = _due().filter(has_work, channel=channel_id, channel__in=pace.ready_channels(), business__paused=False)
    campaigns = campaigns.filter(channel__live=True).exclude(enrolled_at=None).exclude(ends_at__lte=timezone.now())
    # A rule goes first: its moment passes, and a long list would hold it up for weeks.
    for campaign in campaigns.select_related("business", "channel").order_by("-rule", "starts_at"):
        if pace.is_quiet(campaign.business) or _pause_if_troubled(campaign):
            continue
        spec = wording.template_of(campaign)
        for _ in range(MOST_SKIPPED_AT_ONCE):
            if (is_done := _feed_one(campaign, spec)) is None:
                break
            if is_done:
                return


@transaction.atomic
def _feed_one(campaign: Campaign, spec: TemplateSpec | None) -> bool | None:
    """Whether the number has its message now, or may have none. None when this campaign has nobody to write to."""
    channel = campaign.channel
    [(is_ours,)] = fetch_all("SELECT pg_try_advisory_xact_lock(hashtext('feed'), hashint8(%(id)s))", {"id": channel.pk})
    unsent = Message.objects.filter(channel=channel, status__in=[Message.Status.QUEUED, Message.Status.SENDING])
    if (
        not is_ours
        or unsent.filter(purpose=Purpose.CAMPAIGN).exists()
        or sent_today(channel) >= channel.campaigns_a_day
    ):
        return True
    # A lead who is being answered comes later.
    lead_id = waiting(campaign).filter(lead__reply_due_at=None).order_by("pk").values_list("lead", flat=True).first()
    if lead_id is None:
        return None
    try:
        changes.lock(lead := Lead(pk=lead_id))
    except Lead.DoesNotExist:
        return False
    if lead.reply_due_at or not (recipient := waiting(campaign).filter(lead=lead).first()):
        return False
    if campaign.rule and not audience.leads_of(campaign).filter(pk=lead.pk).exists():  # they have bought since, say
        recipient.delete()
        return False
    recipient.skipped = audience.why_not(campaign, lead) or _queue(campaign, spec, lead, recipient)
    if campaign.rule and recipient.skipped in (Skipped.WITH_A_PERSON, Skipped.RECENT):
        recipient.delete()
    else:
        recipient.save()
    return not recipient.skipped


def _queue(campaign: Campaign, spec: TemplateSpec | None, lead: Lead, recipient: Recipient) -> str:
    """Returns why it could not. The inbox stays in the order of the last real talk."""
    try:
        text, fields = wording.for_lead(campaign, lead, spec)
    except ValidationError:
        return Skipped.NO_VALUE
    if not (conversation := outbox.conversation_on(lead, campaign.channel)):
        return Skipped.NO_PHONE
    now = timezone.now()
    [recipient.message] = outbox.queue(
        conversation, text, author=Message.Author.AGENT, purpose=Purpose.CAMPAIGN, **fields
    )
    lead.recipients.filter(until__gt=now).update(until=now)
    recipient.sent_at, recipient.until, lead.campaign_at = now, now + COUNTS_FOR, now
    lead.save(update_fields=["campaign_at"])
    return ""


def note_going(message: Message, lead: Lead) -> None:
    """Its send begins, so what this locked lead says next answers it."""
    ids = Campaign.objects.filter(recipients__message=message).values_list("offers", flat=True).get()
    offers = list(Offer.objects.filter(business=lead.business_id, pk__in=ids).values_list("name", flat=True))
    lead.progress = Progress.model_validate(lead.progress).after_a_campaign(offers).model_dump(mode="json")
    lead.save(update_fields=["progress"])
