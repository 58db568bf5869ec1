import io
import logging
import warnings

import pytest
from django.conf import settings as django_settings
from django.db import connection
from django.test import Client
from django.utils.module_loading import import_string
from pydantic import TypeAdapter

from conversations import tasks
from conversations.inbound import store
from conversations.outbound import send
from conversations.turn import run
from operations import health

PRIVATE = "meu segredo"


@pytest.fixture
def log(caplog):
    """What the configured formatter prints."""
    line = django_settings.LOGGING["formatters"]["line"]
    handler = logging.StreamHandler(printed := io.StringIO())
    handler.setFormatter(import_string(line["class"])(line["format"]))
    caplog.set_level(logging.INFO, "conversations")
    logging.root.addHandler(handler)
    yield printed.getvalue
    logging.root.removeHandler(handler)


def in_the_database(*_):
    with connection.cursor() as cursor:
        cursor.execute("SELECT %s::int", [PRIVATE])


def in_pydantic(*_):
    TypeAdapter(int).validate_python(PRIVATE)


def in_python(*_):
    try:
        {}[PRIVATE]
    except KeyError as error:
        raise ValueError(PRIVATE) from error


def test_a_turn_is_logged_by_its_ids(chat, log):
    chat.writes(PRIVATE)
    run.answer(chat.lead.pk)
    assert f"Lead {chat.lead.pk}, turn {chat.lead.turns.get().pk}" in log()
    assert "segredo" not in log()


@pytest.mark.parametrize(
    ("crash", "named"), [(in_the_database, "22P02"), (in_pydantic, "ValidationError"), (in_python, "KeyError")]
)
def test_a_crash_shows_where_and_what_kind_but_no_value(chat, log, monkeypatch, caplog, crash, named):
    monkeypatch.setattr(run, "run_turn", crash)
    monkeypatch.setattr(send, "deliver", crash)
    chat.writes("Oi")
    run.answer(chat.lead.pk)
    tasks.deliver.apply([7])
    monkeypatch.setattr(store, "store", crash)
    chat.writes("Oi de novo")
    assert "segredo" in caplog.text  # as Python's own formatter has it
    assert "segredo" not in log()
    assert f"lead {chat.lead.pk} crashed" in log()
    assert "Task conversations.tasks.deliver[7]" in log()
    assert log().count(named) >= 3
    assert crash.__name__ in log()


def test_a_request_is_logged_by_its_route(chat, log):
    client = Client(enforce_csrf_checks=True)
    for path in (
        "/segredo",
        "/webhook/segredo/",
        "/webhook/aurora/?token=segredo",
        "/admin/segredo/",
        "/api/v1/segredo/",
    ):
        assert client.post(path).status_code >= 400
    assert "Unauthorized: /webhook/<slug:slug>/ slug=aurora" in log()
    assert "segredo" not in log()


def test_a_warning_is_logged_by_its_place(log):
    logging.getLogger("py.warnings").warning(warnings.formatwarning(PRIVATE, UserWarning, "main.py", 3))
    assert log().endswith("main.py:3: UserWarning\n")


def test_a_failed_health_check_is_no_error_since_every_start_has_some(log, monkeypatch):
    monkeypatch.setattr(health, "parts_up", set)
    assert (Client().get("/healthz").status_code, log()) == (503, "")
