"""A backup of the earlier release opens whole, and its leads and staff carry on."""

import json
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.test import Client
from django.utils.html import escape

from tests.upgrade.release import BACKUP, PASSWORD, lead_named, lost, recorded, rows
from tests.whatsapp_chat import later

STAGES = ["qualify", "understand", "present", "objection", "close"]


def test_every_row_is_there_with_its_values(restored):
    old, new = {}, {}
    for label, (columns, *values) in recorded("rows").items():
        old[label] = {row[0]: dict(zip(columns, row, strict=True)) for row in values}
        new[label] = {row["id"]: json.loads(json.dumps(row, default=str)) for row in rows(label).values(*columns)}
    # What was waiting may have been done after the backup, so `restore` leaves it to staff.
    for message in old["conversations.Message"].values():
        if message["status"] == "queued":
            message["status"] = "unknown"
            del message["error"]
        elif message["status"] == "pending":
            message["status"] = "received"
            for column in ("handled_by", "handoff_reason", "briefing", "waiting_since", "owner_id"):
                del old["leads.Lead"][message["lead_id"]][column]
    for member in old["leads.Member"].values():
        del member["last_assigned_at"]
    assert lost(old, new) == []
    assert all(old.values())


def test_files_and_vectors_are_kept(restored):
    with ZipFile(BACKUP) as archive:
        files = {name[6:]: archive.read(name) for name in archive.namelist() if name.startswith("files/")}
    assert len(files) == 5
    for name, content in files.items():
        with default_storage.open(name) as file:
            assert file.read() == content
    assert rows("knowledge.Passage").exclude(vector=None).count() == 36
    assert not rows("memory.Entry").filter(lead=lead_named("Fábio"), vector=None).exists()


def test_the_agent_answers_a_lead_at_each_stage_and_on_each_channel(chat_of, guided):
    for name in ("Davi", "Elisa", "Fábio", "Gabi", "Lia", "Íris"):
        before, chat = lead_named(name), chat_of(name)
        profile = before.profile
        assert chat.says("Qual é a garantia?", name=name), name
        after = lead_named(name)
        assert (after.outcome, after.handled_by, after.cycle) == ("open", "agent", before.cycle), name
        assert after.profile.items() >= profile.items()
        assert STAGES.index(after.stage) >= min(STAGES.index(before.stage), STAGES.index("present")), name


def test_the_model_is_called_with_the_stored_key_and_knows_the_earlier_chat(chat_of, model_server):
    assert chat_of("Fábio").says("Qual é a garantia?", name="Fábio")
    assert model_server.asked[0].body["model"] == "example/old-model"
    assert any("E a cadeira, tem garantia?" in asked.text for asked in model_server.asked)


def test_a_sellers_chat_and_an_opt_out_still_silence_the_agent(chat_of, guided):
    assert chat_of("Hugo").says("Quanto custa o sofá?", name="Hugo") == ""
    assert chat_of("João").says("Hum", name="João") == ""


def test_follow_ups_go_when_due_and_the_queued_send_does_not(chat_of, guided, evolution):
    chat = chat_of("Davi")
    chat.sweep()
    assert chat.sent == []
    with later(hours=4, minutes=1):
        chat.sweep()
    assert len([sent for sent in evolution.sent if chat.phone in sent.address]) == 1
    assert lead_named("Mia").messages.get(author="agent", purpose="reply").status == "unknown"
    assert lead_named("Nuno").waiting_since is not None


def test_an_early_event_finds_its_message(chat_of):
    chat_of("Davi").writes("Moro em Recife", id="LATE-MESSAGE", name="Davi")
    assert rows("conversations.Message").get(provider_id="LATE-MESSAGE").reaction == "👍"


def test_old_traces_open(desk):
    turns = rows("conversations.Turn").filter(lead__in=[lead_named(name) for name in ("Gabi", "Carla", "Hugo", "João")])
    shown = ""
    for turn in turns:
        page = desk.get(f"/admin/inbox/why/{turn.pk}/", follow=True)
        assert page.status_code == 200
        assert escape(turn.reply) in page.text
        shown += page.text
    assert "O Sofá Lisboa sai por R$ 1.234 só hoje." in shown  # the blocked draft


def test_old_turns_can_be_replayed(desk, chat_of, guided):
    assert desk.post("/admin/playbook/replays/start/", {"count": 10}).status_code == 302
    chat_of("Davi").work()
    changes = rows("conversations.Replay").latest("pk").retakes.values_list("change", flat=True)
    assert len(changes) == 10
    assert not {"", "failed"} & set(changes)


def test_staff_log_in_and_the_invitation_is_still_open(restored, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    assert Client().post("/admin/login/", {"username": "sergio", "password": PASSWORD}).status_code == 302
    chosen = dict.fromkeys(["new_password1", "new_password2"], "a password of her own")
    assert Client().post(recorded("surface")["invitation"], chosen).status_code == 302
    assert rows("auth.User").get(email="ines@example.com").has_usable_password()


@pytest.mark.parametrize(
    ("new", "faults"),
    [
        ({"a": [{"b": 1, "c": 2}], "d": 3}, []),
        ({"a": [{"b": 2}]}, ["/a/0/b was 1 and is 2"]),
        ({"a": [{}]}, ["/a/0/b is gone"]),
        ({"a": []}, ["/a was [{'b': 1}] and is []"]),
    ],
)
def test_the_comparison_allows_only_additions(new, faults):
    assert lost({"a": [{"b": 1}]}, new) == faults


def test_every_past_win_is_a_sale(restored):
    columns = ("lead", "at", "amount")
    wins = rows("leads.Cycle").filter(outcome="won", lead__is_test=False).values_list(*columns)
    assert wins and sorted(rows("sales.Sale").values_list(*columns)) == sorted(wins)
