"""Finding a lead's duplicate, seeing what a merge would keep, and merging."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from conversations.crm import merge as merging
from desk.access import lead_or_404, member_page, page, user_of, visible_leads
from desk.leads.views import id_in
from desk.search import search_leads
from desk.wording import field_label
from leads.catalogue import playbook_of
from leads.models import Business, Lead

CANDIDATES = 10


@member_page
def merge(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    lead = lead_or_404(request, pk)
    if request.method == "POST":
        return _merge(request, lead)
    if "other" in request.GET:
        other = lead_or_404(request, id_in(request.GET["other"]))
        return page(request, "desk/leads/merge_preview.html", _("Merge leads"), **_preview(lead, other))
    words = request.GET.get("q", lead.name.partition(" ")[0])
    others = visible_leads(user_of(request), business).filter(is_test=lead.is_test).exclude(pk=pk)
    found = search_leads(others, business, words).order_by("-last_message_at")[:CANDIDATES]
    return page(request, "desk/leads/merge.html", _("Merge leads"), lead=lead, words=words, candidates=found)


def _merge(request: HttpRequest, lead: Lead) -> HttpResponse:
    given = request.POST
    other = lead_or_404(request, id_in(given.get("other", "")))
    name = given.get("name", "") if given.get("name") in (lead.name, other.name) else ""
    chosen: dict[str, Any] = {
        "name": name,
        "carries_on": id_in(given.get("carries_on", "0")),
        "seen": given.get("seen", ""),
    }
    try:
        merging.merge_leads(lead, other, by=user_of(request), **chosen)
    except Lead.DoesNotExist:
        raise Http404 from None
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
        return redirect(f"{request.path}?other={other.pk}")
    messages.success(request, _("The two leads are now one."))
    return redirect("admin:leads_lead_change", lead.pk)


def _preview(lead: Lead, other: Lead) -> dict[str, Any]:
    playbook, pair = playbook_of(lead.business), [lead, other]
    return {
        "lead": lead,
        "other": other,
        "pair": pair,
        "name": merging.likely_name(lead, other),
        "ahead": merging.likely_to_carry_on(lead, other),
        "seen": merging.state_of(lead, other),
        "conflicts": [
            (field_label(playbook, loser.key), winner.value, loser.value)
            for loser, winner in merging.rival_values(lead, other)
            if loser.value != winner.value and loser.value not in (lead.name, other.name)
        ],
    }
