"""What a provider says that a call used."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import AliasPath, BaseModel, Field, ValidationError, WrapValidator, model_validator


def _or(default: int | None) -> WrapValidator:
    """A figure that is missing or absurd costs neither the answer nor the other figures."""

    def validate(value: Any, handler: Any) -> Any:
        try:
            return handler(value)
        except ValidationError:
            return default

    return WrapValidator(validate)


_Tokens = Annotated[int, Field(ge=0, le=10**8), _or(0)]
_Dollars = Annotated[Decimal | None, Field(ge=0, le=1000), _or(None)]


class Usage(BaseModel):
    prompt_tokens: _Tokens = 0
    completion_tokens: _Tokens = 0
    cached_tokens: _Tokens = Field(0, validation_alias=AliasPath("prompt_tokens_details", "cached_tokens"))
    cost: _Dollars = None
    is_byok: Annotated[bool, _or(False)] = Field(False, exclude=True)
    upstream: _Dollars = Field(
        None, validation_alias=AliasPath("cost_details", "upstream_inference_cost"), exclude=True
    )

    @model_validator(mode="after")
    def _add_upstream(self) -> "Usage":
        # With one's own provider key on OpenRouter, `cost` is only its fee. Otherwise it includes the provider's.
        if self.is_byok and self.upstream is not None:
            self.cost = (self.cost or 0) + self.upstream
        return self


def usage_of(reported: Any) -> Usage:
    return Usage.model_validate(reported if isinstance(reported, dict) else {})
