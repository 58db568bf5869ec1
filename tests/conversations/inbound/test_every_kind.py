"""Nothing that a lead sent is lost, and nothing empty or automated is answered."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conversations.channels.whatsapp.payloads import MAX_TEXT, form_answers, words_in
from conversations.models import Message, RawEvent
from leads.models import Lead
from tests.standins.evolution import error
from tests.whatsapp_chat import later

CASES = Path(__file__).parent / "cases"


def play(chat, name):
    text = (CASES / f"{name}.json").read_text().replace("1000001", chat.channel.instance).replace("1796130000", "0")
    for body in json.loads(text):
        chat.deliver(body)
        chat.work()
    assert not RawEvent.objects.exists()
    return list(Message.objects.filter(author="lead").order_by("pk"))


def test_an_edit_is_no_deletion(chat):
    [message] = play(chat, "03-edit-wipes-message.evolution")
    assert (message.text, message.deleted_at) == ("Oi, meu nome é Renata", None)


def test_a_forms_answers_are_stored_on_both_providers(chat, cloud_chat):
    [message] = play(cloud_chat, "05-flow-form.cloud")
    assert message.text == "nome: Rita Prado\nobjetivo: viagem"
    answers = {"paramsJson": '{"screen_0_Dias_livres_0": ["seg", "qua"], "flow_token": "t"}'}
    form = {"interactiveResponseMessage": {"body": {"text": "Sent"}, "nativeFlowResponseMessage": answers}}
    chat.deliver(chat.server.message_body(form))
    assert chat.lead.messages.get().text == "Dias livres: seg, qua"


def test_a_text_replaces_its_placeholder_and_is_answered_once(chat, cloud_chat):
    [message] = play(cloud_chat, "06-placeholder-then-text.cloud")
    assert (message.text, len(cloud_chat.sent)) == ("Quanto custa o plano anual?", 1)
    placeholder = chat.server.message_body({"placeholderMessage": {"type": 0}}, id="A")
    chat.deliver(placeholder)
    assert chat.lead.handoff_reason == "unreadable"
    chat.says("Oi", id="A")
    chat.deliver(placeholder)
    assert (chat.lead.messages.get(author="lead").text, len(chat.sent), chat.lead.waiting_since) == ("Oi", 1, None)


def test_another_businesss_notices_are_kept_and_only_a_person_is_answered(chat):
    texts = [message.text for message in play(chat, "09-business-messages.evolution")]
    assert texts[:4] == [
        "Sua fatura vence dia 10.",
        "Seu pedido saiu para entrega.",
        "Confirma a visita?",
        "Menu\nEscolha uma opção",
    ]
    assert texts[5].startswith("Estou chegando, tem estacionamento?")
    assert [sent.address for sent in chat.server.sent] == ["5511900000259@s.whatsapp.net"]
    assert [lead.phone for lead in Lead.objects.exclude(waiting_since=None).filter(handoff_reason="unreadable")] == [
        "+5511900000249"
    ]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("which", "provider"), [("chat", "evolution"), ("cloud_chat", "cloud")])
def test_an_ad_click_with_no_text_is_a_lead_who_is_greeted(request, which, provider):
    chat = request.getfixturevalue(which)
    [message] = play(chat, f"10-ad-click-without-text.{provider}")
    assert (message.lead.source, message.lead.ad["title"], len(chat.sent)) == ("ad", "Plano Anual", 1)


def test_an_update_with_no_status_is_ignored(chat):
    assert play(chat, "12-update-without-status.evolution") == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"pollCreationMessageV3": {"name": "Qual cor?", "options": [{"optionName": "Azul"}]}}, "Qual cor?\nAzul"),
        ({"eventMessage": {"name": "Visita", "description": "Na loja", "startTime": 7}}, "Visita\nNa loja"),
        ({"groupInviteMessage": {"groupName": "Mães", "inviteCode": "x"}}, "Mães"),
        ({"requestPaymentMessage": {"noteMessage": {"conversation": "Sinal"}, "amount1000": 5}}, "Sinal"),
        ({"pollUpdateMessage": {"vote": {"encIv": 3}}}, ""),
        ({"aKindOfNextYear": {"level": 3}}, ""),
    ],
)
def test_an_unknown_type_is_kept_for_staff_and_not_answered(chat, content, words):
    chat.deliver(chat.server.message_body(content))
    chat.work()
    message = chat.lead.messages.get()
    assert (message.text, json.loads(message.details["content"])) == (words, *content.values())
    assert (chat.sent, chat.lead.handoff_reason) == ([], "unreadable")


def test_a_wrapper_of_any_name_is_opened(chat):
    chat.deliver(chat.server.message_body({"spoilerMessage": {"message": {"conversation": "Oi"}}}))
    assert chat.lead.messages.get().text == "Oi"


@settings(max_examples=80, derandomize=True)
@given(
    st.recursive(
        st.none() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=12,
    )
)
def test_any_content_can_be_put_into_words(content):
    assert len(words_in(content)) <= MAX_TEXT
    assert "\0" not in form_answers(json.dumps(content))


def test_a_download_that_fails_is_tried_again_and_a_late_voice_note_is_still_answered(chat, speech):
    chat.server.fail(error(400, ["TypeError: fetch failed"]), times=9, on="download")
    chat.deliver(chat.server.file_body())
    for seconds in (0, 10, 30):
        assert chat.sent == []
        with later(seconds=seconds):
            chat.sweep()
    assert len(chat.sent) == 1
    with later(minutes=2):
        chat.sweep()
    message = chat.lead.messages.get(author="lead")
    assert (message.text, message.error, bool(message.file), len(chat.sent)) == (speech.transcript, "", True, 2)


def test_a_marketing_stop_and_its_end_are_noted(cloud_chat):
    cloud_chat.says("Oi")
    for value in ("stop", "resume"):
        wish = {"wa_id": cloud_chat.phone, "category": "marketing_messages", "value": value}
        cloud_chat.deliver(cloud_chat.server.body("user_preferences", user_preferences=[wish]))
        assert bool(cloud_chat.lead.marketing_stopped_at) == (value == "stop")


@pytest.mark.parametrize(("text", "replies"), [("   ", 0), ("\u200e\u200b\n", 0), ("\u200e?", 1), ("👩‍⚕️", 1)])
def test_text_with_nothing_to_see_is_stored_and_not_answered(chat, text, replies):
    chat.says(text)
    assert (chat.lead.messages.filter(author="lead").count(), len(chat.sent)) == (1, replies)


def test_a_shared_contact_keeps_its_email(chat):
    card = "BEGIN:VCARD\nFN:Rui\nTEL;type=CELL:+55 11 90000-0105\nitem1.EMAIL;type=INTERNET:rui@example.com\nEND:VCARD"
    chat.deliver(chat.server.message_body({"contactMessage": {"displayName": "Rui", "vcard": card}}))
    assert chat.lead.messages.get().text == "Rui, +55 11 90000-0105, rui@example.com"
