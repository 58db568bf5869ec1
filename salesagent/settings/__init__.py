"""Settings come from the environment and `.env`; docs/configuration.md lists them."""

from pathlib import Path

import environ

from salesagent.settings.desk import *  # noqa: F403
from salesagent.settings.tasks import *  # noqa: F403

BASE_DIR = Path(__file__).resolve().parents[2]
env = environ.Env()

HOME = Path(env.str("SALESAGENT_HOME"))
SECRET_KEY = env.str("SECRET_KEY")
ENCRYPTION_KEY = env.str("ENCRYPTION_KEY")
PUBLIC_URL = env.str("PUBLIC_URL", "")
ALLOWED_HOSTS = ["localhost", "127.0.0.1"]
DEBUG = False

DATABASES = {"default": env.db("DATABASE_URL")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CELERY_BROKER_URL = env.str("BROKER_URL")

LLM_BASE_URL = env.str("LLM_BASE_URL", "")
LLM_API_KEY = env.str("LLM_API_KEY", "")
LLM_MODEL = env.str("LLM_MODEL", "")
EMBEDDINGS_BASE_URL = env.str("EMBEDDINGS_BASE_URL", "")
EMBEDDINGS_API_KEY = env.str("EMBEDDINGS_API_KEY", "")
EMBEDDINGS_MODEL = env.str("EMBEDDINGS_MODEL", "")
SPEECH_BASE_URL = env.str("SPEECH_BASE_URL", "")
SPEECH_API_KEY = env.str("SPEECH_API_KEY", "")
SPEECH_MODEL = env.str("SPEECH_MODEL", "")

ROOT_URLCONF = "salesagent.urls"
USE_TZ = True
STATIC_URL = "/static/"
MEDIA_ROOT = HOME / "files"
