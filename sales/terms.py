"""How a business delivers and is paid, as plain data with no secrets."""

from dataclasses import dataclass
from decimal import Decimal

from pydantic import Field

from leads.offers import Amount
from leads.playbook import Spec
from leads.spellings import Texts
from salesagent.text import fold


class ZoneSpec(Spec):
    """Places that share a delivery fee. Its name is one of them."""

    name: str = Field(min_length=1, max_length=100)
    places: Texts = []
    fee: Amount = Decimal(0)
    free_above: Amount | None = None


@dataclass(frozen=True)
class Terms:
    zones: tuple[ZoneSpec, ...] = ()
    sends_pix: bool = False  # a placed order gets a Pix code
    pix_percent_off: Decimal | None = None
    on_delivery: bool = False  # a lead may pay then

    def zone_of(self, place: str) -> tuple[ZoneSpec, str] | None:
        """With the place as the business spells it."""
        spellings = ((zone, name) for zone in self.zones for name in (*zone.places, zone.name))
        return next(((zone, name) for zone, name in spellings if words_of(name) == words_of(place)), None)


def words_of(place: str) -> tuple[str, ...]:
    """Equal for two spellings of one place."""
    return tuple(fold(place).split())
