"""The business's language model. Its address is the installation's, so a key can be sent nowhere else."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from conversations.turn import model_access
from conversations.turn.spending import MeteredModel
from desk.access import manager_action, manager_page, page, user_of
from desk.settings.keys import Secret, mark_as_stored
from leads.models import Business
from salesagent.providers import chat, defaults
from salesagent.providers.contracts import ProviderFailure


class ModelForm(forms.Form):
    key = Secret(label=_("API key"), required=False, help_text=_("It is stored encrypted, and never shown again."))
    model = forms.CharField(
        label=_("Model"),
        required=False,
        max_length=200,
        help_text=_("As the provider spells it. Empty means the default."),
    )

    def __init__(self, business: Business, data: Any, *, superuser: bool) -> None:
        super().__init__(data, initial={"model": business.llm_model})
        self.may_choose = superuser or bool(business.llm_api_key)

    def clean_model(self) -> str:
        """Whoever pays for the key chooses the model: some cost a hundred times as much as others."""
        model = self.cleaned_data["model"]
        if model not in ("", self.initial["model"]) and not (self.may_choose or self.data.get("key", "").strip()):
            raise ValidationError(_("To choose a model, enter this business's own key, or ask an administrator."))
        return model


@manager_page
def edit(request: HttpRequest, business: Business) -> HttpResponse:
    form = ModelForm(business, request.POST or None, superuser=user_of(request).is_superuser)
    if form.is_valid():
        _store(business, form.cleaned_data["model"], form.cleaned_data["key"] or business.llm_api_key)
        if "test" in request.POST or form.has_changed():
            _test(request, business)
        else:
            messages.success(request, _("Saved."))
        return redirect("admin:model_settings")
    default = chat.model_name()
    form.fields["model"].widget.attrs["placeholder"] = default
    if business.llm_api_key:
        mark_as_stored(form.fields["key"])
    return page(
        request,
        "desk/settings/model.html",
        _("Language model"),
        form=form,
        model=business.llm_model or default,
        provider=urlsplit(settings.LLM_BASE_URL or defaults.OPENROUTER_URL).hostname,
        is_failing=business.alerts.filter(key="model").exists(),
        has_own_key=bool(business.llm_api_key),
        configured=chat.is_configured(business.llm_api_key),
    )


@manager_action
def remove_key(request: HttpRequest, business: Business) -> HttpResponse:
    _store(business, model="", key="")  # the model was chosen for that key
    messages.success(request, _("The key was removed."))
    return redirect("admin:model_settings")


def _store(business: Business, model: str, key: str) -> None:
    if (model, key) != (business.llm_model, business.llm_api_key):
        business.llm_model, business.llm_api_key = model, key
        business.save(update_fields=["llm_model", "llm_api_key"])
        model_access.note_result(business, failure="", reason="")  # earlier failures were of other settings


def _test(request: HttpRequest, business: Business) -> None:
    model = chat.chat_model(api_key=business.llm_api_key, model=business.llm_model)
    if model is None:
        messages.error(request, _("There is no key to test. Paste one first."))
        return
    try:
        call = chat.try_out(MeteredModel(model, business), "test")
    except ProviderFailure as failure:
        model_access.note_result(business, failure.kind, str(failure))
        messages.error(request, _("Saved, but the test failed. %(reason)s") % {"reason": gettext(str(failure))})
    else:
        model_access.note_result(business, failure="", reason="")
        messages.success(request, _("Saved. The model answered in %(ms)s ms.") % {"ms": call.milliseconds})
