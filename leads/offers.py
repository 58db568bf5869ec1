"""What is for sale, as validated plain data."""

from decimal import Decimal
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from leads.playbook import Condition, Spec
from leads.spellings import Link, Texts, read_number
from leads.vocabulary import PriceCondition

Amount = Annotated[Decimal, Field(ge=0, max_digits=12, decimal_places=2), BeforeValidator(read_number)]
Percent = Annotated[Decimal, Field(gt=0, lt=100, decimal_places=2), BeforeValidator(read_number)]


class PriceSpec(Spec):
    """A permitted way to pay. Its total is `amount`, or else the offer's price less `percent_off`."""

    condition: PriceCondition
    amount: Amount | None = None
    percent_off: Percent | None = None
    instalments: int = Field(default=1, ge=1, le=480)
    note: str = Field(default="", max_length=200)

    @model_validator(mode="after")
    def _check_total(self) -> Self:
        if self.amount is not None and self.percent_off is not None:
            raise ValueError("give either amount or percent_off, not both")
        return self


class OfferSpec(Spec):
    """`unit` is what the price buys, as it reads after an amount: "por mês". `aliases` are other names leads use."""

    name: str = Field(min_length=1, max_length=200)
    price: Amount
    unit: str = Field(default="", max_length=60)
    description: str = ""
    aliases: Texts = []
    link: Link = Field(default="", max_length=500)
    prices: list[PriceSpec] = []
    suits: list[Condition] = []
