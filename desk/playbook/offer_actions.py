"""Changes to the offers that are ticked in the list. Those that need a value or cannot be undone ask first."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from desk import inputs
from desk.access import business_of, page, reporting
from leads import bulk_changes
from leads.models import Offer

_NAMED = 10


class CategoryForm(forms.Form):
    category = forms.CharField(label=_("Category"), required=False, max_length=200, help_text=_("Empty for none."))


class PercentForm(forms.Form):
    percent = inputs.Percent(
        label=_("Change, in percent"),
        required=True,
        min_value=Decimal(-99),
        max_value=Decimal(500),
        decimal_places=2,
        error_messages={"invalid": _("Enter a percentage such as 10 or -7.5.")},
        help_text=_("10 raises and -10 lowers. Variants and other fixed prices follow. Placed orders do not."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["percent"].widget.attrs["inputmode"]  # a phone's decimal keys have no minus


@admin.action(description=_("Put on sale"))
def put_on_sale(_admin: Any, request: HttpRequest, offers: QuerySet[Offer]) -> None:
    _report(request, lambda: bulk_changes.set_on_sale(business_of(request), _which(offers), True))


@admin.action(description=_("Take off sale"))
def take_off_sale(_admin: Any, request: HttpRequest, offers: QuerySet[Offer]) -> None:
    _report(request, lambda: bulk_changes.set_on_sale(business_of(request), _which(offers), False))


@admin.action(description=_("Set the category"))
def set_category(_admin: Any, request: HttpRequest, offers: QuerySet[Offer]) -> HttpResponse | None:
    form = CategoryForm(_answer(request))
    if not form.is_valid():
        return _ask(request, offers, _("Set the category"), form=form)
    category = form.cleaned_data["category"]
    _report(request, lambda: bulk_changes.set_category(business_of(request), _which(offers), category))
    return None


@admin.action(description=_("Change prices"))
def change_prices(_admin: Any, request: HttpRequest, offers: QuerySet[Offer]) -> HttpResponse | None:
    form = PercentForm(_answer(request))
    if not form.is_valid():
        return _ask(request, offers, _("Change prices"), form=form)
    percent, version = form.cleaned_data["percent"], request.POST["version"]
    _report(request, lambda: bulk_changes.change_prices(business_of(request), _which(offers), percent, version))
    return None


@admin.action(description=_("Delete"))
def delete_offers(_admin: Any, request: HttpRequest, offers: QuerySet[Offer]) -> HttpResponse | None:
    if not _answer(request):
        warning = _("Delete these offers? It cannot be undone. To keep them for later, take them off sale instead.")
        return _ask(request, offers, _("Delete"), warning=warning)
    with reporting(request):
        deleted = bulk_changes.delete(business_of(request), _which(offers), request.POST["version"])
        messages.success(request, _("Offers deleted: %(total)s.") % {"total": deleted})
    return None


def _which(offers: QuerySet[Offer]) -> Q:
    return Q(pk__in=list(offers.values_list("pk", flat=True)))


def _answer(request: HttpRequest) -> Any:
    return request.POST if "version" in request.POST else None


def _ask(request: HttpRequest, offers: QuerySet[Offer], title: Any, **context: Any) -> HttpResponse:
    """Its form goes back to the list's address, which holds the search and the filters."""
    carried = [(key, v) for key in ("action", "select_across", "_selected_action") for v in request.POST.getlist(key)]
    carried.append(("version", bulk_changes.version_of(business_of(request), _which(offers))))
    names = offers.values_list("name", flat=True)[:_NAMED]
    template = "desk/playbook/offers_action.html"
    return page(request, template, title, carried=carried, names=names, total=offers.count(), **context)


def _report(request: HttpRequest, change: Callable[[], int]) -> None:
    with reporting(request):
        messages.success(request, _("Offers changed: %(total)s.") % {"total": change()})
