"""What is for sale, as validated plain data."""

from decimal import Decimal
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from leads.playbook import Condition, Spec
from leads.spellings import Link, Texts, read_number
from leads.vocabulary import PriceCondition

DEAREST = Decimal("9999999999.99")
MOST_STOCK = 10**9

Amount = Annotated[Decimal, Field(ge=0, max_digits=12, decimal_places=2), BeforeValidator(read_number)]
Percent = Annotated[Decimal, Field(gt=0, lt=100, decimal_places=2), BeforeValidator(read_number)]
Stock = Annotated[int, Field(ge=0, le=MOST_STOCK)]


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

    def is_above(self, list_price: Decimal) -> bool:
        """Whether it is a discount that a lower list price has overtaken. Instalments may well add interest."""
        return (
            self.instalments == 1
            and self.condition is not PriceCondition.INSTALMENTS
            and (self.amount or 0) > list_price
        )


class VariantSpec(Spec):
    """One size, colour or pack of an offer. With no price it costs what the offer does."""

    sku: str = Field(default="", max_length=100)
    attributes: dict[str, str] = {}
    price: Amount | None = None
    stock: Stock | None = None

    @property
    def label(self) -> str:
        """What tells it from the offer's other variants: "M / Azul"."""
        return (" / ".join(self.attributes.values()) or self.sku)[:200]


class OfferSpec(Spec):
    """`unit` is what the price buys, as it reads after an amount: "por mês". `aliases` are other names leads use.

    A `stock` of None is not counted. An offer with variants has its stock in them.
    """

    name: str = Field(min_length=1, max_length=200)
    price: Amount
    unit: str = Field(default="", max_length=60)
    description: str = ""
    aliases: Texts = []
    link: Link = Field(default="", max_length=500)
    prices: list[PriceSpec] = []
    suits: list[Condition] = []
    sku: str = Field(default="", max_length=100)
    category: str = Field(default="", max_length=200)
    attributes: dict[str, str] = {}
    stock: Stock | None = None
    variants: list[VariantSpec] = []
    pictures: Texts = []
    minutes: int | None = Field(default=None, ge=5, le=24 * 60)  # of a service that can be booked
    deposit: Amount | None = None  # paid to keep a booking

    def price_of(self, variant: VariantSpec) -> Decimal:
        return self.price if variant.price is None else variant.price

    @property
    def counts_stock(self) -> bool:
        return any(each.stock is not None for each in self.variants) if self.variants else self.stock is not None

    @property
    def is_sold_out(self) -> bool:
        return all(each.stock == 0 for each in self.variants) if self.variants else self.stock == 0
