"""The schema of a business file, and reading one."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from django.core.exceptions import ValidationError
from pydantic import AliasChoices, BeforeValidator, Field
from pydantic import ValidationError as SchemaError

from knowledge.models import Answer
from leads.offers import OfferSpec, Percent
from leads.playbook import PlaybookSpec, Spec
from leads.spellings import Link, Texts, read_language
from leads.vocabulary import Language
from sales.booking.slots import CalendarSpec
from sales.terms import ZoneSpec
from salesagent.text import storable

MAX_BYTES = 2 * 1024 * 1024


class ChannelSchema(Spec):
    slug: str
    provider: Annotated[Literal["evolution", "cloud"], BeforeValidator(lambda name: str(name).lower())] = "evolution"
    base_url: Link = ""
    instance: str = Field(validation_alias=AliasChoices("instance", "phone_number_id"))
    api_key: str = Field("", validation_alias=AliasChoices("api_key", "access_token"))
    webhook_secret: str = Field("", validation_alias=AliasChoices("webhook_secret", "app_secret"))
    verify_token: str = ""
    live: bool = True
    test_phones: Texts = []
    automatic_messages: Texts = []
    split_replies: bool | None = None


class AnswerSchema(Spec):
    question: str = Field(min_length=1, max_length=Answer.LONGEST_QUESTION)
    answer: str = Field(min_length=1, max_length=Answer.LONGEST_TEXT)


class PixSchema(Spec):
    key: str
    name: str
    city: str


class MercadoPagoSchema(Spec):
    token: str = Field("", validation_alias=AliasChoices("token", "access_token"))
    webhook_secret: str = ""
    payer_email: str = ""


class PaymentsSchema(Spec):
    """A key that is left out keeps its stored value."""

    pix: PixSchema | None = None
    pix_percent_off: Percent | None = None
    on_delivery: bool | None = None
    hold_hours: int | None = None
    mercado_pago: MercadoPagoSchema | None = None


class Settings(Spec):
    """Fields of Business. One that a file leaves out keeps its value, or gets the model's default."""

    slug: str
    name: str
    language: Annotated[Language, BeforeValidator(read_language)] = "pt-BR"
    time_zone: str | None = None
    currency: str | None = None
    reply_delay_seconds: float | None = Field(None, allow_inf_nan=False)
    stale_after_hours: int | None = None
    max_replies_per_hour: int | None = None
    max_turns_at_once: int | None = None
    memory_messages: int | None = None
    compact_replies: bool | None = None
    alert_after_minutes: int | None = None
    campaign_rest_days: int | None = None
    monthly_budget: Decimal | None = None


class BusinessSchema(Settings):
    playbook: PlaybookSpec | None = None
    offers: list[OfferSpec] | None = None
    catalogue: str = ""
    delivery: list[ZoneSpec] | None = None
    payments: PaymentsSchema | None = None
    calendars: list[CalendarSpec] | None = None
    documents: Texts = []
    staff_documents: Texts = []
    answers: list[AnswerSchema] = []
    channels: list[ChannelSchema] = []


class _TextLoader(yaml.BaseLoader):
    """Every scalar stays text, since YAML would read 18:00 as 1080 and the price 1.990 as 1.99."""

    def construct_scalar(self, node: yaml.ScalarNode) -> str:
        return storable(str(super().construct_scalar(node)))

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if len(keys) != len(set(keys)):
            raise yaml.MarkedYAMLError(problem="a key is given twice in this block", problem_mark=node.start_mark)
        given = [(key, value) for key, value in node.value if not _is_blank(value)]
        return super().construct_mapping(yaml.MappingNode(node.tag, given), deep)


def _is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and (not node.value or (node.value in ("~", "null") and not node.style))


def read_business_file(path: Path) -> BusinessSchema:
    """Raises ValidationError, with a line for each fault. No message repeats a value, as it may be a secret."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValidationError(f"{path} is over 2 MB. Long texts belong in documents.")
        return BusinessSchema.model_validate(yaml.load(path.read_bytes(), _TextLoader))
    except OSError as error:
        raise ValidationError(f"{path} cannot be read: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise ValidationError(f"{path}, line {line}: {error.problem}.") from None
    except yaml.YAMLError:
        raise ValidationError(f"{path} is not UTF-8 text. Save it with that encoding.") from None
    except RecursionError:
        raise ValidationError(f"{path} is nested too deeply.") from None
    except SchemaError as error:
        raise ValidationError([f"{path}: {_explain(fault)}" for fault in error.errors()[:20]]) from None


def _explain(fault: Any) -> str:
    place = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    if not place:
        return "it must hold keys such as slug and name."
    cause = "no such key" if fault["type"] == "extra_forbidden" else fault["msg"].removeprefix("Value error, ")
    return f"{place}: {cause}."
