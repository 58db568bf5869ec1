import pytest
from django.core.exceptions import ValidationError

from conversations.crm.merge import merge_leads
from conversations.models import Message
from conversations.turn.transcript import spoken
from memory import facts
from memory.context import NewFact
from salesagent.text import quotes


def learn(story, message, key, value, evidence=None, importance=2):
    lines = spoken(Message.objects.filter(pk=message.pk))
    return facts.remember(story.lead, NewFact(key, value, evidence or message.text, importance), lines)


def tell(story, city):
    message = story.add(f"Moro em {city}")
    learn(story, message, "city", city)
    return message


@pytest.mark.parametrize(
    ("evidence", "held"),
    [
        ("sou alérgica a camarão", True),
        ("SOU ALERGICA, a camarao", True),
        ("sou alérgica a amendoim", False),
        ("enho 2 filho", False),
        ("", False),
    ],
)
def test_a_fact_needs_the_leads_own_words(evidence, held):
    assert quotes("Oi! Sou alérgica a camarão e tenho 2 filhos.", evidence) is held


def test_only_a_supported_fact_from_the_lead_is_stored_with_its_message(story):
    message = story.add("Moro em Curitiba, CPF 529.982.247-25")
    assert learn(story, message, "city", "Recife", evidence="Moro em Recife") is None
    assert learn(story, story.add("Você mora em Recife", "agent"), "city", "Recife") is None
    learn(story, message, "City ", "Curitiba")
    fact = facts.by_key(story.lead, "city")
    assert (fact.value, fact.message, fact.evidence) == ("Curitiba", message, "Moro em Curitiba, CPF [CPF]")
    assert story.memory().facts == ("city: Curitiba",)


def test_a_changed_fact_keeps_dated_history_and_a_repeated_one_adds_none(story):
    tell(story, "Curitiba")
    tell(story, "curitiba")
    moved = tell(story, "Recife")
    assert story.memory().facts == ("city: Recife",)
    assert [(fact.value, fact.ended_at) for fact in facts.history(story.lead)] == [("Curitiba", moved.at)]
    assert [fact.value for fact in facts.current(story.lead, before=moved.at)] == ["Curitiba"]


def test_deleting_the_message_brings_back_what_its_fact_replaced(story):
    first, second, third = (tell(story, city) for city in ("Curitiba", "Recife", "Natal"))
    story.change(second, "")
    assert story.memory().facts == ("city: Natal",)
    story.change(third, "Viajo para o litoral")
    assert story.memory().facts == ("city: Curitiba",)
    story.change(first, "Oi! Moro em Curitiba")
    assert [fact.value for fact in story.lead.facts.all()] == ["Curitiba"]


def test_what_staff_set_stands(story, manager):
    message = tell(story, "Curitiba")
    facts.set_fact(story.lead, "Cíty", "Pinhais", by=manager)
    tell(story, "Recife")
    story.change(message, "")
    assert story.memory().facts == ("city: Pinhais",)


def test_a_fact_that_staff_deleted_is_learned_again_only_from_a_new_message(story, manager):
    message = tell(story, "Curitiba")
    facts.remove_fact(story.lead, "city", by=manager)
    assert learn(story, message, "city", "Curitiba") is None
    assert learn(story, message, "home", "Curitiba") is None
    assert story.memory().facts == ()
    tell(story, "Recife")
    assert story.memory().facts == ("city: Recife",)


@pytest.mark.parametrize(("key", "value"), [("", "x"), ("?!", "x"), ("city", " \0"), ("k" * 61, "x"), ("k", "x" * 301)])
def test_staff_are_told_what_is_wrong_with_a_fact(story, manager, key, value):
    with pytest.raises(ValidationError):
        facts.set_fact(story.lead, key, value, by=manager)


def test_the_prompt_gets_a_bounded_list_that_starts_with_what_was_asked_about(story, other_story):
    learn(other_story, other_story.add("Meu cachorro é o Rex"), "pets", "cachorro Rex")
    learn(story, story.add("Meu cachorro é o Pipoca"), "pets", "cachorro Pipoca", importance=1)
    for number in range(12):
        learn(story, story.add(f"Gosto da cor {number}"), f"colour_{number}", f"cor {number}")
    story.upkeep()
    assert "pets: cachorro Pipoca" not in story.memory().facts
    listed = story.memory("Como chama meu cachorro?").facts
    assert (listed[0], len(listed)) == ("pets: cachorro Pipoca", facts.MOST_IN_PROMPT)


def test_in_a_merge_the_newer_fact_wins_and_the_other_becomes_history(story, other_story):
    tell(story, "Curitiba")
    other_story.wait(days=1)
    tell(other_story, "Recife")
    merge_leads(story.lead, other_story.lead)
    assert story.memory().facts == ("city: Recife",)
    assert [fact.value for fact in facts.history(story.lead)] == ["Curitiba"]


def test_a_recalled_message_comes_with_what_replaced_it_and_without_what_staff_overruled(story, manager):
    learn(story, story.add("Tenho pressa. Moro em Curitiba"), "city", "Curitiba", "Moro em Curitiba")
    learn(story, story.add("Me mudei para Recife"), "city", "Recife")
    story.talk(7)
    story.upkeep()
    assert (
        story.memory("Onde moro?").recalled[0].text == "Tenho pressa. Moro em Curitiba (depois: Me mudei para Recife)"
    )
    facts.set_fact(story.lead, "city", "Olinda", by=manager)
    recalled = story.memory("Onde moro?").recalled
    assert recalled[0].text == "Tenho pressa. …"
    assert "Recife" not in str(recalled)
