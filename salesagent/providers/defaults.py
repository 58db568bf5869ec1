"""The provider and the models that are used when no setting names others."""

from urllib.parse import urlsplit

OPENROUTER_URL = "https://openrouter.ai/api/v1"
# Models retire. The `openai` package lists the end dates, in types/shared/chat_model.py and types/audio_model.py.
CHAT_MODEL = "openai/gpt-5.4-mini"
SPEECH_MODEL = "openai/gpt-transcribe"


def is_openrouter(base_url: str) -> bool:
    return urlsplit(base_url).hostname == urlsplit(OPENROUTER_URL).hostname
