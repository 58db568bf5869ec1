import re
from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection
from django.utils import timezone

from conversations.crm.merge import merge_leads
from conversations.crm.privacy import erase_lead
from conversations.turn import load_memory, update_memory
from leads.models import Business, Lead
from memory import tiers
from memory.models import Entry, Spend, Summary
from memory.summarising import MAX_ATTEMPTS
from memory.wording import WORDS, day
from tests.standins.model import completion, error
from tests.whatsapp_chat import later


def stored(lead):
    return str([list(rows.values()) for rows in (lead.summaries, lead.entries, lead.facts, lead.commitments)])


def test_the_last_messages_are_kept_word_for_word_and_only_those_that_were_said(story):
    story.add("Oi,\ntudo bem? 😀")
    for status in ("cancelled", "failed"):
        story.add("Nunca chegou", "agent", status=status)
    story.add("", deleted_at=timezone.now())
    story.add("Faço por 900", "seller")
    story.add("quero o azul", kind="audio")
    story.add("", kind="image")
    story.add("Já vai", "agent", status="queued")
    story.add("Ainda sem resposta", status="pending")
    assert [(line.speaker, line.text) for line in story.memory().immediate] == [
        ("lead", "Oi,\ntudo bem? 😀"),
        ("seller", "Faço por 900"),
        ("lead", "quero o azul"),
        ("lead", "[image]"),
        ("agent", "Já vai"),
    ]


def test_the_business_chooses_how_many_and_whether_replies_are_compacted(story):
    story.talk(20)
    reply = "Que ótimo!!! 🎉\n\nO sofá Lisboa tem três lugares e tecido lavável.\nA entrega leva dez dias úteis."
    story.add(reply, "agent")
    assert len(story.memory().immediate) == 12
    assert story.memory().immediate[-1].text == (
        "Que ótimo! O sofá Lisboa tem três lugares e tecido lavável. A entrega leva dez dias úteis."
    )
    story.business.memory_messages, story.business.compact_replies = 30, False
    assert len(story.memory().immediate) == 30
    assert story.memory().immediate[-1].text == reply


@pytest.mark.parametrize("upkeep_every", [1, 3, 100])
def test_no_message_falls_between_the_tiers_however_late_upkeep_is(story, upkeep_every):
    for exchange in range(1, 13):
        story.talk(1)
        if exchange % upkeep_every == 0:
            story.upkeep()
        memory = story.memory()
        told = " ".join([*memory.milestones, *memory.summaries, *(line.text for line in memory.immediate)])
        assert {int(n) for n in re.findall(r"Pergunta número (\d+)", told)} == set(range(0, 2 * exchange, 2))


def test_summaries_are_made_in_batches_once_with_room_for_60_percent(story, echoing):
    for _ in range(7):
        story.add("Tenho uma sala de 4 por 5 metros e dois gatos. " * 8)
        story.add("Entendi, obrigado por contar. " * 8, "agent")
        story.upkeep()
        story.upkeep()
    (asked,) = echoing.asked
    original = sum(len(message.text) for message in story.lead.messages.order_by("pk")[: tiers.BATCH_MESSAGES])
    assert asked.body["max_tokens"] >= 0.6 * original / 3.5
    assert "Brazilian Portuguese" in asked.text
    assert story.memory().summaries[0].startswith(f"{day(story.business, story.clock)}: Resumo lead: Tenho uma sala")


def test_each_call_is_costed_and_an_unknown_cost_stays_unknown(story, model):
    model.script(completion('{"summary": "um"}'), completion('{"summary": "dois"}', cost=None))
    story.talk(11)
    story.upkeep()
    spent = Spend.objects.order_by("pk").values_list("business", "purpose", "prompt_tokens", "cost")
    assert list(spent) == [(story.business.pk, "summary", 100, cost) for cost in (Decimal("0.0004"), None)]


def test_months_of_talk_become_a_few_dated_milestones_with_no_gaps(story, echoing):
    first_day = day(story.business, story.clock)
    for _ in range(14):
        story.talk(4)
        story.upkeep()
        story.wait(days=9)
    memory, past = story.memory(), tiers.past_of(story.lead)
    assert (len(memory.milestones), len(memory.summaries)) == (tiers.MOST_MILESTONES, tiers.RECENT_BATCHES)
    assert memory.milestones[0].startswith(f"{first_day}-")
    rows = past.milestones + past.recent
    assert all(row.text for row in rows)
    assert [row.after for row in rows[1:]] == [row.until for row in rows[:-1]]
    assert past.milestones[0].batches > past.milestones[-1].batches
    assert story.lead.messages.count() == 112


def test_a_long_backlog_costs_only_the_summaries_that_are_shown(story, echoing):
    story.talk(130)
    story.upkeep()
    assert len(echoing.asked) == tiers.MOST_MILESTONES + tiers.RECENT_BATCHES
    assert story.lead.entries.exclude(vector=None).count() == 260


@pytest.mark.parametrize("language", WORDS)
def test_with_no_model_a_digest_tells_what_the_turns_found(story, language):
    Business.objects.update(language=language)
    story.business.language = language
    turn = story.lead.turns.create(business=story.business, signals=["objection_price", "objection_authority"])
    story.add("Passa do orçamento, vou ver com meu marido", turn=turn)
    story.add("Consigo entregar sexta", "seller")
    story.talk(16)
    story.upkeep()
    assert WORDS[language].keys() == WORDS["en"].keys()
    assert WORDS[language]["objection_price"] in story.memory().milestones[0]
    assert "Consigo entregar sexta" in tiers.text_of(tiers.batches_of(story.lead).first())


def test_the_digest_stands_in_for_a_failed_summary_until_the_sweep_gets_it_written(story, model):
    model.answer = error(401)
    story.talk(7)
    story.upkeep()
    story.upkeep()
    assert len(model.asked) == 1
    assert "Pergunta número 0" in story.memory().summaries[0]
    assert update_memory.overdue_leads() == []
    model.answer = {"summary": "Perguntou do sofá."}
    with later(minutes=3):
        assert update_memory.overdue_leads() == [story.lead.pk]
        story.upkeep()
        assert update_memory.overdue_leads() == []
    assert story.memory().summaries[0].endswith("Perguntou do sofá.")


@pytest.mark.parametrize(
    ("content", "stored_text"),
    [
        ('I should be brief.\n{"summary": "Quer um sofá."}', "Quer um sofá."),
        ("I should be brief.\n\nQuer um sofá.", ""),
        ('{"summary": "<think>I should be brief."}', ""),
    ],
)
def test_a_models_reasoning_is_never_a_summary(story, model, content, stored_text):
    model.answer = completion(content)
    story.talk(7)
    story.upkeep()
    assert tiers.batches_of(story.lead).get().text == stored_text


def test_a_summary_that_always_fails_is_given_up(story, model):
    model.answer = error(401)
    story.talk(7)
    for days in range(MAX_ATTEMPTS + 2):
        with later(days=days):
            story.upkeep()
    assert len(model.asked) == MAX_ATTEMPTS
    with later(days=6):
        assert update_memory.overdue_leads() == []


@pytest.mark.parametrize("exchanges", [2, 8, 16, 32], ids=["immediate", "recent", "milestone", "merged"])
@pytest.mark.parametrize("new_text", ["", "Moro em Londrina"], ids=["deleted", "edited"])
def test_a_changed_message_leaves_every_tier_and_the_index(story, echoing, exchanges, new_text):
    message = story.add("Moro em Curitiba")
    for _ in range(2):
        story.talk(exchanges // 2)
        story.upkeep()
    assert "Curitiba" in str(story.memory())
    calls = len(echoing.asked)
    story.change(message, new_text)
    assert "Curitiba" not in stored(story.lead) + str(story.memory("Onde moro?"))
    story.upkeep()
    assert "Curitiba" not in stored(story.lead)
    assert ("Londrina" in str(story.memory("Onde moro?"))) == bool(new_text)
    assert len(echoing.asked) - calls == (exchanges > 2)


def test_a_message_that_turns_up_late_or_proves_unsent_changes_its_summary(story):
    story.talk(1)
    failed = story.add("Consigo um brinde", "seller")
    story.talk(8)
    story.upkeep()
    story.lead.messages.filter(pk=failed.pk).update(status="failed")
    assert "brinde" not in str(story.memory("e o brinde?").recalled)
    story.add("Meu prédio não tem elevador", at=failed.at)
    story.upkeep()
    assert "brinde" not in stored(story.lead)
    assert "elevador" in story.memory().summaries[0]


def test_cards_and_cpfs_reach_no_tier_index_or_provider(story, model, embeddings):
    model.answer = {"summary": "Deu o CPF 529.982.247-25."}
    story.add("CPF 529.982.247-25, cartão 4111 1111 1111 1111")
    seen = str(story.memory())
    story.talk(7)
    seen += str(story.memory())
    story.upkeep()
    seen += stored(story.lead) + str([asked.text for asked in model.asked] + embeddings.texts)
    assert "[CPF]" in seen
    assert "982.247" not in seen
    assert "4111 1111" not in seen


def test_a_huge_message_makes_no_huge_call(story, echoing):
    story.add("palavra " * 8000)
    story.talk(7)
    story.upkeep()
    assert max(echoing.characters) < 3000


def test_a_chat_that_a_person_holds_costs_no_model_call(story, model):
    Lead.objects.update(handled_by="human")
    story.talk(10)
    story.upkeep()
    assert model.asked == []
    assert "Pergunta número 0" in story.memory().summaries[0]


def test_recall_stays_within_the_lead_and_embeds_only_when_there_is_a_past(story, other_story, embeddings):
    other_story.add("Meu cachorro se chama Rex")
    other_story.upkeep()
    story.add("Meu cachorro se chama Pipoca")
    embeddings.reset()
    assert story.memory("Lembra do meu cachorro?").recalled == ()
    assert embeddings.texts == []
    story.talk(7)
    story.upkeep()
    embeddings.reset()
    memory = story.memory("Lembra do meu cachorro?")
    assert memory.recalled[0].text == "Meu cachorro se chama Pipoca"
    assert "Rex" not in str(memory)
    assert embeddings.texts == ["Lembra do meu cachorro?"]


def test_an_old_turn_is_replayed_with_only_what_came_before(story, echoing):
    story.talk(15)
    asked = story.add("E o sofá?")
    story.talk(30)
    story.upkeep()
    memory = load_memory.memory_for(story.lead, [asked])
    assert memory.immediate[-1].text == "Resposta número 29."
    assert memory.summaries
    assert max(int(number) for number in re.findall(r"número (\d+)", str(memory))) == 29


def test_a_merge_keeps_the_summaries_from_before_the_chats_overlap(story, other_story, echoing):
    story.talk(11)
    other_story.clock = story.clock - timedelta(seconds=95)
    other_story.add("Escrevo do outro número")
    other_story.talk(7)
    for each in (story, other_story):
        each.upkeep()
    first = tiers.batches_of(story.lead).first()
    merge_leads(story.lead, other_story.lead)
    story.upkeep()
    batches = list(tiers.batches_of(story.lead))
    assert (batches[0].pk, batches[0].text) == (first.pk, first.text)
    assert [row.after for row in batches[1:]] == [row.until for row in batches[:-1]]
    assert story.memory("outro número").recalled[0].text == "Escrevo do outro número"


def test_the_sweep_finds_lost_tasks_missing_vectors_and_a_new_language(story, embeddings):
    story.talk(1)
    assert update_memory.overdue_leads() == []
    with later(minutes=1):
        assert update_memory.overdue_leads() == [story.lead.pk]
        embeddings.failing = True
        story.upkeep()
        assert update_memory.overdue_leads() == [story.lead.pk]
        embeddings.failing = False
        story.upkeep()
        assert update_memory.overdue_leads() == []
        Business.objects.update(language="es")
        assert update_memory.overdue_leads() == [story.lead.pk]
        story.upkeep()
        assert update_memory.overdue_leads() == []


@pytest.mark.django_db(transaction=True)
class TestWhileTheModelWrites:
    @pytest.fixture
    def meanwhile(self, story, echoing):
        def run(action):
            def in_the_servers_thread():
                action()
                connection.close()

            echoing.while_thinking(in_the_servers_thread)
            story.upkeep()

        self.first = story.add("Moro em Curitiba")
        story.talk(7)
        return run

    def test_no_connection_is_held_and_a_second_worker_makes_no_second_call(self, story, echoing, meanwhile):
        workers, seen = connection.client.connection, []
        meanwhile(lambda: (seen.append(workers.connection), story.upkeep()))
        assert seen == [None]
        assert (len(echoing.asked), Summary.objects.count()) == (1, 1)

    def test_a_summary_of_a_message_deleted_meanwhile_is_refused(self, story, meanwhile):
        meanwhile(lambda: story.change(self.first, ""))
        assert "Curitiba" not in stored(story.lead)

    def test_an_erased_lead_leaves_nothing(self, story, meanwhile):
        meanwhile(lambda: erase_lead(Lead.objects.get()))
        assert not any(model.objects.exists() for model in (Summary, Entry, Spend))
