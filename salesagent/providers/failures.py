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
KEY_SPENT = gettext_noop("The API key has reached its spending limit. Raise the limit with the provider.")
FORBIDDEN = gettext_noop(
    "The provider does not let this API key use the model. Check the key's allowed models and regions."
)
NO_MODEL = gettext_noop(
    "The provider has no such model, or has retired it. Choose a current model, and check the provider's address."
)
NO_PRIVATE_PROVIDER = gettext_noop(
    "No provider serves this model under the data policy, which forbids collecting conversations. Choose another model."
)
BLIND = gettext_noop("The model could not take the picture.")
BAD_REQUEST = gettext_noop("The model's provider rejected the request.")
TOO_LONG = gettext_noop("The request is too long for the model.")
MODERATED = gettext_noop("The model or its provider refused to answer this message.")
EMPTY = gettext_noop("The model's answer was empty.")
CUT_OFF = gettext_noop("The model's answer was cut off.")
MALFORMED = gettext_noop("The model's answer was malformed.")

# A 403 may also be a key's limit, a budget, an allowlist or a region, and those are no fault of the lead's.
_OF_MODERATION = re.compile(r"moderation|flagged|content.(?:policy|filter)|prompt.injection")
_OF_LIMITS = re.compile(r"limit|budget|credit|quota")
_OF_PICTURES = re.compile(r"image|\bvision|multi.?modal")
_OF_UNKNOWN_MODELS = re.compile(
    r"model.not.found|(?:valid|unknown|no such) model|model\b.{0,100}(?:not exist|deprecated|decommissioned|retired)"
)


class Passing(ProviderFailure):
    """A failure that another attempt may not meet. `wait` is in seconds; None backs off."""

    def __init__(self, kind: FailureKind, reason: str, wait: float | None = None) -> None:
        super().__init__(kind, reason)
        self.wait = wait


class Rejected(ProviderFailure):
    """A request that the server would not take as it stood. `detail` may name a field that it lacks."""

    def __init__(self, kind: FailureKind, reason: str, status: int, detail: str) -> None:
        super().__init__(kind, reason)
        self.status, self.detail = status, detail


def for_status(status: int, detail: str, retry_after: str = "", *, pictures: bool = False) -> ProviderFailure:
    """`detail` is the provider's own wording. It is searched and never shown: it can quote the key or the prompt."""
    wait = float(retry_after) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", retry_after) else None
    detail = detail.lower()
    if status == 401:
        return ProviderFailure("misconfigured", BAD_KEY)
    if "content_filter" in detail or (status == 403 and _OF_MODERATION.search(detail)):
        return ProviderFailure("refused", MODERATED)
    if status == 403:
        return ProviderFailure("misconfigured", KEY_SPENT if _OF_LIMITS.search(detail) else FORBIDDEN)
    if (status == 402 and wait is None) or "insufficient_quota" in detail:
        return ProviderFailure("misconfigured", NO_CREDIT)
    if status in (402, 429):
        return Passing("unavailable", RATE_LIMITED, wait)
    if pictures and (status == 413 or _OF_PICTURES.search(detail)):  # local servers say so with a 500
        return ProviderFailure("blind", BLIND)
    if status == 413 or "context_length" in detail:
        return ProviderFailure("unusable", TOO_LONG)
    if status >= 500 or status in (408, 409):
        return Passing("unavailable", OVERLOADED, wait)
    if "data policy" in detail:
        return Rejected("misconfigured", NO_PRIVATE_PROVIDER, status, detail)
    if status < 400 or status in (404, 405, 410) or _OF_UNKNOWN_MODELS.search(detail):
        return Rejected("misconfigured", NO_MODEL, status, detail)
    return Rejected("misconfigured", BAD_REQUEST, status, detail)


def persist(attempt: Callable[[], Result], deadline: float) -> Result:
    """Try a few times, and give up at once on a wait that would end after the deadline (of `time.monotonic`)."""

    def wait(state: RetryCallState) -> float:
        asked = getattr(state.outcome and state.outcome.exception(), "wait", None)
        return BACK_OFF(state) if asked is None else asked

    def stop(state: RetryCallState) -> bool:
        return stop_after_attempt(ATTEMPTS)(state) or time.monotonic() + state.upcoming_sleep >= deadline

    passing = retry_if_exception(lambda error: isinstance(error, Passing))
    return Retrying(retry=passing, wait=wait, stop=stop, reraise=True)(attempt)
