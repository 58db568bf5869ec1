"""The business's own settings."""

from copy import copy
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from conversations.turn import spending
from desk.access import manager_page, page, user_of
from desk.accounts.businesses import NewBusinessForm
from desk.inputs import Money
from leads.models import Business
from sales.orders import payments_of

GROUPS = [
    (_("The business"), ["name", "language", "time_zone", "currency"]),
    (_("Timings"), ["reply_delay_seconds", "alert_after_minutes", "stale_after_hours", "max_replies_per_hour"]),
    (_("Campaigns"), ["campaign_rest_days"]),
    (_("Memory"), ["memory_messages", "compact_replies", "max_turns_at_once"]),
    (_("Cost"), ["monthly_budget", "input_price", "output_price"]),
]


class BusinessForm(forms.ModelForm):
    class Meta:
        model = Business
        fields = [name for _title, names in GROUPS for name in names]
        widgets = NewBusinessForm.Meta.widgets
        help_texts = {
            "language": _("The agent's first language with leads."),
            "currency": _("Changing it converts no price."),
            "memory_messages": _("From 10 to 30. Older ones are summarised."),
        }

    def __init__(self, *args: Any, superuser: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        budget = self.fields["monthly_budget"]
        self.fields["monthly_budget"] = Money(max_digits=10, label=budget.label, help_text=budget.help_text)
        if not superuser:  # it shares out workers that every business uses
            del self.fields["max_turns_at_once"]

    def clean_currency(self) -> str:
        currency = self.cleaned_data["currency"].upper()
        if currency != "BRL" and payments_of(self.instance).sends_pix:
            raise forms.ValidationError(_("Pix pays only in reais (BRL). Remove it under Settings > Payments first."))
        return currency

    def clean(self) -> None:
        prices = {name: self.cleaned_data.get(name) for name in ("input_price", "output_price")}
        if not self.errors and len(missing := [name for name in prices if prices[name] is None]) == 1:
            self.add_error(missing[0], _("Give both prices, or neither."))

    def groups(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names if name in self.fields]) for title, names in GROUPS]


@manager_page
def edit(request: HttpRequest, business: Business) -> HttpResponse:
    # A copy, or the page's frame would show values that were refused.
    form = BusinessForm(request.POST or None, instance=copy(business), superuser=user_of(request).is_superuser)
    if form.is_valid():
        form.instance.save(update_fields=form.fields)
        spending.review_budget(form.instance)
        messages.success(request, _("Saved."))
        return redirect("admin:business_settings")
    spent = spending.spent_this_month(business)
    return page(request, "desk/settings/business.html", _("Business"), form=form, spent=spent)
