"""Questions and answers that staff type."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from desk.access import go_back, manager_action, manager_page, member_page, page
from knowledge.answers import save_answer
from knowledge.models import Answer
from leads.models import Business
from salesagent.uploads import one_line

ANSWERS_A_PAGE = 50


class AnswerForm(forms.Form):
    question = forms.CharField(
        label=_("Question"), max_length=Answer.LONGEST_QUESTION, help_text=_("As a lead would ask it.")
    )
    text = forms.CharField(
        label=_("Answer"),
        max_length=2000,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("The agent may send it word for word, so write it for a chat."),
    )


@member_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    wanted = one_line(request.GET.get("q", ""))
    answers = business.answers.filter(Q(question__unaccent__icontains=wanted) | Q(text__unaccent__icontains=wanted))
    rows = Paginator(answers.order_by("-updated_at", "-pk"), ANSWERS_A_PAGE).get_page(request.GET.get("page"))
    return page(request, "desk/knowledge/answers.html", _("Questions and answers"), rows=rows, wanted=wanted)


@manager_page
def edit(request: HttpRequest, business: Business, pk: int | None = None) -> HttpResponse:
    answer = None if pk is None else get_object_or_404(business.answers, pk=pk)
    initial = {"question": answer.question, "text": answer.text} if answer else {"question": request.GET.get("q")}
    form = AnswerForm(request.POST or None, initial=initial)
    if form.is_valid():
        try:
            save_answer(business, answer=answer, **form.cleaned_data)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            messages.success(request, gettext("Saved. The agent gives this answer from now on."))
            return redirect("admin:answers")
    title = _("Edit the answer") if answer else _("Add an answer")
    return page(request, "desk/form.html", title, form=form, cancel=reverse("admin:answers"))


@manager_action
def delete(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    get_object_or_404(business.answers, pk=pk).delete()
    messages.success(request, gettext("The answer was deleted."))
    return go_back(request, "admin:answers")
