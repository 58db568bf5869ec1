"""The table in which a manager sees how a file's columns are read, and says otherwise."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from knowledge.offer_sheets.columns import Meaning
from knowledge.private_columns import heading_key
from knowledge.reading.privacy import PRIVATE, PUBLIC
from salesagent.sheets import Column

_TOLD_OF_OFFERS = {
    Meaning.NAME: _("Name"),
    Meaning.PRICE: _("Price"),
    Meaning.CASH: _("Cash price"),
    Meaning.DESCRIPTION: _("Description"),
    Meaning.CATEGORY: _("Category"),
    Meaning.SKU: _("SKU"),
    Meaning.PARENT: _("Parent's code"),
    Meaning.STOCK: _("Stock"),
    Meaning.ON_SALE: _("On sale"),
    Meaning.MINUTES: _("Minutes"),
    Meaning.LINK: _("Link to buy"),
    Meaning.OPTION: _("Option, such as size or colour"),
    Meaning.OPTION_NAME: _("Name of the next option"),
    Meaning.ATTRIBUTE: _("Public attribute"),
}
_KEPT_OF_OFFERS = {
    Meaning.PRIVATE: _("For staff only"),
    Meaning.PROMOTION: _("Promotional price, not used"),
    Meaning.ID: _("The shop's own id"),
    Meaning.PICTURES: _("Pictures, not fetched"),
    Meaning.IGNORED: _("Left out"),
}


@dataclass(frozen=True)
class ColumnTable:
    """Drawn by `partials/columns.html`. The agent gets what has a meaning in `told`."""

    columns: Sequence[Column]
    meanings: Mapping[Any, Any]
    told: Collection[str]
    prefix: str = ""

    def rows(self) -> Iterator[tuple[Column, str, bool]]:
        return ((column, self._field(column), column.meaning in self.told) for column in self.columns)

    def options(self) -> list[tuple[str, Any]]:
        return [(str(meaning), label) for meaning, label in self.meanings.items()]

    def changes(self, posted: Mapping[str, Any]) -> dict[str, str]:
        """By `heading_key`."""
        chosen = ((column, posted.get(self._field(column))) for column in self.columns)
        return {
            heading_key(each.name): str(meaning) for each, meaning in chosen if each.meaning != meaning in self.meanings
        }

    def _field(self, column: Column) -> str:
        return f"{self.prefix}column:{heading_key(column.name)}"


def of_offers(columns: Sequence[Column], prefix: str = "") -> ColumnTable:
    return ColumnTable(columns, _TOLD_OF_OFFERS | _KEPT_OF_OFFERS, _TOLD_OF_OFFERS, prefix)


def of_document(columns: Sequence[Column], prefix: str = "") -> ColumnTable:
    return ColumnTable(columns, {PUBLIC: _("Leads may be told"), PRIVATE: _("For staff only")}, [PUBLIC], prefix)


def stored(columns: Sequence[dict[str, Any]]) -> list[Column]:
    return [Column(**column) for column in columns]
