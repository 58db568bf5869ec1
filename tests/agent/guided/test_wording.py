"""Guided mode words any decision, whoever read the messages."""

from dataclasses import replace
from string import Formatter

import pytest

from agent import guided
from agent.acting.results import results_of
from agent.guided.words import phrases
from agent.state import Context, ConversationState, Incoming, Reading
from leads.decision import Decision, Task
from leads.progress import Progress
from leads.qualifying import Match
from leads.vocabulary import HandledBy, HandoffReason, ObjectionKind
from sales.ordering import Act, Step
from tests.agent.talk import BARE, GYM, MONDAY_MORNING, PARKING, Talk

DECISIONS = [
    *(Decision(task) for task in Task if task not in (Task.HAND_OVER, Task.ANSWER_OBJECTION)),
    *(Decision(Task.HAND_OVER, handoff=reason) for reason in HandoffReason),
    *(Decision(Task.ANSWER_OBJECTION, objection=kind) for kind in ObjectionKind),
]


def worded(decision, business=GYM, reading=None, language=None):
    """As after a model failed, in the middle of a talk."""
    state = ConversationState(
        MONDAY_MORNING,
        (Incoming(1, "hm"),),
        lead_profile={"name": "Ana"},
        progress=Progress(said=["earlier"], language=language),
        reading=reading or Reading(call_back_at=MONDAY_MORNING),
        decision=replace(decision, match=Match(candidates=business.offers)),
    )
    return guided.write(replace(state, results=results_of(state, business, Step(Act.DROP))), Context(business))


@pytest.mark.parametrize("language", ["pt-BR", "en", "es"])
@pytest.mark.parametrize("business", [GYM, BARE])
def test_every_task_and_reason_has_words(business, language):
    for decision in DECISIONS:
        key = "name" if decision.task in (Task.ASK, Task.CONFIRM) else ""
        assert worded(replace(decision, key=key), business, language=language).text, decision


@pytest.mark.parametrize(
    ("reading", "shown"),
    [
        (Reading(questions=("Quanto custa o Plano Mensal?",), offers=("Plano Mensal",)), ("Plano Mensal",)),
        (Reading(offers=("Plano Anual",)), ("Plano Anual",)),
        (Reading(search="natação"), ("Plano Anual", "Plano Mensal")),
        (Reading(picture="um cartaz do plano mensal"), ()),
    ],
)
def test_a_models_reading_is_worded_too(reading, shown):
    draft = worded(Decision(Task.INFORM), reading=reading)
    assert (draft.shown, draft.quotes_price) == (shown, bool(shown))
    assert "Plano" in draft.text


@pytest.mark.parametrize("handled_by", HandledBy)
@pytest.mark.parametrize(
    "text", [None, "tem sauna?", "quanto custa?", "quero fechar", "achei caro", "quero falar com alguém", "é um robô?"]
)
def test_a_sellers_draft_always_has_words_and_never_calls_the_team(text, handled_by):
    talk = Talk(
        replace(GYM, name="Ritmo"), [PARKING], handled_by=handled_by, for_staff=True, lead_profile={"name": "Ana"}
    )
    state = talk.says(messages=(Incoming(1, text),) if text else (), progress=Progress(said=["earlier"]))
    assert state.reply
    assert not any(word in state.reply for word in ("equipe", "pessoa", "virtual", "atendente"))


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_language_has_every_phrase_with_the_same_slots(language):
    def slots(table):
        return {
            key: {slot and slot.removeprefix("the_") for text in texts for _, slot, _, _ in Formatter().parse(text)}
            - {None, "you"}
            for key, texts in table.items()
        }

    assert slots(phrases(language)) == slots(phrases("pt-BR"))
