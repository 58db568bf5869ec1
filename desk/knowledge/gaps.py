"""What leads asked and nothing answered, the most asked first."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from desk.access import business_of
from desk.knowledge.answers import SAVED, AnswerForm
from desk.rows.admin import BusinessAdmin, lock_business
from knowledge.gaps import answer_gap, dismiss_gap, open_gaps, with_counts
from knowledge.models import Answer, Asking, Gap

WORDINGS_SHOWN = 5


class GapForm(AnswerForm):
    def __init__(self, gap: Gap, data: Any = None) -> None:
        self.gap = gap
        asked = vars(gap).get("question", "")[: Answer.LONGEST_QUESTION]
        super().__init__(data, prefix=str(gap.pk), initial={"question": asked})

    def earlier(self) -> Answer | None:
        """A colleague may have answered it since the page was drawn."""
        return self.gap.answer if self.is_bound and self.gap.answer_id else super().earlier()


class GapAdmin(BusinessAdmin):
    """For managers alone: gaps quote every lead, and a seller may see only some."""

    pages = ()
    row_actions = {"dismiss": _("Dismiss")}
    list_per_page = 25
    change_list_template = "desk/knowledge/gaps.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Gap]:
        return _with_wordings(open_gaps(business_of(request)))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """An answer is posted to this page, so that one with a mistake comes back in its place."""
        form_of = GapForm.of(business_of(request))
        posted = self._answer(request, form_of) if request.method == "POST" else None
        if posted and posted.is_valid():
            messages.success(request, SAVED)
            return redirect(request.get_full_path())
        response = super().changelist_view(request, extra_context)
        if response.status_code == 200 and "cl" in response.context_data:
            gaps = list(response.context_data["cl"].result_list)
            if posted and posted.gap not in gaps:
                gaps[:0] = _with_wordings(with_counts(Gap.objects.filter(pk=posted.gap.pk)))
            response.context_data["gaps"] = [
                (gap, posted if posted and posted.gap == gap else form_of(gap)) for gap in gaps
            ]
        return response

    @transaction.atomic
    def _answer(self, request: HttpRequest, form_of: type[GapForm]) -> GapForm:
        lock_business(business_of(request))
        form = form_of(self.get_object(request, request.POST.get("gap", "")), request.POST)
        if form.is_valid():
            answer_gap(form.gap, **form.cleaned_data)
        return form

    def dismiss(self, request: HttpRequest, gap: Gap) -> None:
        dismiss_gap(gap)
        messages.success(request, _("Dismissed. It is listed again if a lead asks again."))


def _with_wordings(gaps: QuerySet[Gap]) -> QuerySet[Gap]:
    latest = Asking.objects.only("gap", "lead", "question", "asked_at").order_by("-pk")[:WORDINGS_SHOWN]
    return gaps.prefetch_related(Prefetch("askings", latest, to_attr="latest"))
