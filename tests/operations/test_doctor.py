import io

import pytest
from django.core.management import CommandError, call_command

from conversations.models import Channel
from salesagent import heartbeats
from tests.salesagent.local.test_up import free_port
from tests.standins.model import error
from tests.standins.scripted import HANG


@pytest.fixture(autouse=True)
def workers(servers):
    heartbeats.leave(*heartbeats.PARTS)


def doctor():
    """Each part's line. The command must fail exactly when a part does."""
    printed, failed = io.StringIO(), False
    try:
        call_command("doctor", stdout=printed)
    except CommandError:
        failed = True
    assert failed == ("FAIL" in printed.getvalue())
    return {line[6:].partition(":")[0]: line for line in printed.getvalue().splitlines()}


def failing(lines):
    return [part for part, line in lines.items() if line.startswith("FAIL")]


def test_with_nothing_configured_nothing_is_called_and_nothing_fails(business, settings):
    lines = doctor()
    assert [part for part, line in lines.items() if line.startswith("off")] == [
        "Model",
        "Re-ranker",
        "Speech",
        "E-mail",
    ]
    assert failing(lines) == []
    assert list(settings.MEDIA_ROOT.iterdir()) == []


def test_a_sound_installation_passes_and_no_lead_hears_of_it(chat, cloud_chat, model, speech):
    lines = doctor()
    for part in ("Model", "Speech", "Embeddings", "Channel aurora", "Channel aurora-meta", "Broker and workers"):
        assert lines[part].startswith("ok")
    assert chat.sent == cloud_chat.sent == []


def test_each_fault_is_named_with_what_to_mend_and_no_secret(chat, model, settings, tmp_path):
    chat.change(chat.business, llm_api_key="s3cret-of-the-business")
    chat.change(chat.channel, api_key="s3cret-of-the-number")
    Channel.objects.create(business=chat.business, slug="half-done", provider="cloud")
    model.script(error(402))
    settings.EMBEDDINGS_BASE_URL = settings.SPEECH_BASE_URL = f"http://127.0.0.1:{free_port()}/v1"
    settings.EMAIL_URL, settings.EMAIL_HOST, settings.EMAIL_PORT = "smtp://...", "127.0.0.1", free_port()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.MEDIA_ROOT.touch()
    heartbeats.broker().delete("salesagent:alive:ingest")
    lines = doctor()
    expected = {
        "Broker and workers": "ingest",
        "Storage": "STORAGE_URL",
        "Model": "out of credit",
        "Embeddings": "EMBEDDINGS_BASE_URL",
        "Speech": "SPEECH_BASE_URL",
        "E-mail": "Connection refused",
        "Model of loja-aurora": "refused the API key",
        "Channel aurora": "refused the API key",
        "Channel half-done": "Finish setting",
    }
    assert failing(lines) == list(expected)
    assert [part for part, words in expected.items() if words not in lines[part]] == []
    assert lines["Channel aurora"].count("Check") == 1
    assert "s3cret" not in str(lines)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (error(404, "No endpoints found for stand-in."), "Choose a current model"),
        (error(404, "No endpoints found matching your data policy"), "under the data policy"),
        (error(403, "Key limit exceeded"), "Raise the limit"),
        (HANG, "LLM_TIMEOUT_SECONDS"),
    ],
)
def test_a_model_that_cannot_be_used_is_named_with_what_to_change(business, model, settings, answer, words):
    model.answer, settings.LLM_TIMEOUT_SECONDS = answer, 0.3 if answer == HANG else 20
    line = doctor()["Model"]
    assert [part for part in ("FAIL", "stand-in", words, "LLM_MODEL") if part not in line] == []


def test_the_wrong_encryption_key_is_found(chat, settings):
    settings.ENCRYPTION_KEY = "another machine's"
    assert failing(doctor()) == ["Encryption key"]


def test_a_broker_that_is_down_is_found(business, settings):
    settings.CELERY_BROKER_URL = f"redis://:s3cret@127.0.0.1:{free_port()}/0"
    lines = doctor()
    assert failing(lines) == ["Broker and workers"]
    assert "s3cret" not in str(lines)


def test_nothing_running_fails_only_when_asked(db):
    heartbeats.broker().delete(*(f"salesagent:alive:{part}" for part in heartbeats.PARTS))
    assert failing(doctor()) == []
    with pytest.raises(CommandError, match="Broker and workers"):
        call_command("doctor", "--running", stdout=io.StringIO())
