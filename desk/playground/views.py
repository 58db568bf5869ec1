"""Chatting as a lead. The chat runs on the internal channel, so nothing is sent and no report counts it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from conversations.channels import internal
from conversations.models import Conversation
from desk.access import member_action, member_page, page, reporting, visible_rows
from desk.inbox.panel import profile_rows
from desk.inbox.transcript import transcript
from leads import labels
from leads.catalogue import draft_playbook, playbook_of
from leads.models import Business

EXAMPLES = [_("Hi!"), _("How much is it?"), _("That is too expensive"), _("I want to buy")]


def _chat(request: HttpRequest) -> Conversation | None:
    chats = visible_rows(request, Conversation).filter(lead__is_test=True)
    return chats.filter(pk=request.session.get("playground")).select_related("lead").first()


@member_page
def playground(request: HttpRequest, business: Business) -> HttpResponse:
    chat, draft = _chat(request), draft_playbook(business)
    use_draft = request.GET.get("draft") == "1" or request.session.get("playground_draft", False)
    playbook = draft.spec if draft and use_draft else playbook_of(business)
    context: dict[str, Any] = {"has_draft": bool(draft), "use_draft": use_draft, "stages": labels.STAGES}
    context["about"] = playbook.about
    if chat:
        lead = chat.lead
        context |= {"lead": lead, "profile": profile_rows(lead, playbook), **transcript(lead, playbook)}
        context["turn"] = lead.turns.filter(dropped=False).order_by("at").last()
    return page(request, "desk/playground/playground.html", _("Playground"), examples=EXAMPLES, **context)


@member_action
def say(request: HttpRequest, business: Business) -> HttpResponse:
    chat, use_draft = _chat(request) or internal.start_chat(business), "draft" in request.POST
    request.session.update({"playground": chat.pk, "playground_draft": use_draft})
    with reporting(request):
        internal.say(chat, request.POST.get("text", "").replace("\r\n", "\n"), use_draft=use_draft)
    return redirect("admin:playground")


@member_action
def restart(request: HttpRequest, _business: Business) -> HttpResponse:
    request.session.pop("playground", None)
    return redirect("admin:playground")
