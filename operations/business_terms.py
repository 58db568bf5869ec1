"""The `delivery` and `payments` of a business file."""

from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError

from leads.models import Business
from operations.business_schema import BusinessSchema, PaymentsSchema
from sales import pix_keys
from sales.models import Payments, Zone
from sales.orders import payments_of
from sales.terms import ZoneSpec

# The file's key for each field of Payments that it spells otherwise.
_KEYS = {f"pix_{name}": f"pix.{name}" for name in ("key", "name", "city")} | {
    name: f"mercado_pago.{name}" for name in ("token", "webhook_secret", "payer_email")
}


def save_terms(business: Business, data: BusinessSchema) -> None:
    if data.delivery is not None:
        _save_zones(business, data.delivery)
    save_payments(business, data.payments)


def save_payments(business: Business, data: PaymentsSchema | None) -> None:
    payments = payments_of(business)
    if data:
        _fill(payments, data)
    if data or payments.pk:  # the file may have changed the currency
        _save(payments, "payments")


def dump_terms(business: Business) -> dict[str, Any]:
    payments = payments_of(business)
    pix = {"key": pix_keys.spelled(payments.pix_key), "name": payments.pix_name, "city": payments.pix_city}
    values = {
        "pix": payments.pix_key and pix,
        "pix_percent_off": payments.pix_percent_off and str(payments.pix_percent_off),
        "on_delivery": payments.on_delivery,
        "hold_hours": payments.hold_hours,
        "mercado_pago": payments.payer_email and {"payer_email": payments.payer_email},
    }
    return {
        "delivery": [zone.spec.model_dump(mode="json", exclude_defaults=True) for zone in business.zones.all()],
        "payments": {key: value for key, value in values.items() if value not in (None, "")},
    }


def _save_zones(business: Business, specs: list[ZoneSpec]) -> None:
    if specs != [zone.spec for zone in business.zones.all()]:
        business.zones.all().delete()
        for number, spec in enumerate(specs, 1):
            _save(Zone(business=business, **spec.model_dump()), f"delivery.{number}")


def _fill(payments: Payments, data: PaymentsSchema) -> None:
    values = data.model_dump(exclude_unset=True, exclude={"pix"})
    values |= values.pop("mercado_pago", {})
    if data.pix:
        try:
            key = pix_keys.read_key(data.pix.key)
        except ValidationError as error:
            raise ValidationError(f"payments.pix.key: {error.messages[0]}") from None
        values |= {"pix_key": key, "pix_name": data.pix.name, "pix_city": data.pix.city}
    for name, value in values.items():
        setattr(payments, name, value)


def _save(row: Zone | Payments, place: str) -> None:
    try:
        row.full_clean()
    except ValidationError as error:
        keys = {name: "" if name == NON_FIELD_ERRORS else f".{_KEYS.get(name, name)}" for name in error.message_dict}
        raise ValidationError(
            [f"{place}{keys[n]}: {' '.join(texts)}" for n, texts in error.message_dict.items()]
        ) from None
    row.save()
