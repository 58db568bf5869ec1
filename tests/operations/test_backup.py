"""Backups are made of the tests' database, and restored by `manage.py` into a home with its own servers and keys."""

import json
import zipfile

import pytest
from django.core.management import call_command
from django.db import connection

from conversations.crm import business_controls, replies
from conversations.models import FollowUp, Message
from conversations.outbound import followups
from knowledge.documents import add_document
from knowledge.models import Document
from leads.models import Business, Lead
from operations import dumps
from operations.backup import back_up
from operations.restore import restore
from salesagent.local import preparation
from salesagent.local.home import Home, StartupError
from salesagent.local.sharing import sole_owner
from tests.salesagent.local.conftest import home, manage  # noqa: F401
from tests.standins.evolution import error
from tests.whatsapp_chat import later

LOOK = """
import json
print(json.dumps({
    "businesses": [business.slug for business in Business.objects.all()],
    "key": Channel.objects.get().api_key,
    "file": Document.objects.get().file.read().decode(),
    "vectors": Passage.objects.exclude(vector=None).count(),
    "statuses": [message.status for message in Message.objects.order_by("pk")],
    "for_staff": Lead.objects.get().waiting_since is not None,
    "due": Lead.objects.get().reply_due_at is not None,
}))"""
GUIDE = "# Horários\n\nAbrimos aos sábados, das 9h às 13h."


@pytest.fixture
def shop(chat):
    add_document(chat.business, "guia.md", GUIDE.encode())
    chat.work()
    return chat


@pytest.fixture
def archive(shop, tmp_path):
    back_up(tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def rewrite(archive, name, change):
    with zipfile.ZipFile(archive) as old:
        members = {member: old.read(member) for member in old.namelist()}
    members[name] = change(members[name])
    with zipfile.ZipFile(archive, "w") as new:
        for member, content in members.items():
            new.writestr(member, content)


def files(settings):
    return sorted(path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file())


def test_a_business_moves_to_a_new_machine_with_another_key(shop, manage, tmp_path, monkeypatch):  # noqa: F811
    shop.writes("Oi")
    shop.work(only="answer")
    shop.writes("Abre sábado?")
    before = list(Message.objects.order_by("pk").values_list("status", flat=True))
    assert {"queued", "pending"} <= set(before)

    def dump_while_someone_writes(*arguments, dump=dumps.dump):
        with preparation.connect() as other:
            other.execute("UPDATE leads_business SET slug = 'renamed-meanwhile'")
        dump(*arguments)

    monkeypatch.setattr(dumps, "dump", dump_while_someone_writes)
    call_command("backup", archive := tmp_path / "backup.zip")
    assert archive.stat().st_mode & 0o777 == 0o600

    printed, errors = manage("restore", archive).communicate(timeout=180)
    assert "left to staff" in printed, errors
    assert json.loads(manage("shell", "-v0", "-c", LOOK).communicate(timeout=120)[0]) == {
        "businesses": ["loja-aurora"],
        "key": shop.channel.api_key,
        "file": GUIDE,
        "vectors": 1,
        "statuses": [{"queued": "unknown", "pending": "received"}.get(status, status) for status in before],
        "for_staff": True,
        "due": False,
    }


def test_what_is_there_is_replaced_only_when_asked(shop, archive, settings):
    kept = files(settings)
    add_document(Business.objects.create(slug="newer", name="Newer"), "novo.md", b"Novo")
    with pytest.raises(StartupError, match="--replace"):
        restore(archive, replace=False)
    assert Business.objects.count() == 2
    restore(archive, replace=True)
    assert (Business.objects.get().slug, files(settings)) == ("loja-aurora", kept)


def flip_a_byte(archive):
    content = bytearray(archive.read_bytes())
    content[len(content) // 2] ^= 1
    archive.write_bytes(content)


def in_manifest(**changes):
    return lambda archive: rewrite(archive, "manifest.json", lambda old: json.dumps(json.loads(old) | changes))


DAMAGE = [
    (flip_a_byte, "damaged"),
    (lambda archive: archive.write_bytes(archive.read_bytes()[:-200]), "damaged"),
    (lambda archive: archive.write_text("slug: loja"), "not a SalesAgent backup"),
    (lambda archive: archive.unlink(), "Cannot read"),
    (in_manifest(files=["documents/absent"]), "damaged"),
    (in_manifest(migrations=[["leads", "9999_later"]]), "newer SalesAgent"),
    (lambda archive: rewrite(archive, "database.dump", lambda old: old[:-500]), "pg_restore failed"),
]


def test_a_damaged_archive_harms_nothing(shop, archive, settings):
    sound, kept = archive.read_bytes(), files(settings)
    shop.change(shop.business, name="Since the backup")
    for damage, words in DAMAGE:
        archive.write_bytes(sound)
        damage(archive)
        with pytest.raises(StartupError, match=words):
            restore(archive, replace=True)
        assert (Business.objects.get().name, files(settings)) == ("Since the backup", kept)


def test_a_load_that_fails_at_its_end_is_undone(shop, archive, settings, monkeypatch):
    def ending_badly(dumped, script, to_script=dumps.to_script):
        to_script(dumped, script)
        script.write_text(script.read_text() + "SELECT 1 / 0;")

    monkeypatch.setattr(dumps, "to_script", ending_badly)
    Document.objects.get().delete()
    with pytest.raises(StartupError, match="division by zero"):
        restore(archive, replace=True)
    assert (Document.objects.count(), files(settings)) == (0, [])


def test_nothing_starts_on_an_interrupted_restore_until_it_is_run_again(shop, tmp_path, monkeypatch):
    shop.playbook(follow_ups=[{"after_hours": 1}])
    shop.says("Oi")
    assert FollowUp.objects.update(due_at="2020-01-01T00:00Z") == 1
    back_up(archive := tmp_path / "backup.zip")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(preparation, "apply_migrations", lambda: 1 / 0)
        restore(archive, replace=True)
    with pytest.raises(StartupError, match="interrupted"):
        preparation.migrate()
    restore(archive, replace=False)
    preparation.migrate()
    assert followups.due_leads() == []


def test_it_refuses_while_salesagent_runs_here_or_elsewhere(archive, settings):
    with sole_owner(Home(settings.HOME)), pytest.raises(StartupError, match="already running"):
        restore(archive, replace=True)
    with preparation.connect(), pytest.raises(StartupError, match="every machine"):
        restore(archive, replace=True)


def test_a_failed_backup_leaves_the_last_good_one(archive, monkeypatch):
    good = archive.read_bytes()
    monkeypatch.setattr(dumps, "_database", lambda: "--no-such-option")
    with pytest.raises(StartupError, match="pg_dump failed"):
        back_up(archive)
    assert archive.read_bytes() == good
    assert not list(archive.parent.glob(".backup*"))
    assert not connection.in_atomic_block


def test_a_file_lost_from_storage_is_reported(shop, tmp_path, settings):
    files(settings)[0].unlink()
    assert back_up(tmp_path / "backup.zip").missing_files == 1


def test_no_backup_is_made_under_a_wrong_key(shop, tmp_path, settings):
    settings.ENCRYPTION_KEY = "another"
    with pytest.raises(StartupError, match="ENCRYPTION_KEY"):
        back_up(tmp_path / "backup.zip")
    assert not (tmp_path / "backup.zip").exists()


def test_a_passphrase_hides_the_key_and_only_it_opens_the_archive(shop, tmp_path, settings, monkeypatch):
    monkeypatch.setenv("BACKUP_PASSPHRASE", "três palavras longas")
    call_command("backup", archive := tmp_path / "backup", "--passphrase")
    assert settings.ENCRYPTION_KEY.encode() not in archive.read_bytes()
    with pytest.raises(StartupError, match="passphrase is wrong"):
        restore(archive, replace=True, passphrase="tres palavras longas")
    call_command("restore", archive, "--replace")
    assert Document.objects.get().file.read().decode() == GUIDE


def test_a_drill_sends_nothing_until_it_is_resumed_and_an_unread_opt_out_holds(shop, tmp_path, staff_user, capsys):
    shop.says("Oi")
    shop.says("Oi", phone="5511900000400")
    shop.writes("não me mande mais mensagens", phone="5511900000400")
    back_up(archive := tmp_path / "backup.zip")
    call_command("restore", archive, "--replace")
    assert "this copy will send" in capsys.readouterr().out
    restore(archive, replace=True, paused=True)
    replies.send_message(shop.lead, "Teste", by=staff_user)
    shop.sweep()
    assert (len(shop.sent), Lead.objects.exclude(opted_out_at=None).get().phone) == (2, "+5511900000400")
    business_controls.set_paused(Business.objects.get(), False)
    with later(seconds=5):
        shop.sweep()
    assert shop.sent[2:] == ["Teste"]


def test_a_restored_campaign_waits_for_a_manager(shop, tmp_path):
    shop.business.campaigns.create(name="Volta", channel=shop.channel, text="Oi", status="running")
    call_command("backup", archive := tmp_path / "with-a-campaign.zip")
    call_command("restore", archive, "--replace")
    assert shop.business.campaigns.get().status == "paused"
    assert "backup" in shop.business.alerts.get().text


def test_a_voice_note_that_a_backup_lacks_is_fetched_after_the_drill_and_not_answered(shop, tmp_path, speech):
    shop.server.fail(error(400, ["TypeError: fetch failed"]), times=9, on="download")
    shop.deliver(shop.server.file_body())
    for seconds in (0, 10, 30):
        with later(seconds=seconds):
            shop.sweep()
    back_up(archive := tmp_path / "backup.zip")
    restore(archive, replace=True, paused=True)
    with later(minutes=2):
        shop.sweep()
        assert Message.objects.get(author="lead").text == ""
        business_controls.set_paused(Business.objects.get(), False)
        shop.sweep()
    assert (Message.objects.get(author="lead").text, len(shop.sent)) == (speech.transcript, 1)
