"""Trying a question against the knowledge, by the agent's own search."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from agent.findings import LONGEST_QUESTION, search_for
from agent.state import ConversationState
from conversations.turn import load
from desk.access import member_page, page
from knowledge import vectors
from leads.catalogue import published_playbook
from leads.models import Business
from salesagent.uploads import one_line


@member_page
def try_question(request: HttpRequest, business: Business) -> HttpResponse:
    question = one_line(request.GET.get("q", "")[:LONGEST_QUESTION])
    found = _search(business, question) if question else {}
    title = _("Try a question")
    return page(request, "desk/knowledge/search.html", title, question=question, longest=LONGEST_QUESTION, **found)


def _search(business: Business, question: str) -> dict[str, Any]:
    context = load.context_of(business, load.business_spec(business, published_playbook(business)), model=None)
    finding, chunks = search_for(ConversationState(now=business.local_time(), messages=()), context, question, about="")
    unavailable = business.alerts.filter(key=vectors.ALERT).exists()
    return {
        "finding": finding,
        "chunks": {(chunk.document, chunk.text): chunk for chunk in chunks}.values(),
        "words_only": unavailable or any(chunk.similarity is None for chunk in chunks),
    }
