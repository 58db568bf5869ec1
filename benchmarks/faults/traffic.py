"""What reaches the product during a run: messages, their repeats, echoes, receipts and take-overs."""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from itertools import count, islice
from queue import Empty, PriorityQueue

from django.contrib.auth.models import User
from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from benchmarks.faults.checker import Chat
from benchmarks.faults.providers import UnreliableWhatsApp
from benchmarks.stack.providers import Webhook
from benchmarks.stack.talk import lines_of, phone_of
from conversations.crm import handoff
from leads.models import Lead
from tests.standins.scripted import Sent

REPEATED, DELAYED, ECHOED, TAKEN_OVER = 0.15, 0.15, 0.3, 0.15
SENDERS = 12
RETRY_SECONDS = 1


class Traffic:
    """Each delivery is tried until it is acknowledged, as a provider does. `statuses` counts the webhook's answers."""

    def __init__(self, webhook: Webhook, whatsapp: UnreliableWhatsApp, seller: User, seed: int) -> None:
        self.webhook, self.whatsapp, self.seller, self.seed = webhook, whatsapp, seller, seed
        self.chats: dict[str, Chat] = {}
        self.statuses: Counter[int] = Counter()
        # By phone, those who write to another number: its webhook, and what they do with a message.
        self.others: dict[str, tuple[Webhook, Callable[[Sent], None]]] = {}
        self._due: PriorityQueue[tuple[float, int, Callable[[], bool]]] = PriorityQueue()
        self.planned: list[tuple[float, Callable[[], bool]]] = []
        self._order = count()
        self._echoes = random.Random(seed)
        self._stopping = threading.Event()
        whatsapp.on_sent = self._report_back

    def plan(self, leads: int, messages_each: int, seconds: float) -> None:
        chance = random.Random(self.seed)
        for number in range(leads):
            chat = self.chats[phone_of(number)] = Chat(phone_of(number))
            times = sorted(chance.uniform(0, seconds) for _ in range(messages_each))
            for place, (at, text) in enumerate(zip(times, islice(lines_of(number), messages_each), strict=True)):
                written = timezone.now() + timedelta(seconds=at)
                body = self.whatsapp.text_body(text, phone=chat.phone, id=f"AC{number}M{place}", at=written)
                late = chance.uniform(0, 3 * seconds / messages_each) if chance.random() < DELAYED else 0
                self.planned.append((at + late, partial(self.write, chat, body)))
                if chance.random() < REPEATED:
                    self.planned.append((at + chance.choice([0, 0.5, 5]), partial(self.write, chat, body)))
            if number < leads * TAKEN_OVER:
                # Just after a message, when its reply is being written or sent.
                at = chance.choice(times) + chance.uniform(0.5, 2)
                take_over = self._take_over if number % 2 else self._write_from_phone
                self.planned.append((at, partial(take_over, chat.phone)))

    def release(self, start: float, end: float) -> None:
        """Play a stretch of the plan, from now. So a slow machine, on which faults take longer, misses none of it."""
        for at, delivery in self.planned:
            if start <= at < end:
                self.add(at - start, delivery)

    def report_connection(self) -> None:
        for phone in ("", *islice(self.others, 1)):
            self.add(0, partial(self._post, self.whatsapp.body("connection.update", {"state": "open"}), phone))

    @property
    def is_delivered(self) -> bool:
        return not self._due.unfinished_tasks

    def __enter__(self) -> "Traffic":
        for _ in range(SENDERS):
            threading.Thread(target=self._send, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()

    def add(self, after: float, delivery: Callable[[], bool]) -> None:
        self._due.put((time.monotonic() + after, next(self._order), delivery))

    def _send(self) -> None:
        while not self._stopping.is_set():
            try:
                at, _, delivery = item = self._due.get(timeout=0.5)
            except Empty:
                continue
            if at > time.monotonic():
                self._due.put(item)  # something sooner may come meanwhile
                time.sleep(0.1)
            elif not delivery():
                self.add(RETRY_SECONDS, delivery)
            self._due.task_done()

    def _post(self, body: dict, phone: str = "") -> bool:
        status = (self.others[phone][0] if phone in self.others else self.webhook).post(body)
        self.statuses[status] += 1
        return status == 200

    def write(self, chat: Chat, body: dict) -> bool:
        if acknowledged := self._post(body, chat.phone):
            chat.acknowledged.add(body["data"]["key"]["id"])
        return acknowledged

    def _write_from_phone(self, phone: str) -> bool:
        return self._post(self.whatsapp.text_body("Oi, aqui é o Marcos.", phone=phone, id=f"S{phone}", from_me=True))

    def _take_over(self, phone: str) -> bool:
        try:
            if lead := Lead.objects.filter(phone=f"+{phone}").first():
                handoff.take_over(lead, by=self.seller)
            return lead is not None
        except (OperationalError, InterfaceError):
            return False
        finally:
            connection.close()

    def _report_back(self, sent: Sent) -> None:
        if (phone := sent.address.partition("@")[0]) in self.others:
            self.others[phone][1](sent)
        for body in (self.whatsapp.echo_body(sent), self.whatsapp.receipt_body(sent.id, phone=sent.address)):
            if self._echoes.random() < ECHOED:
                self.add(self._echoes.choice([0, 0.2, 3]), partial(self._post, body, phone))
