"""Correcting how a message was read, and the list of a business's corrections."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from conversations.crm import corrections
from conversations.models import Message
from desk.access import go_back, manager_page, member_page, page, reporting, user_of, visible_rows
from leads import labels
from leads.models import Business

A_PAGE = 50
FEW_WORDS = 2


@member_page
def signal(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    message = get_object_or_404(visible_rows(request, Message), pk=pk, author=Message.Author.LEAD, deleted_at=None)
    if request.method == "POST":
        if "undo" in request.POST:
            with reporting(request, _("The correction was undone.")):
                corrections.undo(message)
        else:
            with reporting(request, _("From now on, the agent reads messages like this one that way.")):
                corrections.correct(message, request.POST.get("signal", ""), by=user_of(request))
        return go_back(request)
    turn = message.turn
    return page(
        request,
        "desk/replay/signal.html",
        _("How this message was read"),
        message=message,
        read=[labels.SIGNALS[signal] for signal in turn.signals] if turn else [],
        in_burst=turn and turn.messages.filter(author=Message.Author.LEAD).count() > 1,
        is_short=len(message.text.split()) <= FEW_WORDS,
        correction=corrections.in_force(business).filter(message=message).first(),
        signals=labels.SIGNALS,
    )


@manager_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    listed = corrections.in_force(business).select_related("message", "lead", "author")
    rows = Paginator(listed, A_PAGE).get_page(request.GET.get("page"))
    return page(request, "desk/replay/corrections.html", _("Corrections"), rows=rows, most=corrections.MOST_EXAMPLES)
