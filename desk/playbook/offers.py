"""What is for sale. A saved offer is in force at once; offers have no draft."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from desk.access import business_of, manager_action, manager_page
from desk.playbook.offer_actions import change_prices, delete_offers, put_on_sale, set_category, take_off_sale
from desk.playbook.offer_form import OfferForm
from desk.rows.admin import BusinessAdmin
from leads import catalogue
from leads.models import Business, Offer, Picture, Variant
from leads.pricing import permitted_prices


class StockFilter(admin.SimpleListFilter):
    title = _("stock")
    parameter_name = "shelf"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("some", _("In stock")), ("none", _("Sold out")), ("uncounted", _("Not counted"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Offer]) -> QuerySet[Offer]:
        variants = Variant.objects.filter(offer=OuterRef("pk"))

        def any_item(**stock: Any) -> Q:
            return Q(Exists(variants.filter(**stock))) | Q(~Exists(variants), **stock)

        some, uncounted = any_item(stock__gt=0), any_item(stock=None)
        conditions = {"some": some, "none": ~some & ~uncounted, "uncounted": uncounted}
        return queryset.filter(conditions.get(self.value() or "", Q()))


class OfferAdmin(BusinessAdmin):
    list_display = ["name", "sku", "category", "permitted_prices", "on_shelf", "active"]
    list_filter = ["active", StockFilter, "category"]
    list_select_related = ["business"]
    ordering = ["-active", "position", "pk"]
    search_fields = ["name__unaccent", "category__unaccent", "sku", "variants__sku"]
    search_help_text = _("Name, category or SKU")
    actions = [put_on_sale, take_off_sale, set_category, change_prices, delete_offers]
    change_list_template = "desk/playbook/offers.html"
    add_label = _("Add an offer")
    empty_message = _(
        "No offers yet, so the agent sells from the documents. "
        "Add offers to control which prices and discounts it may name."
    )

    form = OfferForm
    fields = [
        *("name", ("sku", "category"), ("price", "unit"), "stock", "description", ("attributes", "private")),
        *("link", "aliases", "position", "active"),
    ]
    exclude = ["link"]  # from the model's validation: the spec judges it, as it does in a business file
    change_form_after_template = "desk/playbook/offer_rows.html"
    saved_message = _("Saved. The agent goes by it from now on.")
    delete_warning = _("Delete this offer? Past sales lose its name. To keep that, take it off sale instead.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Offer]:
        return super().get_queryset(request).prefetch_related("prices", "variants", "pictures")

    def get_actions(self, request: HttpRequest) -> Any:
        return {name: action for name, action in super().get_actions(request).items() if name != "delete_selected"}

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"position": catalogue.next_position(business_of(request))}

    def save_model(self, request: HttpRequest, obj: Offer, form: Any, change: bool) -> None:
        catalogue.store_offer(form.revision, form.cleaned_data["new_pictures"])

    @admin.display(description=_("variants and stock"))
    def on_shelf(self, offer: Offer) -> str:
        return render_to_string("desk/playbook/stock.html", {"offer": offer, "variants": list(offer.variants.all())})

    @admin.display(description=_("permitted prices"), ordering="price")
    def permitted_prices(self, offer: Offer) -> str:
        context = {"business": offer.business, "prices": permitted_prices(offer.spec, concession=True)}
        return render_to_string("desk/playbook/prices.html", context)


@manager_action
def prices(request: HttpRequest, business: Business) -> HttpResponse:
    """The prices that the form would give if it were saved now."""
    computed = OfferForm.of(business)(request.POST).computed_prices()
    return TemplateResponse(request, "desk/playbook/price_preview.html", {"business": business, "prices": computed})


@manager_page
def picture(request: HttpRequest, business: Business, pk: int) -> FileResponse:
    row = get_object_or_404(Picture, business=business, pk=pk)
    if not row.file.storage.exists(row.file.name):
        raise Http404
    is_shown = row.mime_type in ("image/jpeg", "image/png")
    content_type, name = row.mime_type if is_shown else "application/octet-stream", " ".join(row.name.split())
    response = FileResponse(row.file.open("rb"), content_type=content_type, as_attachment=not is_shown, filename=name)
    response["Content-Security-Policy"] = "sandbox"
    return response
