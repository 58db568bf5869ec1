"""Saved replies, tasks, and search inside messages."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st

from conversations.crm.fields import fill
from conversations.models import Notice
from conversations.outbound.notifications import news
from tests.chats import act, add_message, chatting_lead, url
from tests.desk.form_pages import error_beside, filled_in, text_of
from tests.staff import hire
from tests.whatsapp_chat import later


def save_reply(client, **values):
    address = url("conversations_savedreply_add")
    return client.post(address, filled_in(client.get(address)) | values)


@pytest.mark.parametrize(
    ("text", "name", "filled"),
    [
        ("Oi, {first_name}!", "Ana", "Oi, Ana!"),
        ("Oi, {Primeiro Nome}!", "", "Oi!"),
        ("{{primeiro_nome}}, tudo bem?", "", "tudo bem?"),
        ("Oi, {first_name|querida}!", "", "Oi, querida!"),
    ],
)
def test_fields_are_filled(text, name, filled):
    assert fill(text, {"first_name": name}) == filled


@settings(max_examples=60, derandomize=True)
@given(st.text(st.characters(categories=["L", "P", "S"]), min_size=1, max_size=40))
def test_a_value_is_never_read_as_a_field(name):
    assert fill("<{first_name}>", {"first_name": f"{name}{{seller}}", "seller": "Rui"}) == f"<{name}{{seller}}>"


def test_a_saved_reply_comes_filled_in_and_goes_with_its_file(business, as_manager, as_seller):
    assert "{apelido}" in error_beside(save_reply(as_manager, shortcut="x", text="Oi {apelido}"), "text")
    file = SimpleUploadedFile("tabela.pdf", b"%PDF")
    save_reply(as_manager, shortcut="/Tabela", text="Oi, {primeiro_nome}! Aqui é {vendedor}.", upload=file)
    lead = chatting_lead(business, "🌸 BIA lima")
    [reply] = as_seller.get(url("chat_saved", lead.pk)).json()["replies"]
    assert (reply["shortcut"], reply["text"]) == ("tabela", "Oi, Bia! Aqui é sergio.")
    act(as_seller, lead, "reply", text=reply["text"], saved=reply["id"])
    business.saved_replies.get().delete()
    message = lead.messages.get(author="seller")
    assert (message.file_name, message.file.read()) == ("tabela.pdf", b"%PDF")


def test_a_task_reminds_its_owner_once_and_the_lead_of_nothing(business, seller, as_manager, as_seller, settings):
    settings.EMAIL_URL = "smtp://localhost"
    lead, due = chatting_lead(business), business.local_time() + timedelta(minutes=5)
    for _click in range(2):
        act(as_manager, lead, "task", text="Ligar sobre o frete", due_at=f"{due:%Y-%m-%dT%H:%M}", owner=seller.pk)
    news.notify_tasks()
    assert not Notice.objects.exists()
    with later(minutes=6):
        news.notify_tasks()
        news.notify_tasks()
        assert "Ligar sobre o frete" in text_of(as_seller.get(url("index")))
        assert "Ligar sobre o frete" not in text_of(as_manager.get(url("index")))
        assert as_seller.get(url("needs")).json()["count"] == 1
        act(as_seller, lead, "task-done", pk=lead.tasks.get().pk)
        assert as_seller.get(url("needs")).json()["count"] == 0
    assert (Notice.objects.get().recipient, lead.messages.count()) == (seller.email, 1)


def test_a_task_goes_with_its_lead_to_a_new_owner(business, seller, as_manager):
    lead, sara = chatting_lead(business, owner=seller), hire(business, "sara", "seller")
    task = {"text": "Ligar", "due_at": "2999-01-01T09:00"}
    assert "cannot see this lead" in act(as_manager, lead, "task", **task, owner=sara.pk)
    act(as_manager, lead, "task", **task, owner=seller.pk)
    act(as_manager, lead, "owner", owner=sara.pk)
    assert lead.tasks.get().owner == sara


def test_messages_are_found_by_their_words_among_the_chats_that_one_may_open(
    business, other_business, manager, as_seller
):
    chatting_lead(business, "Bia", says="Vocês têm o sofá RETRÁTIL cinza?")
    chatting_lead(business, "Caio", says="sofá retrátil", owner=manager)
    chatting_lead(other_business, "Olga", says="sofá retrátil")
    add_message(chatting_lead(business, "Duda"), "sofá fixo")
    page = text_of(as_seller.get(url("inbox"), {"q": "retratil sofa"}))
    assert [name for name in ("Bia", "Caio", "Olga", "Duda") if name in page] == ["Bia"]


def test_a_saved_replys_gap_is_shown_and_is_not_sent(business, as_seller):
    business.saved_replies.create(shortcut="a", text="{first_name}, a {oferta} serve.")
    lead = chatting_lead(business, "")
    text = as_seller.get(url("chat_saved", lead.pk)).json()["replies"][0]["text"]
    assert text == "a {oferta} serve."
    assert "Fill in {oferta}" in act(as_seller, lead, "reply", text=text)
