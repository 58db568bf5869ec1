"""A shop on WhatsApp whose leads have written before, and campaigns to them. It is a Monday morning."""

from datetime import timedelta

import pytest
import time_machine

from conversations.models import Campaign
from conversations.outbound.campaigns import control
from leads.models import Lead
from tests.clinic import MONDAY_AT_EIGHT
from tests.shop import open_shop

TEXT = "Oi, {first_name}! Chegou a coleção nova."
AS_SENT = "Oi, Ana! Chegou a coleção nova.\n\nPara não receber mais mensagens, responda SAIR."


class Shop:
    def __init__(self, chat, clock):
        self.chat, self.clock, self.business = chat, clock, open_shop(chat.business)
        chat.playbook(fields=[], follow_ups=[])

    def leads(self, count):
        for number in range(count):
            self.chat.says("Oi", phone=f"55119{80000000 + number}")
        return list(Lead.objects.filter(phone__startswith="+5511980").order_by("pk"))

    def draft(self, leads=(), **values):
        given = {"name": "Coleção", "text": TEXT, "channel": self.chat.channel, "leads": [lead.pk for lead in leads]}
        return Campaign.objects.create(business=self.business, **given | values)

    def start(self, leads=(), **values):
        control.start(campaign := self.draft(leads, **values))
        self.chat.work()
        return campaign

    def wait(self, rounds=1, **time):
        """Each round is long enough for one paced message."""
        for _ in range(rounds):
            self.clock.shift(timedelta(**time or {"seconds": 31}))
            self.chat.sweep()

    @property
    def got(self):
        """The last digits of each phone that a campaign went to, in order."""
        sent = (each for each in self.chat.server.sent if "coleção" in each.text or "template" in each.body)
        return [int(each.address.partition("@")[0][-2:]) for each in sent]


@pytest.fixture
def morning():
    with time_machine.travel(MONDAY_AT_EIGHT + timedelta(hours=2)) as traveller:
        yield traveller


@pytest.fixture
def shop(morning, chat):
    return Shop(chat, morning)


@pytest.fixture
def meta_shop(morning, cloud_chat):
    return Shop(cloud_chat, morning)
