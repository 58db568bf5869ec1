"""Meta's templates, codes and buttons."""

from datetime import timedelta

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile

from conversations.channels.registry import provider_of
from conversations.channels.whatsapp.provider import File, Outgoing
from conversations.crm import appointments
from leads.models import Alert, Offer
from tests.chats import url
from tests.clinic import MONDAY_AT_EIGHT, at, open_clinic
from tests.desk.form_pages import text_of
from tests.staff import client_of, hire
from tests.standins.cloud import error, template

LINK = {
    "type": "BUTTONS",
    "buttons": [
        {"type": "QUICK_REPLY", "text": "Sair"},
        {"type": "URL", "text": "Ver", "url": "https://loja.example/{{1}}"},
    ],
}
TEMPLATES = [
    template("volta", "Oi, {{1}}! Ainda quer {{2}}?"),
    template("volta", "Hi, {{1}}! Still want {{2}}?", "en_US"),
    template("velha", "Oi", status="PAUSED"),
    template("lembrete", "{{servico}} em {{data}}, às {{hora}}.", category="UTILITY"),
    template("oferta", "Chegou, {{1}}!", parts=[{"type": "HEADER", "format": "IMAGE"}, LINK]),
]


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY_AT_EIGHT + timedelta(hours=2)) as traveller:
        yield traveller


@pytest.fixture
def meta(clock, cloud_chat):
    cloud_chat.server.templates = TEMPLATES
    return cloud_chat


def a_day_on(meta, clock):
    clock.shift(timedelta(hours=25))
    meta.server.window_open = False
    meta.sweep()
    return meta.server.sent[-1].body.get("template")


def test_the_first_message_brings_every_page_of_approved_templates(meta):
    meta.says("Oi")
    assert [str(each) for each in meta.channel.templates.all()] == [
        "lembrete (pt_BR)",
        "oferta (pt_BR)",
        "volta (en_US)",
        "volta (pt_BR)",
    ]


def test_a_follow_up_takes_the_exact_language_and_its_parameters(meta, clock):
    meta.change(meta.business, language="en")
    meta.playbook(follow_ups=[{"after_hours": 24.5, "template": "volta", "parameters": ["{first_name}", "{offer|it}"]}])
    meta.says("Hi")
    assert a_day_on(meta, clock)["language"] == {"code": "en_US"}
    assert (meta.outgoing[-1].text, meta.outgoing[-1].status) == ("Hi, Helena! Still want it?", "sent")


@pytest.mark.parametrize(
    "step", [{"template": "velha"}, {"template": "volta", "parameters": ["{first_name}", "{offer}"]}]
)
def test_a_follow_up_whose_template_cannot_go_is_for_staff(meta, clock, step):
    meta.playbook(follow_ups=[{"after_hours": 24.5, **step}])
    meta.says("Oi")
    assert (a_day_on(meta, clock), meta.lead.handoff_reason) == (None, "window_closed")


def test_a_reminders_named_parameters_are_filled_even_after_a_marketing_stop(meta, clock, staff_user):
    open_clinic(meta.business)
    meta.playbook(reminders={"hours_before": 24, "template": "lembrete"})
    meta.says("Oi")
    meta.deliver(meta.server.receipt_body(meta.server.sent[0].id, "failed", code=131050))
    assert meta.lead.marketing_stopped_at
    appointments.book(meta.lead, Offer.objects.get(sku="AVA"), at(3, 10), by=staff_user, any_time=True)
    meta.work()
    given = a_day_on(meta, clock)["components"][0]["parameters"]
    assert [(each["parameter_name"], each["text"]) for each in given[1:]] == [("data", "03/03/2027"), ("hora", "10:00")]


def test_staff_send_a_template_once_when_the_window_is_closed(meta, clock):
    meta.says("Oi")
    a_day_on(meta, clock)
    client, page = client_of(hire(meta.business, "sara", "seller")), url("chat_template", meta.lead.pk)
    assert page in client.get(url("chat", meta.lead.pk)).text
    address = f"{page}?template={meta.channel.templates.get(name='oferta').pk}"
    form = {"key": "a", "parameter0": "{first_name}", "parameter1": "verao"}
    assert "JPEG or PNG" in text_of(client.post(address, form | {"file": SimpleUploadedFile("a.pdf", b"%")}))
    for _click in range(2):
        client.post(address, form | {"file": SimpleUploadedFile("a.jpg", b"x")})
    meta.work()
    [_reply, sent] = meta.server.sent
    assert [(part["type"], part.get("index")) for part in sent.body["template"]["components"]] == [
        ("header", None),
        ("body", None),
        ("button", "1"),
    ]
    assert meta.outgoing[-1].text == "Chegou, Helena!\n\n[Sair]\n[Ver] https://loja.example/verao"


def test_an_unknown_code_is_shown_as_it_came(meta):
    meta.server.fail(error(139999))
    meta.says("Oi")
    assert "139999" in meta.outgoing[0].error


@pytest.mark.parametrize("code", [131042, 131031])
def test_a_payment_or_restriction_in_a_later_status_alerts_once_until_a_message_arrives(meta, code):
    alerts = set()
    for _ in range(2):
        meta.says("Oi")
        meta.deliver(meta.server.receipt_body(meta.server.sent[-1].id, "failed", code=code))
        alerts.add(Alert.objects.get().pk)
    meta.says("Oi?")
    meta.deliver(meta.server.receipt_body(meta.server.sent[-1].id))
    assert (len(alerts), Alert.objects.count()) == (1, 0)


def test_times_go_as_a_list_and_a_tap_books_one(meta):
    open_clinic(meta.business)
    meta.says("Quero marcar uma avaliação amanhã")
    rows = meta.server.sent[-1].body["interactive"]["action"]["sections"][0]["rows"]
    meta.deliver(meta.server.message_body("interactive", {"type": "list_reply", "list_reply": rows[1]}))
    meta.work()
    start = meta.business.local_time(meta.lead.appointments.get().starts_at)
    assert f"{start:%-H:%M}" in rows[1]["id"]


def test_short_choices_go_as_buttons_on_meta_and_as_text_on_evolution(meta, chat):
    for each in (meta, chat):
        provider_of(each.channel).send(Outgoing(each.phone, "1. Sim\n2. Não", "", choices=["Sim", "Não"]))
    assert [b["reply"]["title"] for b in meta.server.sent[0].body["interactive"]["action"]["buttons"]] == ["Sim", "Não"]
    assert chat.server.sent[0].body.keys() == {"number", "text"}


@pytest.mark.parametrize(
    ("name", "mime_type", "sent_as"),
    [
        ("foto.PNG", "image/png", "foto.jpg"),
        ("tabela", "application/pdf", "tabela.pdf"),
        ("v1.2", "application/pdf", "v1.2.pdf"),
    ],
)
def test_a_files_name_matches_its_type_on_evolution(chat, name, mime_type, sent_as):
    provider_of(chat.channel).send(Outgoing(chat.phone, "", "", File(b"x", mime_type, name)))
    assert chat.server.sent[0].body["fileName"] == sent_as
