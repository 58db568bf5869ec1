"""What needs this person now, for the sound and the notification of any open page."""

from collections.abc import Iterator
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from desk.access import access_of, inbox_leads, member_page, user_of
from leads.changes import name_of
from leads.models import Business, Lead, LeadEvent, Task
from leads.staff_tasks import open_tasks

MOST = 20


def tasks_of(request: HttpRequest, business: Business) -> QuerySet[Task]:
    return open_tasks(business, user_of(request), is_manager=access_of(request).is_manager).select_related("lead")


def given_to(user: User, business: Business) -> QuerySet[LeadEvent]:
    """The leads that a colleague has passed to this person in the last day, the latest first."""
    events = LeadEvent.objects.filter(business=business, type=LeadEvent.Type.OWNER, lead__owner=user)
    lately = events.filter(at__gt=timezone.now() - timedelta(days=1), data__owner=name_of(user), author__isnull=False)
    return lately.exclude(author=user).select_related("lead", "author").order_by("-at")


@member_page
def needs(request: HttpRequest, business: Business) -> HttpResponse:
    user = user_of(request)
    waiting = inbox_leads(user, business).filter(Q(owner=user) | Q(owner=None), waiting_since__isnull=False)
    due = tasks_of(request, business).filter(due_at__lte=timezone.now())
    rows = [
        {"key": key, "title": str(lead), "text": text, "url": reverse("admin:chat", args=[lead.pk])}
        for key, lead, text in _needs(waiting, due, given_to(user, business))
    ]
    for alert in business.alerts.all() if access_of(request).is_manager else ():
        rows.append(
            {"key": f"alert {alert.pk}", "title": business.name, "text": alert.text, "url": reverse("admin:index")}
        )
    return JsonResponse({"of": f"{business.pk}-{user.pk}", "count": waiting.count() + due.count(), "needs": rows})


def _needs(waiting: QuerySet[Lead], due: QuerySet[Task], given: QuerySet[LeadEvent]) -> Iterator[tuple[str, Lead, str]]:
    for lead in waiting.order_by("-waiting_since")[:MOST]:
        reason = lead.get_handoff_reason_display() if lead.handled_by != "human" else ""
        yield f"lead {lead.pk} {lead.waiting_since}", lead, reason or _("A message is unanswered")
    yield from ((f"task {task.pk}", task.lead, task.text) for task in due.reverse()[:MOST])
    yield from ((f"given {event.pk}", event.lead, _("Given to you")) for event in given[:MOST])
