"""The orders that the chat's panel and Today show."""

from typing import Any

from django.db.models import F, Q, QuerySet

from leads.models import Business, Lead
from sales.models import Order
from sales.pricing import Status

MOST_IN_PANEL = 4


def for_panel(lead: Lead) -> dict[str, Any]:
    """Open ones first. One that another replaced is left to the list."""
    kept = lead.orders.exclude(cancel_reason=Order.Reason.REPLACED).prefetch_related("lines")
    is_open = Q(status__in=[Status.DRAFT, Status.AWAITING_PAYMENT])
    orders = list(kept.annotate(is_open=is_open).order_by("-is_open", "-pk")[: MOST_IN_PANEL + 1])
    return {"orders": orders[:MOST_IN_PANEL], "more_orders": len(orders) > MOST_IN_PANEL}


def unpaid(business: Business, leads: QuerySet[Lead]) -> QuerySet[Order]:
    """Those that are said to be paid come first, and then the oldest."""
    orders = Order.objects.filter(business=business, lead__in=leads, status=Status.AWAITING_PAYMENT)
    return orders.select_related("lead").order_by(F("claimed_at").asc(nulls_last=True), "placed_at")
