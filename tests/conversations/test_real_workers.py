"""The races that running tasks in line cannot show: two worker processes, and a real broker."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from django.db import connections

from conversations import tasks
from conversations.crm import handoff
from conversations.models import Message, Turn
from leads.models import Lead
from salesagent.celery import app
from salesagent.local.process import wait_until
from tests.standins.model import ModelStandIn

pytestmark = pytest.mark.broker
PATIENCE = 90


@contextmanager
def process(module, *arguments, **options):
    child = subprocess.Popen([sys.executable, "-m", module, *arguments], **options)
    try:
        yield child
    finally:
        child.kill()
        child.wait()


@pytest.fixture(scope="module")
def model():
    with ModelStandIn() as server:
        yield server


@pytest.fixture(scope="module")
def workers(model, process_environment):
    """They take seconds to start, so the tests share them."""
    environment = process_environment | {"LLM_BASE_URL": model.base_url, "LLM_API_KEY": model.api_key}
    app.control.purge()
    with ExitStack() as stack:
        for name in ("one", "two"):
            options = f"--app=salesagent --quiet worker -Q turns -n {name} --pool=threads -c 4 --without-mingle"
            stack.enter_context(process("celery", *options.split(), env=environment))
        assert wait_until(lambda: len(app.control.ping(timeout=0.5, limit=2)) == 2, PATIENCE)
        yield


def wait_until_idle():
    busy = Message.objects.filter(status__in=["pending", "queued", "sending"])
    assert wait_until(lambda: not busy.exists(), PATIENCE)


def test_repeated_deliveries_and_bursts_get_one_reply(chat, workers):
    body = chat.server.text_body("Oi")
    for _ in range(3):
        chat.deliver(body)
    wait_until_idle()
    chat.deliver(body)
    wait_until_idle()
    assert len(chat.sent) == 1

    chat.change(chat.business, reply_delay_seconds=2)
    for text in ("bom dia", "sou a Bia", "quero um sofá"):
        chat.writes(text)
    wait_until_idle()
    assert len(chat.sent) == 2
    assert Turn.objects.latest("pk").messages.filter(author="lead").count() == 3


def test_two_workers_never_answer_one_lead_twice_or_out_of_order(chat, workers):
    phones = [f"55119000003{number:02}" for number in range(6)]

    def talk(phone):
        for text in ("Oi", "sou a Bia", "quero um sofá", "o meu rasgou"):
            chat.writes(text, phone=phone)
            lead_id = Lead.objects.get(phone=f"+{phone}").pk
            for _ in range(3):
                tasks.answer.delay(lead_id)
                tasks.sweep.delay()
            wait_until(lambda: Turn.objects.filter(lead=lead_id).exists(), PATIENCE)  # noqa: B023
        connections.close_all()

    threads = [threading.Thread(target=talk, args=[phone]) for phone in phones]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    wait_until_idle()

    for phone in phones:
        lead = Lead.objects.get(phone=f"+{phone}")
        turns = list(lead.turns.filter(dropped=False).order_by("pk"))
        answered = [m.turn_id for m in lead.messages.filter(author="lead").order_by("pk")]
        assert (len(answered), answered) == (4, sorted(answered))
        assert set(answered) == {turn.pk for turn in turns}
        assert [sent.text for sent in chat.server.sent if phone in sent.address] == [turn.reply for turn in turns]


def test_a_take_over_during_generation_sends_nothing(chat, model, workers, staff_user):
    model.while_thinking(lambda: handoff.take_over(chat.lead, by=staff_user))
    chat.writes("Oi")
    wait_until_idle()
    assert (chat.sent, chat.outgoing) == ([], [])
    assert Turn.objects.filter(dropped=True).exclude(reply="").exists()


def test_a_message_stored_while_the_broker_is_down_is_answered_afterwards(chat, workers, process_environment, tmp_path):
    cut_off = process_environment | {"BROKER_URL": f"redis+socket://{tmp_path}/gone.sock"}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url, number = f"http://127.0.0.1:{listener.getsockname()[1]}/webhook/aurora/", listener.fileno()
        options = ["salesagent.wsgi", f"--bind=fd://{number}", "--no-control-socket"]
        with process("gunicorn", *options, env=cut_off, pass_fds=[number]) as web:
            body = json.dumps(chat.server.text_body("Oi"))
            assert httpx.post(url, content=body, headers=chat.server.headers(), timeout=PATIENCE).status_code == 200
            web.terminate()
            web.wait(PATIENCE)
    assert (Message.objects.get().status, chat.sent) == ("pending", [])
    tasks.sweep.delay()
    wait_until_idle()
    assert len(chat.sent) == 1
