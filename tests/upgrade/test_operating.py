"""An operator's scripts, files, bookmarks and queued tasks from the earlier release keep working."""

import json
import os
import subprocess
import sys
from io import StringIO

import pytest
import yaml
from celery import current_app
from django.core.management import get_commands, load_command_class

from tests.upgrade.release import BACKUP, FOLDER, command, lost, recorded, rows

COMMAND_LINES = [
    "up --host 0.0.0.0 --port 8080 --no-demo",
    "serve_embeddings --host 0.0.0.0 --port 8001",
    "doctor",
    "backup salesagent.zip",
    "restore salesagent.zip --replace",
    "load_demo",
    "load_business loja.yaml",
    "dump_business loja-aurora",
    "chat --business loja-aurora --json",
    "evaluate retrieval data --language pt-BR --json",
    "evaluate memory data --language en --json",
    "evaluate signals labelled.jsonl --language es --json",
    "evaluate scenarios",
    "evaluate scenarios mine --language pt-BR --json --transcripts",
    "changepassword admin",
    "drf_create_token marta",
]
# Each variable, a value for it, and what shows that the value reached the settings.
VARIABLES = {
    "DATABASE_URL": ("postgresql://crm:password@127.0.0.1:1/old_name", "'NAME': 'old_name'"),
    "DATABASE_PREPARE": ("1", ""),  # only has to be accepted
    "EMAIL_URL": ("smtp+tls://user:password@127.0.0.1:1?from=old@example.com", "FROM_EMAIL = 'old@example.com'"),
    "STORAGE_URL": ("s3://key:secret@old-bucket/folder?endpoint=http://127.0.0.1:1&region=auto", "'old-bucket'"),
    "RETENTION_DAYS": ("3731", "3731"),
}
PLAIN_VARIABLES = {
    "BROKER_URL": "redis://127.0.0.1:1/3",
    "PUBLIC_URL": "https://crm.example.com",
    **{name: f"old-{name}" for name in ("SECRET_KEY", "ENCRYPTION_KEY", "METRICS_TOKEN")},
    **{f"{of}_{part}": f"old-{of}-{part}" for of in ("LLM", "EMBEDDINGS", "SPEECH") for part in ("API_KEY", "MODEL")},
    **{f"{of}_BASE_URL": f"http://127.0.0.1:1/{of}" for of in ("LLM", "EMBEDDINGS", "SPEECH")},
}
CHAT_KEYS = {"reply", "stage", "outcome", "handled_by", "mode", "profile", "missing_fields", "signals", "node_trace"}


@pytest.mark.parametrize("line", COMMAND_LINES)
def test_each_command_takes_its_flags(line):
    name, *arguments = line.split()
    parser = load_command_class(get_commands()[name], name).create_parser("manage.py", name)
    assert parser.parse_known_args(arguments)[1] == []


def test_each_environment_variable_is_read(tmp_path):
    plain = PLAIN_VARIABLES | {"SALESAGENT_HOME": str(tmp_path)}
    variables = VARIABLES | {name: (value, f"'{value}'") for name, value in plain.items()}
    done = subprocess.run(
        [sys.executable, FOLDER.parents[2] / "manage.py", "diffsettings"],
        env=os.environ | {name: value for name, (value, _) in variables.items()},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert [name for name, (_, sign) in variables.items() if sign not in done.stdout] == [], done.stderr


def changes_in_the_dump():
    old = yaml.safe_load((FOLDER / "dumped-business.yaml").read_bytes())
    return lost(old, yaml.safe_load(command("dump_business", "loja-aurora")))


def test_the_restored_business_dumps_as_it_did_and_its_file_changes_nothing(restored):
    assert changes_in_the_dump() == []
    command("load_business", FOLDER / "business.yaml")
    assert changes_in_the_dump() == []


def test_the_business_file_and_then_its_dump_load_into_a_new_installation(db):
    for name in ("business.yaml", "dumped-business.yaml"):
        command("load_business", FOLDER / name)
        assert changes_in_the_dump() == []
    secrets = rows("conversations.Channel").filter(slug="aurora-meta").values_list("api_key", "webhook_secret")
    assert secrets.get() == ("cloud-token", "cloud-app-secret")


def test_chat_prints_the_same_keys(guided, monkeypatch):
    monkeypatch.setattr(sys, "stdin", StringIO("Oi\n/new\nQuanto custa o Plano Anual?\n"))
    turns = [json.loads(line) for line in command("chat", "--business", "demo", "--json").splitlines()]
    assert len(turns) == 2
    for turn in turns:
        assert turn.keys() >= {*CHAT_KEYS, "sources"}
        assert turn["reply"]
        assert all(step.keys() >= {"node", "ms"} for step in turn["node_trace"])


def test_a_saved_scenario_is_played(guided):
    report = json.loads(command("evaluate", "scenarios", FOLDER / "scenarios", "--json"))
    assert (report["scenarios"], report["turns"]) == (1, 6)


def test_the_backup_replaces_an_installation_of_today(restored, tmp_path):
    rows("leads.Business").filter(slug="loja-aurora").update(name="Since the backup")
    command("backup", tmp_path / "today.zip")
    for archive, name in ((BACKUP, "Loja Aurora"), (tmp_path / "today.zip", "Since the backup")):
        command("restore", archive, "--replace")
        assert rows("leads.Business").get(slug="loja-aurora").name == name


def test_each_admin_page_opens_at_its_old_address(desk):
    pages = {address: desk.get(address, follow=True) for address in recorded("surface")["pages"]}
    assert {address: page.status_code for address, page in pages.items() if page.status_code != 200} == {}
    # The admin sends whoever asks for a row that it cannot find, or who is not logged in, to one of these.
    turned_away = ("/admin/", "/admin/login/")
    assert [at for at, page in pages.items() if page.redirect_chain and page.request["PATH_INFO"] in turned_away] == []


def test_monitoring_answers_at_its_old_addresses(restored, client, settings):
    settings.METRICS_TOKEN = "old-token"
    assert client.get("/metrics", headers={"Authorization": "Bearer old-token"}).status_code == 200
    assert client.get("/healthz").status_code in (200, 503)  # no worker runs here


def test_each_task_that_may_lie_in_the_broker_runs(guided):
    current_app.loader.import_default_modules()
    tasks = recorded("surface")["tasks"]
    assert tasks.keys() - current_app.tasks.keys() == set()
    for name, ids in tasks.items():
        current_app.tasks[name](*[2] * ids)
