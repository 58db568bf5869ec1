import pytest

from conversations.models import Message
from desk import search
from leads.models import Lead
from tests.chats import chatting_lead


@pytest.mark.parametrize(("word", "found"), [("sofa", ["sofá 5", "sofá 4"]), ("zuleide", ["Zuleide"]), ("nada", [])])
def test_a_common_word_and_one_older_than_the_latest_messages_are_both_found(business, monkeypatch, word, found):
    monkeypatch.setattr(search, "LATEST", 3)
    monkeypatch.setattr(search, "MOST_MESSAGES", 2)
    message = chatting_lead(business).messages.first()
    for text in ["Zuleide", *(f"sofá {number}" for number in range(6))]:
        Message.objects.create(
            business=business, lead=message.lead, conversation=message.conversation, channel=message.channel, text=text
        )
    assert [each.text for each, _ in search.search_messages(Lead.objects.all(), business, word)] == found
