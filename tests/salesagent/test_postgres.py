import pytest
from django.db import connection
from django.db.backends.signals import connection_created
from django.db.utils import ConnectionHandler

from salesagent.settings.environment import database


@pytest.mark.parametrize(("asked", "kept"), [("", 0), ("1", 1)])
def test_a_repeated_statement_stays_prepared_only_when_asked(db, monkeypatch, asked, kept):
    monkeypatch.setenv("DATABASE_PREPARE", asked)
    monkeypatch.setattr(connection_created, "receivers", [])  # They expect an alias from the settings.
    options = connection.settings_dict | {"OPTIONS": database("postgres:///crm")["OPTIONS"] | {"pool": False}}
    other = ConnectionHandler({"default": {}, "other": options})["other"]
    with other.cursor() as cursor:
        assert [cursor.execute("SELECT %s::int + 1", [n]).fetchone() for n in range(9)] == [(n + 1,) for n in range(9)]
        assert cursor.execute("SELECT count(*) FROM pg_prepared_statements").fetchone() == (kept,)
    other.close()
