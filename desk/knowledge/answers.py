"""Questions and answers that staff type."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget

from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from knowledge.answers import save_answer
from knowledge.models import Answer
from salesagent.uploads import one_line, tidy

SAVED = _("Saved. The agent gives this answer from now on.")


class AnswerForm(RowForm):
    class Meta:
        model = Answer
        fields = ["question", "text"]
        widgets = {"text": UnfoldAdminTextareaWidget({"rows": 3, "maxlength": Answer.LONGEST_TEXT})}
        help_texts = {
            "question": _("As a lead would ask it."),
            "text": _("The agent may send it word for word, so write it for a chat."),
        }

    def clean_question(self) -> str:
        return self._filled(one_line(self.cleaned_data["question"]))

    def clean_text(self) -> str:
        return self._filled(tidy(self.cleaned_data["text"]))

    def _filled(self, text: str) -> str:
        if not text:
            raise forms.ValidationError(forms.Field.default_error_messages["required"], "required")
        return text

    def earlier(self) -> Answer | None:
        """The answer that a new one would take the place of."""
        question = self.cleaned_data.get("question", "") if self.is_bound else ""
        return self.business.answers.filter(question__iexact=question).first() if question else None

    def replaced(self) -> dict[str, Any]:
        if self.instance.pk:
            return super().replaced()
        return {"text": earlier.text} if (earlier := self.earlier()) else {}

    def stale_message(self) -> str:
        if self.instance.pk:
            return super().stale_message()
        return _("This question already has an answer: “%(text)s” Save again to replace it.") % self.replaced()


class AnswerAdmin(BusinessAdmin):
    sellers_may_view = True
    list_display = ["question", "text", "buttons"]
    ordering = ["-updated_at"]
    search_fields = ["question__unaccent", "text__unaccent"]
    add_label = _("Add an answer")
    empty_message = _("No answers yet. Type the ones that no document holds, and the agent uses them at once.")

    form = AnswerForm
    fields = ["question", "text"]
    saved_message = SAVED
    delete_warning = _("Delete this answer?")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"question": request.GET.get("q")}

    def save_model(self, request: HttpRequest, obj: Answer, form: Any, change: bool) -> None:
        obj.pk = save_answer(obj.business, obj.question, obj.text, obj).pk
