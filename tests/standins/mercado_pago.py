"""Mercado Pago's Orders API, as its published specification has it. Calls are `create`, `fetch` and `cancel`."""

import hashlib
import hmac
import re
import threading
from copy import deepcopy
from decimal import Decimal
from uuid import uuid4

from sales.pix import br_code
from tests.standins.scripted import Scripted
from tests.standins.server import Response


def error(status, code):
    return Response({"errors": [{"code": code, "message": code.replace("_", " ")}]}, status)


class MercadoPagoStandIn(Scripted):
    """`orders` are by id. A hook, named after its call, runs once the call has had its effect."""

    token, secret = "APP_USR-stand-in-token", "stand-in-signature"

    def __init__(self, **options):
        super().__init__(**options)
        self.orders = {}
        self._keys = {}
        self._lock = threading.Lock()

    @property
    def only(self):
        (order,) = self.orders.values()
        return order

    def code_of(self, order):
        return br_code(
            "stand-in@example.com", "Mercado Pago", "Osasco", Decimal(order["total_amount"]), order["id"][:25]
        )

    def pay(self, order, amount=None):
        order |= {"status": "processed", "status_detail": "accredited"}
        order["total_paid_amount"] = amount or order["total_amount"]

    def notification(self, order, secret=None, signed_id=None):
        """The query, the headers and the body."""
        request_id, ts = str(uuid4()), "1742505638683"
        manifest = f"id:{signed_id or order['id']};request-id:{request_id};ts:{ts};"
        v1 = hmac.new((self.secret if secret is None else secret).encode(), manifest.encode(), hashlib.sha256)
        headers = {"X-Signature": f"ts={ts},v1={v1.hexdigest()}", "X-Request-Id": request_id}
        body = {"action": "order.processed", "type": "order", "data": {"id": order["id"], "status": "processed"}}
        return f"data.id={order['id']}&type=order", headers, body

    def respond(self, request):
        id_, cancel = re.fullmatch(r"/v1/orders(?:/(\w+)(/cancel)?)?", request.path).groups()
        call, key = "cancel" if cancel else "fetch" if id_ else "create", request.headers.get("X-Idempotency-Key", "")
        if request.headers.get("Authorization") != f"Bearer {self.token}":
            return error(401, "unauthorized")
        if request.method != ("GET" if call == "fetch" else "POST"):
            return error(405, "method_not_allowed")
        if call != "fetch" and not 0 < len(key) <= 64:
            return error(400, "empty_required_header")
        if fault := self.fault(call):
            return fault
        with self._lock:
            answer = deepcopy(self._about(id_, cancel) if id_ else self._create(key, request.json))
        self.run_hook(call)
        return self.fault(call, after_sending=True) or answer

    def _create(self, key, body):
        if key in self._keys:
            asked, order = self._keys[key]
            return Response(order, 201) if asked == body else error(409, "idempotency_key_already_used")
        (payment,) = body["transactions"]["payments"]
        if (
            (body["type"], body["processing_mode"]) != ("online", "automatic")
            or payment["payment_method"] != {"id": "pix", "type": "bank_transfer"}
            or not (re.fullmatch(r"\d+\.\d\d", body["total_amount"]) and payment["amount"] == body["total_amount"])
            or not re.fullmatch(r"[\w-]{1,64}", body["external_reference"])
            or not 0 < int(re.fullmatch(r"PT(\d+)H", payment["expiration_time"])[1]) <= 720
            or "@" not in body["payer"]["email"]
        ):
            return error(400, "property_value")
        order = deepcopy(body) | {"id": f"ORD{uuid4().hex[:26].upper()}", "total_paid_amount": "0.00"}
        order |= {"status": "action_required", "status_detail": "waiting_transfer"}
        order["transactions"]["payments"][0]["payment_method"]["qr_code"] = self.code_of(order)
        self.orders[order["id"]], self._keys[key] = order, (body, order)
        return Response(order, 201)

    def _about(self, id_, cancel):
        if (order := self.orders.get(id_)) is None:
            return error(404, "order_not_found")
        if cancel:
            if order["status"] not in ("created", "action_required"):
                return error(409, "cannot_cancel_order")
            order |= {"status": "canceled", "status_detail": "canceled"}
        return Response(order)
