"""The manager's short manual, which the README links to as well."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from desk.access import member_page, page
from leads.models import Business

MANUAL = Path(__file__).with_name("manual.pt-BR.md")


@member_page
def manual(request: HttpRequest, _business: Business) -> HttpResponse:
    html = MarkdownIt("commonmark").enable("table").render(MANUAL.read_text("utf-8"))
    return page(request, "desk/manual.html", _("Manual (in Portuguese)"), manual=mark_safe(html))
