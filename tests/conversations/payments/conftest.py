import pytest
from django.test import Client

from sales.models import Order, Payments
from tests.shop import open_shop
from tests.whatsapp_chat import later


class Till:
    """A lead who orders two shirts, for R$ 131,80, from a shop that has Mercado Pago and a key of its own."""

    def __init__(self, chat, model, provider):
        self.chat, self.model, self.provider, self._seconds = chat, model, provider, 0

    def says(self, text, reading, only=""):
        self.model.reads({"signals": ["other"], **reading})
        self.model.writes("Certo!")
        self.chat.writes(text)
        self.chat.work(only)

    def orders(self, quantity=2, only="", **more):
        """With `only="answer"`, the order is placed and no other task has run."""
        lines = [{"offer": "Camiseta", "options": ["M"], "quantity": quantity}]
        self.says("quero", {"order": {"lines": lines, "place": "Centro", "pay": None}, "signals": ["buy"], **more})
        self.says("sim", {"order_wish": "confirm", "answer": "yes", "signals": ["buy"]}, only)
        return self.order

    def post(self, query, headers, body, slug=None):
        path = f"/webhook/{slug or self.chat.business.slug}/mercado_pago/?{query}"
        status = Client().post(path, body, "application/json", headers=headers).status_code
        self.chat.work()
        return status

    def notify(self, charge=None, **signing):
        return self.post(*self.provider.notification(charge or self.provider.only, **signing))

    def waits(self, seconds, times=1):
        for _ in range(times):
            self._seconds += seconds
            with later(seconds=self._seconds):
                self.chat.sweep()

    @property
    def order(self):
        return Order.objects.first()


@pytest.fixture
def till(chat, model, mercado_pago):
    open_shop(chat.business)
    chat.playbook(fields=[])
    Payments.objects.update(token=mercado_pago.token, webhook_secret=mercado_pago.secret)
    return Till(chat, model, mercado_pago)
