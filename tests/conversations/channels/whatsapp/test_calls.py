from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from conversations.channels.whatsapp import transport
from conversations.channels.whatsapp.cloud import GRAPH_URL, Cloud
from conversations.channels.whatsapp.evolution import Evolution
from conversations.channels.whatsapp.provider import File, Outgoing, WhatsAppError
from tests.standins import cloud as meta
from tests.standins import evolution as baileys
from tests.standins.scripted import HANG, HANG_UP, RUBBISH
from tests.standins.server import Response

HELLO = Outgoing("5511900000101", "Olá!", "out-1")


@pytest.fixture(params=["evolution", "cloud"])
def server(request):
    return request.getfixturevalue(request.param)


def client(server, **changes):
    return (Cloud if isinstance(server, meta.CloudStandIn) else Evolution)(replace(server.account, **changes))


def kind_of(call, *arguments):
    with pytest.raises(WhatsAppError) as raised:
        call(*arguments)
    return raised.value.kind


def test_a_text_is_sent_after_typing(server):
    client(server).show_typing(HELLO.address, "wamid.1", 1.5)
    sent_id = client(server).send(HELLO)
    assert [(sent.id, sent.address, sent.text) for sent in server.sent] == [(sent_id, HELLO.address, "Olá!")]
    assert len(server.typing) == 1


@pytest.mark.parametrize("mime_type", ["application/pdf", "image/png", "image/gif", "audio/ogg"])
def test_a_file_goes_with_its_caption(server, mime_type):
    client(server).send(replace(HELLO, file=File(b"\x00\xff", mime_type, "catálogo")))
    assert [(sent.file, sent.text) for sent in server.sent] == [(b"\x00\xff", "Olá!")]


def test_a_voice_note_is_fetched_unless_it_is_too_large_or_gone(server, monkeypatch):
    media = client(server).parse(server.file_body(content=b"OggS!"))[0].media
    assert client(server).download(media) == File(b"OggS!", "audio/ogg; codecs=opus", "")
    monkeypatch.setattr(transport, "MAX_FILE_BYTES", 4)
    assert kind_of(client(server).download, media) == "failed"
    server.files.clear()
    assert kind_of(client(server).download, media) == "failed"


def test_only_the_right_secret_is_authentic(server):
    headers = server.headers(b"{}")
    assert client(server).is_authentic(headers, b"{}")
    assert not client(server, webhook_secret="other").is_authentic(headers, b"{}")
    assert not client(server).is_authentic(dict.fromkeys(headers, "ç\udc80"), b"{}")
    assert not client(server).is_authentic({}, b"{}")
    server.webhook_secret = ""
    assert not client(server).is_authentic(server.headers(b"{}"), b"{}")


@pytest.mark.parametrize("fault", [HANG, HANG_UP, RUBBISH, Response("", 500), Response("", 502), Response("", 504)])
def test_a_send_without_a_clear_answer_is_unknown_and_not_repeated(server, monkeypatch, fault):
    monkeypatch.setattr(transport, "SECONDS", 0.5 if fault == HANG else 20)
    server.fail(fault, after_sending=True)
    assert kind_of(client(server).send, HELLO) == "unknown"
    assert len(server.sent) == 1


def test_a_server_that_is_down_surely_sent_nothing(server):
    server.stop()
    client(server).show_typing(HELLO.address, "wamid.1", 1)
    assert kind_of(client(server).send, HELLO) == "retry"


@pytest.mark.parametrize("change", [{"api_key": "wrong"}, {"api_key": "chave ç"}, {"base_url": "no-scheme"}])
def test_bad_settings_need_an_administrator(server, change):
    assert kind_of(client(server, **change).send, HELLO) == "misconfigured"


@pytest.mark.parametrize(
    ("kind", "faults"),
    [
        ("failed", [baileys.NOT_ON_WHATSAPP, baileys.INVALID, baileys.BLANK, Response("", 413)]),
        ("disconnected", [baileys.DISCONNECTED, baileys.error(500, "Connection Closed")]),
        ("misconfigured", [baileys.BAD_KEY, baileys.NO_INSTANCE, baileys.UNLICENSED, Response("", 301)]),
        ("retry", [baileys.BUSY, Response("", 429)]),
        ("unknown", [baileys.DATABASE_DOWN, baileys.CRASHED]),
    ],
)
def test_evolutions_errors(evolution, kind, faults):
    for fault in faults:
        evolution.fail(fault)
        assert kind_of(client(evolution).send, HELLO) == kind, fault


@pytest.mark.parametrize(
    ("kind", "codes"),
    [
        ("retry", [130429, 4, 80007, 131056, 1, 2, 131000, 131016, 131057, 133004]),
        ("misconfigured", [0, 190, 3, 10, 200, 299, 131005, 368, 131031, 131042, 131048]),
        ("failed", [131047, 131026, 131049, 131050, 131030, 100, 131008, 131009, 132000, 132001, 132012, 131053]),
    ],
)
def test_metas_errors_go_by_code_and_not_by_status(cloud, kind, codes):
    for code in codes:
        cloud.fail(meta.error(code, status=500))
        assert kind_of(client(cloud).send, HELLO) == kind, code


def test_evolutions_history_gives_only_the_businesss_messages(evolution):
    address, since = "5511900000101@s.whatsapp.net", timezone.now()
    evolution.history += [
        evolution.text_body("Ontem", from_me=True, at=since - timedelta(days=1))["data"],
        evolution.text_body("Oi")["data"],
    ]
    sent_id = client(evolution).send(replace(HELLO, address=address))
    assert [(said.id, said.text) for said in client(evolution).sent_since(address, since)] == [(sent_id, "Olá!")]


def test_a_manager_connects_a_number_and_may_press_the_button_twice(evolution):
    provider = client(evolution, instance="nova loja/1")
    provider.create_instance("https://crm.example.com/old/")
    provider.create_instance("https://crm.example.com/webhook/nova/")
    assert evolution.webhook["url"] == "https://crm.example.com/webhook/nova/"
    assert provider.is_authentic(evolution.webhook["headers"], b"")
    assert (provider.connection_state(), provider.qr_code()) == ("connecting", baileys.QR_CODE)
    evolution.qr_code = 'data:image/svg+xml,"><b>'
    assert provider.qr_code() is None
    evolution.state = "open"
    assert (provider.connection_state(), provider.qr_code()) == ("connected", None)


def test_a_lead_without_a_phone_gets_a_template_when_the_window_is_closed(cloud):
    cloud.window_open = False
    message = replace(HELLO, address="BR.1000000000000204")
    assert kind_of(client(cloud).send, message) == "failed"
    client(cloud).send(replace(message, template="retomar", language="pt-BR"))
    body = cloud.sent[0].body
    assert body["template"] == {"name": "retomar", "language": {"code": "pt_BR"}}
    assert (body["recipient"], body["biz_opaque_callback_data"], body.get("to")) == (message.address, "out-1", None)


def test_the_token_goes_to_no_other_server(cloud, evolution):
    cloud.media_url = f"{evolution.url}/file"
    media = client(cloud).parse(cloud.file_body())[0].media
    assert kind_of(client(cloud).download, media) == "failed"
    assert evolution.requests == []


def test_metas_check_of_the_webhook(cloud):
    query = {"hub.mode": "subscribe", "hub.verify_token": cloud.verify_token, "hub.challenge": "42"}
    assert client(cloud).challenge(query) == "42"
    assert client(cloud).challenge(query | {"hub.verify_token": "ç"}) is None
    assert client(cloud, verify_token="").challenge(query | {"hub.verify_token": ""}) is None


def test_meta_needs_no_address(cloud):
    assert client(cloud, base_url="").base_url == GRAPH_URL
