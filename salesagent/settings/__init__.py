"""Settings come from the environment and `.env`; docs/configuration.md lists them."""

import logging
from pathlib import Path

from dotenv import load_dotenv

from salesagent.local.home import Home, StartupError
from salesagent.local.servers import Embeddings, Postgres, Valkey
from salesagent.settings import environment
from salesagent.settings.api import *  # noqa: F403
from salesagent.settings.desk import *  # noqa: F403
from salesagent.settings.desk import MIDDLEWARE, TEMPLATES
from salesagent.settings.environment import url_variable, variable
from salesagent.settings.tasks import *  # noqa: F403

BASE_DIR = Path(__file__).resolve().parents[2]

for _folder in (Path.cwd(), BASE_DIR):
    load_dotenv(_folder / ".env", encoding="utf-8-sig", interpolate=False)

_home = Home.from_environment()
HOME = _home.path
SECRET_KEY = variable("SECRET_KEY") or _home.key("secret_key")
ENCRYPTION_KEY = variable("ENCRYPTION_KEY") or _home.key("encryption_key")
DEBUG = False

PUBLIC_URL = url_variable("PUBLIC_URL", "https://crm.example.com")
EMAIL_URL = url_variable("EMAIL_URL", "smtp+tls://user:password@host:587", ("smtp", "smtps", "smtp+tls", "smtp+ssl"))
globals().update(environment.site(PUBLIC_URL, variable("SALESAGENT_HOST")), **environment.email(EMAIL_URL, PUBLIC_URL))
# HSTS for subdomains, and preloading, are for the owner of the whole domain to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

DATABASE_URL = variable("DATABASE_URL") or Postgres(_home).url
DATABASES = {"default": environment.database(DATABASE_URL)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CELERY_BROKER_URL = (
    url_variable("BROKER_URL", "redis://host:6379/0", ("redis", "rediss", "redis+socket")) or Valkey(_home).url
)

LLM_BASE_URL = url_variable("LLM_BASE_URL", "https://openrouter.ai/api/v1")
LLM_API_KEY = variable("LLM_API_KEY")
LLM_MODEL = variable("LLM_MODEL")
LLM_TIMEOUT_SECONDS = environment.seconds("LLM_TIMEOUT_SECONDS", default=20, most=3600)
SPEECH_BASE_URL = url_variable("SPEECH_BASE_URL", "https://api.openai.com/v1")
SPEECH_API_KEY = variable("SPEECH_API_KEY")
SPEECH_MODEL = variable("SPEECH_MODEL")
EMBEDDINGS_BASE_URL = url_variable("EMBEDDINGS_BASE_URL", "https://api.openai.com/v1")
EMBEDDINGS_API_KEY = variable("EMBEDDINGS_API_KEY")
EMBEDDINGS_MODEL = variable("EMBEDDINGS_MODEL")
EMBEDDINGS_SOCKET = Embeddings(_home).socket_path
if EMBEDDINGS_API_KEY and not EMBEDDINGS_BASE_URL:
    raise StartupError("EMBEDDINGS_API_KEY needs EMBEDDINGS_BASE_URL. Unset both to use the local model.")
KNOWLEDGE_CHARACTERS = environment.characters("KNOWLEDGE_CHARACTERS", default=20_000)
RERANK_MODEL = variable("RERANK_MODEL")
RERANK_SECONDS = 0 if variable("RERANK_SECONDS") == "0" else environment.seconds("RERANK_SECONDS", default=2, most=600)

_MERCADO_PAGO = "https://api.mercadopago.com"
MERCADO_PAGO_URL = url_variable("MERCADO_PAGO_URL", _MERCADO_PAGO) or _MERCADO_PAGO

METRICS_TOKEN = variable("METRICS_TOKEN")
RETENTION_DAYS = environment.days("RETENTION_DAYS", default=90)
MEDIA_RETENTION_DAYS = environment.days("MEDIA_RETENTION_DAYS", default=0)

MIDDLEWARE[:0] = ["conversations.inbound.webhook.straight_to_the_view", "operations.monitoring.monitoring"]
ROOT_URLCONF = "salesagent.urls"
WSGI_APPLICATION = "salesagent.wsgi.application"
USE_TZ = True
TIME_ZONE = "UTC"
STATIC_URL = "/static/"
# A wheel carries the checkout's templates/ inside the package.
TEMPLATES[0]["DIRS"] = [BASE_DIR / "salesagent" / "templates", BASE_DIR / "templates"]

MEDIA_ROOT = HOME / "files"
STORAGES = {
    "default": environment.storage(),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700
# Above the webhook's own limit, so that it is the webhook that refuses, in its own words.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000  # an offer's form has seven for each variant

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

# Libraries speak only of trouble: below that, HTTP clients log addresses and Celery logs every task.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "salesagent.logs.PrivateFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s %(message)s",
        }
    },
    "filters": {"health": {"()": "salesagent.logs.NoHealthChecks"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"filters": ["health"]},
        "gunicorn.error": {"handlers": [], "propagate": True},
        **{
            app: {"level": variable("SALESAGENT_LOG") or "WARNING"}
            for app in (
                "agent",
                "conversations",
                "desk",
                "knowledge",
                "leads",
                "memory",
                "operations",
                "sales",
                "salesagent",
            )
        },
    },
}
logging.captureWarnings(True)
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
