import json

import pytest
from django.contrib.auth.models import User

from conversations.channels import internal
from conversations.channels.whatsapp import cloud as cloud_module
from conversations.inbound import receive
from conversations.models import Channel, Conversation, Message, RawEvent
from leads.models import Lead
from tests.desk.form_pages import error_beside, filled_in, queries_for, soup_of, text_of, url
from tests.staff import client_of
from tests.standins.evolution import QR_CODE, UNLICENSED


@pytest.fixture(autouse=True)
def meta_is_a_stand_in(cloud, monkeypatch):
    monkeypatch.setattr(cloud_module, "GRAPH_URL", cloud.settings["base_url"])


@pytest.fixture
def as_superuser(business):
    return client_of(User.objects.create_superuser("admin"))


@pytest.fixture
def number(business, evolution):
    return Channel.objects.create(business=business, slug="aurora", **evolution.settings)


def test_a_number_is_created_paired_and_switched_live(as_superuser, as_manager, evolution, client, settings):
    settings.PUBLIC_URL = "https://crm.example.com"
    typed = {
        "name": "Vendas",
        "base_url": evolution.url,
        "api_key": evolution.api_key,
        "test_phones": "(11) 90000-0101",
    }
    as_superuser.post(url("number_new_evolution"), typed)
    number = Channel.objects.get()
    assert (number.live, number.state, len(number.test_phones)) == (False, "connecting", 1)
    assert number.instance in evolution.instances
    assert evolution.webhook["url"] == f"https://crm.example.com/webhook/{number.slug}/"
    body = evolution.text_body("oi") | {"instance": number.instance}
    client.post(f"/webhook/{number.slug}/", body, "application/json", headers=evolution.webhook["headers"])
    assert Message.objects.get().text == "oi"

    pairing = soup_of(as_manager.post(url("number_state", number.pk)))
    assert pairing.img["src"] == QR_CODE and pairing.select("[data-poll]")
    evolution.state = "open"
    assert not soup_of(as_manager.post(url("number_state", number.pk))).select("img, [data-poll]")
    as_manager.post(url("number_live", number.pk), {"live": "1"})
    number.refresh_from_db()
    assert (number.live, number.state) == (True, "connected")


def test_a_manager_borrows_the_server_but_chooses_neither_address_nor_instance(as_manager, number, evolution):
    evolution.instances.add("oficina")
    chosen = {"base_url": f"{evolution.url}/elsewhere", "instance": "oficina", "api_key": "k", "provider": "cloud"}
    as_manager.post(url("number_new_evolution"), {"name": "oficina"} | chosen)
    new = Channel.objects.exclude(pk=number.pk).get()
    assert (new.base_url, new.api_key) == (number.base_url, number.api_key)
    assert new.instance in evolution.instances - {"oficina", number.instance}

    typed = filled_in(as_manager.get(url("number", number.pk))) | chosen
    assert as_manager.post(url("number", number.pk), typed).status_code == 302
    assert Channel.objects.filter(pk=number.pk).values(*evolution.settings).get() == evolution.settings


def test_a_manager_cannot_borrow_another_businesss_server(as_outsider, number):
    assert "An administrator must connect" in text_of(as_outsider.post(url("number_new_evolution"), {"name": "x"}))
    assert Channel.objects.count() == 1
    for name in ("number", "number_state", "number_connect", "number_live", "number_delete"):
        assert as_outsider.post(url(name, number.pk)).status_code == 404


def test_an_instance_in_use_is_not_given_to_a_second_number(as_superuser, number, evolution):
    page = as_superuser.post(url("number_new_evolution"), {"name": "x", **evolution.settings})
    assert error_beside(page, "instance") == "Another number has this already."


def test_secrets_reach_no_page_and_the_address_only_a_superusers(as_manager, as_superuser, number):
    pages = [client.get(url("number", number.pk)).text for client in (as_manager, as_superuser)]
    assert [number.base_url in page for page in pages] == [False, True]
    assert not any(secret in page for page in pages for secret in (number.api_key, number.webhook_secret))


def test_saving_keeps_the_stored_key_the_phones_and_a_greeting_of_two_lines(as_superuser, number):
    kept = {"test_phones": ["+5511900000101"], "automatic_messages": ["Olá!\nJá respondemos."], "split_replies": False}
    Channel.objects.update(**kept)
    address = url("number", number.pk)
    assert as_superuser.post(address, filled_in(as_superuser.get(address))).status_code == 302
    assert Channel.objects.values(*kept, "api_key").get() == kept | {"api_key": number.api_key}


def test_a_providers_refusal_is_explained(as_manager, number, evolution):
    evolution.fail(UNLICENSED, on="create")
    assert "has not been activated" in text_of(as_manager.post(url("number_connect", number.pk), follow=True))


def test_a_manager_connects_through_meta_and_gets_what_to_copy(as_manager, cloud, client):
    typed = {"name": "Meta", **cloud.settings}
    page = as_manager.post(url("number_new_cloud"), typed, follow=True)
    number = Channel.objects.get()
    assert (number.base_url, number.state, number.live) == ("", "connected", False)
    address, token = (box["value"] for box in soup_of(page).select("input[readonly]"))
    asked = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "42"}
    assert client.get(address, asked).text == "42"
    assert number.api_key not in page.text and number.webhook_secret not in page.text

    as_manager.post(url("number", number.pk), filled_in(page) | {"instance": "999"})
    assert Channel.objects.get().instance == cloud.settings["instance"]


def test_a_number_with_chats_is_not_deleted(as_manager, business, number):
    chat = Conversation.objects.create(business=business, channel=number, lead=Lead.objects.create(business=business))
    assert "This number has chats" in text_of(as_manager.post(url("number_delete", number.pk), follow=True))
    chat.delete()
    as_manager.post(url("number_delete", number.pk))
    assert not Channel.objects.exists()


def test_the_list_has_the_notices_and_hides_the_internal_channel(as_manager, business, settings):
    settings.PUBLIC_URL = ""
    hidden = internal.start_chat(business).channel
    page = text_of(as_manager.get(url("numbers")))
    assert "This product uses Evolution API" in page and "PUBLIC_URL" in page and hidden.slug not in page
    assert as_manager.get(url("number", hidden.pk)).status_code == 404


def test_an_unread_event_is_shown_processed_again_or_deleted(as_manager, as_outsider, business, number, evolution):
    def keep(body):
        return RawEvent.objects.create(business=business, channel=number, reason="Unknown.", body=json.dumps(body))

    readable = keep(evolution.text_body("<b>olá</b>"))
    few = queries_for(as_manager, url("conversations_rawevent_changelist"))
    [strange] = receive.receive(number, ["?"])
    assert queries_for(as_manager, url("conversations_rawevent_changelist")) == few
    assert "<b>olá</b>" in text_of(as_manager.get(url("conversations_rawevent_change", readable.pk)))
    assert as_outsider.get(url("conversations_rawevent_change", readable.pk)).status_code == 404

    as_manager.post(url("conversations_rawevent_process", readable.pk))
    assert Message.objects.get().text == "<b>olá</b>"
    assert "still cannot" in text_of(as_manager.post(url("conversations_rawevent_process", strange.pk), follow=True))
    as_manager.post(url("conversations_rawevent_delete", strange.pk))
    assert not RawEvent.objects.exists()
