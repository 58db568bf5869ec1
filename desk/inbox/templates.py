"""Sending one of Meta's templates to a lead."""

from typing import Any
from uuid import uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from conversations.channels.whatsapp.templates import MAX_VALUE, TemplateSpec
from conversations.crm import replies
from conversations.outbound import outbox
from desk.access import lead_or_404, member_page, page, user_of
from leads.models import Business


def parameter_fields(spec: TemplateSpec) -> dict[str, forms.Field]:
    parts = {"header": _("In the heading"), "body": _("In the text"), "button": _("In the button's link")}
    return {
        f"parameter{number}": forms.CharField(
            label=f"{parts[each.component]}: {{{{{each.name}}}}}", max_length=MAX_VALUE
        )
        for number, each in enumerate(spec.parameters)
    }


class TemplateForm(forms.Form):
    key = forms.CharField(max_length=64, widget=forms.HiddenInput, initial=uuid4)

    def __init__(self, spec: TemplateSpec, *args: Any) -> None:
        super().__init__(*args)
        self.parameters = parameter_fields(spec)
        self.fields |= self.parameters
        if spec.file_type:
            self.fields["file"] = forms.FileField(label=_("File"), max_length=255)


@member_page
def send(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    lead, form = lead_or_404(request, pk), None
    chat = outbox.latest_conversation(lead)
    listed = list(business.templates.filter(channel=chat.channel) if chat else business.templates.all())
    if chosen := next((each for each in listed if str(each.pk) == request.GET.get("template")), None):
        form = TemplateForm(chosen.spec, request.POST or None, request.FILES or None)
        if form.is_valid():
            given = form.cleaned_data
            try:
                values = [given[name] for name in form.parameters]
                replies.send_template(
                    lead, chosen, values, by=user_of(request), file=given.get("file"), key=given["key"]
                )
                return redirect("admin:chat", pk)
            except ValidationError as refusal:
                form.add_error(None, refusal)
    shown: dict[str, Any] = {
        "lead": lead,
        "templates": listed,
        "chosen": chosen,
        "form": form,
        "is_gone": request.POST and not chosen,
    }
    return page(request, "desk/inbox/template.html", _("Send a template"), **shown)
