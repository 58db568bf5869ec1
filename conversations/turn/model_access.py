"""Whether a business may use its language model: not past its budget, nor while the circuit breaker is open."""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop, override

from conversations.turn import spending
from leads.alerts import clear_alert, raise_alert
from leads.models import Business
from salesagent.providers import failures
from salesagent.providers.chat import chat_model, is_configured, model_name, seconds_for, try_out
from salesagent.providers.contracts import ProviderFailure

BREAKER_OPENS_AFTER = 3
BREAKER_OPEN_FOR = timedelta(minutes=2)  # unless a test closes it sooner, or keeps it open
FAILING = gettext_noop("The language model is failing, so the agent answers in guided mode. %(reason)s")
WRONG_MODEL = gettext_noop(
    "The agent cannot use %(model)s, and answers in guided mode. %(reason)s "
    "The model is set under Settings, or else by LLM_MODEL."
)


def why_unavailable(business: Business) -> str:
    """Why a configured model is not used now, in words for staff. Empty when it is, or when there is none."""
    if not is_configured(business.llm_api_key):
        return ""
    if spending.is_exhausted(business):
        return gettext_noop("This month's model budget is spent.")
    if business.guided_until and business.guided_until > timezone.now():
        return gettext_noop("The model is failing, so it is left out until it answers a test.")
    return ""


def model_for(business: Business, seconds: float) -> spending.MeteredModel | None:
    if why_unavailable(business):
        return None
    model = chat_model(api_key=business.llm_api_key, model=business.llm_model, seconds=seconds)
    return spending.MeteredModel(model, business) if model else None


def note_result(business: Business, failure: str, reason: str) -> None:
    """Count a turn that called the model. `failure` is the kind of its ProviderFailure, if any."""
    row = Business.objects.filter(pk=business.pk)
    if failure in ("", "refused", "blind"):
        if business.model_failures:
            row.update(model_failures=0, guided_until=None)
            clear_alert(business, "model")
        return
    row.update(model_failures=F("model_failures") + 1)
    # A hang keeps each lead waiting for the whole time limit, so one is enough.
    enough = 1 if reason == failures.TOO_SLOW else BREAKER_OPENS_AFTER
    opened = row.filter(model_failures__gte=enough).update(guided_until=timezone.now() + BREAKER_OPEN_FOR)
    if opened or failure == "misconfigured":
        text = WRONG_MODEL if reason in (failures.NO_MODEL, failures.NO_PRIVATE_PROVIDER) else FAILING
        with override(business.language):
            raise_alert(business, "model", text, reason=gettext(reason), model=model_name(business.llm_model))


def resting() -> QuerySet[Business]:
    return Business.objects.filter(guided_until__gt=timezone.now())


def probe(business_id: int) -> None:
    """Try a resting model on nobody's time. Its alert stays until a real turn works."""
    row = resting().filter(pk=business_id)
    for business in row:
        model = chat_model(api_key=business.llm_api_key, model=business.llm_model, seconds=min(seconds_for(1), 60))
        if model and not spending.is_exhausted(business):
            try:
                try_out(spending.MeteredModel(model, business), "test")
            except ProviderFailure:
                row.update(guided_until=timezone.now() + BREAKER_OPEN_FOR)
            else:
                row.update(guided_until=None)
