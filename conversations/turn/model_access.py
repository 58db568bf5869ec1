"""Whether a business may use its language model: not past its budget, nor while the circuit breaker is open."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop, override

from conversations.turn import spending
from leads.alerts import clear_alert, raise_alert
from leads.models import Business
from salesagent.providers import failures
from salesagent.providers.chat import chat_model, is_configured, model_name
from salesagent.providers.contracts import ChatModel

BREAKER_OPENS_AFTER = 3
BREAKER_OPEN_FOR = timedelta(minutes=1)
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
        return gettext_noop("The model failed several times in a row, so it rests for a minute.")
    return ""


def model_for(business: Business, seconds: float) -> ChatModel | None:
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
    opened = row.filter(model_failures__gte=BREAKER_OPENS_AFTER).update(guided_until=timezone.now() + BREAKER_OPEN_FOR)
    if opened or failure == "misconfigured":
        text = WRONG_MODEL if reason in (failures.NO_MODEL, failures.NO_PRIVATE_PROVIDER) else FAILING
        with override(business.language):
            raise_alert(business, "model", text, reason=gettext(reason), model=model_name(business.llm_model))
