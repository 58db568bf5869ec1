"""What a sale needs to know of the campaigns that a lead has had."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from leads.models import Lead, Offer
from leads.promotions import Promotion

MOST = 5


def _had(lead: Lead) -> QuerySet[Any]:
    """One that is in doubt may have been read, so its offer stands."""
    went = lead.recipients.filter(message__status__in=["sending", "sent", "delivered", "read", "unknown"])
    return went.order_by("-sent_at")


def campaign_behind(lead: Lead, moment: datetime) -> int | None:
    if not lead.campaign_at:
        return None
    return _had(lead).filter(sent_at__lte=moment, until__gt=moment).values_list("campaign", flat=True).first()


def promotions_of(lead: Lead) -> tuple[Promotion, ...]:
    """Those still on, and the latest even when it has ended, since the lead may ask for it."""
    if not lead.campaign_at:
        return ()
    found, now = [], timezone.now()
    for row in _had(lead).select_related("campaign", "message").defer("campaign__leads")[:MOST]:
        campaign, local = row.campaign, lead.business.local_time
        ends_at = min(filter(None, [campaign.ends_at, row.sent_at + timedelta(days=campaign.offer_days)]))
        if now < max(ends_at, row.until):
            names = Offer.objects.filter(business=lead.business_id, pk__in=campaign.offers).values_list(
                "name", flat=True
            )
            terms = (campaign.brief, tuple(names) if campaign.offers else None, campaign.percent_off, campaign.price)
            found.append(Promotion(row.message.text, local(row.sent_at), local(ends_at), now < ends_at, *terms))
    return tuple(found)
