"""The home page: what needs a person now."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Left
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from conversations.models import Channel, Message, RawEvent
from conversations.outbound import outbox
from desk.access import access_of, inbox_leads, member_page, page, user_of
from desk.agenda.lists import of_today
from desk.board.columns import in_funnel, totals, with_orders
from desk.orders.lists import unpaid
from desk.reports.period import Period
from desk.today.checklist import numbers_of, steps_of
from desk.today.needs import given_to, tasks_of
from knowledge.gaps import open_gaps
from leads.models import Business, Lead
from leads.vocabulary import URGENT
from memory.models import Commitment


@dataclass(frozen=True)
class Queue:
    """The first of a list that may be long."""

    first: list[Any]
    total: int

    @classmethod
    def of(cls, rows: QuerySet[Any], shown: int) -> "Queue":
        return cls(list(rows[:shown]), rows.count())

    @property
    def more(self) -> int:
        return self.total - len(self.first)


@member_page
def today(request: HttpRequest, business: Business) -> HttpResponse:
    leads = inbox_leads(user_of(request), business)
    ready = _with_quotes(in_funnel(leads).filter(ready_to_close=True))
    troubled = outbox.troubled(Message.objects.filter(business=business, lead__in=leads))
    columns, now = totals(leads), business.local_time()
    tomorrow = now.replace(hour=0, minute=0, second=0) + timedelta(days=1)
    return page(
        request,
        "desk/today/today.html",
        _("Today"),
        waiting=Queue.of(_waiting(leads), shown=10),
        tasks=Queue.of(tasks_of(request, business).filter(due_at__lt=tomorrow), shown=10),
        given=Queue.of(given_to(user_of(request), business), shown=5),
        now=now,
        ready=Queue.of(ready.order_by("-last_message_at"), shown=6),
        appointments=Queue.of(of_today(business, leads), shown=15),
        unpaid=Queue.of(unpaid(business, leads), shown=8),
        troubled=Queue.of(troubled.select_related("lead").order_by("-claimed_at"), shown=10),
        disconnected=numbers_of(business).exclude(state=Channel.State.CONNECTED),
        testing=numbers_of(business).filter(live=False),
        columns=columns,
        fullest=max(column.count for column in columns),
        **_for_managers(business, leads) if access_of(request).is_manager else {},
    )


def _with_quotes(leads: QuerySet[Lead]) -> QuerySet[Lead]:
    """`quoted` is the lowest price that the agent named for the lead's offer."""
    quotes = Commitment.objects.filter(lead=OuterRef("pk"), kind=Commitment.Kind.PRICE, offer=OuterRef("offer__name"))
    lowest = Subquery(quotes.order_by("amount").values("amount")[:1])
    return with_orders(leads).select_related("offer", "owner").annotate(quoted=lowest)


def _waiting(leads: QuerySet[Lead]) -> QuerySet[Lead]:
    theirs = Message.objects.filter(lead=OuterRef("pk"), author=Message.Author.LEAD).order_by("-at", "-pk")
    last_words = Subquery(theirs.values(words=Left("text", 300))[:1])
    waiting = _with_quotes(leads.filter(waiting_since__isnull=False)).annotate(last_words=last_words)
    return waiting.annotate(urgent=Q(handoff_reason__in=URGENT)).order_by("-urgent", "waiting_since", "pk")


def _for_managers(business: Business, leads: QuerySet[Lead]) -> dict[str, Any]:
    """The checklist stands until a real lead has written to a live number."""
    is_new = not leads.filter(is_test=False, conversations__channel__live=True).exists()
    steps = steps_of(business) if is_new else []
    today = business.local_time().date()
    firsts = {_("Today"): today, _("This month"): today.replace(day=1)}
    return {
        "sold": [{"label": label, **Period(business, first, today).sold()} for label, first in firsts.items()],
        "steps": steps,
        "steps_done": sum(step.done for step in steps),
        "unread_events": RawEvent.objects.filter(business=business).count(),
        "gaps": open_gaps(business).filter(leads__gt=0).count(),  # type: ignore[misc]
        "proposals": business.proposals.count(),
    }
