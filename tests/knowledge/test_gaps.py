import pytest
from django.core.exceptions import ValidationError

from knowledge import tasks
from knowledge.answers import save_answer
from knowledge.gaps import answer_gap, dismiss_gap, open_gaps, record_gap
from knowledge.grouping import mean_the_same
from knowledge.models import Answer, Gap, Passage
from leads.models import Business, Lead


def ask(business, *questions):
    for question in questions:
        lead = Lead.objects.create(business=business)
        record_gap(lead, question)
    return lead


def listed(business):
    return [(gap.question, gap.times) for gap in open_gaps(business)]


def test_a_question_is_listed_at_once_without_the_network(business, embeddings):
    ask(business, "Tem estacionamento?", " ")
    assert (listed(business), embeddings.texts) == ([("Tem estacionamento?", 1)], [])


def test_gaps_group_by_words_while_embeddings_are_down_and_by_meaning_after(business, embeddings):
    ask(business, "Aceita cheque?", "Tem estacionamento coberto?", "oi, vocês têm ESTACIONAMENTO coberto")
    ask(business, "Tem estacionamento coberto hoje?")
    embeddings.failing = True
    tasks.sweep()
    assert [times for _, times in listed(business)] == [2, 1, 1]
    embeddings.failing = False
    tasks.sweep()
    assert listed(business) == [("Tem estacionamento coberto?", 3), ("Aceita cheque?", 1)]


def test_questions_that_differ_in_a_name_or_number_stay_apart(business):
    ask(business, *(f"Vocês conseguem entregar amanhã de manhã em {city}?" for city in ("Itu", "Jaú")))
    ask(business, *(f"Vocês conseguem parcelar no cartão em {n} vezes?" for n in (10, 12)))
    tasks.sweep()
    assert [times for _, times in listed(business)] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("one", "other", "similarity", "same"),
    [
        ("Aceita cheque?", "posso pagar com cheque?", 0.81, True),
        ("Abre no domingo?", "domingo tá aberto?", 0.98, True),
        ("domingo tá aberto?", "Abre no sábado?", 0.89, False),
        ("Qual o peso da mesa?", "Qual a altura da mesa?", 0.86, False),
    ],
)
def test_words_have_a_say_in_meaning(one, other, similarity, same):
    assert mean_the_same(one, other, similarity) is same


def test_businesses_do_not_share_gaps(business):
    other = Business.objects.create(slug="outra", name="Outra")
    for owner in (business, other):
        ask(owner, "Aceita cheque?")
    tasks.sweep()
    assert listed(business) == listed(other) == [("Aceita cheque?", 1)]


def test_erasing_a_lead_removes_their_words(business):
    first, second = ask(business, "aceita CHEQUE"), ask(business, "Aceita cheque?")
    tasks.sweep()
    first.delete()
    assert listed(business) == [("Aceita cheque?", 1)]
    second.delete()
    tasks.sweep()
    assert not Gap.objects.exists()


def test_an_answered_gap_is_in_service_at_once_even_without_embeddings(business, embeddings):
    embeddings.failing = True
    ask(business, "Aceita cheque?")
    answer_gap(open_gaps(business).get(), "Não aceitamos.")
    chunk = Passage.objects.get(terms__contains=["chequ"]).as_chunk()
    assert (chunk.question, chunk.text, listed(business)) == ("Aceita cheque?", "Não aceitamos.", [])


def test_a_dismissed_question_that_comes_back_is_listed_again(business):
    ask(business, "Aceita cheque?")
    dismiss_gap(Gap.objects.get())
    assert listed(business) == []
    ask(business, "Aceita cheque?")
    tasks.sweep()
    assert listed(business) == [("Aceita cheque?", 1)]


def test_an_answer_is_rewritten_in_place_and_deleted_with_its_passage(business):
    save_answer(business, "Abre sábado?", "Não.")
    answer = save_answer(business, "abre sábado?", "Até 12h.")
    save_answer(business, "Abre aos sábados?", "Até 13h.", answer)
    assert list(Passage.objects.values_list("question", "text")) == [("Abre aos sábados?", "Até 13h.")]
    Answer.objects.get().delete()
    assert not Passage.objects.exists()


@pytest.mark.parametrize(("question", "text"), [("", "Sim."), ("Abre?", " "), ("Abre?", "x" * 2001)])
def test_an_empty_or_endless_answer_is_refused(business, question, text):
    with pytest.raises(ValidationError):
        save_answer(business, question, text)
