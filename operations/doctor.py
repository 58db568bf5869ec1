"""Trying each part of an installation, and saying what to mend. Nothing is sent to a lead."""

import io
import os
import wave
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal
from urllib.parse import urlsplit
from uuid import uuid4

from django.conf import settings
from django.core import checks, mail
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from redis import RedisError

from conversations.channels import registry
from conversations.channels.whatsapp.provider import WhatsAppError
from conversations.models import Channel
from conversations.turn import model_access
from leads.models import Business
from salesagent import heartbeats, stored_secrets
from salesagent.local import preparation
from salesagent.local.home import StartupError
from salesagent.logs import describe
from salesagent.providers import chat, embeddings, failures, reranking, speech
from salesagent.providers.contracts import ProviderFailure

# `off` is a part left out by choice, `note` is worth knowing, and only `FAIL` needs mending.
Verdict = Literal["ok", "off", "note", "FAIL"]
Result = tuple[Verdict, str]


@dataclass(frozen=True)
class Finding:
    part: str
    verdict: Verdict
    advice: str


def examine(*, running: bool = False) -> Iterator[Finding]:
    yield _try("Configuration", _configuration)
    yield (database := _try("Database", _database, "Check DATABASE_URL."))
    yield _try("Broker and workers", partial(_workers, running))
    yield _try("Storage", _storage, "Check STORAGE_URL, or the home folder's permissions and free space.")
    yield _try("Model", _model, "Check LLM_BASE_URL, LLM_API_KEY and LLM_MODEL.")
    yield _try("Embeddings", _embeddings, "Check EMBEDDINGS_BASE_URL, EMBEDDINGS_API_KEY and EMBEDDINGS_MODEL.")
    yield _try("Re-ranker", _reranker)
    yield _try("Speech", _speech, "Check SPEECH_BASE_URL, SPEECH_API_KEY and SPEECH_MODEL.")
    yield _try("E-mail", _email, "Check the host, port, user and password in EMAIL_URL.")
    if database.verdict == "ok":
        yield (key := _try("Encryption key", _key))
        if key.verdict == "ok":
            yield from _businesses()


def _businesses() -> Iterator[Finding]:
    for business in Business.objects.order_by("slug"):
        if business.llm_api_key or business.llm_model or model_access.why_unavailable(business):
            advice = "Check the model and its key in the business's settings."
            yield _try(f"Model of {business.slug}", partial(_model_of, business), advice)
        if business.paused:
            yield Finding(f"Agent of {business.slug}", "note", "It is paused, so it answers nobody.")
    for channel in Channel.objects.exclude(provider=Channel.Provider.INTERNAL).order_by("slug"):
        advice = "Check the number's address, instance and key."
        yield _try(f"Channel {channel.slug}", partial(_channel, channel), advice)


def _try(part: str, check: Callable[[], Result], advice: str = "") -> Finding:
    try:
        return Finding(part, *check())
    except StartupError as error:
        return Finding(part, "FAIL", " ".join(str(error).split()))
    except (ProviderFailure, WhatsAppError) as error:
        if isinstance(error, WhatsAppError) and error.kind == "misconfigured":  # it says itself what to check
            return Finding(part, "FAIL", str(error))
        return Finding(part, "FAIL", f"{error} {advice}")
    except Exception as error:  # Whatever a part does, the others are still tried.
        return Finding(part, "FAIL", f"{describe(error)}. {advice}")


def _configuration() -> Result:
    secure = urlsplit(settings.PUBLIC_URL).scheme == "https"
    if problems := [problem.msg for problem in checks.run_checks(include_deployment_checks=secure) if _counts(problem)]:
        return "FAIL", " ".join(problems)
    if not secure:
        return "note", "Set PUBLIC_URL to an https address before staff or providers use it over the internet."
    return "ok", settings.PUBLIC_URL


def _counts(problem: checks.CheckMessage) -> bool:
    return problem.is_serious(checks.WARNING) and not problem.is_silenced()


def _database() -> Result:
    preparation.connect().close()
    preparation.refuse_half_restored()
    if not preparation.migrations_pending():
        return "ok", "Every migration is applied."
    return "note", "Migrations are pending, so businesses and channels were not checked. Run `up` or `migrate`."


def _workers(must_run: bool) -> Result:
    try:
        alive = heartbeats.alive()
    except RedisError as error:
        return "FAIL", f"The broker cannot be used ({describe(error)}). Start it, or check BROKER_URL."
    if not alive:
        return (
            "FAIL" if must_run else "note",
            "The broker answers, but no worker is running, so nobody is answered. Start `up`.",
        )
    if missing := [part for part in heartbeats.PARTS if part not in alive]:
        return "FAIL", f"Not running: {', '.join(missing)}. Restart `up`, and read what it prints."
    return "ok", "Every queue has a worker, and the scheduler runs."


def _storage() -> Result:
    name = default_storage.save(f"doctor-{uuid4().hex}", ContentFile(b"test"))
    try:
        with default_storage.open(name) as file:
            file.read()
    finally:
        default_storage.delete(name)
    return "ok", "A file was written, read and deleted."


def _key() -> Result:
    if stored_secrets.unreadable():
        return "FAIL", f"{stored_secrets.WRONG_KEY} Businesses and channels were not checked."
    origin = "ENCRYPTION_KEY" if os.environ.get("ENCRYPTION_KEY") else "The generated key"
    return "ok", f"{origin} decrypts every stored secret."


def _model(api_key: str = "", name: str = "") -> Result:
    model = chat.chat_model(api_key=api_key, model=name)
    if model is None:
        return "off", "The agent answers in guided mode. Set LLM_API_KEY to use a language model."
    try:
        call = chat.try_out(model, "doctor")
    except ProviderFailure as failure:
        slow = " A slow model needs a higher LLM_TIMEOUT_SECONDS." if str(failure) == failures.TOO_SLOW else ""
        raise ProviderFailure(failure.kind, f"{chat.model_name(name)}: {failure}{slow}") from None
    return "ok", f"{call.model} answered in {call.milliseconds} ms."


def _model_of(business: Business) -> Result:
    reason = model_access.why_unavailable(business)
    result = _model(business.llm_api_key, business.llm_model)
    return ("note", reason) if reason else result


def _embeddings() -> Result:
    [vector] = embeddings.embed_passages(["test"])
    return "ok", f"{embeddings.model_name()} gives {len(vector)} numbers."


def _reranker() -> Result:
    if not reranking.is_on():
        return "off", "Passages keep the order of the search. See RERANK_MODEL and RERANK_SECONDS."
    try:
        loaded = reranking.wait_until_loaded()
    except ProviderFailure as failure:
        return "note", f"{failure} Search goes on without it. Check RERANK_MODEL, and the embeddings server's log."
    return ("ok", f"{reranking.model_name()} is loaded.") if loaded else ("note", "It is busy, or still downloading.")


def _speech() -> Result:
    if not speech.is_configured():
        return "off", "Voice notes are not transcribed. Set SPEECH_API_KEY to change that."
    with wave.open(silence := io.BytesIO(), "wb") as recording:
        recording.setparams((1, 2, 16000, 0, "NONE", ""))
        recording.writeframes(bytes(32000))
    speech.transcribe(silence.getvalue(), "audio/wav", "")
    return "ok", "A second of silence was accepted."


def _email() -> Result:
    if not settings.EMAIL_URL:
        return "off", "Staff get no alerts by e-mail. Set EMAIL_URL to change that."
    with mail.get_connection():
        return "ok", "The mail server accepted the connection. To send a message, run `sendtestemail ADDRESS`."


def _channel(channel: Channel) -> Result:
    if not (channel.api_key and channel.instance and channel.webhook_secret):
        return "FAIL", "It needs an instance, an API key and a webhook secret. Finish setting the number up."
    if registry.provider_of(channel).connection_state() != Channel.State.CONNECTED:
        return "FAIL", "The number is not connected to WhatsApp. Scan its QR code again."
    if channel.is_down or channel.is_refused:
        return "FAIL", "The provider says that it is connected, but its sends fail. The desk's alert says why."
    if not channel.live:
        return "note", "It is connected but not live, so only its test phones are answered."
    return "ok", f"Connected. The provider must post to {registry.webhook_url(channel, '')}"
