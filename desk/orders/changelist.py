"""The list of orders. An order changes only through operations, so it has none of the stock forms."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _

from desk.access import business_of, inbox_leads, user_of
from desk.rows.admin import BusinessAdmin
from desk.search import search_orders
from desk.templatetags.desk import money, when
from sales.models import Order
from sales.models.order import STATUSES
from sales.pricing import Status


class StatusFilter(admin.SimpleListFilter):
    """A draft is listed only when asked for."""

    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        draft, unpaid, *ended = STATUSES.items()
        return [unpaid, ("claimed", _("Said to be paid")), *ended, draft]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Order]) -> QuerySet[Order]:
        if self.value() == "claimed":
            return queryset.filter(status=Status.AWAITING_PAYMENT, claimed_at__isnull=False)
        return queryset.filter(Q(status=self.value()) if self.value() in STATUSES else ~Q(status=Status.DRAFT))


class OrderAdmin(BusinessAdmin):
    sellers_may_view = True
    pages = ()
    list_display = ["number", "buyer", "items", "sum", "state", "pay", "day"]
    list_display_links = None
    list_filter = [StatusFilter, "pay", "placed_at"]
    list_select_related = ["business", "lead"]
    search_fields = ["lead__name"]
    search_help_text = _("Number, lead or item")
    show_full_result_count = False
    change_list_template = "desk/orders/list.html"
    empty_message = _("No orders yet. The agent takes them in the chat, and you can make one there too.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Order]:
        business = business_of(request)
        leads = inbox_leads(user_of(request), business)
        return Order.objects.filter(business=business, lead__in=leads).prefetch_related("lines")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        return search_orders(queryset, business_of(request), search_term), False

    @admin.display(description=_("sales order"), ordering="pk")
    def number(self, order: Order) -> str:
        address = reverse("admin:order", args=[order.pk])
        return format_html('<a class="desk-link order-number" href="{}">{}</a>', address, order)

    @admin.display(description=_("lead"))
    def buyer(self, order: Order) -> str:
        return format_html(
            '<a class="desk-strong" href="{}">{}</a>', reverse("admin:chat", args=[order.lead_id]), order.lead
        )

    @admin.display(description=_("items"))
    def items(self, order: Order) -> str:
        return Truncator(", ".join(f"{line.quantity} × {line.name}" for line in order.priced.lines)).chars(70)

    @admin.display(description=_("total"), ordering="total")
    def sum(self, order: Order) -> str:
        return money(order.total, order.business) or "—"

    @admin.display(description=_("status"), ordering="status")
    def state(self, order: Order) -> str:
        return render_to_string("desk/orders/badges.html", {"order": order})

    @admin.display(description=_("date"), ordering="placed_at")
    def day(self, order: Order) -> str:
        return when(localtime(order.placed_at))
