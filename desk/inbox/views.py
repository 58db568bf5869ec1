"""The inbox: conversations beside a live chat."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from conversations.models import Message
from desk.access import inbox_leads, lead_or_404, member_page, open_lead, page, user_of, visible_rows
from desk.inbox.chats import chat_list
from desk.inbox.panel import panel, version_of
from desk.inbox.transcript import transcript
from desk.search import search_messages
from leads.catalogue import playbook_of
from leads.models import Business, Lead, LeadEvent


@member_page
def inbox(request: HttpRequest, business: Business, pk: int | None = None) -> HttpResponse:
    chat: dict[str, Any] = {}
    if pk is not None:
        try:
            lead = open_lead(request, pk)
        except Http404:
            merges = visible_rows(request, LeadEvent).filter(type=LeadEvent.Type.MERGE, data__lead_id=pk)
            if merge := merges.first():
                return redirect(f"{reverse('admin:chat', args=[merge.lead_id])}?merged={pk}")
            raise
        business, playbook = lead.business, playbook_of(lead.business)
        chat = panel(lead, playbook) | transcript(lead, playbook, reaching=_found(request, lead))
    if words := request.GET.get("q", ""):
        chat["found"] = search_messages(inbox_leads(user_of(request), business), business, words)
    return page(request, "desk/inbox/inbox.html", _("Inbox"), **chat_list(request, business), **chat)


def _found(request: HttpRequest, lead: Lead) -> Message | None:
    pk = request.GET.get("found", "")
    return lead.messages.filter(pk=pk[:18]).first() if pk.isdecimal() else None


@member_page
def news(request: HttpRequest, business: Business, pk: int | None = None) -> HttpResponse:
    """What an open inbox polls for: the list, and the latest page of its chat."""
    context = chat_list(request, business)
    if pk is not None:
        lead = lead_or_404(request, pk)
        context |= {"lead": lead, "version": version_of(lead)} | transcript(lead, playbook_of(business))
    return render(request, "desk/inbox/news.html", context)


@member_page
def earlier(request: HttpRequest, business: Business, pk: int, before: int) -> HttpResponse:
    lead = lead_or_404(request, pk)
    lines = transcript(lead, playbook_of(business), get_object_or_404(lead.messages, pk=before))
    return render(request, "desk/inbox/transcript.html", {"lead": lead} | lines)
