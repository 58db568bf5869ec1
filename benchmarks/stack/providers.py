"""The outside world of a benchmark: a model whose drafts pass the check, and a WhatsApp that notes the time."""

import http.client
import json
import threading
import time
from collections import defaultdict
from queue import SimpleQueue

from tests.standins.evolution import EvolutionStandIn
from tests.standins.model import Asked, ModelStandIn
from tests.standins.scripted import Sent
from tests.standins.server import Response

REPLY = "As aulas são ao vivo, em turmas pequenas, e ficam gravadas. O que mais você quer saber?"
HANGING_MODEL = "hangs"
SUMMARY = "Quer inglês para o trabalho e trava ao falar. Perguntou sobre aulas, faltas e pagamento."


class Model(ModelStandIn):
    """Reads every message as a question, and has one true answer to all. A call takes `seconds`."""

    seconds = 0.0

    def __init__(self) -> None:
        super().__init__(record=False)

    def answer(self, asked: Asked) -> str | dict:
        self.stopping.wait(120 if asked.body["model"] == HANGING_MODEL else self.seconds)
        if not asked.schema:
            return REPLY  # to the bare task
        asks = {"signals": ["question"], "questions": [asked.text.rpartition("lead: ")[2].partition("\n")[0]]}
        return {"summary": {"summary": SUMMARY}, "read": asks, "reply": {"reply": REPLY}}.get(asked.purpose, {})


class WhatsApp(EvolutionStandIn):
    """`arrivals` has, for each phone, the time and text of what was sent to it."""

    def __init__(self) -> None:
        super().__init__(record=False)
        self.arrivals: dict[str, SimpleQueue[tuple[float, str]]] = defaultdict(SimpleQueue)

    def deliver(self, message: Sent, answer: Response) -> Response:
        self.arrivals[message.address.partition("@")[0]].put((time.time(), message.text))
        return answer


class Webhook:
    """Posts as the provider does, on one connection for each thread. httpx would take much of the CPU under test."""

    def __init__(self, port: int, slug: str, seconds: float = 60) -> None:
        self.port, self.path, self.seconds = port, f"/webhook/{slug}/", seconds
        self._own = threading.local()

    def post(self, body: dict) -> int:
        """The status, or 0 if no answer came."""
        own = self._own
        # Gunicorn closes a connection that has been idle for two seconds.
        if time.monotonic() - getattr(own, "used_at", float("-inf")) > 1:
            own.connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=self.seconds)
        headers = {"Content-Type": "application/json", "X-Webhook-Secret": WhatsApp.webhook_secret}
        try:
            own.connection.request("POST", self.path, json.dumps(body).encode(), headers)
            answer = own.connection.getresponse()
            answer.read()
        except (OSError, http.client.HTTPException):
            own.connection.close()
            return 0
        own.used_at = time.monotonic()
        return answer.status
