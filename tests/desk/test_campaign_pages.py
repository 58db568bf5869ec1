"""Campaigns at the desk and through the API."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from conversations.crm import staff
from conversations.models import Campaign
from leads.models import Lead, Offer, Segment
from tests.campaigns import AS_SENT, TEXT
from tests.chats import act
from tests.clinic import at
from tests.desk.form_pages import filled_in, soup_of, text_of, url


@pytest.fixture
def everyone(shop):
    shop.leads(2)
    return Segment.objects.create(business=shop.business, name="Todos")


def save(client, address, **changes):
    return client.post(address, filled_in(client.get(address)) | changes, follow=True)


def do(client, campaign, name, **data):
    return text_of(client.post(url("campaign_action", campaign.pk, name), data, follow=True))


def test_from_a_segment_through_a_test_to_figures_that_lead_to_their_leads(shop, everyone, as_manager, manager):
    staff.create_lead(shop.business, by=manager, name="Caio", phone="11 97000-0050")
    shop.chat.change(shop.chat.channel, test_phones=["+5511970000099"])
    given = {"name": "Coleção", "segment": everyone.pk, "text": TEXT, "percent_off": "10%"}
    given |= {"offers": [Offer.objects.get(sku="BONE").pk], "upload": SimpleUploadedFile("a.jpg", b"jpeg")}
    page = text_of(save(as_manager, url("conversations_campaign_add"), **given))
    for words in ("Will get it 2", "no consent is recorded 1", "Oi, Ana! Chegou", "banned"):
        assert words in " ".join(page.split())
    campaign = Campaign.objects.get()
    assert "The test was sent" in do(as_manager, campaign, "test", phone="+5511970000099")
    assert "not one of" in do(as_manager, campaign, "test", phone="+5511970000050")
    for _click in range(2):
        do(as_manager, campaign, "start", seen=campaign.edited_at.isoformat())
    shop.wait(3)
    shop.chat.says("Gostei", phone="5511980000001")
    assert shop.got == [99, 0, 1]
    links = soup_of(as_manager.get(url("campaign", campaign.pk))).select("a[href*='?campaign=']")
    listed = {link["href"].rpartition(".")[2]: as_manager.get(link["href"]).context["cl"].result_list for link in links}
    assert {name: len(leads) for name, leads in listed.items() if leads} == {"no_consent": 1, "sent": 2, "answered": 1}
    assert "Chegou a coleção nova" in as_manager.get(url("chat", listed["answered"][0].pk)).text


def test_a_stale_page_neither_starts_what_it_did_not_show_nor_changes_what_has_started(shop, everyone, as_manager):
    campaign = shop.draft(segment=everyone)
    seen, edit = campaign.edited_at.isoformat(), url("conversations_campaign_change", campaign.pk)
    save(as_manager, edit, text="Outra coleção")
    assert "changed in the meantime" in do(as_manager, campaign, "start", seen=seen)
    form = filled_in(as_manager.get(edit))
    do(as_manager, campaign, "start")
    for address in (edit, url("conversations_campaign_delete", campaign.pk)):
        assert "has started" in text_of(as_manager.post(address, form | {"text": "Tarde demais"}, follow=True))
    assert "uses this segment" in text_of(as_manager.post(url("leads_segment_delete", everyone.pk), follow=True))
    assert (Campaign.objects.get().text, Campaign.objects.get().status) == ("Outra coleção", "running")


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"segment": ""}, "Choose a segment"), ({"rule": "lost"}, "both the days"), ({"text": "{apelido}"}, "no field")],
)
def test_the_form_names_what_is_wrong(everyone, as_manager, given, cause):
    sound = {"name": "Coleção", "segment": everyone.pk, "text": TEXT}
    assert cause in text_of(save(as_manager, url("conversations_campaign_add"), **sound | given))
    assert not Campaign.objects.exists()


def test_ticked_leads_become_one_draft(shop, as_manager):
    listed = as_manager.post(url("bulk_new"), {"lead": [shop.leads(2)[1].pk]}).url.split("/")[-2]
    for _click in range(2):
        edit = as_manager.post(url("campaign_for_listed", listed)).url
    save(as_manager, edit, text=TEXT)
    do(as_manager, Campaign.objects.get(), "start")
    shop.wait(3)
    assert shop.got == [1]


def test_consent_is_recorded_on_a_lead_and_at_import_and_undoes_no_opt_out(shop, as_manager, manager):
    caio = staff.create_lead(shop.business, by=manager, phone="11 97000-0050")
    assert "future" in act(as_manager, caio, "consent", source="Feira", on="2999-01-01")
    assert "Consent to campaigns recorded" in act(as_manager, caio, "consent", source="Feira", on="2027-02-01")
    sheet = SimpleUploadedFile(
        "a.csv", b"Nome;Celular;Opt-out\nCaio;11970000050;\nDora;11970000051;\nEva;11970000052;sim\n"
    )
    given = {"file": sheet, "kind": "lead", "consent_source": "Ficha", "consent_on": "2026-05-04"}
    as_manager.post(url("confirm_import"), {"file": as_manager.post(url("import_leads"), given).context["file"]})
    assert [(lead.consent_source, str(lead.consent_on)) for lead in Lead.objects.order_by("pk")] == [
        ("Feira", "2027-02-01"),
        ("Ficha", "2026-05-04"),
        ("", "None"),
    ]


def api_of(user):
    client = APIClient()
    client.force_authenticate(user)
    return client


def test_the_api_starts_pauses_and_counts(shop, manager):
    api, ids = api_of(manager), [lead.pk for lead in shop.leads(2)]
    made = api.post("/api/v1/campaigns/", {"name": "Coleção", "text": TEXT, "leads": ids * 2}, format="json")
    assert (made.status_code, made.data["status"]) == (201, "running")
    shop.chat.work()
    address = f"/api/v1/campaigns/{made.data['id']}/"
    assert [api.post(f"{address}{verb}/").status_code for verb in ("pause", "resume", "cancel", "resume")] == [
        200,
        200,
        200,
        409,
    ]
    counts = api.get(address).data["counts"]
    assert (counts["sent"], counts["waiting"], shop.chat.sent[-1]) == (1, 1, AS_SENT)


def test_the_api_refuses_with_the_cause_and_stores_nothing(shop, everyone, manager, seller, other_business):
    ours, theirs = Lead.objects.first().pk, Lead.objects.create(business=other_business).pk
    Segment.objects.create(business=shop.business, name="Vazio", filters={"sources": ["feira"]})

    def post(user=manager, **given):
        answer = api_of(user).post("/api/v1/campaigns/", {"name": "A", "text": TEXT} | given, format="json")
        return f"{answer.status_code} {answer.data}"

    assert post(seller, leads=[ours]).startswith("403")
    assert "no lead with the id" in post(leads=[ours, theirs])
    assert "segment is empty" in post(segment="vazio")
    assert "no field {x}" in post(segment="Todos", text="Oi {x}")
    assert not Campaign.objects.exists()
    assert api_of(manager).get("/api/v1/leads/?segment=Todos").data["count"] == 2


def test_the_api_takes_skus_and_a_time_in_the_businesss_zone(shop, everyone, manager):
    given = {"name": "A", "text": TEXT, "segment": "Todos", "offers": ["BONE"], "starts_at": "2027-03-02T10:00"}
    api_of(manager).post("/api/v1/campaigns/", given, format="json")
    campaign = Campaign.objects.get()
    assert (campaign.starts_at, campaign.offers) == (at(2, 10), [Offer.objects.get(sku="BONE").pk])
