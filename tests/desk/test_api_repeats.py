"""Requests that are repeated, simultaneous or odd."""

from functools import partial

import pytest

from leads.models import Lead
from tests.chats import chatting_lead, sent
from tests.desk.test_api import JSON, api, post
from tests.races import at_once


def keyed(client, path, body, key="one"):
    return client.post(f"/api/v1/{path}", body, JSON, headers={"Idempotency-Key": key})


def test_a_repeated_key_gets_the_first_answer_and_sends_nothing(transactional_db, business, manager):
    lead, client = chatting_lead(business), api(manager)
    send = partial(keyed, path=f"leads/{lead.pk}/messages/", body={"text": "Oi"})
    answers = at_once([partial(send, api(manager)) for _ in range(4)])
    assert {(answer.status_code, answer.json()["id"]) for answer in answers} == {(201, lead.messages.last().pk)}
    assert send(client, body={"text": "Outra"}).status_code == 422
    assert send(client, body={"text": ""}, key="two").status_code == 400
    assert send(client, key="two").status_code == 201
    assert sent(lead) == ["Oi", "Oi"]


def test_a_key_is_its_users_own(business, manager, outsider):
    assert {keyed(api(user), "leads/", {"name": "Ana"}).json()["business"] for user in (manager, outsider)} == {
        "loja-aurora",
        "oficina-boreal",
    }


def test_eight_posts_of_one_phone_make_one_lead(transactional_db, business, manager):
    api(manager)
    answers = at_once([partial(post, manager, "leads/", {"phone": "(11) 98765-4321"})] * 8)
    assert (sorted(answer.status_code for answer in answers), Lead.objects.count()) == ([201, *[400] * 7], 1)


@pytest.mark.parametrize("phone", ["", "abc"])
def test_no_phone_finds_no_lead(business, manager, phone):
    chatting_lead(business)
    assert api(manager).get("/api/v1/leads/", {"phone": phone}).json()["results"] == []


def test_half_a_character_is_refused(business, manager):
    lead = chatting_lead(business)
    assert api(manager).patch(f"/api/v1/leads/{lead.pk}/", b'{"kind": "\\ud800"}', JSON).status_code == 400


def test_a_result_that_has_changed_meanwhile_is_refused(business, manager):
    path = f"leads/{chatting_lead(business).pk}/outcome/"
    assert post(manager, path, {"outcome": "won", "expected": "open"}).status_code == 200
    assert post(manager, path, {"outcome": "lost", "expected": "open"}).status_code == 409


def test_tags_are_set_changed_and_filtered_by(business, manager):
    made = post(manager, "leads/", {"name": "Ana", "tags": ["VIP", "Atacado"]}).json()
    chatting_lead(business)
    changed = post(manager, f"leads/{made['id']}/tags/", {"add": ["vip", "Feira"], "remove": ["atacado"]}).json()
    assert sorted(changed["tags"]) == ["Feira", "VIP"]
    assert [lead["id"] for lead in api(manager).get("/api/v1/leads/", {"tag": "Vip"}).json()["results"]] == [made["id"]]
