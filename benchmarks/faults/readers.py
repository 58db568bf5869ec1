"""Two more businesses write first, by campaign, follow-up and reminder. One is in its quiet hours throughout."""

import random
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.core.exceptions import ValidationError
from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from benchmarks.faults.checker import OPT_OUT, Chat
from benchmarks.faults.traffic import Traffic
from benchmarks.stack.providers import Webhook
from conversations.crm import staff
from conversations.models import Campaign, Channel
from conversations.outbound.campaigns import control, results
from leads.catalogue import publish_playbook
from leads.models import Business, Lead
from leads.playbook import PlaybookSpec
from sales.models import Calendar

NEWS = "Chegou a coleção nova."
SLEEPERS = 6


class Readers:
    def __init__(self, traffic: Traffic, count: int, seconds: float) -> None:
        self.traffic, self.seconds, self.chats = traffic, seconds, {}
        self._chance = random.Random(traffic.seed)
        self.campaign = self._open("day", [Chat(f"551195{number:07}") for number in range(count)])
        self._open("night", [Chat(f"551194{number:07}", is_asleep=True) for number in range(SLEEPERS * bool(count))])

    def _open(self, slug: str, chats: list[Chat]) -> Campaign | None:
        if not chats:
            return None
        business = Business.objects.create(slug=slug, name=slug.title(), reply_delay_seconds=0.5)
        now, half = business.local_time(), timedelta(hours=4 * chats[0].is_asleep)
        publish_playbook(
            business, PlaybookSpec(fields=[], quiet_from=(now - half).time(), quiet_until=(now + half).time())
        )
        channel = Channel.objects.create(
            business=business, slug=slug, campaign_cap=10**6, **self.traffic.whatsapp.settings
        )
        webhook = Webhook(self.traffic.webhook.port, slug, 30)
        calendar, leads = Calendar.objects.create(business=business, name="Rui"), []
        for number, chat in enumerate(chats):
            self.chats[chat.phone], self.traffic.others[chat.phone] = chat, (webhook, lambda _sent: None)
            leads.append(lead := staff.create_lead(business, by=self.traffic.seller, phone=f"+{chat.phone}"))
            address = f"{chat.phone}@s.whatsapp.net"
            lead.conversations.create(business=business, channel=channel, address=address, lead_wrote_at=now)
            self._plan(number, chat, lead, calendar)
        campaign = business.campaigns.create(name=slug, channel=channel, text=NEWS, leads=[lead.pk for lead in leads])
        control.start(campaign)
        return campaign

    def _plan(self, number: int, chat: Chat, lead: Lead, calendar: Calendar) -> None:
        """Each gets a follow-up or a reminder, and two in five opt out, at any time."""
        due, place = (
            timezone.now() + timedelta(seconds=self._chance.uniform(0, self.seconds)),
            {"business": lead.business},
        )
        if number % 2:
            lead.follow_ups.create(**place, due_at=due, text="Posso ajudar?", by_staff=True, author=self.traffic.seller)
        else:
            start = due + timedelta(days=1, hours=number)
            times = {"starts_at": start, "ends_at": start + timedelta(minutes=30), "tell_at": due}
            lead.appointments.create(**place, calendar=calendar, service="Corte", **times)
        if number % 5 < 2:
            body = self.traffic.whatsapp.text_body(OPT_OUT, phone=chat.phone, id=f"OUT{chat.phone}")
            self.traffic.planned.append(
                (self._chance.uniform(0, self.seconds), partial(self.traffic.write, chat, body))
            )

    def keep_going(self) -> None:
        """As a manager who resumes it each time that it pauses itself."""
        try:
            with suppress(ValidationError, OperationalError, InterfaceError):
                for campaign in Campaign.objects.filter(status="paused"):
                    control.resume(campaign)
        finally:
            connection.close()

    def is_settled(self) -> bool:
        return not Campaign.objects.filter(business__slug="day").exclude(status="finished").exists()

    def verdict(self) -> tuple[list[tuple[str, str, str]], dict[str, int]]:
        twice = (chat for chat in self.chats.values() if sum(NEWS in text for _, text in chat.received) > 1)
        found = [("a campaign went twice", chat.phone, "") for chat in twice]
        found += [("the campaign never finished", "", "")] * (not self.is_settled())
        counts = results.counts(Campaign.objects.get(pk=self.campaign.pk)) if self.campaign else {}
        return found, {name: count for name, count in counts.items() if count}
