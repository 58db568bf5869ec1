"""A bad afternoon at the provider: every lead is answered or staff are told, and nothing goes twice or at night."""

import threading
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.core import mail
from django.utils import timezone

from conversations import tasks
from conversations.channels import connecting
from conversations.crm import business_controls, replies
from conversations.models import Channel, FollowUp, Notice
from conversations.outbound import followups, lanes, outbox
from conversations.turn import run
from leads.models import Alert, Lead, Member
from tests.chats import url
from tests.staff import client_of, hire
from tests.standins import evolution
from tests.standins.scripted import HANG
from tests.standins.server import Response

BAD_GATEWAY = Response("Bad Gateway", 502)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 12, 1, 14, tzinfo=ZoneInfo("America/Sao_Paulo")).timestamp()) as traveller:
        yield traveller


@pytest.fixture
def wait(chat, clock):
    def wait(times=1, **each):
        for _ in range(times):
            clock.shift(timedelta(**each))
            tasks.announce()
            chat.sweep()

    return wait


@pytest.fixture
def manager(chat, settings):
    settings.EMAIL_URL = "smtp://localhost"
    return hire(chat.business, "marta", "manager")


def shown(chat):
    return Channel.objects.get(pk=chat.channel.pk).shown_state


@pytest.mark.parametrize("trouble", ["port closed", "503", "Connection Closed"])
def test_an_outage_holds_replies_alerts_once_and_they_go_on_its_return(chat, wait, manager, trouble):
    if trouble == "port closed":
        chat.server.stop()
    chat.server.fail({"503": evolution.BUSY}.get(trouble, evolution.DISCONNECTED), times=999)
    chat.says("Oi")
    wait(18, minutes=1)
    assert (shown(chat) != "connected", chat.statuses, len(mail.outbox)) == (True, ["queued"], 1)
    chat.server._faults.clear()
    if trouble == "port closed":
        chat.server.start()
    wait(3, minutes=1)
    assert (shown(chat), len(chat.sent), len(mail.outbox), Alert.objects.count()) == ("connected", 1, 1, 0)


def test_a_gateway_that_is_down_is_noticed_with_nothing_to_send(chat, wait, manager):
    chat.server.stop()
    wait(4, minutes=1)
    assert (shown(chat), len(mail.outbox)) == ("unreachable", 1)


def test_stale_replies_give_way_to_one_fresh_turn(chat, wait):
    chat.server.stop()
    chat.says("Oi", "Vocês abrem sábado?")
    chat.server.start()
    wait(2, hours=2)
    assert (chat.statuses, len(chat.sent)) == (["cancelled", "cancelled", "sent"], 1)
    assert chat.outgoing[-1].turn.messages.filter(author="lead").count() == 2


def test_a_send_lost_at_a_proxy_goes_again_once_history_shows_that_it_did_not(chat, wait):
    chat.server.fail(BAD_GATEWAY)
    chat.says("Oi", "Sou a Bia")
    assert chat.sent == []
    wait(2, seconds=21)
    assert (chat.sent, chat.lead.waiting_since) == ([message.text for message in chat.outgoing], None)


@pytest.mark.parametrize("doubt", ["twice", "no history", "its own failure"])
def test_a_send_that_stays_in_doubt_goes_to_staff_and_no_follow_up_comes(chat, wait, manager, doubt):
    chat.playbook(follow_ups=[{"after_hours": 1}])
    chat.server.fail(
        evolution.DATABASE_DOWN if doubt == "its own failure" else BAD_GATEWAY, times=1 + (doubt == "twice")
    )
    chat.server.fail(evolution.CRASHED, times=99 * (doubt == "no history"), on="history")
    chat.says("Oi")
    wait(5, seconds=40)
    assert (chat.lead.handoff_reason, len(mail.outbox)) == ("undelivered", 1)
    wait(2, hours=1)
    assert chat.sent == []
    replies.retry_message(chat.outgoing[0], by=manager)
    chat.work()
    assert (len(chat.sent), chat.lead.waiting_since) == (1, None)


def test_one_businesss_sends_take_only_its_own_lanes(monkeypatch):
    monkeypatch.setattr(lanes, "WIDTH", 1)
    begun, freed, done = threading.Event(), threading.Event(), []

    def send(pk):
        if pk == 1:
            begun.set()
            freed.wait(30)
        done.append(pk)

    (hanging := threading.Thread(target=lanes.run, args=(7, 1, send))).start()
    begun.wait(30)
    lanes.run(7, 2, send)
    lanes.run(8, 3, send)
    assert done == [3]
    freed.set()
    hanging.join()
    assert done == [3, 1, 2]


def test_queued_follow_ups_wait_out_the_night_and_trickle_behind_replies(chat, wait):
    chat.playbook(follow_ups=[{"after_hours": 1, "message": "Ainda quer?"}])
    for number in range(4):
        chat.says("Oi", phone=f"551190000040{number}")
    chat.server.state = "close"
    wait(hours=2)
    wait(hours=11, minutes=24)
    chat.server.state = "open"
    wait(2, seconds=30)
    assert chat.says("Boa noite", phone="5511900000400")
    assert "Ainda quer?" not in chat.sent
    counts = []
    for pause in (5 * 3600, 1, 13, 13, 13):
        wait(seconds=pause)
        counts.append(chat.sent.count("Ainda quer?"))
    assert counts == [1, 1, 2, 3, 4]


def test_a_sellers_old_message_and_a_long_overdue_follow_up_are_held_for_staff(chat, wait, manager):
    chat.says("Oi")
    chat.says("Oi", phone="5511900000400")
    other = Lead.objects.last()
    FollowUp.objects.create(business=chat.business, lead=other, due_at=timezone.now() - timedelta(days=60))
    chat.server.state = "close"
    replies.send_message(chat.lead, "Fica R$ 90 só hoje", by=manager)
    chat.work()
    chat.server.state = "open"
    wait(2, days=10)
    other.refresh_from_db()
    assert (len(chat.sent), other.handoff_reason, bool(chat.lead.waiting_since)) == (2, "follow_up_late", True)
    assert (chat.outgoing[-1].status, chat.outgoing[-1].error) == ("failed", outbox.TOO_OLD)


def test_a_model_that_hangs_is_waited_for_once_and_comes_back_by_a_test(chat, wait, model, settings):
    settings.LLM_TIMEOUT_SECONDS, model.failing = 0.3, HANG
    chat.says("Oi", "alô?")
    assert (len(chat.sent), len(model.requests), Alert.objects.count()) == (2, 1, 1)
    wait(3, minutes=1)
    asked = len(model.requests)
    assert chat.says("Tem alguém aí?")
    assert len(model.requests) == asked
    settings.LLM_TIMEOUT_SECONDS, model.failing = 20, None
    wait(seconds=30)
    chat.says("Oi?")
    assert (chat.lead.turns.last().mode, Alert.objects.count()) == ("model", 0)


def test_a_worker_that_is_stopped_frees_its_leads(chat, model, monkeypatch):
    monkeypatch.setattr(run, "_stopping", stopping := threading.Event())
    model.while_thinking(tasks.leave_worker)
    assert (chat.says("Oi"), chat.lead.lease_token) == ("", None)
    stopping.clear()
    chat.sweep()
    assert len(chat.sent) == 1


def test_an_opt_out_during_a_pause_is_honoured_however_long_the_pause(chat, wait, manager):
    chat.says("Oi")
    followups.schedule(chat.lead, timezone.now() + timedelta(days=1), "E aí?", by=manager)
    business_controls.set_paused(chat.business, True)
    chat.says("não me mande mais mensagens")
    wait(days=2)
    business_controls.set_paused(chat.business, False)
    wait(2, minutes=1)
    assert (len(chat.sent), bool(chat.lead.opted_out_at)) == (1, True)


def test_an_opt_out_at_the_head_of_a_burst_is_honoured(chat):
    for text in ["pare de me mandar mensagens", *(f"quanto custa o item {number}?" for number in range(29))]:
        chat.writes(text)
    chat.work()
    assert ([message.purpose for message in chat.outgoing], bool(chat.lead.opted_out_at)) == (
        ["opt_out_confirmation"],
        True,
    )


def test_a_passing_close_is_a_reconnection_and_a_lasting_one_gets_a_code(chat, clock):
    chat.server.state = "close"
    assert (connecting.pairing_code(chat.channel), chat.channel.state, Alert.objects.count()) == (None, "connecting", 0)
    assert not any("instance/connect/" in request.path for request in chat.server.requests)
    clock.shift(30)
    assert connecting.pairing_code(chat.channel) == evolution.QR_CODE


def test_an_alert_that_the_only_number_cannot_carry_is_warned_of_and_goes_another_way(chat, wait, manager, settings):
    Member.objects.update(alert_by_email=False, alert_by_whatsapp=True, phone="+5511900000999")
    client, settings.EMAIL_URL = client_of(manager), ""
    assert "only number goes down" in client.get(url("my_alerts")).text
    settings.EMAIL_URL = "smtp://localhost"
    assert "only number goes down" not in client.get(url("numbers")).text
    chat.deliver(chat.server.body("connection.update", {"state": "close"}))
    chat.server.state = "close"
    wait(4, minutes=1)
    assert ([letter.to for letter in mail.outbox], Notice.objects.count()) == ([[manager.email]], 2)
    assert "aurora" in client.get(url("needs")).json()["needs"][0]["text"]


def test_a_turn_under_way_does_not_undo_an_opt_out_at_another_number(chat, cloud_chat, model):
    cloud_chat.change(cloud_chat.channel, live=False)
    model.while_thinking(lambda: cloud_chat.writes("SAIR", phone=chat.phone))
    assert chat.says("Oi") == ""
    assert chat.lead.opted_out_at
