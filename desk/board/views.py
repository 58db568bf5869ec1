"""The board only shows. Its dialogs post to the same actions as the inbox's."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from desk.access import member_page, page, user_of, visible_leads
from desk.board.columns import with_cards
from desk.inbox.forms import LostForm, StageForm, WonForm
from desk.search import search_leads
from leads.models import Business, Lead


@member_page
def board(request: HttpRequest, business: Business) -> HttpResponse:
    user, words, mine = user_of(request), request.GET.get("q", "").strip(), request.GET.get("show") == "mine"
    leads = search_leads(visible_leads(user, business), business, words)
    anyone = Lead(business=business)  # one dialog of each kind serves all cards; board.js fills in the lead
    dialogs = [
        ("stage", _("Change stage"), _("Move"), StageForm(anyone)),
        ("won", _("Mark as won"), _("Save"), WonForm(anyone)),
        ("lost", _("Mark as lost"), _("Save"), LostForm(anyone)),
    ]
    columns = with_cards(leads.filter(owner=user) if mine else leads)
    shown: dict[str, Any] = {
        "columns": columns,
        "is_empty": not any(column.count for column in columns),
        "words": words,
        "mine": mine,
    }
    return page(request, "desk/board/board.html", _("Board"), dialogs=dialogs, **shown)
