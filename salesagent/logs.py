"""Log lines without what people wrote. Errors quote the values that caused them, so few may speak for themselves."""

import copy
import logging
import re
import traceback
from typing import Any

import psycopg
from django.core.exceptions import DisallowedHost, ImproperlyConfigured
from kombu.exceptions import OperationalError as BrokerUnreachable
from redis import exceptions as redis

from salesagent.providers.contracts import ProviderFailure

_QUOTE_NOTHING = (
    *(BrokerUnreachable, redis.ConnectionError, redis.TimeoutError),
    *(ChildProcessError, DisallowedHost, ImportError, ImproperlyConfigured, NameError, ProviderFailure),
)
_QUERY = re.compile(r"\?\S+")
_WARNING = re.compile(r".*?:\d+: \w+")


def describe(error: BaseException) -> str:
    """The error's type, and as much of its cause as can hold no value."""
    kind = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, psycopg.Error) and error.sqlstate:
        names = (error.sqlstate, error.diag.table_name, error.diag.column_name, error.diag.constraint_name)
        return f"{kind}: {' '.join(filter(None, names))}"
    if isinstance(error, (*_QUOTE_NOTHING, psycopg.OperationalError)):
        return f"{kind}: {error}"
    if isinstance(error, AttributeError) and error.name:
        return f"{kind}: {type(error.obj).__name__}.{error.name}"
    return f"{kind}: {error.strerror}" if isinstance(error, OSError) and error.strerror else kind


class NoHealthChecks(logging.Filter):
    """The 503 of /healthz is an answer, which every start gives until a worker is up."""

    def filter(self, record: logging.LogRecord) -> bool:
        path = getattr(getattr(record, "request", None), "path_info", "")
        return not (path.removesuffix("/") == "/healthz" and getattr(record, "status_code", None) == 503)


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        record.exc_text = None  # Another formatter may have left its own there.
        record.msg, record.args = _QUERY.sub("", _message(record)), None
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n\nwhich led to\n\n".join(
            "".join(["Traceback (most recent call last):\n", *traceback.format_tb(link.__traceback__), describe(link)])
            for link in reversed(chain)
        )


def _message(record: logging.LogRecord) -> str:
    if record.name == "celery.app.trace" and (task := getattr(record, "data", None)):
        return f"Task {task.get('name')}{task.get('args', '')} {task.get('description', 'ended')}"  # Arguments are ids.
    if record.name == "py.warnings":
        place = _WARNING.match(record.getMessage())
        return place[0] if place else "A warning"
    if isinstance(record.msg, BaseException):
        return describe(record.msg)
    if isinstance(record.args, tuple) and record.args:
        args = [describe(arg) if isinstance(arg, BaseException) else arg for arg in record.args]
        if request := getattr(record, "request", None):  # Django's lines end with the path, which anyone can word.
            args[-1] = _route(request, found=getattr(record, "status_code", None) != 404)
        record.args = tuple(args)
    return record.getMessage()


def _route(request: Any, *, found: bool) -> str:
    match = getattr(request, "resolver_match", None)
    if match is None:
        return "(no route)"
    ids = [f"{name}={value}" for name, value in match.kwargs.items() if name in ("pk", "slug") and found]
    return " ".join([f"/{match.route}", *ids])
