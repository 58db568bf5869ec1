"""Transcribing a business's voice note: the cost counts in its budget, and a fault in the settings raises an alert."""

from django.utils.translation import gettext, gettext_noop, override

from conversations.channels.whatsapp.provider import File
from conversations.turn import spending
from leads.alerts import clear_alert, raise_alert
from leads.models import Business
from salesagent.providers import failures, speech
from salesagent.providers.contracts import ProviderFailure

ALERT = "speech"
FAILING = gettext_noop(
    "Voice notes are not being transcribed. %(reason)s The settings are SPEECH_MODEL, SPEECH_API_KEY and "
    "SPEECH_BASE_URL."
)
SILENT = gettext_noop("No words could be made out in the audio.")


def transcribe(business: Business, file: File) -> str:
    """Raises ProviderFailure."""
    try:
        transcription = speech.transcribe(file.content, file.mime_type, business.language)
    except ProviderFailure as failure:
        if failure.kind == "misconfigured" and str(failure) != failures.BAD_REQUEST:  # which one bad recording causes
            with override(business.language):
                raise_alert(business, ALERT, FAILING, reason=gettext(str(failure)))
        raise
    clear_alert(business, ALERT)
    if transcription.cost:
        spending.add_cost(business, transcription.cost)
    if not transcription.text:
        raise ProviderFailure("unusable", SILENT)
    return transcription.text
