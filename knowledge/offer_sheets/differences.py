"""An offer's terms as texts, so that two states of it can be compared and the difference shown."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from leads.models import Business, Offer, Variant
from leads.money import format_money
from leads.offers import OfferSpec
from leads.pricing import PermittedPrice, describe, permitted_prices
from leads.vocabulary import PriceCondition

Terms = dict[tuple[int, str, str], object]  # by the variant's number (0 for the offer), the kind and the name
_FIELDS = ("name", "price", "sku", "stock", "active", "category", "description", "link", "minutes")
_MOST = 12


def terms_of(offer: Offer, spec: OfferSpec, variants: Sequence[Variant]) -> Terms:
    terms: Terms = {(0, "field", name): getattr(offer, name) for name in _FIELDS}
    if cash := [way for way in permitted_prices(spec, False) if way.condition is PriceCondition.CASH]:
        terms[0, "field", "cash"] = cash[0]
    terms |= {(0, "public", name): value for name, value in offer.attributes.items()}
    terms |= {(0, "private", name): value for name, value in offer.private.items()}
    for number, row in enumerate(variants, 1):
        values: dict[str, object] = {"label": row.label, "sku": row.sku, "stock": row.stock}
        values["price"] = offer.price if row.price is None else row.price
        terms |= {(number, "field", name): value for name, value in values.items()}
        terms |= {(number, "private", name): value for name, value in row.private.items()}
    return {key: value for key, value in terms.items() if value not in (None, "")}


def differences(business: Business, before: Terms, after: Terms) -> list[tuple[str, str, str]]:
    """What, before and after."""

    def label(number: int, kind: str, name: str) -> str:
        what = _labels()[name] if kind == "field" else name
        what = _("%(name)s (private)") % {"name": name} if kind == "private" else what
        return f"{after[number, 'field', 'label']} · {what}" if number and name != "label" else what

    keys = [key for key in after | before if before.get(key) != after.get(key)]
    # A new offer's name heads its entry, a new variant's label heads its lines, and on sale is the rule.
    keys = [key for key in keys if key in before or (key[2] not in ("name", "label") and after[key] is not True)]
    shown = [(label(*key), _text(business, before.get(key)), _text(business, after.get(key))) for key in keys[:_MOST]]
    return shown + ([("…", "", f"+{len(keys) - _MOST}")] if len(keys) > _MOST else [])


def _labels() -> dict[str, str]:
    return {
        **{"name": _("Name"), "price": _("Price"), "cash": _("Cash price"), "sku": _("SKU"), "stock": _("Stock")},
        **{"active": _("On sale"), "category": _("Category"), "description": _("Description"), "link": _("Link")},
        **{"label": _("Variant"), "minutes": _("Minutes")},
    }


def _text(business: Business, value: object) -> str:
    if isinstance(value, PermittedPrice):
        return describe(value, business.currency, business.language)
    if isinstance(value, Decimal):
        return format_money(value, business.currency, business.language)
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return "" if value is None else Truncator(str(value)).chars(120)
