"""Mercado Pago's Orders API. What it calls an order is a charge here."""

import hashlib
import hmac
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal
from uuid import UUID

from django.conf import settings

from conversations.channels.whatsapp import transport
from conversations.channels.whatsapp.provider import WhatsAppError
from sales.pix import is_br_code

SECONDS = 10.0
NO_PAYER = "cliente@example.com"  # the address is mandatory, and this domain is nobody's
ID = re.compile(r"[A-Za-z0-9_-]{1,100}")
_PAYMENT = ("transactions", "payments", 0)
_ENDED = ("canceled", "cancelled", "expired", "failed", "refunded", "charged_back")


class Failure(Exception):
    """Its text is the provider's status and error code, and quotes nothing else."""

    def __init__(self, kind: Literal["retry", "refused", "bad_token"], code: str) -> None:
        super().__init__(code)
        self.kind = kind


@dataclass(frozen=True)
class Report:
    """A charge as the provider has it. A status that is not known here counts as `waiting`."""

    id: str
    state: Literal["waiting", "paid", "ended"]
    reference: str
    amount: Decimal | None  # what was paid, once it is
    code: str  # to paste into a bank's app; it can come later than the charge


@dataclass(frozen=True, repr=False)
class MercadoPago:
    token: str

    def create(self, key: UUID, reference: str, amount: Decimal, payer_email: str, hours: int) -> Report:
        """The same `key` gives the same charge, however often it is asked for."""
        payment = {
            "amount": f"{amount:.2f}",
            "payment_method": {"id": "pix", "type": "bank_transfer"},
            "expiration_time": f"PT{hours}H",
        }
        body = {
            "type": "online",
            "processing_mode": "automatic",
            "total_amount": f"{amount:.2f}",
            "external_reference": reference,
            "payer": {"email": payer_email or NO_PAYER},
            "transactions": {"payments": [payment]},
        }
        return self._call("POST", "", str(key), json=body)

    def fetch(self, id_: str) -> Report:
        return self._call("GET", f"/{id_}")

    def cancel(self, id_: str, key: UUID) -> Report:
        return self._call("POST", f"/{id_}/cancel", f"cancel-{key}")

    def _call(self, method: str, path: str, key: str = "", **request: Any) -> Report:
        headers = {"Authorization": f"Bearer {self.token}"} | ({"X-Idempotency-Key": key} if key else {})
        url = f"{settings.MERCADO_PAGO_URL}/v1/orders{path}"
        try:
            answer = transport.call(method, url, seconds=SECONDS, headers=headers, **request)
        except WhatsAppError:
            raise Failure("retry", "timeout") from None
        if not answer.ok:
            raise _failure(answer)
        return _report(answer)


def _failure(answer: transport.Answer) -> Failure:
    named = answer.text("errors", 0, "code")
    code = f"HTTP {answer.status} {named if ID.fullmatch(named) else ''}".strip()
    if answer.status in (401, 403):
        return Failure("bad_token", code)
    # 409 and 423 answer a key whose first call is still running.
    return Failure("retry" if answer.status in (408, 409, 423, 429) or answer.status >= 500 else "refused", code)


def _report(answer: transport.Answer) -> Report:
    id_, status = answer.text("id"), answer.text("status")
    if not (ID.fullmatch(id_) and status):
        raise Failure("retry", f"HTTP {answer.status} unreadable")
    paid = answer.find("total_paid_amount")
    text = str(answer.find("total_amount") if paid is None else paid)
    amount = Decimal(text) if re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,2})?", text) else None
    if status == "processed" and answer.text("status_detail") != "accredited":
        amount = None  # as when part of it was refunded
    code = answer.text(*_PAYMENT, "payment_method", "qr_code")
    state: Any = "paid" if status == "processed" else "ended" if status in _ENDED else "waiting"
    return Report(id_, state, answer.text("external_reference"), amount, code if is_br_code(code) else "")


def is_signed(secret: str, signature: str, request_id: str, id_: str) -> bool:
    """Its age is not checked: all that a notification can do is have the charge fetched."""
    parts = {name.strip(): value.strip() for name, _, value in (part.partition("=") for part in signature.split(","))}

    def digest(spelled: str) -> str:
        signed = (("id", spelled), ("request-id", request_id), ("ts", parts.get("ts")))
        manifest = "".join(f"{name}:{value};" for name, value in signed if value)
        return hmac.new(secret.encode(), manifest.encode(errors="replace"), hashlib.sha256).hexdigest()

    # The provider's SDK keeps the id's case, and its older guidance lowers it.
    return bool(secret) and any(transport.same_secret(parts.get("v1", ""), digest(each)) for each in (id_, id_.lower()))
