"""HTTP for both providers. What matters about a failed call is whether it can have sent something."""

import hmac
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
from django.utils.translation import gettext_noop

from conversations.channels.whatsapp.payloads import clean
from conversations.channels.whatsapp.provider import WhatsAppError

SECONDS = 20.0
FILE_SECONDS = 60.0
MAX_FILE_BYTES = 25 * 2**20
MAX_ANSWER_BYTES = MAX_FILE_BYTES * 3 // 2  # room for a file in base64

BAD_KEY = gettext_noop("The provider refused the API key. Check it in the number's settings.")
BAD_ADDRESS = gettext_noop("The provider's address or API key is not valid. Check the number's settings.")
BUSY = gettext_noop("The provider is busy or unavailable for the moment.")
NO_FILE = gettext_noop("The provider no longer has this file.")
REJECTED = gettext_noop("The provider rejected the message as invalid.")
TOO_LARGE = gettext_noop("The file is too large.")
_UNREACHABLE = gettext_noop("The provider could not be reached.")
MAY_HAVE_GONE = gettext_noop("The provider gave no clear answer, so the message may or may not have been sent.")


@dataclass(frozen=True)
class Answer:
    status: int
    content: bytes

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    def find(self, *path: str | int) -> Any:
        """The value at a path in the JSON body, or None."""
        try:
            value = json.loads(self.content)
            for step in path:
                value = value[step]
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        return clean(value)

    def text(self, *path: str | int) -> str:
        value = self.find(*path)
        return value if isinstance(value, str) else ""


@cache
def _client() -> httpx.Client:
    return httpx.Client(
        # Idle connections go before Node's five seconds: a send on one that is being closed would end as unknown.
        limits=httpx.Limits(max_connections=200, max_keepalive_connections=50, keepalive_expiry=3),
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # every business shares this client
    )


def call(method: str, url: str, *, sends: bool = False, seconds: float | None = None, **request: Any) -> Answer:
    """One request. `sends` marks a call that delivers a message, and so must not be repeated on a doubt."""
    seconds = seconds or SECONDS
    deadline = time.monotonic() + seconds
    try:
        with _client().stream(method, url, timeout=httpx.Timeout(seconds, connect=5, pool=5), **request) as response:
            content = bytearray()
            for chunk in response.iter_bytes():
                content += chunk
                if time.monotonic() > deadline:
                    raise unclear(sends)
                if len(content) > MAX_ANSWER_BYTES:
                    raise unclear(sends) if sends else WhatsAppError("failed", TOO_LARGE)
            return Answer(response.status_code, bytes(content))
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeError):
        raise WhatsAppError("misconfigured", BAD_ADDRESS) from None  # the cause can quote the key
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError) as error:
        raise WhatsAppError("retry", _UNREACHABLE) from error
    except httpx.HTTPError as error:
        raise unclear(sends) from error


def unclear(sends: bool) -> WhatsAppError:
    return WhatsAppError("unknown", MAY_HAVE_GONE) if sends else WhatsAppError("retry", BUSY)


def error_for_status(status: int, sends: bool) -> WhatsAppError:
    """For a refusal whose body says no more than its status."""
    if status in (401, 403):
        return WhatsAppError("misconfigured", BAD_KEY)
    if status in (404, 405) or 300 <= status < 400:
        return WhatsAppError("misconfigured", BAD_ADDRESS)
    if status in (408, 429, 503):
        return WhatsAppError("retry", BUSY)
    if 400 <= status < 500:
        return WhatsAppError("failed", TOO_LARGE if status == 413 else REJECTED)
    return unclear(sends)


def header(headers: Mapping[str, str], name: str) -> str:
    return next((value for key, value in headers.items() if key.lower() == name), "")


def same_secret(given: str, expected: str) -> bool:
    """In constant time. A secret that was never set matches nothing."""
    return bool(expected) and hmac.compare_digest(*(text.encode(errors="surrogatepass") for text in (given, expected)))
