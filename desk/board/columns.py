"""The open leads of each stage: how many, what they are worth, and the latest of them."""

from dataclasses import dataclass, field
from decimal import Decimal

from django.db.models import Count, OuterRef, QuerySet, Subquery, Sum

from conversations.models import Conversation
from leads import labels
from leads.models import Lead
from leads.vocabulary import Kind, Outcome
from sales.models import Order
from sales.pricing import Status

CARDS = 20


@dataclass
class Column:
    """`value` adds up each lead's unpaid orders, or else the list price of their offer."""

    stage: str
    label: str
    count: int = 0
    value: Decimal = Decimal(0)
    cards: list[Lead] = field(default_factory=list)


def in_funnel(leads: QuerySet[Lead]) -> QuerySet[Lead]:
    return leads.filter(kind=Kind.LEAD, is_test=False, outcome=Outcome.OPEN)


def with_orders(leads: QuerySet[Lead]) -> QuerySet[Lead]:
    """`ordered` is the total of the lead's unpaid orders."""
    theirs = _unpaid().filter(lead=OuterRef("pk")).values("lead").annotate(sum=Sum("total"))
    return leads.annotate(ordered=Subquery(theirs.values("sum")))


def _unpaid() -> QuerySet[Order]:
    return Order.objects.filter(status=Status.AWAITING_PAYMENT, is_deposit=False).exclude(total=None).order_by()


def totals(leads: QuerySet[Lead]) -> list[Column]:
    rows = in_funnel(leads).order_by().values_list("stage").annotate(n=Count("*"), value=Sum("offer__price"))
    found = {stage: (count, value or Decimal(0)) for stage, count, value in rows}
    columns = {stage: Column(stage, str(label), *found.get(stage, ())) for stage, label in labels.STAGES.items()}
    # Few have one, and a subquery for every lead would be slow.
    ordering = with_orders(in_funnel(leads).filter(pk__in=_unpaid().values("lead")))
    for stage, ordered, listed in ordering.order_by().values_list("stage", "ordered", "offer__price"):  # type: ignore[misc]
        columns[stage].value += ordered - (listed or 0)
    return list(columns.values())


def with_cards(leads: QuerySet[Lead]) -> list[Column]:
    latest = with_orders(in_funnel(leads)).select_related("offer", "owner").order_by("-last_message_at")
    latest = latest.annotate(has_chat=Subquery(Conversation.objects.filter(lead=OuterRef("pk")).values("pk")[:1]))
    columns = totals(leads)
    for column in columns:
        column.cards = list(latest.filter(stage=column.stage)[: min(CARDS, column.count)])
    return columns
