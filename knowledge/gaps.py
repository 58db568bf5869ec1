"""The list of questions that nothing answered, and closing them."""

from django.db import transaction
from django.db.models import Count, Max, OuterRef, Q, QuerySet, Subquery

from knowledge.answers import save_answer
from knowledge.models import Answer, Asking, Gap
from leads.models import Business, Lead
from salesagent.celery import enqueue
from salesagent.uploads import one_line

_LONGEST_QUESTION = 1000


@transaction.atomic
def record_gap(lead: Lead, question: str) -> None:
    """List the question at once, in a gap of its own: a turn's commit then waits for no lock and no model."""
    if question := one_line(question)[:_LONGEST_QUESTION]:
        gap = Gap.objects.create(business_id=lead.business_id)
        Asking.objects.create(business_id=lead.business_id, lead=lead, gap=gap, question=question)
        enqueue("knowledge.tasks.group_gaps", lead.business_id)


def with_counts(gaps: QuerySet[Gap]) -> QuerySet[Gap]:
    """Gaps with `question` (as first asked), `times`, `leads` (real ones) and `last_asked_at`, the most asked first."""
    return (
        gaps.annotate(
            question=Subquery(Asking.objects.filter(gap=OuterRef("pk")).values("question")[:1]),
            times=Count("askings"),
            leads=Count("askings__lead", distinct=True, filter=Q(askings__lead__is_test=False)),
            last_asked_at=Max("askings__asked_at"),
        )
        .filter(times__gt=0)
        .order_by("-times", "-last_asked_at")
    )


def open_gaps(business: Business) -> QuerySet[Gap]:
    return with_counts(Gap.objects.filter(business=business, status=Gap.Status.OPEN))


@transaction.atomic
def answer_gap(gap: Gap, text: str, question: str = "") -> Answer:
    """Answer a gap for every lead from now on. `question` rewords what the first lead asked."""
    answer = save_answer(gap.business, question or str(gap)[: Answer.LONGEST_QUESTION], text, gap.answer)
    gap.status, gap.answer = Gap.Status.ANSWERED, answer
    Gap.objects.filter(pk=gap.pk).update(status=gap.status, answer=answer)
    return answer


def dismiss_gap(gap: Gap) -> None:
    Gap.objects.filter(pk=gap.pk, status=Gap.Status.OPEN).update(status=Gap.Status.DISMISSED)
