from conversations.models import Message
from leads.catalogue import save_draft
from leads.models import Lead
from leads.playbook import PlaybookSpec, ProfileField
from tests.chats import url


def say(client, text, **data):
    return client.post(url("playground_say"), {"text": text, **data}, follow=True).text


def test_a_chat_goes_on_until_it_is_started_again(as_seller):
    as_seller.get(url("playground"))
    assert not Lead.objects.exists()
    say(as_seller, "Boa tarde")
    page = say(as_seller, "Meu nome é Ana")
    assert "Boa tarde" in page
    assert "<dd>Ana</dd>" in page
    assert Lead.objects.get().is_test
    assert not Message.objects.filter(status="queued")
    assert "Meu nome é Ana" not in as_seller.post(url("playground_restart"), follow=True).text
    assert "1 to 65,536 characters" in say(as_seller, " ")


def test_the_draft_playbook_runs_only_when_asked_for(business, as_manager):
    assert "Use the draft playbook" not in as_manager.get(url("playground")).text
    save_draft(business, PlaybookSpec(fields=[ProfileField(key="shoe", question="Quanto você calça?")]))
    assert "você calça?" not in say(as_manager, "Oi")
    as_manager.post(url("playground_restart"))
    assert "você calça?" in say(as_manager, "Oi", draft="on")
