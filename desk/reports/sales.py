"""The ledger as a list, where a manager can correct a line or export them all."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import User
from django.db.models import QuerySet, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.text import capfirst
from django.utils.timezone import localtime
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from desk.access import user_of
from desk.inputs import Money, Number
from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from desk.spreadsheets.exporting import moment
from desk.templatetags.desk import money, person
from leads.models import Business
from sales import ledger
from sales.models import Sale


class SaleForm(RowForm):
    amount = Money(label=_("Amount"))
    at = forms.DateTimeField(
        label=_("Date"),
        widget=forms.DateTimeInput({"type": "datetime-local", "max": "2999-12-31T23:59"}, "%Y-%m-%dT%H:%M"),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        sale = self.instance
        self.initial["at"] = sale.at.replace(second=0, microsecond=0)
        team = User.objects.filter(memberships__business=self.business) | User.objects.filter(pk=sale.seller_id or 0)
        self.fields["seller"] = seller = forms.ModelChoiceField(team.distinct(), label=_("Seller"), required=False)
        seller.label_from_instance = person  # type: ignore[method-assign,assignment]
        if sale.type == Sale.Type.REFUND:
            self.fields["amount"] = Number(label=_("Amount"), max_digits=12, decimal_places=2, max_value=0)


class SaleAdmin(BusinessAdmin):
    pages = ("change",)
    form = SaleForm
    list_display = ["day", "buyer", "description", "sum", "sold_by", "source", "campaign", "type"]
    list_filter = ["type", "voided", ("campaign", admin.RelatedOnlyFieldListFilter)]
    date_hierarchy = "at"
    search_fields = ["lead__name", "description", "source"]
    list_select_related = ["business", "lead", "seller", "campaign"]
    change_list_template = "desk/reports/sales.html"
    intro = _("Every report adds up these lines. A correction is kept with its author and the values that it replaced.")
    empty_message = _("A sale shows here when a lead is marked as won, or an order as paid.")
    readonly_fields = ["buyer", "description", "type", "history"]
    fields = ["buyer", "description", "type", "at", "amount", "seller", "voided", "history"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        response = super().changelist_view(request, extra_context)
        if "cl" in getattr(response, "context_data", {}):
            shown = ledger.counted(response.context_data["cl"].queryset)
            response.context_data["revenue"] = shown.aggregate(sum=Sum("amount", default=0))["sum"]
        return response

    def save_model(self, request: HttpRequest, obj: Sale, form: Any, change: bool) -> None:
        values = {name: form.cleaned_data[name] for name in form.changed_data}
        ledger.correct(Sale.objects.get(pk=obj.pk), user_of(request), **values)

    @admin.display(description=_("date"), ordering="at")
    def day(self, sale: Sale) -> str:
        return date_format(localtime(sale.at), "SHORT_DATETIME_FORMAT")

    @admin.display(description=_("lead"))
    def buyer(self, sale: Sale) -> str:
        if not sale.lead:
            return gettext("Erased")
        return format_html(
            '<a class="desk-link" href="{}">{}</a>', reverse("admin:chat", args=[sale.lead_id]), sale.lead
        )

    @admin.display(description=_("amount"), ordering="amount")
    def sum(self, sale: Sale) -> str:
        return format_html("<s>{}</s>" if sale.voided else "{}", money(sale.amount, sale.business) or "—")

    @admin.display(description=_("seller"))
    def sold_by(self, sale: Sale) -> str:
        return person(sale.seller)

    @admin.display(description=_("corrections"))
    def history(self, sale: Sale) -> str:
        def line(entry: dict[str, Any]) -> tuple[str, str, str]:
            was = (f"{_heading(name)}: {old or '—'}" for name, old in entry["was"].items())
            when = date_format(localtime(datetime.fromisoformat(entry["at"])), "SHORT_DATETIME_FORMAT")
            return when, entry["by"], gettext("It was %(values)s") % {"values": "; ".join(was)}

        return format_html_join("", "<p>{} · {} · {}</p>", map(line, sale.corrections)) or "—"


def _heading(name: str) -> str:
    return str(capfirst(Sale._meta.get_field(name).verbose_name))  # type: ignore[union-attr]


def export_rows(business: Business, sales: QuerySet[Sale]) -> Iterator[list[object]]:
    yield [*map(_heading, ("at", "lead", "description", "amount", "seller", "source", "type", "order", "campaign"))]
    for sale in ledger.counted(sales).select_related("lead", "seller", "campaign").iterator(2000):
        yield [
            *(moment(business, sale.at), sale.lead, sale.description, sale.amount),
            *(person(sale.seller), sale.source, sale.get_type_display(), sale.order_id, sale.campaign),
        ]
