"""Each report is a function of a period and a template. They are for managers, who see every lead."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from desk.access import manager_page, page, reporting
from desk.reports import costs, funnel, objections, team
from desk.reports.period import PRESETS, SAMPLE, USUAL_DAYS, Period, PeriodForm
from leads.models import Business

REPORTS: dict[str, Callable[[Period, HttpRequest], dict[str, Any]]] = {
    "funnel": lambda period, request: funnel.funnel(period),
    "sources": lambda period, request: funnel.sources(period),
    "team": lambda period, request: team.team(period),
    "objections": lambda period, request: objections.objections(period, request.GET.get("kind", "")),
    "cost": lambda period, request: costs.costs(period),
    "speed": lambda period, request: costs.nodes(period),
}


@manager_page
def report(request: HttpRequest, business: Business, name: str) -> HttpResponse:
    period = _period_of(request, business)
    presets = [(days, label, period == Period.latest(business, days)) for days, label in PRESETS.items()]
    figures = REPORTS[name](period, request)
    template = f"desk/reports/{name}.html"
    return page(request, template, _("Reports"), period=period, presets=presets, sample=SAMPLE, **figures)


def _period_of(request: HttpRequest, business: Business) -> Period:
    """The session keeps the choice, so that it holds from one report to the next."""
    asked = {name: request.GET[name] for name in PeriodForm.base_fields if name in request.GET}
    period = Period.latest(business, USUAL_DAYS)
    with reporting(request):
        period = PeriodForm(asked or request.session.get("period", {})).period(business)
        if asked:
            request.session["period"] = asked
    return period
