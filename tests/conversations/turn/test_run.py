from datetime import timedelta
from decimal import Decimal

import pytest
import time_machine
from django.db import connections
from django.utils import timezone

from conversations.crm import business_controls, handoff, staff
from conversations.models import Message, Turn
from conversations.turn import lease, run
from leads.changes import move_lead
from leads.models import Alert, Business, Lead
from leads.profile import edit_profile
from tests.agent.with_model import value
from tests.standins.model import completion, error
from tests.whatsapp_chat import later


def test_a_turn_is_stored_with_its_trace_and_its_values_with_their_source(chat):
    chat.says("Oi, meu nome é Beatriz")
    turn, theirs = Turn.objects.get(), Message.objects.get(author="lead")
    assert (turn.mode, turn.cost, theirs.turn, theirs.status) == ("guided", 0, turn, "received")
    assert [step["node"] for step in turn.node_trace] == ["read", "act", "qualify", "check"]
    assert all(step["ms"] >= 0 for step in turn.node_trace)
    assert (chat.lead.name, chat.lead.profile_values.get().message) == ("Beatriz", theirs)


def test_the_reply_waits_for_quiet_but_not_for_ever(chat):
    chat.change(chat.business, reply_delay_seconds=4)
    with time_machine.travel(timezone.now(), tick=False) as clock:
        for second in range(0, 21, 3):
            chat.writes(f"mensagem {second}")
            chat.work()
            assert chat.sent == []
            clock.shift(3)
        chat.sweep()
    assert len(chat.sent) == 1


def test_tokens_and_cost_are_added_up_and_an_unknown_cost_stays_unknown(chat, model):
    model.writes("Oi! Como você se chama?", completion('{"reply": "Prazer! O que você procura?"}', cost=None))
    chat.says("Oi", "Sou a Bia")
    first, second = Turn.objects.order_by("pk")
    assert (first.mode, first.cost, first.completion_tokens) == ("model", Decimal("0.0012"), 60)
    assert (second.mode, second.cost) == ("model", None)


def test_no_connection_is_held_while_the_model_thinks(chat, model):
    ours, held = connections["default"], []
    model.answer = lambda _: held.append(ours.connection is not None)
    chat.says("Vocês entregam em Santos?")
    assert held
    assert not any(held)


def test_a_draft_is_dropped_for_a_newer_message_but_only_once_in_a_row(chat, model):
    def interrupt(_):
        chat.writes("e outra coisa")
        connections.close_all()
        return "Oi! Como você se chama?"

    model.writes(interrupt, interrupt)
    chat.says("Oi")
    assert list(Turn.objects.order_by("pk").values_list("dropped", flat=True)) == [True, False, False]
    assert len(chat.sent) == 2
    assert not Message.objects.filter(status="pending").exists()


def test_a_value_that_staff_set_during_a_turn_wins(chat, model, staff_user):
    model.while_thinking(lambda: edit_profile(chat.lead, {"name": "Beatriz"}, by=staff_user))
    assert chat.says("Oi, meu nome é Bia")
    assert chat.lead.profile["name"] == "Beatriz"


def test_a_stage_that_staff_set_during_a_turn_wins_and_the_agent_carries_on_from_it(chat, model, staff_user):
    model.reads({"signals": ["other"], "values": [value("name", "Bia"), value("goal", "um sofá")]})
    chat.says("Sou a Bia, quero um sofá para a sala")
    model.while_thinking(lambda: move_lead(chat.lead, to="qualify", by=staff_user))
    chat.says("o meu está velho e rasgado")
    assert chat.lead.stage == "qualify"
    chat.says("ok")
    assert chat.lead.stage != "qualify"


def test_a_worker_that_lost_its_lease_writes_nothing(chat, model):
    chat.writes("Oi")
    slow = lease.take(chat.lead.pk)
    assert lease.take(chat.lead.pk) is None
    with later(seconds=lease.LEASE.total_seconds() + 1):
        model.while_thinking(chat.sweep)
        assert run.take_turn(slow) is None
        chat.work()
    assert (len(chat.sent), Turn.objects.count()) == (1, 1)


def test_turns_at_once_are_capped_per_business(chat):
    chat.change(chat.business, max_turns_at_once=1)
    chat.writes("Oi")
    running = lease.take(chat.lead.pk)
    chat.says("Oi", phone="5511900000102")
    assert chat.sent == []
    run.take_turn(running)
    chat.sweep()
    assert len(chat.sent) == 2


def test_the_sweep_enqueues_only_as_many_of_a_business_as_it_has_room_for(chat):
    chat.change(chat.business, max_turns_at_once=2)
    other = Business.objects.create(slug="outra", name="Outra")
    first, second, _, theirs = (
        Lead.objects.create(business=business, reply_due_at=timezone.now() - timedelta(seconds=9 - place))
        for place, business in enumerate([chat.business] * 3 + [other])
    )
    lease.take(first.pk)
    assert sorted(lease.due_leads(200)) == [second.pk, theirs.pk]


def test_a_flood_queues_few_tasks_and_is_answered_whole(chat, enqueued):
    chat.change(chat.business, max_turns_at_once=1, reply_delay_seconds=0)
    for number in range(8):
        chat.writes("Oi", phone=f"551190000020{number}")
    assert [name for name, *_ in enqueued] == ["conversations.tasks.answer"] * 3
    chat.work()
    assert len(chat.sent) == 8


@pytest.mark.parametrize(("due", "others", "room"), [(41, 0, 20), (41, 5, 15), (41, 30, 2), (40, 30, 20)])
def test_only_a_business_with_a_backlog_makes_way_for_the_turns_of_others(chat, due, others, room):
    chat.change(chat.business, max_turns_at_once=20)
    other = Business.objects.create(slug="outra", name="Outra")
    for _ in range(others):
        lease.take(Lead.objects.create(business=other).pk)
    Lead.objects.bulk_create(Lead(business=chat.business, reply_due_at=timezone.now()) for _ in range(due))
    assert len(lease.due_leads(200)) == room
    assert len(list(iter(lambda: lease.take_longest_due(chat.business.pk), None))) == room


def test_a_message_that_keeps_crashing_goes_to_staff_and_the_next_is_answered(chat, monkeypatch):
    real = run.run_turn
    monkeypatch.setattr(run, "run_turn", lambda s, c: 1 / 0 if "bomba" in s.messages[0].text else real(s, c))
    chat.says("bomba")
    for minute in (1, 2, 3):
        with later(minutes=minute):
            chat.sweep()
    assert (chat.sent, chat.lead.handoff_reason, chat.lead.reply_due_at) == ([], "crashed", None)
    assert chat.lead.waiting_since
    assert chat.says("Oi?")


def test_a_failing_model_falls_back_says_why_and_opens_the_circuit_breaker(chat, model):
    model.failing = error(500)
    chat.says("Oi", "Sou a Bia", "quero um sofá")
    calls = len(model.asked)
    chat.says("o meu está rasgado")
    assert (len(model.asked), len(chat.sent)) == (calls, 4)
    assert all(turn.mode == "guided" and turn.fallback_reason for turn in Turn.objects.all())
    assert Alert.objects.filter(key="model").exists()
    model.failing = None
    chat.sweep()
    calls = len(model.asked)
    chat.says("certo")
    assert len(model.asked) > calls
    assert not Alert.objects.filter(key="model").exists()


def test_another_bot_is_answered_up_to_the_cap_and_again_after_a_hand_back(chat, staff_user):
    chat.change(chat.business, max_replies_per_hour=3)
    chat.says(*["Olá, bom dia!"] * 6)
    assert (len(chat.sent), chat.lead.handled_by, chat.lead.handoff_reason) == (3, "waiting", "too_many_replies")
    handoff.hand_back(chat.lead, by=staff_user)
    assert chat.says("Oi, sou a Bia")


def test_while_paused_staff_see_the_lead_and_afterwards_it_is_answered(chat):
    business_controls.set_paused(chat.business, True)
    assert chat.says("Oi") == ""
    assert chat.lead.waiting_since
    business_controls.set_paused(chat.business, False)
    chat.sweep()
    assert (len(chat.sent), chat.lead.waiting_since) == (1, None)


def test_a_number_that_is_not_live_answers_only_test_phones(chat):
    chat.change(chat.channel, live=False, test_phones=["+5531990000102"])
    assert chat.says("Oi") == ""
    assert chat.lead.waiting_since
    assert chat.says("Oi", phone="553190000102")
    assert Lead.objects.get(phone="+5531990000102").is_test


@pytest.mark.parametrize(("kind", "replies"), [("ignored", 0), ("customer", 2)])
def test_a_customer_is_answered_outside_the_funnel_and_an_ignored_contact_not_at_all(chat, staff_user, kind, replies):
    staff.set_kind(staff.create_lead(chat.business, phone=chat.phone, by=staff_user), kind, by=staff_user)
    chat.says("Oi", "Quanto custa?")
    assert (len(chat.sent), chat.lead.stage_changes.count(), chat.lead.waiting_since) == (replies, 0, None)


@pytest.mark.parametrize(
    ("edited", "name"), [(None, "Ana Teixeira"), ("Oi, tudo bem?", "Ana Teixeira"), ("Olá, sou a Bia", "Bia")]
)
def test_a_value_goes_with_the_words_it_came_from(chat, edited, name):
    chat.says("Oi, sou a Bia", id="FIRST")
    change = {"type": "MESSAGE_EDIT", "editedMessage": {"conversation": edited}} if edited else {"type": "REVOKE"}
    chat.deliver(chat.server.body("messages.edited", {"key": {"id": "FIRST"}, **change}))
    assert (chat.lead.name, "name" in chat.lead.profile) == (name, name == "Bia")
