from datetime import timedelta

import pytest
from django.utils import timezone

from conversations.channels import internal
from conversations.models import Message
from conversations.turn import load_memory, update_memory
from leads.changes import changing
from tests.staff import manager  # noqa: F401


class Story:
    """A chat written straight into the database, with no turns, for when only its length and dates matter."""

    def __init__(self, business):
        self.business, self.conversation = business, internal.start_chat(business, "Ana")
        self.lead = self.conversation.lead
        self.lead.turns.create(business=business, mode="guided", stage="qualify")
        self.clock = timezone.now().replace(hour=15, minute=0) - timedelta(days=200)

    def add(self, text, author="lead", **fields):
        self.clock += timedelta(seconds=10)
        fields = {"status": "received" if author == "lead" else "sent", "at": self.clock, **fields}
        where = {"business": self.business, "lead": self.lead, "channel": self.conversation.channel}
        return self.conversation.messages.create(author=author, text=text, **where, **fields)

    def talk(self, exchanges):
        for _ in range(exchanges):
            number = self.lead.messages.count()
            self.add(f"Pergunta número {number} sobre o sofá")
            self.add(f"Resposta número {number + 1}.", "agent")

    def wait(self, **time):
        self.clock += timedelta(**time)

    def upkeep(self):
        update_memory.remember(self.lead.pk)

    def memory(self, asking=""):
        return load_memory.memory_for(self.lead, [Message(pk=0, text=asking, status="pending")] if asking else [])

    def change(self, message, text):
        """With no text, a deletion."""
        with changing(self.lead):
            message.text = text
            setattr(message, "edited_at" if text else "deleted_at", timezone.now())
            message.save()
            update_memory.message_changed(message)


@pytest.fixture
def story(business):
    return Story(business)


@pytest.fixture
def other_story(business):
    return Story(business)


@pytest.fixture
def echoing(model):
    """A model whose summary keeps the start of what it was given, so that a test can follow words through the tiers."""
    model.answer = lambda asked: {"summary": f"Resumo {asked.body['messages'][-1]['content'][:100]}"}
    return model
