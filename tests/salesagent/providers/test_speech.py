import pytest

from salesagent.providers.contracts import ProviderFailure
from salesagent.providers.speech import is_configured, transcribe
from tests.standins.model import error
from tests.standins.scripted import HANG, HANG_UP, RUBBISH
from tests.standins.server import Response


def test_a_voice_note_is_transcribed_after_a_passing_failure(speech):
    speech.fail(error(503), on="transcribe")
    assert transcribe(b"OggS\r\n\x00\xff", "audio/ogg; codecs=opus", "pt-BR").text == speech.transcript
    assert speech.transcribed[-1]["file"] == ("audio.ogg", b"OggS\r\n\x00\xff")


@pytest.mark.parametrize(
    ("openrouter", "setting", "model", "field"),
    [
        (True, "", b"openai/gpt-transcribe", "language"),
        (False, "", b"gpt-transcribe", "languages[]"),
        (False, "large-v3", b"large-v3", "language"),
    ],
)
def test_the_model_and_language_are_named_as_the_server_wants(
    speech, settings, monkeypatch, openrouter, setting, model, field
):
    monkeypatch.setattr("salesagent.providers.defaults.is_openrouter", lambda _: openrouter)
    settings.SPEECH_MODEL = setting
    transcribe(b"OggS", "audio/ogg", "pt-BR")
    [form] = speech.transcribed
    assert (form["model"][1], form[field][1]) == (model, b"pt")


def test_without_a_service_nothing_is_sent():
    assert not is_configured()
    with pytest.raises(ProviderFailure, match="No transcription service"):
        transcribe(b"OggS", "audio/ogg", "")


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (error(401), "misconfigured"),
        (error(500), "unavailable"),
        (HANG, "unavailable"),
        (HANG_UP, "unavailable"),
        (RUBBISH, "unusable"),
        (Response({"text": None}), "unusable"),
    ],
)
def test_a_failure_has_a_kind(speech, monkeypatch, fault, kind):
    monkeypatch.setattr("salesagent.providers.speech.SECONDS", 0.3 if fault == HANG else 30)
    speech.failing = fault
    with pytest.raises(ProviderFailure) as raised:
        transcribe(b"OggS", "audio/ogg", "pt-BR")
    assert raised.value.kind == kind
