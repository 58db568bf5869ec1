"""Answers drawn from exported chats. Saving one is what lets the agent give it."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from desk.knowledge.answers import SAVED, AnswerForm
from desk.rows.admin import BusinessAdmin
from knowledge.answers import save_answer
from knowledge.models import Answer, Proposal


class ProposalForm(AnswerForm):
    class Meta(AnswerForm.Meta):
        model = Proposal  # type: ignore[assignment]

    def clean_text(self) -> str:
        return Answer._meta.get_field("text").clean(super().clean_text(), None)

    def replaced(self) -> dict[str, Any]:
        return {"text": earlier.text} if (earlier := self.earlier()) else {}

    def stale_message(self) -> str:
        return _("This question already has an answer: “%(text)s” Save again to replace it.") % self.replaced()


class ProposalAdmin(BusinessAdmin):
    pages = ("change", "delete")
    list_display = ["question", "text", "buttons"]
    intro = _(
        "Drawn from your exported chats. Open one, see that it holds for every customer and says nothing of anyone, "
        "and save it. Until then no lead is told it."
    )
    empty_message = _("None to review. In WhatsApp, choose Export chat, and upload the file under Documents.")

    form = ProposalForm
    fields = ["question", "text"]
    saved_message = SAVED
    delete_warning = _("Delete this proposal?")

    def save_model(self, request: HttpRequest, obj: Proposal, form: Any, change: bool) -> None:
        save_answer(obj.business, obj.question, obj.text)
        Proposal.objects.filter(pk=obj.pk).delete()
