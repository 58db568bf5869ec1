"""Reading a table's rows by the meanings of its columns, whoever chose them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import get_currency_symbol
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext as _

from knowledge.offer_sheets.columns import NO, YES, Meaning, minutes_in
from knowledge.offer_sheets.report import Problem
from knowledge.price_columns import words_of
from knowledge.reading.html import plain
from leads.money import parse_amount
from leads.offers import DEAREST, MOST_STOCK
from leads.pricing import CENT
from salesagent.sheets import SheetRow, Table

_IDENTITY = (Meaning.NAME, Meaning.SKU, Meaning.PARENT, Meaning.ID)
_SIGN = re.compile(r"[A-Z]{0,2}\$|[€£]|BRL|USD|EUR")
_NO_VALUE = re.compile(r"[-–—]*|0[.,]0+|Default Title")
_UNCOUNTED = rf"|n ?[ad]|ilimitad[oa]|infinito|unlimited|sob encomenda|em estoque|in stock|{YES}"


@dataclass
class Line:
    """What one row states. An empty text and None state nothing."""

    sheet: str
    number: int
    position: int = 0  # among all the lines of the file
    name: str = ""
    sku: str = ""
    parent: str = ""
    id: str = ""
    price: Decimal | None = None
    cash: Decimal | None = None
    stock: int | None = None
    on_sale: bool | None = None
    texts: dict[str, str] = field(default_factory=dict)  # the description, the category, the link and the minutes
    options: dict[str, str] = field(default_factory=dict)
    attributes: dict[str, str] = field(default_factory=dict)
    private: dict[str, str] = field(default_factory=dict)
    fault: str = ""
    unpriced: str = ""  # a fault too, unless the product's other rows give the price

    def problem(self, message: str) -> Problem:
        return Problem(sheet=self.sheet, number=self.number, message=message)


def read_lines(table: Table, meanings: Sequence[Meaning], currency: str, warnings: list[Problem]) -> Iterator[Line]:
    reader = _Reader(table, meanings, currency)
    for row in table.rows:
        name, sku, parent, own_id = (reader.cell(row, meaning) for meaning in _IDENTITY)
        # Shopify keeps a SKU of digits from being taken for a number with an apostrophe.
        line = Line(table.sheet, row.number, name=name, sku=sku.removeprefix("'"), parent=parent, id=own_id)
        if line.parent and not any(map(row.cell, reader.stating)):
            continue  # Shopify gives each further picture a row
        if len(row.filled) == 1 or words_of(row.filled[0]) in ("total", "subtotal", "total geral"):
            message = _("“%(text)s” is not a product with a price, and was left out.")
            warnings.append(line.problem(message % {"text": row.filled[0][:200]}))
            continue
        try:
            reader.fill(line, row)
        except ValidationError as error:
            line.fault = error.messages[0]
        yield line
    warnings.extend(reader.remarks())


class _Reader:
    def __init__(self, table: Table, meanings: Sequence[Meaning], currency: str) -> None:
        self.table, self.meanings, self.currency = table, meanings, currency
        self.names = [name.replace(":", "").strip() for name in table.header]
        self.columns = {meaning: column for column, meaning in enumerate(meanings)}
        silent = (Meaning.PARENT, Meaning.PICTURES, Meaning.IGNORED)
        self.stating = [column for column, meaning in enumerate(meanings) if meaning not in silent]
        prices = (self.cell(row, Meaning.PRICE) for row in table.rows)
        self.decimal_marks = {found[1] for price in prices if (found := re.search(r"([.,])\d\d?$", price))}
        signs = {currency, *(get_currency_symbol(currency, locale) for locale in ("pt_BR", "en_US", "es"))}
        self.signs = signs if currency in ("EUR", "GBP") else signs | {"$"}
        self.option_names: dict[tuple[str, int], str] = {}  # Shopify gives them on a product's first row only

    def cell(self, row: SheetRow, meaning: Meaning) -> str:
        return row.cell(self.columns.get(meaning))

    def fill(self, line: Line, row: SheetRow) -> None:
        self._check_form(line, row)
        option = ""
        for column, (meaning, name, text) in enumerate(zip(self.meanings, self.names, row.cells, strict=False)):
            if meaning is Meaning.OPTION_NAME:
                option = text.replace(":", "") or self.option_names.get((line.parent, column), "")
                self.option_names[line.parent, column] = option
            elif _NO_VALUE.fullmatch(text):
                continue
            elif meaning is Meaning.OPTION:
                line.options[option or name], option = text, ""
            elif meaning is Meaning.ATTRIBUTE:
                line.attributes[name] = plain(text)
            elif meaning in (Meaning.PRIVATE, Meaning.PROMOTION):
                line.private[name] = text
            elif meaning is Meaning.DESCRIPTION:
                line.texts["description"] = plain(text)
            elif meaning is Meaning.CATEGORY:
                line.texts["category"] = text[:200]
            elif meaning is Meaning.LINK:
                line.texts["link"] = _link(text)
            elif meaning is Meaning.MINUTES:
                line.texts["minutes"] = _minutes(text)
            elif meaning is Meaning.ON_SALE:
                line.on_sale = _is_on_sale(text) and line.on_sale is not False
            elif meaning is Meaning.CASH:
                line.cash = self._amount(row, column) or None
        if Meaning.STOCK in self.columns:
            line.stock = _stock(row, self.columns[Meaning.STOCK])
        if Meaning.PRICE in self.columns:
            text = self.cell(row, Meaning.PRICE)
            line.price = self._amount(row, self.columns[Meaning.PRICE]) or None if text else None
            if line.price is None:
                line.unpriced = _not_a_price(text) if text else _("The price is missing.")

    def remarks(self) -> Iterator[Problem]:
        """One for each column whose values do less than their owner may expect."""
        messages = {
            Meaning.PROMOTION: _("“%(name)s” is kept for staff only. To sell at that price, make it the price column."),
            Meaning.PICTURES: _("The pictures in “%(name)s” are not fetched. Add them on each offer's page."),
            Meaning.STOCK: _("“%(name)s” is zero in every row, so all is sold out. Empty it if you do not count."),
        }
        for column, meaning in enumerate(self.meanings):
            filled = [row for row in self.table.rows if row.cell(column)] if meaning in messages else []
            if meaning is Meaning.STOCK and (len(filled) < 2 or any(row.cell(column).strip("0.,") for row in filled)):
                continue
            if filled:
                message = messages[meaning] % {"name": self.names[column]}
                yield Problem(sheet=self.table.sheet, number=filled[0].number, message=message)

    def _check_form(self, line: Line, row: SheetRow) -> None:
        # An unquoted 3.490,00 in a comma-separated file pushes every later cell along.
        if beyond := row.cells[len(self.names) :]:
            after_price = row.cell(self.columns.get(Meaning.PRICE, -1) + 1)
            if any(re.fullmatch(r"\d\d?", cell) for cell in beyond) or re.fullmatch(r"\d\d|\d{3}\.\d\d", after_price):
                raise ValidationError(_("A comma seems to have split the price in two. Put quotation marks around it."))
        if len(line.name) > 200 or not (line.name or line.sku or line.parent):
            raise ValidationError(_("The product needs a name, of at most 200 characters."))
        for code in (line.sku, line.parent):
            if len(code) > 100:
                raise ValidationError(_("The code “%(text)s…” is over 100 characters long.") % {"text": code[:30]})
            if re.fullmatch(r"\d[.,]\d+E\+\d\d", code):
                message = _("A spreadsheet program has rounded the code “%(text)s”. Format its column as text.")
                raise ValidationError(message % {"text": code})

    def _amount(self, row: SheetRow, column: int) -> Decimal:
        text = row.cell(column)
        values = {"text": text[:60], "currency": self.currency}
        if (sign := _SIGN.search(text)) and sign[0] not in self.signs:
            raise ValidationError(_("“%(text)s” is not in the business's currency, %(currency)s."), params=values)
        amount = row.numbers.get(column)
        if amount is None:
            amount = parse_amount(text)
            unsure = re.fullmatch(r"\D*\d+([.,])(\d{3,})\D*", text)
            if unsure and (unsure[1] in self.decimal_marks or amount is None or amount != amount.to_integral()):
                raise ValidationError(_("“%(text)s” can be read two ways. Write it with two decimals."), params=values)
        if amount is None or "%" in text or not 0 <= amount <= DEAREST:
            raise ValidationError(_not_a_price(text))
        return amount.quantize(CENT, ROUND_HALF_UP)


def _not_a_price(text: str) -> str:
    return _("“%(text)s” is not a price. Give one amount, above zero.") % {"text": text[:60]}


def _stock(row: SheetRow, column: int) -> int | None:
    text = row.cell(column)
    units = row.numbers.get(column)
    if units is None and (found := re.fullmatch(r"(-?)(\d[\d., ]{0,20}?) ?(?:un\w*|p[cç]s?|peças?)?\.?", text, re.I)):
        # Systems that count to three decimals write 5 as 5,000, which could as well be five thousand.
        if re.fullmatch(r"[1-9]\d{0,2},000", found[2]):
            raise ValidationError(_("The stock “%(text)s” can be read two ways. Write only digits.") % {"text": text})
        units = Decimal(0) if found[1] else parse_amount(found[2])
    elif units is None and re.fullmatch(_UNCOUNTED, words_of(text)):
        return None
    elif units is None and re.fullmatch(f"sem estoque|out of stock|{NO}", words_of(text)):
        return 0
    if units is None or units > MOST_STOCK or units != units.to_integral():
        raise ValidationError(_("“%(text)s” is not a stock. Give a whole number.") % {"text": text[:60]})
    return max(int(units), 0)  # a shop that sold more than it had counts below zero


def _is_on_sale(text: str) -> bool:
    if text != "-1" and re.fullmatch(YES, words_of(text)):  # -1 is a draft in WooCommerce
        return True
    if text != "-1" and not re.fullmatch(NO, words_of(text)):
        raise ValidationError(
            _("“%(text)s” does not say whether it is on sale. Write yes or no.") % {"text": text[:60]}
        )
    return False


def _link(text: str) -> str:
    if len(text) > 500:
        raise ValidationError(_("The link is longer than 500 characters."))
    URLValidator(["http", "https"], message=_("The link must be a web address, starting with https://."))(text)
    return text


def _minutes(text: str) -> str:
    if not (minutes := minutes_in(text)):
        raise ValidationError(_("“%(text)s” is not a duration. Write it as 45 min or 1h30.") % {"text": text[:60]})
    return str(minutes)
