import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from conversations.channels import internal
from conversations.turn import load_memory, update_memory
from memory import facts
from tests.agent.with_model import value


@pytest.fixture
def conversation(business, model):
    conversation = internal.start_chat(business, "Ana")
    for city, text in (("Curitiba", "Moro em Curitiba"), ("Recife", "Me mudei para Recife")):
        model.reads({"signals": ["other"], "values": [value("city", city, quote=text)]})
        internal.say(conversation, text)
    internal.say(conversation, "<script>alert(1)</script> o portão é verde", guided=True)
    update_memory.remember(conversation.lead_id)
    return conversation


@pytest.fixture
def lead(conversation):
    return conversation.lead


def url(name, lead, *args):
    return reverse(f"admin:{name}", args=[lead.pk, *args])


def test_the_page_shows_facts_with_evidence_and_history_and_searches(as_seller, lead):
    response = as_seller.get(url("memory", lead), {"q": "cor do portão\0"})
    assert "<q>Me mudei para Recife</q>" in response.text
    assert "<s>Curitiba</s>" in response.text
    assert "<script>alert" not in response.text
    assert "portão é verde" in response.context["found_lines"][0].text


def test_more_facts_and_turns_take_no_more_queries(as_manager, manager, conversation, lead):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            as_manager.get(url("memory", lead))
        return len(captured)

    queries()
    before = queries()
    internal.say(conversation, "Tenho dois gatos")
    for key in ("city", "work", "work"):
        facts.set_fact(lead, key, "algo", by=manager)
    assert queries() == before


def test_staff_add_correct_and_delete_facts(as_seller, lead):
    as_seller.post(url("save_fact", lead), {"key": "Best time", "value": "à noite"})
    as_seller.post(url("save_fact", lead), {"key": "city", "value": "Olinda"})
    assert load_memory.memory_for(lead, []).facts == ("city: Olinda", "best time: à noite")
    as_seller.post(url("delete_fact", lead), {"key": "city"})
    as_seller.post(url("save_fact", lead), {"key": "city", "value": " "})
    assert "Give the fact a subject" in as_seller.get(url("memory", lead)).text
    assert load_memory.memory_for(lead, []).facts == ("best time: à noite",)
    assert "à noite" in render_to_string("desk/memory/panel.html", {"lead": lead, "csrf_token": "x"})


def test_a_turn_shows_its_prompts_or_in_guided_mode_the_memory_of_that_moment(as_manager, conversation, lead, model):
    assert "city: Recife" in as_manager.get(url("memory_turn", lead, lead.turns.latest("pk").pk)).text
    turn = internal.say(conversation, "Vocês entregam?")
    assert "Your job: write" in as_manager.get(url("memory_turn", lead, turn.pk)).text


def test_another_business_sees_and_changes_nothing(as_outsider, as_manager, lead):
    fact = {"key": "city", "value": "Olinda"}
    assert as_outsider.get(url("memory", lead)).status_code == 404
    assert as_outsider.get(url("memory_turn", lead, lead.turns.first().pk)).status_code == 404
    assert as_outsider.post(url("save_fact", lead), fact).status_code == 404
    assert as_outsider.post(url("delete_fact", lead), fact).status_code == 404
    assert as_manager.get(url("delete_fact", lead), fact).status_code == 405
    assert facts.by_key(lead, "city").value == "Recife"
