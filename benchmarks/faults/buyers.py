"""A second business, with fewer caps than its buyers want. They answer what they are sent, and pay in several ways."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial

import httpx
from django.core.exceptions import ValidationError
from django.db import InterfaceError, OperationalError, connection
from django.db.models import Q

from benchmarks.faults import books
from benchmarks.faults.checker import Chat
from benchmarks.faults.providers import CAP, UnreliableMercadoPago
from benchmarks.faults.traffic import Traffic
from benchmarks.stack.providers import Webhook
from conversations.crm import orders
from conversations.models import Channel
from leads.catalogue import publish_playbook
from leads.models import Business, Offer
from leads.playbook import PlaybookSpec
from sales.models import Charge, Order, Payments
from sales.pix import is_br_code
from tests.standins.scripted import Sent

SLUG, KEY = "caps", "caps@example.com"
# What follows a code, for each buyer in turn.
HABITS = ("pays", "pays unannounced", "pays as staff cancel", "never pays", "pays as staff confirm", "is cancelled")


class Buyers:
    def __init__(self, traffic: Traffic, provider: UnreliableMercadoPago, count: int) -> None:
        self.traffic, self.provider, self.stocked = traffic, provider, count * 2 // 3
        self.webhook = Webhook(traffic.webhook.port, SLUG, 30)
        self.chats = {phone: Chat(phone) for phone in (f"551197{number:07}" for number in range(count))}
        self._confirmed: set[str] = set()
        self._open_shop()

    def _open_shop(self) -> None:
        business = Business.objects.create(slug=SLUG, name="Bonés Aurora", reply_delay_seconds=0.5)
        publish_playbook(business, PlaybookSpec(fields=[]))
        Offer.objects.create(business=business, name=CAP, price=40, stock=self.stocked)
        pix = {"pix_key": KEY, "pix_name": "Aurora", "pix_city": "Campinas"}
        Payments.objects.create(
            business=business, token=self.provider.token, webhook_secret=self.provider.secret, **pix
        )
        Channel.objects.create(business=business, slug=SLUG, **self.traffic.whatsapp.settings)

    def plan(self, seconds: float) -> None:
        chance = random.Random(self.traffic.seed)
        for number, chat in enumerate(self.chats.values()):
            self.traffic.others[chat.phone] = (self.webhook, partial(self._react, number, chat))
            wish = partial(self._say, chat, f"Quero {1 + number % 2} {CAP}", "wish")
            self.traffic.planned.append((chance.uniform(0, seconds * 0.9), wish))

    def _say(self, chat: Chat, text: str, name: str) -> bool:
        """Said again under one name, it is the provider's repeat of one message."""
        return self.traffic.write(chat, self.traffic.whatsapp.text_body(text, phone=chat.phone, id=name + chat.phone))

    def _react(self, number: int, chat: Chat, sent: Sent) -> None:
        if "Posso confirmar o pedido?" in sent.text:
            for after, name in ((0.2, "yes"), (0.2, "yes"), (0.2 + number % 4, "again")):
                self.traffic.add(after, partial(self._say, chat, "sim", name))
        elif is_br_code(sent.text):
            self._take_code(chat.phone, sent.text, HABITS[number % len(HABITS)])

    def _take_code(self, phone: str, code: str, habit: str) -> None:
        charge = next((each for each in [*self.provider.orders.values()] if self.provider.code_of(each) == code), None)
        if habit.startswith("pays") and charge:
            self.provider.pay(charge)
            for after in () if habit == "pays unannounced" else (0.5, 0.5, 3):
                self.traffic.add(after, partial(self._notify, charge))
        if habit in ("pays as staff cancel", "is cancelled"):
            self.traffic.add(0.4, partial(self._as_staff, orders.cancel_order, phone))
        elif habit == "pays as staff confirm" or (habit.startswith("pays") and not charge):
            self._confirmed.add(phone)
            for _ in range(2):
                self.traffic.add(0.5, partial(self._as_staff, orders.confirm_payment, phone))

    def _notify(self, charge: dict) -> bool:
        query, headers, body = self.provider.notification(charge)
        url = f"http://127.0.0.1:{self.webhook.port}/webhook/{SLUG}/mercado_pago/?{query}"
        try:
            status = httpx.post(url, json=body, headers=headers, timeout=30).status_code
        except httpx.HTTPError:
            status = 0
        self.traffic.statuses[status] += 1
        return status == 200

    def _as_staff(self, action: Callable[..., None], phone: str) -> bool:
        try:
            action(Order.objects.exclude(status="draft").filter(lead__phone=f"+{phone}")[0], by=self.traffic.seller)
        except ValidationError:
            pass  # the payment came first
        except (OperationalError, InterfaceError):
            return False
        finally:
            connection.close()
        return True

    def is_settled(self) -> bool:
        paid = [id_ for id_, charge in [*self.provider.orders.items()] if charge["status"] == "processed"]
        behind = Q(status="new") | Q(provider_id__in=paid) | ~Q(order__status="awaiting_payment")
        return not Charge.objects.filter(behind).exclude(due_at=None).exists()

    def verdict(self) -> tuple[list[tuple[str, str, str]], dict]:
        placed = Order.objects.filter(business__slug=SLUG).exclude(status="draft")
        purchases, left = list(map(self._purchase, placed)), Offer.objects.get(business__slug=SLUG).stock
        return books.violations(purchases, self.stocked, left), {
            "orders": Counter(purchase.status for purchase in purchases),
            "charges at the provider": Counter(charge["status"] for charge in self.provider.orders.values()),
            "orders that fell back to the key": placed.filter(pix_code__contains=KEY).count(),
            "sales": sum(len(purchase.sales) for purchase in purchases),
            "caps stocked, and left": [self.stocked, left],
        }

    def _purchase(self, order: Order) -> books.Purchase:
        phone, charges = order.lead.phone.removeprefix("+"), self.provider.orders.values()
        return books.Purchase(
            phone,
            order.status,
            sum(line.quantity for line in order.lines.all()),
            order.total,
            tuple(order.lead.sales.values_list("amount", flat=True)),
            tuple(each["status"] for each in charges if each["external_reference"].startswith(f"{order.pk}-")),
            was_given_a_charge=bool(order.pix_code) and KEY not in order.pix_code,
            confirmed_by_staff=phone in self._confirmed,
            waits_for_staff=order.lead.handoff_reason == "payment_problem" and bool(order.lead.waiting_since),
        )
