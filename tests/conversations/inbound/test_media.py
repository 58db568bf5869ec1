from decimal import Decimal

import pytest

from conversations.models import Message
from leads.profile import approve_value
from tests.standins.model import COST, error
from tests.whatsapp_chat import later


def sends_file(chat, *kind, **options):
    chat.deliver(chat.server.file_body(*kind, **options))
    chat.work()
    return Message.objects.filter(author="lead").latest("pk")


def test_without_a_transcription_endpoint_the_audio_is_kept_and_text_is_asked_for(chat):
    message = sends_file(chat)
    assert (message.file.read(), message.text) == (b"OggS", "")
    assert "áudio" in chat.sent[0]


@pytest.mark.parametrize("failing", ["download", "transcribe"])
def test_a_voice_note_that_fails_is_still_answered_and_staff_see_why(chat, speech, failing):
    (chat.server if failing == "download" else speech).fail(error(400), times=99, on=failing)
    assert sends_file(chat).error
    for seconds in (6, 30):
        with later(seconds=seconds):
            chat.sweep()
    assert "áudio" in chat.sent[0]


@pytest.mark.parametrize("transcript", ["Quanto custa?", " "])
def test_transcription_counts_in_the_budget_even_of_silence(chat, speech, transcript):
    speech.transcript = transcript
    message = sends_file(chat)
    chat.business.refresh_from_db()
    assert chat.business.spent == Decimal(str(COST))
    assert (message.text, bool(message.error)) == (transcript.strip(), transcript == " ")


def test_a_retired_transcriber_raises_an_alert_until_it_is_replaced_and_a_bad_recording_none(chat, speech):
    speech.fail(error(400), on="transcribe")
    speech.fail(error(404), on="transcribe")
    sends_file(chat)
    assert not chat.business.alerts.exists()
    sends_file(chat)
    assert "SPEECH_MODEL" in chat.business.alerts.get().text
    sends_file(chat)
    assert not chat.business.alerts.exists()


def test_an_ignored_contacts_voice_note_goes_to_no_transcription_service(chat, speech):
    chat.says("Oi")
    chat.change(chat.lead, kind="ignored")
    message = sends_file(chat)
    assert (message.file.read(), message.text) == (b"OggS", "")


def test_a_burst_waits_for_its_voice_note(chat, speech):
    speech.transcript = "Meu nome é Beatriz"
    chat.deliver(chat.server.file_body())
    chat.writes("Oi")
    chat.work(only="answer")
    assert chat.outgoing == []
    chat.work()
    assert (len(chat.sent), chat.lead.name) == (1, "Beatriz")


def test_a_lost_fetch_is_covered_by_the_sweep(chat):
    chat.deliver(chat.server.file_body())
    chat.enqueued.clear()
    with later(seconds=10):
        chat.sweep()
    assert len(chat.sent) == 1


def test_a_picture_that_was_asked_for_fills_its_field_pending_review(chat, staff_user):
    chat.playbook(fields=[{"key": "bill", "type": "file", "question": "Pode mandar uma foto da conta de luz?"}])
    chat.says("Oi")
    picture = sends_file(chat, "image", b"\xff\xd8", "image/jpeg")
    value = chat.lead.profile_values.get()
    assert (value.key, value.message, value.needs_review) == ("bill", picture, True)
    approve_value(chat.lead, "bill", by=staff_user)
    assert not chat.lead.profile_values.get().needs_review


def test_deleting_a_message_deletes_its_file(chat, settings):
    message = sends_file(chat)
    chat.deliver(chat.server.body("messages.delete", {"id": message.provider_id, "status": "DELETED"}))
    assert not [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]
