from dataclasses import replace
from decimal import Decimal

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.utils import timezone

from conversations.channels import internal
from conversations.channels.whatsapp.events import Deleted
from conversations.crm import privacy
from conversations.inbound.receipts import apply_change
from conversations.models import Message, Replay, Retake, Turn
from conversations.turn import load_lead, run, update_memory
from desk.reports.costs import costs
from desk.reports.period import Period
from leads import catalogue
from leads.models import Business
from leads.offers import OfferSpec
from leads.playbook import DEFAULT_FIELDS, PlaybookSpec
from memory.models import Spend
from operations import tasks
from operations.evaluation import replay
from operations.evaluation.replay import Choice
from salesagent.celery import app
from tests.catalogues import save_offer
from tests.rows import all_rows
from tests.standins.model import COST
from tests.whatsapp_chat import later

TALK = [
    "Oi, meu nome é Ana",
    "quero um sofá para a sala",
    "o meu está rasgado",
    "achei caro",
    "vocês têm loja em Lima?",
]
NEW_ANSWER = "O tecido dura dez anos."


@pytest.fixture(autouse=True)
def _offer(business):
    save_offer(business, OfferSpec(name="Sofá Lisboa", price=1990))


def talk(business, texts=TALK, **options):
    conversation = internal.start_chat(business, **{"is_test": False, **options})
    for text in texts:
        internal.say(conversation, text, guided=True)
        update_memory.remember(conversation.lead_id)
    return conversation.lead


@pytest.fixture
def start(business, staff_user):
    def started(guided=True, choice=None, **draft):
        catalogue.save_draft(business, PlaybookSpec.model_validate(draft))
        return replay.start(business, choice or Choice(), guided=guided, by=staff_user)

    return started


def finish(started):
    for _ in range(started.retakes.count()):
        tasks.replay_next(started.pk)
    return list(started.retakes.order_by("turn"))


@time_machine.travel("2027-03-02 15:00 +0000")  # within one year, or else memory would spell the year out
def test_each_turn_is_given_the_state_memory_and_clock_that_it_had(business, start, monkeypatch):
    given, run_turn = [], run.run_turn
    for module in (run, replay):
        monkeypatch.setattr(module, "run_turn", lambda state, context: given.append(state) or run_turn(state, context))
    lead = talk(business, [*TALK, "tenho dois gatos", "vou pensar", "qual o preço?", "ok"])
    originals = given[:]

    with later(days=40):
        retakes = finish(start())

    assert len(retakes) == lead.turns.exclude(reply="").count() >= 7
    assert {retake.change for retake in retakes} == {"same"}
    by_message = {state.messages: state for state in originals}
    for again in given[len(originals) :]:
        original = by_message[again.messages]
        assert abs(again.now - original.now).total_seconds() < 5
        # Recall ranks by today's index, so it may choose otherwise, but only among what had been said by then.
        assert all(line.at < original.now for line in again.memory.recalled)
        memory = replace(again.memory, recalled=original.memory.recalled)
        assert replace(again, now=original.now, memory=memory) == original


def test_it_shows_what_the_draft_changes_and_touches_nothing_else(
    business, start, enqueued, django_capture_on_commit_callbacks
):
    talk(business)
    started = start(objections={"price": [NEW_ANSWER]}, fields=DEFAULT_FIELDS[:2])
    catalogue.save_draft(business, PlaybookSpec())  # the replay has its own copy
    before = all_rows(Retake)

    with django_capture_on_commit_callbacks(execute=True):
        retakes = finish(started)

    assert (retakes[1].change, retakes[1].turn.stage, retakes[1].stage) == ("stage", "understand", "present")
    assert (retakes[3].change, NEW_ANSWER in retakes[3].reply) == ("wording", True)
    assert retakes[0].change == "same"
    assert all_rows(Retake) == before
    assert {name for name, *_ in enqueued} == {"conversations.tasks.replay_next"}


def test_a_models_cost_counts_towards_the_budget_and_ends_with_it(business, start, model):
    talk(business)
    Business.objects.update(monthly_budget=Decimal("0.01"), spent=0)
    tiny = Decimal(str(COST))
    started = start(guided=False, choice=Choice(count=2))
    before = all_rows(Retake, Business, Spend)

    retakes = finish(started)

    assert Business.objects.get().spent == sum(retake.cost for retake in retakes) == tiny * len(model.asked) > 0
    assert all_rows(Retake, Business, Spend) == before
    started.delete()
    assert costs(Period.latest(business, 7))["total"].known == tiny * len(model.asked)
    Business.objects.update(spent=1)
    calls = len(model.asked)
    assert {retake.fallback_reason for retake in finish(start(guided=False))} == {"This month's model budget is spent."}
    assert len(model.asked) == calls


def test_a_price_that_the_model_invents_is_a_guard_result(business, start, model):
    lead = talk(business, TALK[:1])
    model.writes("Custa R$ 5,00. O que você procura?", "Custa R$ 6,00. O que você procura?")
    (retake,) = finish(start(guided=False, choice=Choice(lead_ids=(lead.pk,))))
    assert (retake.change, len(retake.blocked_drafts)) == ("guard", 2)
    assert "R$ 6" not in retake.reply


def test_a_turn_whose_trace_expired_is_not_taken_for_changed(business, start):
    talk(business, TALK[:1])
    Turn.objects.update(node_trace=[])
    assert [retake.change for retake in finish(start())] == ["same"]


def test_guided_mode_calls_no_model(business, start, model):
    talk(business, TALK[:2])
    assert [retake.cost for retake in finish(start())] == [0, 0]
    assert not model.asked


def test_the_choice_of_turns(business):
    ana, bia = talk(business), talk(business, TALK[:2])
    talk(business, TALK[:1], is_test=True)
    talk(Business.objects.create(slug="boreal", name="Boreal"), TALK[:1])

    def said(**choice):
        chosen = [turn for turn, _lead in replay.choose(business, Choice(**choice))]
        return [Message.objects.get(turn=turn, author="lead").text for turn in chosen]

    assert said() == (TALK + TALK[:2])[::-1]
    assert said(count=1) == said(stage="understand", lead_ids=(bia.pk,)) == [TALK[1]]
    assert said(objection="price") == ["achei caro"]
    ana.messages.filter(text=TALK[0]).update(edited_at=timezone.now())
    ana.messages.filter(text=TALK[2]).update(deleted_at=timezone.now())
    assert said(lead_ids=(ana.pk,)) == [TALK[1]]


def test_the_likely_cost_goes_by_past_turns_or_is_unknown(business):
    talk(business, TALK[:3])
    assert replay.likely_cost(business, 10) is None
    for turn, cost in zip(Turn.objects.all(), ["0.001", "0.003", None], strict=True):
        Turn.objects.filter(pk=turn.pk).update(prompt_tokens=100, cost=cost)
    assert replay.likely_cost(business, 10) == Decimal("0.02")


def test_the_sweep_takes_over_from_a_dead_worker_and_gives_up_on_a_turn_that_kills_each(business, start, monkeypatch):
    talk(business, TALK[:1])
    started = start()
    assert replay.stalled() == [started.pk]

    def killed(*_, **__):
        raise SystemExit

    monkeypatch.setattr(load_lead, "state_of", killed)
    for attempt in range(replay.MAX_ATTEMPTS):
        with later(minutes=3 * attempt), pytest.raises(SystemExit):
            assert replay.stalled() == [started.pk]
            tasks.replay_next(started.pk)
    assert replay.stalled() == []
    with later(minutes=10):
        assert [retake.change for retake in finish(started)] == ["failed"]
    assert app.amqp.router.route({}, tasks.replay_next.name)["queue"].name == "upkeep"


def test_its_own_tasks_carry_it_to_the_end_and_a_deleted_message_takes_its_results(chat, start):
    chat.says(TALK[0])
    chat.says(TALK[1], id="SECOND")
    chat.says(TALK[2])
    sent, started = list(chat.sent), start()
    chat.work()
    assert (started.retakes.exclude(change="").count(), chat.sent) == (3, sent)

    apply_change(chat.channel, Deleted(id="SECOND"))
    assert [retake.turn.messages.get(author="lead").text for retake in started.retakes.all()] == [TALK[0]]
    privacy.erase_lead(chat.lead)
    assert not Retake.objects.exists()


def test_one_runs_at_a_time_and_old_ones_go(business, start, monkeypatch):
    monkeypatch.setattr(replay, "REPLAYS_KEPT", 2)
    with pytest.raises(ValidationError, match="No past reply"):
        start()
    talk(business, TALK[:2])
    first = start()
    with pytest.raises(ValidationError, match="still running"):
        start()
    tasks.replay_next(first.pk)
    replay.stop(first)
    assert first.retakes.count() == 1
    finish(start())
    start()
    assert Replay.objects.count() == 2
    assert not Replay.objects.filter(pk=first.pk).exists()
