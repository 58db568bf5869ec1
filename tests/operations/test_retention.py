from django.urls import reverse
from django.utils import timezone

from conversations.models import Notice, RawEvent, Turn
from operations import retention, tasks
from tests.staff import client_of, hire
from tests.whatsapp_chat import later


def leave_traces(chat, name):
    RawEvent.objects.create(business=chat.business, channel=chat.channel, digest=name)
    Notice.objects.create(business=chat.business, body=name, due_at=None)
    chat.says("Oi", "Quero saber mais", phone=f"55119000001{len(name):02}")


def prompts():
    return [bool(turn.node_trace or any(call["prompt"] for call in turn.calls)) for turn in Turn.objects.order_by("pk")]


def test_old_traces_go_and_what_reports_need_stays(chat, model, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 1)
    leave_traces(chat, "old")
    Notice.objects.create(business=chat.business, body="still due", due_at=timezone.now())
    kept = Turn.objects.order_by("pk").values_list("reply", "sources", "prompt_tokens", "cost")
    with later(days=91):
        leave_traces(chat, "recent")
        before = list(kept.all())
        tasks.expire()
    assert prompts() == [False, False, True, True]
    assert list(kept.all()) == before
    assert [event.digest for event in RawEvent.objects.all()] == ["recent"]
    assert {notice.body for notice in Notice.objects.all()} == {"still due", "recent"}
    desk = client_of(hire(chat.business, "marta", "manager"))
    assert desk.get(reverse("admin:why", args=[Turn.objects.earliest("pk").pk])).status_code == 200


def test_zero_days_keeps_everything(chat, settings):
    settings.RETENTION_DAYS = 0
    leave_traces(chat, "old")
    with later(days=4000):
        tasks.expire()
    assert (prompts(), RawEvent.objects.count(), Notice.objects.count()) == ([True, True], 1, 1)


def test_received_files_expire_only_when_that_is_set(chat, settings):
    chat.deliver(chat.server.file_body("image", b"picture", "image/jpeg", "Este sofá"))
    chat.work()
    with later(days=400):
        tasks.expire()
        assert list(settings.MEDIA_ROOT.rglob("messages/*/*"))
        settings.MEDIA_RETENTION_DAYS = 365
        tasks.expire()
    assert (list(settings.MEDIA_ROOT.rglob("messages/*/*")), chat.lead.messages.get(author="lead").text) == (
        [],
        "Este sofá",
    )
