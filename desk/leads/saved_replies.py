"""Texts that sellers insert by typing / in a chat."""

import re

from django import forms
from django.core.exceptions import ValidationError
from django.utils.html import escape
from django.utils.translation import gettext_lazy as _
from unfold import widgets

from conversations.crm.fields import check_fields
from conversations.crm.replies import MAX_FILE_BYTES, MAX_TEXT_LENGTH
from conversations.models import SavedReply
from desk import inputs
from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from leads.catalogue import playbook_of
from salesagent.storage import discard

FIELDS_HELP = _(
    "It can have fields, in curly brackets: first_name, name, seller, business, offer, and your profile fields' keys. "
    "After a bar comes what to say when there is no value, as in {first_name|friend}."
)


class SavedReplyForm(RowForm):
    text = inputs.Text(
        rows=5,
        label=_("Message"),
        max_length=MAX_TEXT_LENGTH,
        help_text=FIELDS_HELP,
        widget=widgets.UnfoldAdminTextareaWidget,
    )
    upload = forms.FileField(label=_("File"), required=False, max_length=255, widget=widgets.UnfoldAdminFileFieldWidget)
    remove = forms.BooleanField(label=_("Remove the file"), required=False, widget=widgets.UnfoldBooleanWidget)

    class Meta:
        model = SavedReply
        fields = ["shortcut", "text"]

    def __init__(self, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)
        if "upload" in self.fields:
            self.fields["upload"].help_text = escape(self.instance.file_name)

    def clean_shortcut(self) -> str:
        shortcut = re.sub(r"\s+", "-", self.cleaned_data["shortcut"].lstrip("/").strip().lower())
        if not shortcut or self.business.saved_replies.exclude(pk=self.instance.pk).filter(shortcut=shortcut).exists():
            raise ValidationError(_("There is one with this name already."))
        return shortcut

    def clean_text(self) -> str:
        check_fields(self.cleaned_data["text"], playbook_of(self.business))
        return self.cleaned_data["text"]

    def clean(self) -> None:
        upload, keeps = self.cleaned_data.get("upload"), self.instance.file and not self.cleaned_data.get("remove")
        if upload and upload.size > MAX_FILE_BYTES:
            self.add_error("upload", _("A message may have 20,000 characters, and a file 16 MB."))
        elif not (upload or keeps or self.cleaned_data.get("text", True)):
            self.add_error("text", _("Write a message or attach a file."))

    def save(self, commit: bool = True) -> SavedReply:
        if (upload := self.cleaned_data["upload"]) or self.cleaned_data.get("remove"):
            discard(self.instance.file)
            self.instance.file, self.instance.file_name = upload or "", upload.name if upload else ""
        return super().save(commit)


class SavedReplyAdmin(BusinessAdmin):
    list_display = ["__str__", "text", "file_name", "buttons"]
    search_fields = ["shortcut__unaccent", "text__unaccent"]
    intro = _("In a chat, type / to insert one. It can be edited before it is sent.")
    add_label = _("Add a saved reply")
    empty_message = _("No saved replies yet.")
    form = SavedReplyForm

    def get_fields(self, request: object, obj: SavedReply | None = None) -> list[str]:
        return ["shortcut", "text", "upload", *["remove"] * bool(obj and obj.file)]
