"""What a lead takes back, by deleting or editing a message, staff no longer see."""

import pytest

from conversations import tasks


def deletion(chat):
    return chat.server.body("messages.delete", {"id": "GONE"})


def edit(chat):
    return chat.server.body(
        "messages.edited", {"key": {"id": "GONE"}, "editedMessage": {"conversation": "Tem veludo?"}}
    )


@pytest.mark.parametrize(("change", "gaps"), [(deletion, []), (edit, ["Tem veludo?"])])
def test_a_question_leaves_the_briefing_the_alerts_and_the_gaps(chat, staff_user, settings, change, gaps):
    settings.EMAIL_URL = "smtp://127.0.0.1"
    chat.change(staff_user, email="marcos@example.com")
    chat.says("Sou a Bia", "Vocês vendem abacaxi?")
    chat.says("Tem tecido de tamarindo?", id="GONE")
    tasks.announce()
    assert "tamarindo" in chat.lead.briefing
    assert "tamarindo" in chat.lead.notices.get().body
    chat.deliver(change(chat))
    for text in (chat.lead.briefing, chat.lead.notices.get().body):
        assert ("tamarindo" in text, "Nome: Bia" in text) == (False, True)
    assert [asking.question for asking in chat.lead.askings.all()] == ["Vocês vendem abacaxi?", *gaps]


@pytest.mark.parametrize("change", [deletion, edit])
def test_a_value_from_an_earlier_message_leaves_the_briefing(chat, change):
    chat.says("Sou a Bia")
    chat.says("quero um sofá de tamarindo", id="GONE")
    chat.says("quero falar com um atendente")
    assert "tamarindo" in chat.lead.briefing
    chat.deliver(change(chat))
    assert ("tamarindo" in chat.lead.briefing, "Nome: Bia" in chat.lead.briefing) == (False, True)


def test_the_other_question_of_a_burst_stays_a_gap(chat):
    chat.writes("Vocês vendem abacaxi?")
    chat.says("Tem tecido de tamarindo?", id="GONE")
    chat.deliver(deletion(chat))
    assert chat.lead.askings.get().question == "Vocês vendem abacaxi?"
