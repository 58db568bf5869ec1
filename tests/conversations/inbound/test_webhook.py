import io
import json

import pytest
from django.db import OperationalError, connection
from django.test import Client

from conversations.inbound import receive, store
from conversations.models import Channel, Message, RawEvent
from leads.models import Business, Lead
from tests.standins.cloud import CloudStandIn


def nothing_is_stored():
    return not (Lead.objects.exists() or Message.objects.exists() or RawEvent.objects.exists())


@pytest.mark.parametrize("headers", [{}, {"X-Webhook-Secret": "wrong"}, {"X-Webhook-Secret": "sénha"}])
def test_a_wrong_secret_gets_401(chat, headers):
    assert chat.post(chat.server.text_body("Oi"), headers=headers).status_code == 401
    assert nothing_is_stored()


def test_a_wrong_signature_gets_401(cloud_chat):
    headers = cloud_chat.server.headers(b"another body")
    assert cloud_chat.post(cloud_chat.server.text_body("Oi"), headers=headers).status_code == 401
    assert nothing_is_stored()


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 400), (b"event=messages.upsert", 400), (b"\xff\xfe{", 400), (b"[" * 100_000, 413), (b" " * 5_300_000, 413)],
    ids=["empty", "form", "bytes", "deep", "large"],
)
def test_a_body_that_is_not_usable_json_is_refused(chat, body, status):
    assert chat.post(body).status_code == status
    assert nothing_is_stored()


def test_a_body_over_djangos_own_limit_is_stored(cloud_chat):
    cloud_chat.deliver(json.dumps(cloud_chat.server.text_body("Oi")).encode() + b" " * 3_200_000)
    assert Message.objects.get().text == "Oi"


@pytest.mark.parametrize("path", ["", "/", "/messages-upsert", "//messages-upsert", "/messages-upsert/"])
def test_each_spelling_of_the_address_works(chat, path):
    body, headers = chat.server.text_body("Oi"), chat.server.headers() | {"Accept": "text/plain"}
    assert Client().post(f"/webhook/aurora{path}", body, "application/json", headers=headers).status_code == 200
    assert Message.objects.count() == 1


def test_a_webhook_may_name_this_machine_in_any_way_but_staff_may_not(chat):
    host = {"Host": "host.docker.internal:8000"}
    assert chat.post(chat.server.text_body("Oi"), headers=chat.server.headers() | host).status_code == 200
    assert Message.objects.count() == 1
    assert Client().get("/admin/login/", headers=host).status_code == 400


@pytest.mark.parametrize(("padding", "status", "stored"), [(0, 200, 1), (5_300_000, 413, 0)])
def test_a_chunked_body_is_read_up_to_the_limit(chat, padding, status, stored):
    body = io.BytesIO(json.dumps(chat.server.text_body("Oi")).encode() + b" " * padding)
    as_gunicorn_gives_it = {"wsgi.input": body, "wsgi.input_terminated": True}
    response = Client().generic("POST", "/webhook/aurora/", headers=chat.server.headers(), **as_gunicorn_gives_it)
    assert (response.status_code, Message.objects.count(), len(body.read())) == (status, stored, 0)


def test_an_unknown_channel_gets_404(chat):
    assert Client().post("/webhook/other/", {}, "application/json").status_code == 404


@pytest.mark.parametrize("payload", [[1], {}, "text", None, {"event": "novel.event", "data": {"a": "\0\ud800"}}])
def test_an_authentic_body_of_unknown_shape_is_kept_once(chat, payload):
    chat.deliver(payload)
    chat.deliver(payload)
    assert RawEvent.objects.count() == 1


def test_a_kept_body_holds_no_secret(chat):
    chat.deliver(chat.server.body("novel.event", {}) | {"destination": "https://crm.example.com/?secret=s3"})
    assert "evolution-key" not in RawEvent.objects.get().body
    assert "s3" not in RawEvent.objects.get().body


def test_an_event_that_could_not_be_stored_can_be_processed_again(chat, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(store, "store", lambda *_: 1 / 0)
        chat.writes("Oi")
        assert not receive.process_again(RawEvent.objects.get())
    assert receive.process_again(RawEvent.objects.get())
    chat.work()
    assert len(chat.sent) == 1
    assert not RawEvent.objects.exists()


def test_with_the_database_down_the_provider_is_told_to_try_again(chat):
    def down(*_):
        raise OperationalError

    with connection.execute_wrapper(down):
        assert chat.post(chat.server.text_body("Oi")).status_code == 503


def test_meta_verifies_the_address(cloud_chat):
    query = {"hub.mode": "subscribe", "hub.challenge": "<b>42", "hub.verify_token": CloudStandIn.verify_token}
    answer = Client().get("/webhook/aurora-meta/", query)
    assert (answer.content, answer["Content-Type"]) == (b"<b>42", "text/plain")
    assert Client().get("/webhook/aurora-meta/", query | {"hub.verify_token": "wrong"}).status_code == 403


@pytest.mark.parametrize(("secret", "delivered"), [(CloudStandIn.webhook_secret, True), ("another app's", False)])
def test_a_meta_apps_one_address_serves_its_other_numbers_only(cloud_chat, secret, delivered):
    other = Business.objects.create(slug="other", name="Other")
    Channel.objects.create(business=other, slug="other", provider="cloud", instance="77", webhook_secret=secret)
    body = cloud_chat.server.text_body("Oi")
    body["entry"][0]["changes"][0]["value"]["metadata"]["phone_number_id"] = "77"
    cloud_chat.deliver(body)
    assert [message.business for message in Message.objects.all()] == [other] * delivered
    assert RawEvent.objects.exists() != delivered


def test_secrets_are_encrypted_at_rest(chat):
    with connection.cursor() as cursor:
        cursor.execute("SELECT row_to_json(c)::text FROM conversations_channel c")
        stored = cursor.fetchone()[0]
    assert "evolution-key" not in stored
    assert "evolution-secret" not in stored
    assert Channel.objects.get().api_key == "evolution-key"


def test_a_kept_event_is_shown_only_to_the_business_that_it_is_for(cloud_chat):
    other, secret = Business.objects.create(slug="other", name="Other"), cloud_chat.channel.webhook_secret
    Channel.objects.create(business=other, slug="other", provider="cloud", instance="77", webhook_secret=secret)
    body, theirs = cloud_chat.server.text_body("Sou a Bia"), cloud_chat.server.body(messages=[{"note": "Zuleica"}])
    theirs["entry"][0]["changes"][0]["value"]["metadata"]["phone_number_id"] = "77"
    body["entry"] += theirs["entry"]
    for _ in range(2):
        cloud_chat.deliver(body)
    kept = RawEvent.objects.get()
    assert (kept.business, "Zuleica" in kept.body, "Bia" in kept.body) == (other, True, False)
    assert Message.objects.get().business == cloud_chat.business


def test_an_event_kept_for_an_unknown_number_reaches_it_once_that_is_added(cloud_chat):
    body = cloud_chat.server.text_body("Oi")
    body["entry"][0]["changes"][0]["value"]["metadata"]["phone_number_id"] = "77"
    cloud_chat.deliver(body)
    assert not receive.process_again(RawEvent.objects.get())
    values = {"provider": "cloud", "instance": "77", "webhook_secret": cloud_chat.channel.webhook_secret}
    added = Channel.objects.create(business=cloud_chat.business, slug="added", **values)
    assert receive.process_again(RawEvent.objects.get())
    assert (Message.objects.get().channel, RawEvent.objects.count()) == (added, 0)
