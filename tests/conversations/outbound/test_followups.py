from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import timezone

from conversations.crm import business_controls, handoff, staff
from conversations.crm.merge import merge_leads
from conversations.models import FollowUp
from conversations.outbound import followups
from leads.models import Lead
from tests.standins.evolution import NOT_ON_WHATSAPP

TUESDAY_TEN = datetime(2026, 12, 1, 10, tzinfo=ZoneInfo("America/Sao_Paulo"))
STEPS = [{"after_hours": 2}, {"after_hours": 24, "message": "Ainda quer o sofá?"}]


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(TUESDAY_TEN.timestamp()) as traveller:
        yield traveller


def wait(chat, clock, hours):
    """What was sent meanwhile."""
    before = len(chat.sent)
    clock.shift(timedelta(hours=hours, seconds=5))
    chat.sweep()
    chat.sweep()
    return chat.sent[before:]


def test_a_silent_lead_gets_each_step_is_lost_and_reopens_by_writing(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi, sou a Bia")
    assert wait(chat, clock, 1) == []
    assert len(wait(chat, clock, 1)) == 1
    assert wait(chat, clock, 24) == ["Ainda quer o sofá?"]
    assert (wait(chat, clock, 48), chat.lead.outcome, chat.lead.cycles.get().reason) == ([], "lost", "unresponsive")
    assert chat.says("oi")
    assert (chat.lead.outcome, chat.lead.cycle) == ("open", 2)


@pytest.mark.parametrize(
    "event",
    [
        lambda chat, user: handoff.take_over(chat.lead, by=user),
        lambda chat, user: chat.says("Eu assumo", from_me=True),
        lambda chat, user: staff.set_outcome(chat.lead, "won", by=user),
        lambda chat, user: staff.set_kind(chat.lead, "customer", by=user),
        lambda chat, user: chat.says("não me mande mais mensagens"),
        lambda chat, user: chat.says("quero falar com um atendente"),
    ],
    ids=["take-over", "seller", "outcome", "customer", "opt-out", "hand-off"],
)
def test_what_cancels_a_follow_up(chat, clock, staff_user, event):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi")
    event(chat, staff_user)
    assert not FollowUp.objects.exists()
    assert wait(chat, clock, 3) == []


def test_a_reply_starts_the_wait_again(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi")
    wait(chat, clock, 1.5)
    chat.says("Sou a Bia")
    assert wait(chat, clock, 1) == []
    assert FollowUp.objects.get().step == 0


def test_quiet_hours_hold_in_the_businesss_time_zone(chat, clock):
    chat.playbook(follow_ups=[{"after_hours": 12}])
    chat.says("Oi")
    assert wait(chat, clock, 12) == []
    assert FollowUp.objects.get().due_at == TUESDAY_TEN.replace(day=2, hour=8)
    assert len(wait(chat, clock, 10)) == 1


def test_a_day_that_the_lead_names_becomes_the_follow_up_and_survives_a_thank_you(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi, sou a Bia", "me chama sexta", "obrigada")
    assert chat.business.local_time(FollowUp.objects.get().due_at).date().isoformat() == "2026-12-04"
    assert wait(chat, clock, 48) == []
    assert len(wait(chat, clock, 30)) == 1


@pytest.mark.parametrize("template", ["retomar", ""])
def test_outside_metas_window_it_uses_a_template_or_asks_staff(cloud_chat, clock, template):
    cloud_chat.playbook(follow_ups=[{"after_hours": 25, "template": template}])
    cloud_chat.says("Oi")
    cloud_chat.server.window_open = False
    wait(cloud_chat, clock, 25)
    assert [sent.body["template"]["name"] for sent in cloud_chat.server.sent[1:]] == [template] * bool(template)
    assert cloud_chat.lead.handoff_reason == ("" if template else "window_closed")


def test_a_seller_schedules_one_in_a_chat_they_hold(chat, clock, staff_user):
    chat.says("Oi")
    handoff.take_over(chat.lead, by=staff_user)
    followups.schedule(chat.lead, timezone.now() + timedelta(hours=3), "E aí, decidiu?", by=staff_user)
    assert wait(chat, clock, 3) == ["E aí, decidiu?"]
    assert not FollowUp.objects.exists()


def test_a_paused_agent_follows_nobody_up(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi")
    business_controls.set_paused(chat.business, True)
    assert wait(chat, clock, 3) == []


def test_switching_follow_ups_off_loses_no_lead(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi")
    chat.playbook(follow_ups=[])
    assert (wait(chat, clock, 3), chat.lead.outcome, FollowUp.objects.count()) == ([], "open", 0)


def test_a_number_switched_back_to_testing_follows_nobody_up(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi")
    chat.change(chat.channel, live=False)
    assert [wait(chat, clock, hours) for hours in (2, 24, 48)] == [[], [], []]
    assert (chat.lead.outcome, chat.lead.waiting_since) == ("open", None)


def test_a_lead_whose_reply_never_went_is_not_taken_for_silent(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.server.fail(NOT_ON_WHATSAPP)
    chat.says("Oi")
    assert [wait(chat, clock, hours) for hours in (2, 24, 48)] == [[], [], []]
    assert chat.lead.outcome == "open"


def test_a_follow_up_waits_while_the_reply_is_held(chat, clock):
    chat.playbook(follow_ups=STEPS)
    chat.server.state = "close"
    chat.says("Oi")
    wait(chat, clock, 2)
    chat.server.state = "open"
    assert wait(chat, clock, 1) == [chat.outgoing[-1].text]
    assert [message.purpose for message in chat.outgoing] == ["reply", "reply"]  # the second is written afresh
    assert len(wait(chat, clock, STEPS[0]["after_hours"])) == 1


def test_a_closed_window_is_no_longer_shown_once_the_lead_writes_and_is_answered(cloud_chat, clock):
    cloud_chat.playbook(follow_ups=[{"after_hours": 25}])
    cloud_chat.says("Oi")
    wait(cloud_chat, clock, 25)
    assert cloud_chat.lead.waiting_since
    assert cloud_chat.says("Sou a Bia")
    assert (cloud_chat.lead.waiting_since, cloud_chat.lead.handoff_reason) == (None, "")


@pytest.mark.parametrize(("words", "silent_hours"), [("me chama sexta", 48), ("Sou a Bia", 1)])
def test_a_merge_keeps_a_promised_day_or_else_the_later_chats_follow_up(chat, clock, words, silent_hours):
    chat.playbook(follow_ups=STEPS)
    chat.says("Oi")
    wait(chat, clock, 1.5)
    chat.says("Oi", words, phone="100000000000101@lid")
    merge_leads(chat.lead, Lead.objects.get(phone=""))
    assert (wait(chat, clock, silent_hours), FollowUp.objects.count()) == ([], 1)
