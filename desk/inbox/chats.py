"""The inbox's list of conversations."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, Subquery
from django.http import HttpRequest
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from conversations.models import Conversation, Message
from desk.access import inbox_leads, user_of
from desk.search import search_leads
from leads.models import Business
from leads.vocabulary import Kind

PAGE = 30
FILTERS = {"all": _("All"), "waiting": _("Waiting"), "mine": _("Mine"), "ignored": pgettext_lazy("chats", "Ignored")}


def chat_list(request: HttpRequest, business: Business) -> dict[str, Any]:
    user, words, asked = user_of(request), request.GET.get("q", "").strip(), request.GET.get("page", "")
    show = request.GET["show"] if request.GET.get("show") in FILTERS else "all"
    number = max(int(asked), 1) if asked.isdecimal() and len(asked) < 6 else 1
    everyone = inbox_leads(user, business)
    waiting = everyone.filter(waiting_since__isnull=False)
    talking = everyone.filter(Exists(Conversation.objects.filter(lead=OuterRef("pk")))).order_by("-last_message_at")
    leads = {
        "all": talking.filter(Q() if words else ~Q(kind=Kind.IGNORED)),
        "waiting": waiting.order_by("waiting_since"),
        "mine": talking.filter(owner=user),
        "ignored": talking.filter(kind=Kind.IGNORED),
    }[show]
    last = Message.objects.filter(lead=OuterRef("pk")).order_by("-at", "-pk").values("pk")[:1]
    found = search_leads(leads, business, words).annotate(last=Subquery(last)).defer("progress", "briefing", "ad")
    rows = list(found[(number - 1) * PAGE : number * PAGE + 1])
    messages = Message.objects.in_bulk([lead.last for lead in rows])
    return {
        "chats": [(lead, messages.get(lead.last)) for lead in rows[:PAGE]],
        "filters": FILTERS,
        "show": show,
        "words": words,
        "waiting_count": waiting.count(),
        "previous_page": number - 1,
        "next_page": number + 1 if len(rows) > PAGE else 0,
        "list_query": urlencode({key: request.GET[key] for key in ("show", "q", "page") if request.GET.get(key)}),
    }
