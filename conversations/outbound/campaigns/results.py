"""What came of a campaign. Each figure is a set of its recipients, so that it can lead to its leads."""

from decimal import Decimal
from typing import Any

from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from conversations.models import Campaign, Message, Recipient
from conversations.outbound.campaigns import audience
from leads.models import Lead
from sales import ledger
from sales.booking.steps import Status as Booking
from sales.models import Sale

Status = Message.Status
_SINCE = (F("sent_at"), F("until"))
LABELS = {
    "waiting": _("Still to go"),
    "sent": pgettext_lazy("campaign", "Sent"),
    "delivered": pgettext_lazy("campaign", "Delivered"),
    "read": pgettext_lazy("campaign", "Read"),
    "failed": pgettext_lazy("campaign", "Failed"),
    "answered": pgettext_lazy("campaign", "Answered"),
    "unsubscribed": pgettext_lazy("campaign", "Opted out"),
    "booked": pgettext_lazy("campaign", "Booked"),
    "sold": _("Bought"),
}
_OF_SENDING = {
    "waiting": Q(skipped="")
    & (Q(sent_at=None) | Q(message__status__in=[Status.QUEUED, Status.SENDING, Status.CANCELLED])),
    "sent": Q(message__status__in=[Status.SENT, Status.DELIVERED, Status.READ]),
    "delivered": Q(message__status__in=[Status.DELIVERED, Status.READ]),
    "read": Q(message__status=Status.READ),
    "failed": Q(message__status__in=[Status.FAILED, Status.UNKNOWN]),
    "answered": Q(answered=True),
} | {reason: Q(skipped=reason) for reason in Recipient.Skipped.values}
_OF_LEADS = {
    "unsubscribed": Q(lead__opted_out_at__range=_SINCE) | Q(lead__marketing_stopped_at__range=_SINCE),
    "booked": Q(
        lead__appointments__booked_at__range=_SINCE,
        lead__appointments__status__in=[Booking.BOOKED, Booking.ATTENDED, Booking.MISSED],
    ),
    "sold": Q(
        lead__sales__campaign=F("campaign"),
        lead__sales__voided=False,
        lead__sales__type__in=[Sale.Type.FIRST, Sale.Type.REPEAT],
    ),
}


def counts(campaign: Campaign) -> dict[str, int]:
    """By the keys of `LABELS` and the reasons to skip. Until its recipients are listed, it is a forecast."""
    found = dict.fromkeys([*_OF_SENDING, *_OF_LEADS], 0)
    if not campaign.enrolled_at:
        leads = audience.judged(audience.leads_of(campaign), campaign).order_by().values_list("skipped")
        return found | {reason or "waiting": total for reason, total in leads.annotate(Count("pk"))}
    sums = campaign.recipients.aggregate(**{f"_{name}": Count("pk", filter=held) for name, held in _OF_SENDING.items()})
    found |= {name[1:]: total for name, total in sums.items()}
    return found | {
        name: campaign.recipients.filter(held).values("pk").distinct().count() for name, held in _OF_LEADS.items()
    }


def revenue(campaign: Campaign) -> Decimal:
    return ledger.counted(campaign.sales).aggregate(sum=Sum("amount", default=0))["sum"]


def leads_counted(leads: QuerySet[Lead], campaign: Campaign, name: str) -> QuerySet[Lead]:
    held: Any = (_OF_SENDING | _OF_LEADS).get(name)
    if held is None:
        return leads.none()
    if campaign.enrolled_at:
        return leads.filter(pk__in=campaign.recipients.filter(held).values("lead"))
    forecast = audience.judged(audience.leads_of(campaign), campaign).filter(skipped="" if name == "waiting" else name)
    return leads.filter(pk__in=forecast.values("pk"))
