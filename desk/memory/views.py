"""What the agent remembers of a lead, and what it was given at each turn."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from conversations.models import Message
from conversations.turn.load_memory import CANDIDATES, commitments_of, memory_for, recalled
from desk.access import go_back, lead_or_404, member_action, member_page, page, reporting, user_of
from leads.models import Business
from memory import commitments, facts
from memory.recall import recall
from salesagent.masking import mask
from salesagent.search import prepare_query
from salesagent.text import storable

TURNS_A_PAGE = 8
MOST_LISTED = 100
MOST_FACTS_FOUND = 3


@member_page
def memory(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    lead = lead_or_404(request, pk)
    question = storable(request.GET.get("q", "")).strip()
    query = prepare_query(mask(question), business.language) if question else None
    turns = lead.turns.order_by("-at", "-pk").only("lead", "at", "mode", "dropped", "reply", "prompt_tokens")
    return page(
        request,
        "desk/memory/memory.html",
        _("Memory of %(lead)s") % {"lead": lead},
        lead=lead,
        memory=memory_for(lead, []),
        facts=facts.current(lead).select_related("author"),
        history=facts.history(lead).select_related("author", "removed_by")[:MOST_LISTED],
        commitments=commitments.latest(commitments_of(lead), MOST_LISTED)[::-1],
        question=question,
        found_lines=recalled(lead, recall(lead, query, CANDIDATES)) if query else [],
        found_facts=facts.by_meaning(lead, query, MOST_FACTS_FOUND) if query else [],
        turns=Paginator(turns, TURNS_A_PAGE).get_page(request.GET.get("page")),
    )


@member_page
def turn(request: HttpRequest, business: Business, pk: int, turn_pk: int) -> HttpResponse:
    """A turn that called no model stored no prompt, so its memory is assembled again as of that moment."""
    lead = lead_or_404(request, pk)
    shown = get_object_or_404(lead.turns, pk=turn_pk)
    answered = list(shown.messages.filter(author=Message.Author.LEAD, deleted_at=None).order_by("at", "pk"))
    return page(
        request,
        "desk/memory/turn.html",
        _("What the agent was given"),
        lead=lead,
        turn=shown,
        answered=answered,
        memory=memory_for(lead, answered) if answered and not shown.calls else None,
    )


@member_action
def save_fact(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    with reporting(request, _("The fact was saved. The agent will not change it.")):
        key, value = request.POST.get("key", ""), request.POST.get("value", "")
        facts.set_fact(lead_or_404(request, pk), key, value, by=user_of(request))
    return go_back(request)


@member_action
def delete_fact(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    with reporting(request, _("The fact was deleted.")):
        facts.remove_fact(lead_or_404(request, pk), request.POST.get("key", ""), by=user_of(request))
    return go_back(request)
