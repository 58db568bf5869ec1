"""A campaign that a lead has had, as the agent and the checkout see it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from leads.offers import OfferSpec, PriceSpec

_UNTIL = {"pt-BR": "até {:%d/%m}", "es": "hasta el {:%d/%m}", "en": "until {:%d %b}"}


@dataclass(frozen=True)
class Promotion:
    text: str  # as the lead got it
    sent_at: datetime
    ends_at: datetime  # in the business's time zone
    is_on: bool
    brief: str = ""
    offers: tuple[str, ...] | None = None  # None for all of them
    percent_off: Decimal | None = None
    price: Decimal | None = None


class CampaignPrice(PriceSpec):
    """A way to pay with no condition, which an offer has only for a campaign's recipients."""

    condition: None = None  # type: ignore[assignment]


def with_promotions(
    offers: Iterable[OfferSpec], promotions: Sequence[Promotion], language: str
) -> tuple[OfferSpec, ...]:
    discounts = [each for each in promotions if each.is_on and (each.percent_off or each.price is not None)]

    def priced(offer: OfferSpec) -> OfferSpec:
        ways = [
            CampaignPrice(amount=each.price, percent_off=each.percent_off, note=_UNTIL[language].format(each.ends_at))
            for each in discounts
            if offer.price and (each.offers is None or offer.name in each.offers)
        ]
        return offer.model_copy(update={"prices": [*ways, *offer.prices]}) if ways else offer

    return tuple(map(priced, offers))
