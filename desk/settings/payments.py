"""How the business is paid."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from conversations.payments import outcomes
from desk import inputs
from desk.access import manager_action, manager_page, page
from desk.rows.admin import lock_business
from desk.rows.forms import RowForm
from desk.settings.keys import Secret, mark_as_stored
from leads.models import Business
from sales import pix_keys
from sales.models import Payments
from sales.orders import payments_of

SECRETS = ("token", "webhook_secret")
GROUPS = {
    "pix": ("pix_key", "pix_name", "pix_city"),
    "terms": ("pix_percent_off", "hold_hours", "on_delivery"),
    "mercado_pago": (*SECRETS, "payer_email"),
}


class PaymentsForm(RowForm):
    pix_key = forms.CharField(
        label=_("Pix key"), required=False, max_length=200, help_text=_("A CPF, CNPJ, mobile, e-mail or random key.")
    )
    pix_percent_off = inputs.Percent(label=_("% off by Pix"), help_text=_("Off each item, but not off delivery."))
    token = Secret(label=_("Access token"), required=False, longest=500)
    webhook_secret = Secret(label=_("Secret signature"), required=False, longest=500)

    class Meta:
        model = Payments
        fields = [*GROUPS["pix"], *GROUPS["terms"], "payer_email"]
        help_texts = {
            "payer_email": _("Mercado Pago wants one for each charge. Give an address of yours, but not the account's.")
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = super().replaced()
        self.initial["pix_key"] = pix_keys.spelled(self.instance.pix_key)
        self.has_token = bool(self.instance.token)
        for name in SECRETS:
            if getattr(self.instance, name):
                mark_as_stored(self.fields[name])

    def replaced(self) -> dict[str, Any]:
        return self.stored

    def clean_pix_key(self) -> str:
        typed = self.cleaned_data["pix_key"]
        return typed and pix_keys.read_key(typed)

    def clean(self) -> None:
        for name in SECRETS:
            setattr(self.instance, name, self.cleaned_data.get(name) or getattr(self.instance, name))

    def groups(self) -> dict[str, list[forms.BoundField]]:
        return {group: [self[name] for name in names] for group, names in GROUPS.items()}


@manager_page
@transaction.atomic
def edit(request: HttpRequest, business: Business) -> HttpResponse:
    if request.method == "POST":
        lock_business(business)
    form = PaymentsForm.of(business)(request.POST or None, instance=payments_of(business))
    if form.is_valid():
        form.save()
        if form.cleaned_data["token"]:
            outcomes.clear_alerts(business)
        messages.success(request, _("Saved. It applies to orders placed from now on."))
        return redirect("admin:payment_settings")
    origin = settings.PUBLIC_URL or request.build_absolute_uri("/")
    address = origin.rstrip("/") + reverse("webhook_mercado_pago", args=[business.slug])
    context = {"form": form, "webhook_url": address, "public_url": settings.PUBLIC_URL}
    return page(request, "desk/settings/payments.html", _("Payments"), **context)


@manager_action
@transaction.atomic
def disconnect(request: HttpRequest, business: Business) -> HttpResponse:
    lock_business(business)
    Payments.objects.filter(business=business).update(token="", webhook_secret="")
    outcomes.clear_alerts(business)
    messages.success(request, _("Mercado Pago was disconnected."))
    return redirect("admin:payment_settings")
