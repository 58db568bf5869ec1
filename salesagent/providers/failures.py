"""What each failure of a model provider means, and how long to keep trying."""

import re
import time
from collections.abc import Callable
from typing import TypeVar

from django.utils.translation import gettext_noop
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, wait_random_exponential

from salesagent.providers.contracts import FailureKind, ProviderFailure

Result = TypeVar("Result")

ATTEMPTS = 3
BACK_OFF = wait_random_exponential(multiplier=0.5, min=0.2, max=4)

TOO_SLOW = gettext_noop("The model did not answer in time.")
UNREACHABLE = gettext_noop("The model's provider could not be reached.")
OVERLOADED = gettext_noop("The model's provider is failing or overloaded.")
RATE_LIMITED = gettext_noop("The model's provider is limiting requests.")
BAD_KEY = gettext_noop("The model's provider refused the API key.")
BAD_SETTINGS = gettext_noop("The model's address or API key is not valid.")
NO_CREDIT = gettext_noop("The account with the model's provider is out of credit.")
NO_MODEL = gettext_noop("The provider has no such model. Check the model's name and the provider's address.")
BAD_REQUEST = gettext_noop("The model's provider rejected the request.")
TOO_LONG = gettext_noop("The request is too long for the model.")
MODERATED = gettext_noop("The model or its provider refused to answer this message.")
EMPTY = gettext_noop("The model's answer was empty.")
CUT_OFF = gettext_noop("The model's answer was cut off.")
MALFORMED = gettext_noop("The model's answer was malformed.")


class Passing(ProviderFailure):
    """A failure that another attempt may not meet. `wait` is in seconds; None backs off."""

    def __init__(self, kind: FailureKind, reason: str, wait: float | None = None) -> None:
        super().__init__(kind, reason)
        self.wait = wait


def for_status(status: int, detail: str, retry_after: str = "") -> ProviderFailure:
    """`detail` is the provider's own wording. It is searched and never shown: it can quote the key or the prompt."""
    wait = float(retry_after) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", retry_after) else None
    if status == 401:
        return ProviderFailure("misconfigured", BAD_KEY)
    if (status == 402 and wait is None) or "insufficient_quota" in detail:
        return ProviderFailure("misconfigured", NO_CREDIT)
    if status in (402, 429):
        return Passing("unavailable", RATE_LIMITED, wait)
    if status == 403 or "content_filter" in detail:
        return ProviderFailure("refused", MODERATED)
    if status in (404, 405) or 300 <= status < 400:
        return ProviderFailure("misconfigured", NO_MODEL)
    if status == 413 or "context_length" in detail:
        return ProviderFailure("unusable", TOO_LONG)
    if 400 <= status < 500 and status not in (408, 409):
        return ProviderFailure("misconfigured", BAD_REQUEST)
    return Passing("unavailable", OVERLOADED, wait)


def persist(attempt: Callable[[], Result], deadline: float) -> Result:
    """Try a few times, and give up at once on a wait that would end after the deadline (of `time.monotonic`)."""

    def wait(state: RetryCallState) -> float:
        asked = getattr(state.outcome and state.outcome.exception(), "wait", None)
        return BACK_OFF(state) if asked is None else asked

    def stop(state: RetryCallState) -> bool:
        return stop_after_attempt(ATTEMPTS)(state) or time.monotonic() + state.upcoming_sleep >= deadline

    passing = retry_if_exception(lambda error: isinstance(error, Passing))
    return Retrying(retry=passing, wait=wait, stop=stop, reraise=True)(attempt)
