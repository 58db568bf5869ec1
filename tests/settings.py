from salesagent.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
LLM_BASE_URL = LLM_API_KEY = LLM_MODEL = ""
SPEECH_BASE_URL = SPEECH_API_KEY = SPEECH_MODEL = ""
EMBEDDINGS_BASE_URL = EMBEDDINGS_API_KEY = EMBEDDINGS_MODEL = ""
