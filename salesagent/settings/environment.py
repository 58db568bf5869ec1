"""Turn the environment's URLs into Django's settings."""

import os
import re
from typing import Any
from urllib.parse import parse_qs, parse_qsl, unquote, urlsplit

import environ
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from salesagent.local.home import StartupError


def variable(name: str) -> str:
    """An empty variable is the same as an unset one."""
    return os.environ.get(name, "").strip()


def url_variable(name: str, example: str, schemes: tuple[str, ...] = ("http", "https")) -> str:
    url = variable(name).rstrip("/")
    try:
        parts = urlsplit(url)
        valid = parts.scheme in schemes and parts.port != 0 and bool(parts.hostname or "socket" in parts.scheme)
    except ValueError:
        valid = False
    if url and not valid:
        raise StartupError(f"{name} must look like {example}")  # Not quoted, as it may hold a password.
    return url


def days(name: str, default: int) -> int:
    text = variable(name) or str(default)
    if not text.isdecimal() or len(text) > 5:
        raise StartupError(f"{name} must be a whole number of days, or 0 for no limit.")
    return int(text)


def characters(name: str, default: int) -> int:
    text = variable(name) or str(default)
    if not text.isdecimal() or len(text) > 6:
        raise StartupError(f"{name} must be a whole number of characters under a million, such as {default}.")
    return int(text)


def seconds(name: str, default: int, most: int) -> float:
    text = variable(name) or str(default)
    if not (re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) and 0 < float(text) <= most):
        raise StartupError(f"{name} must be a number of seconds above 0 and up to {most}, such as {default}.")
    return float(text)


def storage() -> dict[str, Any]:
    """Where files go: the home folder, or a bucket. Without keys in the URL, AWS's usual variables and roles apply."""
    example = "s3://key:secret@bucket/folder?endpoint=https://s3.example.com&region=us-east-1"
    if not (url := url_variable("STORAGE_URL", example, ("s3",))):
        return {"BACKEND": "django.core.files.storage.FileSystemStorage"}
    from botocore.config import Config  # Slow to import, and most installations have no bucket.

    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    if query.keys() - {"endpoint", "region"}:
        raise StartupError(f"STORAGE_URL must look like {example}")
    options = {
        "bucket_name": parts.hostname,
        "location": parts.path.strip("/"),
        "access_key": unquote(parts.username or "") or None,
        "secret_key": unquote(parts.password or "") or None,
        "endpoint_url": query.get("endpoint"),
        "region_name": query.get("region"),
        "client_config": Config(
            connect_timeout=5,
            read_timeout=30,
            retries={"total_max_attempts": 2},
            # Many services that speak S3 refuse the checksums which Amazon's client adds by default.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        ),
    }
    return {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options}


def database(url: str) -> dict[str, Any]:
    try:
        options = conninfo_to_dict(url)
    except ProgrammingError:
        options = {}
    if not options.get("dbname"):
        raise StartupError("DATABASE_URL must look like postgresql://user:password@host:5432/name")
    pool = {
        "min_size": 1,
        "max_size": int(variable("SALESAGENT_POOL") or 10),
        "timeout": int(variable("SALESAGENT_POOL_WAIT") or 15),
        # Left to back off for its default five minutes, the pool is slow to notice that the server is back.
        "reconnect_timeout": 2,
    }
    # By request only, since a pooler may lose prepared statements. psycopg prepares only what the server binds.
    preparing = {"server_side_binding": True, "prepare_threshold": 5} if variable("DATABASE_PREPARE") == "1" else {}
    names = {"NAME": "dbname", "USER": "user", "PASSWORD": "password", "HOST": "host", "PORT": "port"}
    return {
        "ENGINE": "salesagent.postgres",
        **{setting: options.pop(option, "") for setting, option in names.items()},
        "OPTIONS": {"connect_timeout": 5, **options, **preparing, "pool": pool},
    }


def site(public_url: str, listening_on: str) -> dict[str, Any]:
    """The names that the site answers to and, behind HTTPS, what keeps browsers on it."""
    public = urlsplit(public_url)
    hosts = [f"[{host}]" if ":" in host else host for host in (public.hostname, listening_on, "::1") if host]
    found: dict[str, Any] = {
        "ALLOWED_HOSTS": [*hosts, "localhost", "127.0.0.1"],
        "CSRF_TRUSTED_ORIGINS": [f"{public.scheme}://{public.netloc.lower()}"] if public_url else [],
    }
    if public.scheme == "https":
        found |= {
            "SECURE_PROXY_SSL_HEADER": ("HTTP_X_FORWARDED_PROTO", "https"),
            "SECURE_SSL_REDIRECT": True,
            "SECURE_SSL_HOST": public.netloc,
            "SECURE_HSTS_SECONDS": 365 * 24 * 3600,
            "SESSION_COOKIE_SECURE": True,
            "CSRF_COOKIE_SECURE": True,
        }
    return found


def email(url: str, public_url: str) -> dict[str, Any]:
    if not url:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    address, _, query = url.partition("?")
    found = environ.Env.email_url_config(address)
    user = found["EMAIL_HOST_USER"] or ""
    fallback = user if "@" in user else f"salesagent@{urlsplit(public_url).hostname or 'localhost'}"
    sender = parse_qs(query).get("from", [fallback])[0]
    port = found["EMAIL_PORT"] or (465 if found.get("EMAIL_USE_SSL") else 587 if found.get("EMAIL_USE_TLS") else 25)
    return {**found, "EMAIL_PORT": port, "EMAIL_TIMEOUT": 10, "DEFAULT_FROM_EMAIL": sender, "SERVER_EMAIL": sender}
