"""What is for sale. A saved offer is in force at once; offers have no draft."""

from typing import Any

from django.contrib import admin
from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from desk.access import manager_action
from desk.playbook.offer_form import OfferForm
from desk.rows.admin import BusinessAdmin
from leads import catalogue
from leads.models import Business, Offer
from leads.pricing import permitted_prices


class OfferAdmin(BusinessAdmin):
    list_display = ["name", "pitch", "permitted_prices", "active"]
    list_filter = ["active"]
    list_select_related = ["business"]
    ordering = ["-active", "position", "pk"]
    search_fields = ["name__unaccent"]
    change_list_template = "desk/playbook/offers.html"
    add_label = _("Add an offer")
    empty_message = _(
        "No offers yet, so the agent sells from the documents. "
        "Add offers to control which prices and discounts it may name."
    )

    form = OfferForm
    fields = ["name", "price", "unit", "description", "link", "aliases", "position", "active"]
    exclude = ["link"]  # from the model's validation: the spec judges it, as it does in a business file
    change_form_after_template = "desk/playbook/offer_rows.html"
    saved_message = _("Saved. The agent goes by it from now on.")
    delete_warning = _("Delete this offer? Past sales lose its name. To keep that, take it off sale instead.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Offer]:
        return super().get_queryset(request).prefetch_related("prices", "variants", "pictures")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return self.get_queryset(request).aggregate(position=Max("position", default=0) + 1)

    def save_model(self, request: HttpRequest, obj: Offer, form: Any, change: bool) -> None:
        # An offer is saved by its name, and a renamed one must keep its leads.
        Offer.objects.filter(pk=obj.pk).update(name=form.spec.name)
        obj.pk = catalogue.save_offer(obj.business, form.spec, obj.position).pk
        Offer.objects.filter(pk=obj.pk).update(active=obj.active)

    @admin.display(description=_("description"))
    def pitch(self, offer: Offer) -> str:
        return Truncator(offer.description).chars(160)

    @admin.display(description=_("permitted prices"), ordering="price")
    def permitted_prices(self, offer: Offer) -> str:
        context = {"business": offer.business, "prices": permitted_prices(offer.spec, concession=True)}
        return render_to_string("desk/playbook/prices.html", context)


@manager_action
def prices(request: HttpRequest, business: Business) -> HttpResponse:
    """The prices that the form would give if it were saved now."""
    computed = OfferForm.of(business)(request.POST).computed_prices()
    return TemplateResponse(request, "desk/playbook/price_preview.html", {"business": business, "prices": computed})
