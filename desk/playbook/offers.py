"""What is for sale. A saved offer is in force at once; offers have no draft."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from desk.access import manager_action, manager_page, page
from desk.playbook.offer_forms import OfferForm
from leads.models import Business, Offer
from leads.pricing import permitted_prices
from salesagent.uploads import one_line

OFFERS_A_PAGE = 50


@manager_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    wanted = one_line(request.GET.get("q", ""))
    offers = Offer.objects.filter(business=business, name__unaccent__icontains=wanted).prefetch_related("prices")
    rows = Paginator(offers.order_by("-active", "position", "pk"), OFFERS_A_PAGE).get_page(request.GET.get("page"))
    priced = [(offer, permitted_prices(offer.spec, concession=True)) for offer in rows]
    return page(request, "desk/playbook/offers.html", _("Offers"), rows=rows, offers=priced, wanted=wanted)


@manager_page
def edit(request: HttpRequest, business: Business, pk: int | None = None) -> HttpResponse:
    offer = None if pk is None else get_object_or_404(Offer, business=business, pk=pk)
    form = OfferForm(business, offer, request.POST or None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved. The agent goes by it from now on."))
        return redirect("admin:offers")
    title = offer.name if offer else _("Add an offer")
    return page(request, "desk/playbook/offer.html", title, form=form, offer=offer, prices=form.computed_prices())


@manager_action
def prices(request: HttpRequest, business: Business) -> HttpResponse:
    """The prices that the form would give if it were saved now."""
    computed = OfferForm(business, None, request.POST).computed_prices()
    return TemplateResponse(request, "desk/playbook/price_preview.html", {"business": business, "prices": computed})


@manager_action
def delete(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    offer = get_object_or_404(Offer, business=business, pk=pk)
    offer.delete()
    messages.success(request, _("%(name)s was deleted.") % {"name": offer.name})
    return redirect("admin:offers")
