"""A third business, with one calendar. Its leads all want the same three times, and some move afterwards."""

import random
from collections import Counter
from datetime import timedelta
from functools import partial

from benchmarks.faults import books
from benchmarks.faults.checker import Chat
from benchmarks.faults.providers import CUT
from benchmarks.faults.traffic import Traffic
from benchmarks.stack.providers import Webhook
from conversations.models import Channel
from leads.catalogue import publish_playbook
from leads.hours import WEEKDAYS
from leads.models import Business, Offer
from leads.playbook import PlaybookSpec
from sales.models import Appointment, Calendar
from tests.standins.scripted import Sent

SLUG, MOST_PICKS = "barber", 8


class Bookers:
    def __init__(self, traffic: Traffic, count: int) -> None:
        self.traffic, self.webhook = traffic, Webhook(traffic.webhook.port, SLUG, 30)
        self.chats = {phone: Chat(phone) for phone in (f"551196{number:07}" for number in range(count))}
        self._told: set[str] = set()
        self._picks: Counter[str] = Counter()
        business = Business.objects.create(slug=SLUG, name="Barbearia Aurora", reply_delay_seconds=0.5)
        publish_playbook(business, PlaybookSpec(fields=[]))
        hours = [{"days": WEEKDAYS, "opens": "08:00", "closes": "20:00"}]
        calendar = Calendar.objects.create(business=business, name="Rui", hours=hours)
        calendar.offers.add(Offer.objects.create(business=business, name=CUT, price=40, minutes=30))
        Channel.objects.create(business=business, slug=SLUG, **traffic.whatsapp.settings)
        self.day = business.local_time().date() + timedelta(days=5)

    def plan(self, seconds: float) -> None:
        chance = random.Random(self.traffic.seed)
        for number, chat in enumerate(self.chats.values()):
            self.traffic.others[chat.phone] = (self.webhook, partial(self._react, number, chat))
            wish = partial(self._say, chat, f"Quero marcar para {self.day} às {10 + number % 3}:00", "wish")
            self.traffic.planned.append((chance.uniform(0, seconds * 0.9), wish))

    def _say(self, chat: Chat, text: str, name: str) -> bool:
        return self.traffic.write(chat, self.traffic.whatsapp.text_body(text, phone=chat.phone, id=name + chat.phone))

    def _react(self, number: int, chat: Chat, sent: Sent) -> None:
        if "*Agendado*" in sent.text:
            self._told.add(chat.phone)
            if number % 4 == 0:
                self.traffic.add(0.5, partial(self._say, chat, f"Quero mudar para {self.day} às 16:00", "move"))
        elif (
            ("\n1. " in sent.text or "Posso " in sent.text)
            and " às " in sent.text
            and self._picks[chat.phone] < MOST_PICKS
        ):
            self._picks[chat.phone] += 1
            for _ in range(2):  # the provider repeats it
                self.traffic.add(0.2, partial(self._say, chat, "o primeiro", f"pick{self._picks[chat.phone]}"))

    def violations(self) -> list[tuple[str, str, str]]:
        rows = Appointment.objects.filter(business__slug=SLUG, status="booked").select_related("lead")
        held = [books.Booking(row.lead.phone[1:], row.starts_at.timestamp(), row.ends_at.timestamp()) for row in rows]
        return books.of_bookings(held, self._told)

    def counts(self) -> dict[str, int]:
        events = Business.objects.get(slug=SLUG).events.filter(type="appointment")
        return Counter(events.values_list("data__action", flat=True)) | Counter(picks=self._picks.total())
