"""A model, a WhatsApp and a Mercado Pago that can be told to misbehave for a while."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle

from benchmarks.stack.providers import Model, WhatsApp
from tests.standins import evolution, mercado_pago, model
from tests.standins.scripted import RUBBISH, Sent
from tests.standins.server import HangUp, Request, Response, StandIn

WAYS = ("hangs", "refuses", "returns rubbish")
CAP = "Boné"
CUT = "Corte"
BAD_GATEWAY = Response("Bad Gateway", 502)


class Trouble:
    """The spells of one provider. `calls` counts those that met each kind."""

    hang_seconds = 70.0  # longer than the product waits for anything

    def __init__(self, refusals: list[Response], rubbish: list[Response]) -> None:
        self._answers = {"refuses": cycle(refusals), "returns rubbish": cycle(rubbish)}
        self.way = ""
        self.calls: Counter[str] = Counter()

    @contextmanager
    def spell(self, way: str) -> Iterator[None]:
        self.way = way
        try:
            yield
        finally:
            self.way = ""

    def answer(self, way: str) -> Response:
        self.calls[way] += 1
        if way == "hangs":
            time.sleep(self.hang_seconds)
            raise HangUp
        return next(self._answers[way])


class _OutlivesClients(StandIn):
    def respond(self, request: Request) -> Response:
        if len(request.body) < int(request.headers.get("Content-Length", 0)):
            raise HangUp  # its sender was killed, or gave up, halfway
        return super().respond(request)


class UnreliableModel(_OutlivesClients, Model):
    seconds = 0.2  # so that kills and take-overs meet turns under way

    def __init__(self) -> None:
        super().__init__()
        refusals = [model.error(429, retry_after=1), model.error(500), model.error(502, status=200), model.error(402)]
        rubbish = [RUBBISH, model.completion('{"signals": 7'), model.completion(None), Response({"choices": []})]
        self.trouble = Trouble(refusals, rubbish)

    def fault(self, on: str, after_sending: bool = False) -> Response | None:
        return self.trouble.answer(way) if (way := self.trouble.way) else None

    def answer(self, asked: model.Asked) -> str | dict:
        """It also understands the few things that a buyer or a booker says."""
        said = asked.text.rpartition("lead: ")[2] if asked.purpose == "read" else ""
        if wish := re.match(rf"\W*Quero (\d) {CAP}", said):
            lines = [{"offer": CAP, "options": [], "quantity": int(wish[1])}]
            return {"order": {"lines": lines, "place": None, "pay": None}, "signals": ["buy"]}
        if wish := re.match(r"\W*Quero (marcar|mudar) para (\S+) às (\d\d:\d\d)", said):
            when = {"days": [wish[2]], "earliest": wish[3], "latest": wish[3]}
            return {
                "bookings": [{"do": "book" if wish[1] == "marcar" else "move", "offer": CUT} | when],
                "signals": ["buy"],
            }
        if re.match(r"\W*o primeiro\b", said):
            return {"slot": 1, "answer": "yes", "signals": ["buy"]}
        if re.match(r"\W*sim\b", said):
            return {"order_wish": "confirm", "answer": "yes", "signals": ["buy"]}
        return super().answer(asked)


class UnreliableMercadoPago(_OutlivesClients, mercado_pago.MercadoPagoStandIn):
    """A call that hangs or gets rubbish has had its effect. Between spells, a third of new charges go unanswered."""

    def __init__(self) -> None:
        super().__init__(record=False)
        self.trouble = Trouble(
            [mercado_pago.error(429, "too_many_requests"), Response("", 503)], [RUBBISH, Response({})]
        )
        self._is_lost = cycle([True, False, False])

    def fault(self, on: str, after_sending: bool = False) -> Response | None:
        if (way := self.trouble.way) and after_sending == (way != "refuses"):
            return self.trouble.answer(way)
        if on == "create" and after_sending and next(self._is_lost):
            raise HangUp
        return None


class UnreliableWhatsApp(_OutlivesClients, WhatsApp):
    """Every other send that hangs or gets rubbish has gone all the same, which is what tempts a sender to repeat it."""

    on_sent: Callable[[Sent], None]

    def __init__(self) -> None:
        super().__init__()
        self.trouble = Trouble(
            [evolution.BUSY, evolution.BUSY, evolution.DISCONNECTED], [BAD_GATEWAY, RUBBISH, evolution.CRASHED]
        )
        self._goes = cycle([True, False])

    def fault(self, on: str, after_sending: bool = False) -> Response | None:
        if on == "typing":
            time.sleep(0.1)
        way = self.trouble.way
        if not way or on != "send" or (way != "refuses" and next(self._goes)):
            return None
        return self.trouble.answer(way)

    def deliver(self, message: Sent, answer: Response) -> Response:
        super().deliver(message, answer)
        self.on_sent(message)
        time.sleep(0.1)
        way = self.trouble.way
        return self.trouble.answer(way) if way and way != "refuses" else answer
