"""Offers from a price sheet: a preview that changes nothing, and applying it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, Literal

from babel.numbers import get_currency_symbol
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import transaction
from django.utils.translation import gettext as _

from knowledge import price_columns as columns
from leads.catalogue import save_offer
from leads.models import Business, Offer
from leads.money import parse_amount
from leads.offers import OfferSpec, PriceSpec
from leads.vocabulary import PriceCondition
from salesagent.sheets import SheetRow, Table, read_tables
from salesagent.text import fold

MAX_ROWS = 5000
_CENT = Decimal("0.01")
_DEAREST = Decimal("9999999999.99")
_SIGN = re.compile(r"[A-Z]{0,2}\$|[€£]|BRL|USD|EUR")


@dataclass(frozen=True)
class OfferRow:
    """`offer` is the offer as it will be, and `before` as it is now."""

    sheet: str
    number: int
    offer: OfferSpec
    before: OfferSpec | None

    @property
    def change(self) -> Literal["new", "changed", "unchanged"]:
        return "new" if self.before is None else "unchanged" if self.before == self.offer else "changed"


@dataclass(frozen=True)
class Problem:
    sheet: str
    number: int
    message: str


@dataclass(frozen=True)
class Preview:
    """Rows in `errors` are not imported. `warnings` are about rows that are, and about lines that hold no offer."""

    rows: list[OfferRow] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def preview(business: Business, content: bytes) -> Preview:
    """What a CSV or XLSX would do to the offers. Raises ValidationError when the file as a whole cannot be used."""
    tables = read_tables(content, business.language, columns.is_header, MAX_ROWS)
    if not any(columns.is_header(table.header) for table in tables):
        raise ValidationError(
            _("The sheet needs a header with a column such as “Product” and one such as “Price”. It has: %(names)s."),
            params={"names": ", ".join(filter(None, tables[0].header))[:300] or _("no header")},
        )
    if not any(table.rows for table in tables):
        raise ValidationError(_("The sheet has a header but no rows below it."))
    current = {_key(o.name): o.spec for o in Offer.objects.filter(business=business).prefetch_related("prices")}
    result = Preview()
    by_name = defaultdict(list)
    for table in tables:
        for row in _offer_rows(business, table, current, result):
            by_name[_key(row.offer.name)].append(row)
    for first, *repeats in by_name.values():
        if all(_terms(row.offer) == _terms(first.offer) for row in repeats):
            result.rows.append(first)
            result.warnings.extend(_kept_amounts(first))
        else:
            message = _("“%(name)s” is listed more than once, with different terms.") % {"name": first.offer.name}
            result.errors.extend(Problem(row.sheet, row.number, message) for row in (first, *repeats))
    result.errors.sort(key=lambda problem: (problem.sheet, problem.number))
    return result


@transaction.atomic
def apply(business: Business, content: bytes) -> Preview:
    """Save the sheet's new and changed offers. Whatever the sheet does not state stays as it is."""
    Business.objects.select_for_update(no_key=True).get(pk=business.pk)
    result = preview(business, content)
    stored = {offer.name: offer for offer in Offer.objects.filter(business=business)}
    last = max((offer.position for offer in stored.values()), default=0)
    for position, row in enumerate(result.rows, last + 1):
        if row.change != "unchanged":
            old = stored.get(row.offer.name)
            saved = save_offer(business, row.offer, old.position if old else position)
            if old and not old.active:
                Offer.objects.filter(pk=saved.pk).update(active=False)
    return result


def _key(name: str) -> str:
    return " ".join(fold(name).split())


def _terms(offer: OfferSpec) -> dict[str, Any]:
    return offer.model_dump(exclude={"name"})


def _offer_rows(business: Business, table: Table, current: dict[str, OfferSpec], result: Preview) -> Iterator[OfferRow]:
    if not table.rows:
        return
    if not columns.is_header(table.header):
        message = _("The table that starts here has no product and price columns, and was left out.")
        result.warnings.append(Problem(table.sheet, table.rows[0].number, message))
        return
    reader = _RowReader(business, table)
    for row in table.rows:
        try:
            if len(row.filled) == 1 or columns.words_of(row.filled[0]) in ("total", "subtotal", "total geral"):
                message = _("“%(text)s” is not a product with a price, and was left out.") % {"text": row.filled[0]}
                result.warnings.append(Problem(table.sheet, row.number, message))
            else:
                before = current.get(_key(row.cell(reader.name)))
                yield OfferRow(table.sheet, row.number, reader.offer(row, before), before)
        except ValidationError as error:
            result.errors.append(Problem(table.sheet, row.number, error.messages[0]))


def _kept_amounts(row: OfferRow) -> Iterator[Problem]:
    before = row.before
    if before and before.price != row.offer.price and any(w.amount and w in before.prices for w in row.offer.prices):
        message = _("“%(name)s” has other prices with fixed amounts, which stay as they are. Check them.")
        yield Problem(row.sheet, row.number, message % {"name": before.name})


class _RowReader:
    def __init__(self, business: Business, table: Table) -> None:
        self.business, self.header = business, table.header
        self.price, *others = columns.price_columns(table.header)
        if others:
            raise ValidationError(
                _("Several columns could be the price: %(names)s. Name just one of them “Price”."),
                params={"names": ", ".join(table.header[n] for n in (self.price, *others))},
            )
        # A column called "Item" often just numbers the rows.
        names = columns.name_columns(table.header)
        first = next((row for row in table.rows if len(row.filled) > 1), table.rows[0])
        self.name = next((n for n in names if not first.cell(n).isdigit()), names[0])
        self.cash = columns.cash_column(table.header)
        self.description = columns.description_column(table.header, self.name)
        self.link = columns.link_column(table.header)
        self.decimal_marks = {
            found[1] for row in table.rows if (found := re.search(r"([.,])\d\d?$", row.cell(self.price)))
        }

    def offer(self, row: SheetRow, before: OfferSpec | None) -> OfferSpec:
        if any(re.fullmatch(r"\d\d?", cell) for cell in row.cells[len(self.header) :]) or self._splits_price(row):
            raise ValidationError(_("A comma seems to have split the price in two. Put quotation marks around it."))
        name = row.cell(self.name)
        if not 0 < len(name) <= 200:
            raise ValidationError(_("The product needs a name, of at most 200 characters."))
        changes: dict[str, Any] = {"price": self._amount(row, self.price)}
        if row.cell(self.description):
            changes["description"] = row.cell(self.description)
        if link := row.cell(self.link):
            if len(link) > 500:
                raise ValidationError(_("The link is longer than 500 characters."))
            URLValidator(["http", "https"], message=_("The link must be a web address, starting with https://."))(link)
            changes["link"] = link
        if self.cash is not None and row.cell(self.cash):
            changes["prices"] = _with_cash(before.prices if before else [], self._amount(row, self.cash))
        return before.model_copy(update=changes) if before else OfferSpec(name=name, **changes)

    def _splits_price(self, row: SheetRow) -> bool:
        """An unquoted 3.490,00 in a comma-separated file pushes every later cell along."""
        return len(row.cells) > len(self.header) and bool(re.fullmatch(r"\d\d|\d{3}\.\d\d", row.cell(self.price + 1)))

    def _amount(self, row: SheetRow, column: int) -> Decimal:
        text = row.cell(column)
        values = {"text": text[:60], "currency": self.business.currency}
        if not text:
            raise ValidationError(_("The price is missing."))
        if (sign := _SIGN.search(text)) and sign[0] not in self._signs():
            raise ValidationError(_("“%(text)s” is not in the business's currency, %(currency)s."), params=values)
        amount = row.numbers.get(column)
        if amount is None:
            amount = parse_amount(text)
            unsure = re.fullmatch(r"\D*\d+([.,])(\d{3,})\D*", text)
            if unsure and (unsure[1] in self.decimal_marks or amount is None or amount != amount.to_integral()):
                raise ValidationError(_("“%(text)s” can be read two ways. Write it with two decimals."), params=values)
        if amount is None or "%" in text or not _CENT <= amount <= _DEAREST:
            raise ValidationError(_("“%(text)s” is not a price. Give one amount, above zero."), params=values)
        return amount.quantize(_CENT, ROUND_HALF_UP)

    def _signs(self) -> set[str]:
        currency = self.business.currency
        signs = {currency, *(get_currency_symbol(currency, locale) for locale in ("pt_BR", "en_US", "es"))}
        return signs if currency in ("EUR", "GBP") else signs | {"$"}


def _with_cash(ways: list[PriceSpec], amount: Decimal) -> list[PriceSpec]:
    for position, way in enumerate(ways):
        if way.condition is PriceCondition.CASH:
            changed = way.model_copy(update={"amount": amount, "percent_off": None})
            return [*ways[:position], changed, *ways[position + 1 :]]
    return [*ways, PriceSpec(condition=PriceCondition.CASH, amount=amount)]
