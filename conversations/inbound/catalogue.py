"""Carts and enquiries from WhatsApp's own catalogue, matched to the business's offers."""

from dataclasses import replace
from typing import Any

from django.db.models import Q

from conversations.channels.whatsapp.events import NewMessage
from leads.models import Business, Offer, Variant
from leads.money import format_money
from sales.pricing import MOST_LINES


def matched(business: Business, said: NewMessage) -> NewMessage:
    """With our names in its text and details. WhatsApp's total is kept for staff to see, and prices nothing."""
    if product := said.product:
        offer, _option = _find(business, product.code, product.title)
        name = offer or product.title or product.code
        details = said.details | ({"offer": offer} if offer else {})
        return replace(said, text=said.text or name, quoted_text=name if said.text else "", details=details)
    if not (cart := said.cart):
        return said
    lines: list[dict[str, Any]] = []
    for code, quantity in cart.items[:MOST_LINES]:
        offer, option = _find(business, code)
        lines.append({"offer": offer or code, "options": [option] * bool(option), "quantity": quantity})
    told = [" ".join([f"{line['quantity']} × {line['offer']}", *line["options"]]) for line in lines]
    total = format_money(cart.total, cart.currency or business.currency, business.language) if cart.total else ""
    summary = " · ".join(filter(None, [f"🛒 {cart.count}", total]))
    details = said.details | {"cart": lines, "note": said.text}
    return replace(said, text="\n".join(filter(None, [summary, *told, said.text])), details=details)


def _find(business: Business, code: str, title: str = "") -> tuple[str, str]:
    """An offer's name and a variant's label, by the code or else the name. Both are empty when there is none."""
    offers = Offer.objects.filter(business=business)
    if code and (offer := offers.filter(sku__iexact=code).first()):
        return offer.name, ""
    if code and (variant := Variant.objects.filter(business=business, sku__iexact=code).first()):
        return variant.offer.name, variant.label
    named = offers.filter(Q(name__unaccent__iexact=title) | Q(name__unaccent__iexact=code.replace("-", " "))).first()
    return named.name if named else "", ""
