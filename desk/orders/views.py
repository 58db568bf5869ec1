"""An order's page, its buttons, and the form that makes or changes one."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from conversations.crm import orders, replies
from desk.access import go_back, lead_or_404, member_action, member_page, page, reporting, user_of, visible_rows
from desk.orders.forms import OrderForm
from desk.orders.items import find_items
from desk.wording import author_of, describe
from leads.catalogue import playbook_of
from leads.models import Business, Lead
from sales.models import Order
from sales.pricing import Status

Ticked = Callable[[str], bool]
ACTIONS: dict[str, tuple[Callable[[Order, User, Ticked], None], Any]] = {
    "paid": (lambda order, by, ticked: orders.confirm_payment(order, by=by, tell=ticked("tell")), _("Marked as paid.")),
    "not-paid": (
        lambda order, by, ticked: orders.deny_claim(order, by=by, tell=ticked("tell")),
        _("The order is awaiting payment again."),
    ),
    "pix-code": (lambda order, by, ticked: orders.send_pix_code(order, by=by), _("The Pix code is on its way.")),
    "cancel": (lambda order, by, ticked: orders.cancel_order(order, by=by, tell=ticked("tell")), _("Order cancelled.")),
    "refund": (
        lambda order, by, ticked: orders.refund_order(order, by=by, restock=ticked("restock")),
        _("Marked as refunded."),
    ),
}


def _order_or_404(request: HttpRequest, pk: int) -> Order:
    return get_object_or_404(visible_rows(request, Order).select_related("lead__business", "author"), pk=pk)


@member_page
@require_safe
def detail(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    order, playbook = _order_or_404(request, pk), playbook_of(business)
    lead = order.lead
    events = lead.events.filter(data__order=pk).select_related("author")
    return page(
        request,
        "desk/orders/order.html",
        str(order),
        order=order,
        lead=lead,
        replaced_by=lead.orders.filter(replaces=order).exclude(status=Status.DRAFT).first(),
        history=[(event.at, describe(event, business, playbook), author_of(event)) for event in events],
        cannot_tell=replies.obstacle_to_receipts(lead),
    )


@member_action
def action(request: HttpRequest, _business: Business, pk: int, name: str) -> HttpResponse:
    """`seen` is the status that the page showed."""
    order = _order_or_404(request, pk)
    if name not in ACTIONS:
        raise Http404
    run, done = ACTIONS[name]
    with reporting(request, done):
        with orders.while_still(order, request.POST.get("seen", order.status)):
            run(order, user_of(request), request.POST.__contains__)
        warn_if_untold(request, order.lead)
    return go_back(request, "admin:sales_order_changelist")


@member_page
def new(request: HttpRequest, _business: Business, pk: int) -> HttpResponse:
    lead = lead_or_404(request, pk)
    return _edit(request, lead, lead.orders.filter(status=Status.DRAFT).first())


@member_page
def change(request: HttpRequest, _business: Business, pk: int) -> HttpResponse:
    order = _order_or_404(request, pk)
    if request.method != "POST" and order.status != Status.AWAITING_PAYMENT:
        messages.error(request, gettext("Order %(number)s can no longer be changed.") % {"number": pk})
        return redirect("admin:order", pk)
    return _edit(request, order.lead, order)


def _edit(request: HttpRequest, lead: Lead, start: Order | None) -> HttpResponse:
    """Only the `confirm` button stores anything. Any other post draws the form again, with its new total."""
    form = OrderForm.posted(lead, request.POST) if request.method == "POST" else OrderForm.starting_from(lead, start)
    if "confirm" in request.POST and form.is_valid():
        try:
            order = form.save(user_of(request))
        except orders.PlacedMeanwhile as stale:
            messages.warning(request, stale.message)
            return redirect("admin:order", stale.order.pk)
        except ValidationError as refusal:
            form.add_error(None, refusal.messages)
        else:
            messages.success(request, gettext("Order %(number)s placed") % {"number": order.pk})
            warn_if_untold(request, lead)
            return redirect("admin:order", order.pk)
    words = request.POST.get("q", "")
    return page(
        request,
        "desk/orders/form.html",
        _("Change the order") if form.replaces_number else _("New order"),
        lead=lead,
        form=form,
        words=words,
        found=find_items(lead.business, words),
        places=[place for zone in lead.business.zones.all() for place in (zone.name, *zone.places)],
        cannot_tell=replies.obstacle_to_receipts(lead),
    )


def warn_if_untold(request: HttpRequest, lead: Lead) -> None:
    if "tell" in request.POST and (obstacle := replies.obstacle_to_receipts(lead)):
        messages.warning(request, " ".join([gettext("The lead was not told."), obstacle]))
