"""What a manager does to a campaign. Doing it twice does it once, and a refusal is a ValidationError."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.channels import registry
from conversations.channels.whatsapp.provider import File, Outgoing, WhatsAppError
from conversations.models import Campaign, Channel, Message, Recipient
from conversations.outbound.campaigns import audience, wording
from leads.alerts import clear_alert
from leads.models import Lead
from salesagent.celery import enqueue
from salesagent.db import release_connection

Status = Campaign.Status


@contextmanager
def changing(campaign: Campaign) -> Iterator[None]:
    with transaction.atomic():
        campaign.refresh_from_db(from_queryset=Campaign.objects.select_for_update(no_key=True))
        yield
        campaign.save(update_fields=["status", "starts_at", "ends_at", "resumed_at", "pause_reason"])
        if campaign.status != Status.PAUSED:
            clear_alert(campaign.business, f"campaign:{campaign.pk}")
        enqueue("conversations.tasks.tend_campaign", campaign.pk)


def start(campaign: Campaign, at: datetime | None = None, *, seen: str = "") -> None:
    """`seen` is the `edited_at` of the draft that the manager was looking at."""
    with changing(campaign):
        if campaign.status == Status.CANCELLED:
            raise ValidationError(_("This campaign is over."), code="stale")
        if campaign.status != Status.DRAFT:
            return
        if seen and seen != campaign.edited_at.isoformat():
            raise ValidationError(_("The campaign was changed in the meantime. Look at it again."), code="stale")
        campaign.starts_at = at or timezone.now()
        if at and at < timezone.now() - Channel.PATIENCE:
            raise ValidationError(_("Choose a time in the future."))
        if campaign.ends_at and campaign.ends_at <= campaign.starts_at:
            raise ValidationError(_("The campaign would end before it starts."))
        _check_sendable(campaign)
        _check_audience(campaign)
        campaign.status, campaign.resumed_at = Status.RUNNING, timezone.now()


def _check_sendable(campaign: Campaign) -> None:
    wording.check(campaign)
    if not campaign.channel.live:
        raise ValidationError(
            _("This number is still in testing, so the agent would answer nobody. Make it live first.")
        )
    if campaign.channel.is_down:
        raise ValidationError(_("This number cannot send now. Connect it first."))


def _check_audience(campaign: Campaign) -> None:
    leads = audience.judged(audience.leads_of(campaign), campaign)
    if campaign.rule or leads.filter(skipped="").exists():
        return
    if reasons := list(leads.order_by("skipped").values_list("skipped", flat=True).distinct()):
        told = "; ".join(str(Recipient.Skipped(reason).label) for reason in reasons)
        raise ValidationError(_("None of these leads may get it: %(reasons)s.") % {"reasons": told})
    raise ValidationError(_("This campaign has no leads: its segment is empty, or none was chosen."))


def pause(campaign: Campaign) -> None:
    with changing(campaign):
        if campaign.status not in (Status.RUNNING, Status.PAUSED):
            raise ValidationError(_("This campaign is not running."), code="stale")
        campaign.status = Status.PAUSED


def resume(campaign: Campaign) -> None:
    with changing(campaign):
        if campaign.status == Status.PAUSED:
            _check_sendable(campaign)
            campaign.status, campaign.resumed_at, campaign.pause_reason = Status.RUNNING, timezone.now(), ""
        elif campaign.status != Status.RUNNING:
            raise ValidationError(_("This campaign is not running."), code="stale")


def cancel(campaign: Campaign) -> None:
    """Those who have had it keep its offer."""
    with changing(campaign):
        if campaign.status != Status.FINISHED:
            campaign.status = Status.CANCELLED


def end_offer(campaign: Campaign) -> None:
    with changing(campaign):
        if not campaign.has_ended:
            campaign.ends_at = timezone.now()


def sample_of(campaign: Campaign) -> Lead | None:
    """A real lead to read it as: one who gets it, if there is any."""
    if recipient := campaign.recipients.filter(skipped="").select_related("lead").order_by("pk").first():
        return recipient.lead
    leads = audience.judged(audience.leads_of(campaign), campaign).order_by("pk")
    return leads.filter(skipped="").first() or leads.first()


def send_test(campaign: Campaign, phone: str) -> None:
    """Straight to one of the number's test phones, as a real lead would read it. Nothing is stored."""
    if phone not in campaign.channel.test_phones:
        raise ValidationError(_("That is not one of this number's test phones."))
    if campaign.business.frozen:
        raise ValidationError(_("The agent was paused."))
    wording.check(campaign)
    lead = sample_of(campaign) or Lead.objects.filter(business=campaign.business_id).last()
    if lead is None:
        raise ValidationError(_("This campaign has no leads: its segment is empty, or none was chosen."))
    lead.marketing_stopped_at = None
    text, fields = wording.for_lead(campaign, lead, wording.template_of(campaign))
    message, file = Message(**fields), None
    if campaign.file:
        with campaign.file.open("rb") as content:
            file = File(content.read(), message.mime_type, message.file_name)
    template = (campaign.template, campaign.language, message.details.get("components", ()))
    release_connection()
    try:
        registry.provider_of(campaign.channel).send(Outgoing(phone[1:], text, "test", file, *template))
    except WhatsAppError as error:
        raise ValidationError(_(str(error))) from None
