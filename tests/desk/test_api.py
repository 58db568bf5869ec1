import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from drf_spectacular.management.commands.spectacular import Command
from rest_framework.authtoken.models import Token

from conversations.channels import internal
from knowledge.models import Document
from leads.models import Lead, Offer

JSON = "application/json"


def api(user):
    return Client(headers={"Authorization": f"Token {Token.objects.get_or_create(user=user)[0].key}"})


def post(user, path, body=None):
    return api(user).post(f"/api/v1/{path}", body or {}, JSON)


@pytest.fixture
def lead(business):
    conversation = internal.start_chat(business, is_test=False)
    internal.say(conversation, "Oi, sou a Bia")
    return conversation.lead


def test_it_needs_a_token(lead, as_manager):
    assert as_manager.get("/api/v1/leads/").status_code == 401


def test_a_newcomer_makes_a_token_by_command_and_finds_the_routes(manager, capsys):
    call_command("drf_create_token", manager.username)
    client = Client(headers={"Authorization": f"Token {capsys.readouterr().out.split()[2]}"})
    assert client.get(client.get("/api/v1/").json()["leads"]).json()["results"] == []
    lost = client.post("/api/v1/lead/")
    assert (lost.status_code, "/api/v1/schema/" in lost.json()["detail"]) == (404, True)


def test_a_post_without_its_last_slash_stays_a_post(lead, manager):
    moved = api(manager).post(f"/api/v1/leads/{lead.pk}/stage", {"stage": "close"}, JSON, follow=True)
    assert moved.json()["stage"] == "close"


def test_leads_and_messages_are_listed_in_pages(lead, manager):
    page = api(manager).get("/api/v1/leads/").json()
    expected = {"id": lead.pk, "name": "Bia", "stage": "qualify", "handled_by": "agent", "profile": {"name": "Bia"}}
    assert (page["count"], page["next"]) == (1, None)
    assert expected.items() <= page["results"][0].items()
    messages = api(manager).get(f"/api/v1/leads/{lead.pk}/messages/?page_size=1").json()
    assert (messages["count"], [row["text"] for row in messages["results"]]) == (2, ["Oi, sou a Bia"])


def test_the_lists_query_count_does_not_grow(lead, manager, django_assert_num_queries):
    client = api(manager)
    with CaptureQueriesContext(connection) as few:
        client.get("/api/v1/leads/")
    count = len(few)
    Lead.objects.bulk_create(Lead(business=lead.business, owner=manager) for _ in range(10))
    with django_assert_num_queries(count):
        client.get("/api/v1/leads/")


def test_a_checkout_adds_a_lead_finds_it_by_phone_and_marks_the_sale(business, manager):
    Offer.objects.create(business=business, name="Sofá Lina", price=2490)
    body = {"name": "Ana", "phone": "(31) 9000-0102", "source": "site", "profile": {"goal": "sofá"}}
    made = post(manager, "leads/", body).json()
    assert (made["phone"], made["profile"]) == ("+5531990000102", {"goal": "sofá", "name": "Ana"})
    assert post(manager, "leads/", body).status_code == 400
    assert api(manager).get("/api/v1/leads/", {"phone": "5531990000102"}).json()["results"] == [made]
    assert post(manager, f"leads/{made['id']}/outcome/", {"outcome": "won", "offer": "sofá lina"}).json()["offer"]
    assert Lead.objects.get().cycles.get().amount == 2490


def test_an_edit_is_whole_or_nothing(lead, manager):
    def patch(body):
        return api(manager).patch(f"/api/v1/leads/{lead.pk}/", body, JSON)

    assert "colour" in patch({"name": "Beatriz", "profile": {"colour": "blue"}}).json()["detail"]
    assert Lead.objects.get().name == "Bia"
    assert patch({"name": "Beatriz", "kind": "customer"}).json()["profile"] == {"name": "Beatriz"}


def test_stage_hand_off_message_and_resume(lead, manager):
    path = f"leads/{lead.pk}"
    assert post(manager, f"{path}/stage/", {"stage": "present"}).json()["stage"] == "present"
    assert post(manager, f"{path}/stage/", {"stage": "close", "expected": "qualify"}).status_code == 409
    assert post(manager, f"{path}/stage/", {"stage": "won"}).status_code == 400
    assert post(manager, f"{path}/handoff/").json()["handled_by"] == "human"
    assert post(manager, f"{path}/messages/", {"text": "Oi, Bia"}).json()["author"] == "seller"
    assert post(manager, f"{path}/resume/").json()["handled_by"] == "agent"
    assert lead.stage_changes.get().author == manager


@pytest.mark.parametrize("body", ["[]", "{", '{"stage": "\\u0000"}', "[" * 100_000], ids=lambda body: body[:9])
def test_a_bad_body_is_a_400(lead, manager, body):
    assert post(manager, f"leads/{lead.pk}/stage/", body).status_code == 400


@pytest.mark.parametrize("who", ["outsider", "seller"])
def test_someone_elses_lead_does_not_exist(request, lead, manager, who):
    Lead.objects.update(owner=manager)
    user = request.getfixturevalue(who)
    assert api(user).get("/api/v1/leads/").json()["count"] == 0
    for action in ("stage", "outcome", "handoff", "resume", "messages"):
        assert post(user, f"leads/{lead.pk}/{action}/").status_code == 404


def test_only_the_businesss_managers_upload(business, manager, seller, outsider):
    def upload(user, name="guia.md"):
        body = {"file": SimpleUploadedFile(name, b"Entregamos em 5 dias."), "business": business.slug}
        return api(user).post("/api/v1/documents/", body).status_code

    assert [upload(seller), upload(outsider), upload(manager, "guia.exe"), upload(manager)] == [403, 400, 400, 202]
    assert Document.objects.get().business == business
    assert api(outsider).get("/api/v1/documents/").json()["count"] == 0


def test_the_schema_is_valid_and_served(client, tmp_path):
    call_command(Command(), "--validate", "--fail-on-warn", "--file", str(tmp_path / "schema.yaml"))
    schema = client.get("/api/v1/schema/").json()
    assert {"StageEnum", "LeadKindEnum", "MessageKindEnum"} <= schema["components"]["schemas"].keys()
    paths = schema["paths"]
    assert "/api/v1/leads/{id}/stage/" in paths
    assert all(path.startswith("/api/v1/") for path in paths)
