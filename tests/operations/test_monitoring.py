import socket
import threading
import uuid

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from prometheus_client.parser import text_string_to_metric_families
from rest_framework.authtoken.models import Token

from operations import counters, health
from salesagent import heartbeats
from salesagent.celery import app
from tests.standins.model import error
from tests.whatsapp_chat import later


@pytest.fixture(autouse=True)
def broker(servers, settings):
    settings.METRICS_TOKEN = "for prometheus"
    heartbeats.broker().delete(counters.KEY, *(f"salesagent:alive:{part}" for part in heartbeats.PARTS))


@pytest.fixture
def silent_port():
    """A server that accepts connections and never says a word."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]
    for probe in health._running.values():
        probe.exception()


def healthz(query=""):
    response = Client().get(f"/healthz{query}", headers={"Host": "10.0.0.7:8000"})
    return response.status_code, [part for part, state in response.json().items() if state != "ok"]


def scrape(token="for prometheus"):
    return Client().get("/metrics", headers={"Authorization": f"Bearer {token}"})


def figures():
    families = text_string_to_metric_families(scrape().text)
    samples = [sample for family in families for sample in family.samples]
    return {" ".join([s.name.removeprefix("salesagent_"), *sorted(s.labels.values())]): s.value for s in samples}


@pytest.mark.parametrize(("stopped", "named"), [("turns", "worker"), ("upkeep", "upkeep"), ("scheduler", "scheduler")])
def test_it_names_the_part_that_is_stopped(db, stopped, named):
    heartbeats.leave(*set(heartbeats.PARTS) - {stopped})
    assert healthz() == (503, [named])
    assert healthz("?only=database") == (200, [])
    assert healthz("?only=disk")[0] == 400
    heartbeats.leave(stopped)
    assert healthz() == (200, [])


def test_a_wrong_key_is_named(chat, settings):
    heartbeats.leave(*heartbeats.PARTS)
    assert healthz() == (200, [])
    settings.ENCRYPTION_KEY = "another"
    assert healthz() == (503, ["key"])


def test_a_broker_that_hangs_is_named(db, settings, silent_port):
    settings.CELERY_BROKER_URL = f"redis://127.0.0.1:{silent_port}/0"
    assert healthz() == (503, ["broker", "worker", "upkeep", "scheduler"])
    found = figures()
    assert (found["alive broker"], found["queue_length turns"]) == (0, 0)
    assert "tokens_total prompt" not in found


def test_a_database_that_hangs_is_named(db, monkeypatch, silent_port):
    heartbeats.leave(*heartbeats.PARTS)
    monkeypatch.setitem(connection.settings_dict, "HOST", "127.0.0.1")
    monkeypatch.setitem(connection.settings_dict, "PORT", silent_port)
    assert healthz() == (503, ["database", "key"])


def test_a_probe_that_never_ends_is_neither_waited_for_nor_started_again(monkeypatch):
    release, started = threading.Event(), []
    monkeypatch.setattr(health, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(health, "_database", lambda: started.append(1) or (release.wait() and set()))
    assert ["database" in healthz()[1] for _ in range(2)] == [True, True]
    release.set()
    assert started == [1]


def test_metrics_are_for_the_token_and_superusers(staff_user, settings):
    root = User.objects.create_superuser("root")
    tokens = ["for prometheus", Token.objects.create(user=root).key, Token.objects.create(user=staff_user).key, "ç\0"]
    assert [scrape(token).status_code for token in tokens] == [200, 200, 401, 401]
    settings.METRICS_TOKEN = ""
    assert scrape("").status_code == Client().get("/metrics").status_code == 401


def test_metrics_follow_a_conversation(chat, model):
    chat.says("Oi, sou a Ana")
    model.script(*[error(401)] * 3)
    chat.says("Quero aprender inglês")
    chat.writes("Tem alguém aí?")
    with later(minutes=2):
        found = figures()
        assert "Ana" not in scrape().text
    guided = chat.lead.turns.filter(mode="guided")
    assert found["turn_seconds_count guided"] == found["turn_seconds_bucket +Inf guided"] == len(guided)
    assert found["turn_seconds_sum guided"] == pytest.approx(sum(turn.milliseconds for turn in guided) / 1000)
    assert found["node_seconds_count read"] == 2
    assert found["fallbacks_total"] == chat.lead.turns.exclude(fallback_reason="").count() > 0
    assert found["tokens_total prompt"] == sum(turn.prompt_tokens for turn in chat.lead.turns.all()) > 0
    assert found["sends sent"] == len(chat.sent)
    assert found["queue_length turns"] == 1
    assert found["queue_age_seconds turns"] >= 120


def test_each_turn_is_counted_once_however_often_it_is_scraped(chat):
    chat.says("Oi")
    assert [figures()["turn_seconds_count guided"] for _ in range(2)] == [1, 1]
    with later(minutes=1):
        chat.says("Sou a Ana")
        assert figures()["turn_seconds_count guided"] == 2
    with later(minutes=2):
        assert figures()["turn_seconds_count guided"] == 2
    chat.lead.delete()
    with later(hours=1):
        assert figures()["turn_seconds_count guided"] == 2


def test_two_schedulers_send_a_sweep_once(tmp_path, monkeypatch):
    sent, name = [], uuid.uuid4().hex
    monkeypatch.setattr(heartbeats.SharedScheduler, "apply_async", lambda _, entry, **__: sent.append(entry.name))
    for machine in "ab":
        scheduler = heartbeats.SharedScheduler(app, schedule_filename=str(tmp_path / machine), lazy=True)
        scheduler.apply_entry(scheduler.Entry(name, "conversations.tasks.sweep", schedule=60, app=app))
    assert sent == [name]
