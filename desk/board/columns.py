"""The open leads of each stage: how many, what they are worth, and the latest of them."""

from dataclasses import dataclass, field
from decimal import Decimal

from django.db.models import Count, OuterRef, QuerySet, Subquery, Sum

from conversations.models import Conversation
from leads import labels
from leads.models import Lead
from leads.vocabulary import Kind, Outcome

CARDS = 20


@dataclass
class Column:
    """`value` adds up the list price of each lead's offer."""

    stage: str
    label: str
    count: int = 0
    value: Decimal = Decimal(0)
    cards: list[Lead] = field(default_factory=list)


def in_funnel(leads: QuerySet[Lead]) -> QuerySet[Lead]:
    return leads.filter(kind=Kind.LEAD, is_test=False, outcome=Outcome.OPEN)


def totals(leads: QuerySet[Lead]) -> list[Column]:
    rows = in_funnel(leads).order_by().values_list("stage").annotate(n=Count("*"), value=Sum("offer__price"))
    found = {stage: (count, value or Decimal(0)) for stage, count, value in rows}
    return [Column(stage, str(label), *found.get(stage, (0, Decimal(0)))) for stage, label in labels.STAGES.items()]


def with_cards(leads: QuerySet[Lead]) -> list[Column]:
    latest = in_funnel(leads).select_related("offer", "owner").order_by("-last_message_at")
    latest = latest.annotate(has_chat=Subquery(Conversation.objects.filter(lead=OuterRef("pk")).values("pk")[:1]))
    columns = totals(leads)
    for column in columns:
        column.cards = list(latest.filter(stage=column.stage)[: min(CARDS, column.count)])
    return columns
