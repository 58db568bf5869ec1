"""What leads asked and nothing answered, the most asked first."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from desk.access import go_back, manager_action, manager_page, page
from desk.knowledge.answers import AnswerForm
from knowledge.gaps import answer_gap, dismiss_gap, open_gaps
from knowledge.models import Answer, Asking, Gap
from leads.models import Business

GAPS_A_PAGE = 25
WORDINGS_SHOWN = 5


@manager_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    """An answer is posted to this page, so that one with a mistake comes back in its place."""
    posted = _answer(request, business) if request.method == "POST" else None
    if posted and posted.is_valid():
        messages.success(request, _("Saved. The agent gives this answer from now on."))
        return redirect(request.get_full_path())
    latest = Asking.objects.only("gap", "lead", "question", "asked_at").order_by("-pk")[:WORDINGS_SHOWN]
    gaps = open_gaps(business).prefetch_related(Prefetch("askings", latest, to_attr="latest"))
    rows = Paginator(gaps, GAPS_A_PAGE).get_page(request.GET.get("page"))
    forms = [posted if posted and posted.prefix == str(gap.pk) else _blank_form(gap) for gap in rows]
    return page(
        request, "desk/knowledge/gaps.html", _("Unanswered questions"), rows=rows, gaps=zip(rows, forms, strict=True)
    )


def _blank_form(gap: Gap) -> AnswerForm:
    return AnswerForm(prefix=str(gap.pk), initial={"question": vars(gap)["question"][: Answer.LONGEST_QUESTION]})


def _answer(request: HttpRequest, business: Business) -> AnswerForm:
    pk = request.POST.get("gap", "")
    if not pk.isdecimal():
        raise Http404
    gap = get_object_or_404(business.gaps, pk=pk)
    form = AnswerForm(request.POST, prefix=pk)
    if form.is_valid():
        try:
            answer_gap(gap, **form.cleaned_data)
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return form


@manager_action
def dismiss(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    dismiss_gap(get_object_or_404(business.gaps, pk=pk))
    messages.success(request, _("Dismissed. It is listed again if a lead asks again."))
    return go_back(request, "admin:gaps")
