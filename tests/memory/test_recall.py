from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from conversations.models import Channel, Conversation, Message
from leads.models import Lead
from memory.models import Entry
from memory.recall import IndexedLine, forget, index_lines, recall, recall_rows, refresh
from salesagent.providers import embeddings as client
from salesagent.search import Query, prepare_query

MARCH = datetime(2025, 3, 12, 15, tzinfo=UTC)


@pytest.fixture
def lead(business):
    return Lead.objects.create(business=business)


@pytest.fixture
def message(lead):
    channel = Channel.objects.create(business=lead.business, slug="loja")
    chat = Conversation.objects.create(business=lead.business, lead=lead, channel=channel)
    return Message.objects.create(business=lead.business, lead=lead, conversation=chat, channel=channel, author="lead")


def said(text, at=MARCH, message=None, **more):
    return IndexedLine(message and message.pk, "lead", at, text, **more)


def small_talk(at, count=6):
    return [said(f"conversa fiada {n}", at + timedelta(minutes=n + 1)) for n in range(count)]


def apart(lead, *lines):
    """Store the lines with enough talk around each that none is another's neighbour."""
    index_lines(lead, [each for line in lines for each in (line, *small_talk(line.at))])


def texts(lead, question, limit=3, **more):
    return [entry.text for entry in recall(lead, Query(question, "pt-BR"), limit, **more)]


def test_a_detail_from_long_ago_is_recalled(lead):
    index_lines(lead, [said("minha filha tem alergia a amendoim"), *small_talk(MARCH, 100)])
    assert refresh(lead.entries.all(), "pt-BR")
    assert recall(lead, prepare_query("qual era a alergia?", "pt-BR"))[0].text == "minha filha tem alergia a amendoim"


def test_recall_never_crosses_leads(lead):
    other = Lead.objects.create(business=lead.business)
    index_lines(lead, [said("moro em Olinda")])
    index_lines(other, [said("moro em Recife")])
    refresh(Entry.objects.all(), "pt-BR")
    query = prepare_query("moro em Recife", "pt-BR")
    assert [entry.text for entry in recall(lead, query)] == ["moro em Olinda"]
    assert [entry.text for entry in recall_rows(Entry.objects.all(), lead, query, 5)] == ["moro em Olinda"]


def test_an_answer_comes_with_its_question(lead):
    index_lines(lead, [said("Qual é o tamanho da sala?"), said("uns 4 por 5"), *small_talk(MARCH + timedelta(days=3))])
    assert texts(lead, "tamanho da sala", 2) == ["Qual é o tamanho da sala?", "uns 4 por 5"]


def test_of_two_alike_the_important_one_comes_first(lead):
    apart(lead, said("prefiro azul", importance=3), said("prefiro verde", MARCH + timedelta(days=1)))
    assert texts(lead, "prefiro", 1) == ["prefiro azul"]
    assert recall_rows(lead.entries.all(), lead, Query("prefiro", "pt-BR"), 1)[0].text == "prefiro azul"


def test_of_two_alike_the_recent_one_comes_first(lead):
    apart(lead, said("prefiro azul", timezone.now()), said("prefiro verde"))
    assert texts(lead, "prefiro", 1) == ["prefiro azul"]


def test_a_question_may_name_the_speaker_or_the_month(lead):
    apart(
        lead,
        said("o prazo é 10", name="Carla"),
        said("o prazo é 20", MARCH + timedelta(days=31), name="Bruno"),
        said("o prazo é 30", MARCH + timedelta(days=62), name="Bruno"),
    )
    assert texts(lead, "que prazo a Carla passou?", 1) == ["o prazo é 10"]
    assert texts(lead, "que prazo passaram em abril?", 1) == ["o prazo é 20"]


def test_messages_already_in_the_prompt_are_left_out(lead):
    index_lines(lead, [said("sofá azul"), said("sofá verde", MARCH + timedelta(days=1))])
    assert texts(lead, "sofá", before=MARCH + timedelta(days=1)) == ["sofá azul"]


def test_an_edit_replaces_the_words_and_the_vector(lead, message, embeddings):
    line = said("moro em Olinda", message=message)
    index_lines(lead, [line])
    refresh(lead.entries.all(), "pt-BR")
    index_lines(lead, [replace(line, importance=2)])
    assert lead.entries.get().vector is not None
    index_lines(lead, [replace(line, text="moro em Recife")])
    assert lead.entries.get().vector is None
    assert (texts(lead, "Olinda"), texts(lead, "Recife")) == ([], ["moro em Recife"])


def test_an_edit_made_while_embedding_does_not_get_the_old_vector(lead, message, monkeypatch):
    index_lines(lead, [said("moro em Olinda", message=message)])
    embed = client.embed_passages

    def edit_meanwhile(batch):
        index_lines(lead, [said("moro em Recife", message=message)])
        return embed(batch)

    monkeypatch.setattr(client, "embed_passages", edit_meanwhile)
    refresh(lead.entries.all(), "pt-BR")
    assert lead.entries.get().vector is None
    refresh(lead.entries.all(), "pt-BR")  # the upkeep that the edit asked for
    assert list(lead.entries.get().vector) == pytest.approx(embed(["moro em Recife"])[0], abs=1e-5)


@pytest.mark.parametrize("remove", [lambda m: m.delete(), lambda m: forget(m.lead, [m.pk])], ids=["erased", "deleted"])
def test_a_message_that_is_gone_is_not_recalled(lead, message, remove):
    index_lines(lead, [said("moro em Olinda", message=message)])
    remove(message)
    assert texts(lead, "Olinda") == []


def test_words_still_find_a_message_while_embeddings_are_down(lead, embeddings):
    embeddings.failing = True
    index_lines(lead, [said("moro em Olinda")])
    assert not refresh(lead.entries.all(), "pt-BR")
    assert [entry.text for entry in recall(lead, prepare_query("Olinda", "pt-BR"))] == ["moro em Olinda"]
