"""Everything that the agent has of a business, through the very functions that give it to the agent."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from agent.acting.knowledge import without_concessions
from agent.prompts.business import describe
from agent.state import Knowledge
from conversations.turn import load
from desk.access import member_page, page
from knowledge.models import Passage
from leads.catalogue import published_playbook, specs_of
from leads.models import Business, Offer
from leads.pricing import permitted_prices
from salesagent.searchable import BULKY_FIELDS
from salesagent.text import one_line

A_PAGE = 50


@member_page
def told(request: HttpRequest, business: Business) -> HttpResponse:
    spec, words = load.business_spec(business, published_playbook(business)), one_line(request.GET.get("q"), 100)
    context: dict[str, Any] = {
        "words": words,
        "shown": request.GET.get("show", "offers"),
        "rest": describe(replace(spec, offers=()), Knowledge(whole=True)),
    }
    if context["shown"] == "documents":
        passages = Passage.objects.filter(business=business, text__unaccent__icontains=words).defer(*BULKY_FIELDS)
        rows = Paginator(passages.select_related("document").order_by("document", "position", "pk"), A_PAGE)
        shown: Any = rows.get_page(request.GET.get("page"))
        found: list[object] = list(without_concessions((passage.as_chunk() for passage in shown), spec))
    else:
        offers = Offer.objects.filter(business=business, active=True, name__unaccent__icontains=words)
        shown = Paginator(offers, A_PAGE).get_page(request.GET.get("page"))
        found = [(offer, permitted_prices(offer, concession=True)) for offer in specs_of(list(shown))]
    kept = [each for each in business.documents.all() if each.staff_only or each.is_chat or each.private_columns]
    title = _("What leads can be told")
    return page(request, "desk/knowledge/told.html", title, rows=shown, found=found, kept=kept, **context)
