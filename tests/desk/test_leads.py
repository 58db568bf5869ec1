import io
import json
import zipfile

import pytest

from leads.models import Lead
from tests.chats import chatting_lead, url


def listed(client, **query):
    return [str(lead) for lead in client.get(url("leads_lead_changelist"), query).context["cl"].result_list]


@pytest.mark.parametrize(
    "typed", ["jose", "CONCEIÇÃO josé", "(11) 98765-4321", "+55 11 8765-4321", "011987654321", "8765-4321", "jos\0e"]
)
def test_a_lead_is_found_by_name_or_by_phone_in_any_spelling(business, as_seller, typed):
    chatting_lead(business, "José da Conceição", phone="+5511987654321")
    chatting_lead(business, "Maria", phone="+5521912345678")
    assert [str(lead) for lead, _ in as_seller.get(url("inbox"), {"q": typed}).context["chats"]] == [
        "José da Conceição"
    ]
    assert "\0" in typed or listed(as_seller, q=typed) == ["José da Conceição"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [("angela", True), ("ÂNGELA", True), ("a\u0302ngela", True), ("d'avila (loja)", True), ("иван", True)]
    + [(pattern, False) for pattern in ("a.gela", "[a-z]", "\\", "(?", "%", "***")],
)
def test_a_search_ignores_accents_and_is_never_a_pattern(business, as_seller, typed, found):
    chatting_lead(business, "Ângela D'Ávila (loja) иван")
    assert bool(as_seller.get(url("inbox"), {"q": typed}).context["chats"]) == found


def test_the_list_goes_by_stage_and_owner_and_hides_test_leads(business, seller, outsider, as_manager):
    chatting_lead(business, "Ana", stage="close", owner=seller)
    chatting_lead(business, "Bia")
    chatting_lead(business, "Teste", is_test=True)
    assert listed(as_manager) == listed(as_manager, all="") == ["Bia", "Ana"]
    assert listed(as_manager, stage__exact="close") == listed(as_manager, owner=seller.pk) == ["Ana"]
    assert listed(as_manager, owner="none") == ["Bia"]
    assert listed(as_manager, tests="only") == ["Teste"]
    assert listed(as_manager, q="ninguém") == []
    assert outsider.username not in as_manager.get(url("leads_lead_changelist")).text


def test_adding_a_lead_sends_nothing_and_refuses_a_known_phone(business, as_seller):
    add = url("leads_lead_add")
    assert "Give a name or a phone." in as_seller.post(add, {}).text
    assert "+55 11 98765-4321" in as_seller.post(add, {"name": "Ana", "phone": "11 98765-4321"}, follow=True).text
    assert "Another lead has this phone" in as_seller.post(add, {"name": "Aninha", "phone": "551187654321"}).text
    lead = Lead.objects.get()
    assert (lead.profile, lead.messages.count()) == ({"name": "Ana"}, 0)


def test_merging_two_leads_but_never_one_out_of_sight(business, manager, as_seller):
    keep, twin = chatting_lead(business, "Ana Souza"), chatting_lead(business, "Ana S.", "Troquei de número")
    hidden = chatting_lead(business, "Ana Lima", owner=manager)
    assert list(as_seller.get(url("lead_merge", keep.pk)).context["candidates"]) == [twin]
    assert as_seller.post(url("lead_merge", keep.pk), {"other": hidden.pk}).status_code == 404
    page = as_seller.post(url("lead_merge", keep.pk), {"other": twin.pk}, follow=True).text
    assert "Troquei de número" in page
    assert "Merged with another lead · Ana S." in page
    assert set(Lead.objects.all()) == {keep, hidden}


def test_a_manager_exports_a_lead_and_erases_it_after_confirming(business, as_manager, as_seller):
    lead = chatting_lead(business)
    export, erase = url("lead_export", lead.pk), url("leads_lead_delete", lead.pk)
    assert as_seller.post(export).status_code == as_seller.post(erase).status_code == 403
    held = json.loads(zipfile.ZipFile(io.BytesIO(as_manager.post(export).getvalue())).read("lead.json"))
    assert held["conversations.message"][0]["text"] == "Oi, quanto custa?"
    assert "cannot be undone" in as_manager.get(erase).text
    assert Lead.objects.exists()
    as_manager.post(erase)
    assert not Lead.objects.exists()
