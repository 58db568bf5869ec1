"""Trying a question against the knowledge, by the agent's own search."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from agent.acting.knowledge import LONGEST_QUERY
from agent.guided.writer.answers import answer
from agent.guided.writer.reply import Reply
from agent.guided.writer.topics import DEPTH
from agent.state import ConversationState
from conversations.turn import load
from desk.access import member_page, page
from knowledge import vectors
from leads.catalogue import published_playbook
from leads.models import Business
from salesagent.uploads import one_line

MOST_SHOWN = 8


@member_page
def try_question(request: HttpRequest, business: Business) -> HttpResponse:
    question = one_line(request.GET.get("q", "")[:LONGEST_QUERY])
    found = _search(business, question) if question else {}
    title = _("Try a question")
    return page(request, "desk/knowledge/search.html", title, question=question, longest=LONGEST_QUERY, **found)


def _search(business: Business, question: str) -> dict[str, Any]:
    context = load.context_of(business, load.business_spec(business, published_playbook(business)), model=None)
    chunks = context.search(question, "", DEPTH)
    reply = Reply(ConversationState(now=business.local_time(), messages=()), replace(context, search=lambda *_: chunks))
    answer(reply, question)
    unavailable = business.alerts.filter(key=vectors.ALERT).exists()
    return {
        "draft": reply.draft(),
        "chunks": {(chunk.document, chunk.text): chunk for chunk in chunks[:MOST_SHOWN]}.values(),
        "words_only": unavailable or any(chunk.similarity is None for chunk in chunks),
    }
