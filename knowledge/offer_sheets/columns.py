"""Guessing what each column of a sheet of offers means, from its name and its values. Nothing else guesses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property

from knowledge import price_columns
from knowledge.price_columns import DESCRIPTION, LINK, is_price, says, words_of
from knowledge.private_columns import (
    BOOKKEEPING,
    MEASURE,
    heading_key,
    holds_confidential,
    holds_contacts,
    holds_unexplained_money,
    is_private_beside_a_price,
)
from salesagent.sheets import SheetRow, Table


class Meaning(StrEnum):
    NAME = "name"
    SKU = "sku"
    PARENT = "parent"  # the code of the product that the row belongs to
    ID = "id"  # what WooCommerce names a parent by, when that has no SKU
    PRICE = "price"
    CASH = "cash"
    STOCK = "stock"
    ON_SALE = "on_sale"
    DESCRIPTION = "description"
    CATEGORY = "category"
    LINK = "link"
    MINUTES = "minutes"
    OPTION = "option"  # tells variants apart
    OPTION_NAME = "option_name"  # names the next OPTION column, row by row
    ATTRIBUTE = "attribute"
    PRIVATE = "private"
    PROMOTION = "promotion"  # kept as private, with a warning
    PICTURES = "pictures"  # left out, with a warning
    IGNORED = "ignored"


# A row may have several columns of these, and one of each other meaning.
_REPEATABLE = {"on_sale", "option", "option_name", "attribute", "private", "promotion", "pictures", "ignored"}

YES = r"1|s|sim|si|y|yes|x|true|verdadeiro|ativ[oa]|activ[oae]|publicad[oa]|published|disponivel|disponible|available"
NO = (
    r"0|n|nao|no|false|falso|inativ[oa]|inactiv[oae]|draft|rascunho|archived|arquivad[oa]|excluid[oa]|pausad[oa]"
    r"|indisponivel|unavailable|vendid[oa]|alugad[oa]|reservad[oa]|sold|esgotad[oa]|agotad[oa]|sold out"
)

# These are matched against a column's whole name.
_OF = r"(?: (?:d[aeo] |del )?(?:produtos?|productos?|item|imovel|servico|peca))?"
_SKU = rf"(?:(?:variant|product|item|codigo|cod) )?sku{_OF}"
_CODE = rf"(?:(?:product|item) )?(?:cod|codigo|code|ref|referencia|reference)(?: interno)?{_OF}"
_PARENT = (
    r"(?:(?:cod|codigo|sku|ref|referencia|id|produto) (?:d[oe]l? )?)+(?:pai|padre)|pai|parent(?: sku| code| id)?"
    r"|(?:url )?handle|identificador (?:de )?url|item group id"
)
_STOCK = (
    r"(?:(?:qtde?|quantidade|saldo) (?:em |de |no )?)?estoque(?: atual| disponivel| total| un)?|saldo|existencias?"
    r"|stock(?: qty| quantity| level)?|(?:variant )?inventory(?: qty| quantity)?|inventario"
)
_QUANTITY = r"qtde?|quant|quantidade|cantidad|qty|quantity"
_ON_SALE = (
    r"situacao|status|estado|ativo|activo|active|published|publicado|exibir na loja|a venda|on sale|disponivel"
    r"|disponibilidade|disponible|available|in stock|em estoque"
)
_CATEGORY = rf"(?:product )?(?:categorias?|category|categories){_OF}"
_GROUP = rf"(?:grupo|departamento|secao|familia|rubro){_OF}"
_KIND = rf"(?:tipo|type){_OF}"
_OPTION = (
    r"tamanhos?|tam|talla|talle|size|cor|cores|colou?r|sabor|flavou?r|voltagem|voltage|numeracao|embalagem|porte"
    r"|variacao|variante|variant|variation|opcao|opcion|option"
)
_DURATION = r"(?:duracao|duracion|duration|minutos|minutes|tempo)(?: (?:em|en|in|min\w*|estimad[oa]|medi[oa]))*"
_NUMBERED = r"(?:option|opcao|opcion|attribute|atributo|variacao|propiedad) ?\d"
_OPTION_NAME = rf"{_NUMBERED} (?:name|nome)|(?:nome|nombre) d[aeo]l? {_NUMBERED}"
_OPTION_VALUE = rf"{_NUMBERED} (?:value|valor)(?: e?s)?|valor(?:es| es)? d[aeo]l? {_NUMBERED}"

# These are looked for among its words.
_PICTURES = r"fotos?|imagem|imagens|imagen|imagenes|images?|photos?|pictures?"
_PROMOTION = r"promo\w*|sale price|(?:preco|precio) (?:de )?oferta"
_RUNNING_COST = r"condominio|iptu|expensas"
_OF_PROPERTY = r"quartos|dormitorios|dorms|habitaciones|bedrooms|bairro|barrio|neighbou?rhood"

_FIGURE = re.compile(r"(?:[A-Z]{0,2}\$ ?)?[\d.,]+")
_LONGEST_OPTION, _MOST_OPTIONS = 60, 40


def is_header(cells: Sequence[str], choices: Mapping[str, str]) -> bool:
    """Column names are short, which tells them from a product called "Plano Preço Justo" or a title."""
    if any(map(_FIGURE.fullmatch, cells)):
        return False
    short = [cell if len(cell) < 60 and len(words_of(cell).split()) <= 4 else "" for cell in cells]
    short += [
        chosen for cell in cells if (chosen := choices.get(heading_key(cell))) in ("name", "sku", "price", "stock")
    ]

    def has(pattern: str) -> bool:
        return any(re.fullmatch(pattern, words_of(cell)) for cell in short)

    priced = price_columns.price_columns(short) or (has("venda|venta") and has("produtos?|productos?|nome|item"))
    return bool((priced or has(_STOCK)) and (has(f"{_SKU}|{_CODE}") or price_columns.name_columns(short)))


def minutes_in(text: str) -> int | None:
    """45, "45 min", "1h30", "1:30" or "2 horas"."""
    found = re.fullmatch(
        r"(?:(\d\d?) ?(?::|h[a-z]*) ?(?:e |y )?)?(?:(\d{1,4})(?::00)? ?(?:m[a-z]*\.?|')?)?", text.lower()
    )
    minutes = 60 * int(found[1] or 0) + int(found[2] or 0) if found else 0
    return minutes if 5 <= minutes <= 24 * 60 else None


def meanings_of(table: Table, choices: Mapping[str, str]) -> list[Meaning]:
    """One for each column: a manager's choice, or else the guess. A guess that a choice displaces is private."""
    chosen = [choices.get(heading_key(name)) for name in table.header]
    taken = set(chosen) - _REPEATABLE
    pairs = zip(chosen, _guess(table), strict=True)
    return [Meaning(choice or (Meaning.PRIVATE if guess in taken else guess)) for choice, guess in pairs]


def rivals(table: Table, meanings: Sequence[Meaning]) -> tuple[Meaning, list[str]] | None:
    """A meaning that only one column may have, with the several that have it."""
    repeated = next((m for m in meanings if m not in _REPEATABLE and meanings.count(m) > 1), None)
    names = [name for name, meaning in zip(table.header, meanings, strict=True) if meaning is repeated]
    return (repeated, names) if repeated else None


def _guess(table: Table) -> list[Meaning]:
    sheet = _Guess(table)
    sheet.set_aside()
    sheet.find_prices()
    sheet.find_codes_and_stock()
    sheet.find_texts()
    sheet.find_options()
    return [sheet.found.get(column, Meaning.ATTRIBUTE) for column in range(len(table.header))]


class _Guess:
    """Each step takes columns from those that the steps before it left."""

    def __init__(self, table: Table) -> None:
        self.header, self.rows = table.header, [row for row in table.rows if len(row.filled) > 1]
        self.found: dict[int, Meaning] = {n: Meaning.IGNORED for n, name in enumerate(table.header) if not name}

    @property
    def left(self) -> list[str]:
        return ["" if n in self.found else name for n, name in enumerate(self.header)]

    def named(self, pattern: str) -> list[int]:
        return [n for n, name in enumerate(self.left) if re.fullmatch(pattern, words_of(name))]

    def saying(self, pattern: str) -> list[int]:
        return [n for n, name in enumerate(self.left) if says(pattern, name)]

    def values(self, column: int) -> set[str]:
        return {row.cell(column) for row in self.rows} - {""}

    def mostly(self, column: int, pattern: str) -> bool:
        values = self.values(column)
        return sum(bool(re.fullmatch(pattern, words_of(value))) for value in values) * 2 >= max(len(values), 1)

    def take(self, meaning: Meaning, columns: Iterable[int]) -> None:
        self.found |= dict.fromkeys(columns, meaning)

    def take_first(self, meaning: Meaning, columns: Sequence[int]) -> None:
        self.take(meaning, sorted(columns, key=lambda n: not self.values(n))[:1])

    def column_of(self, meaning: Meaning) -> int | None:
        return next((n for n, found in self.found.items() if found is meaning), None)

    def set_aside(self) -> None:
        self.take(Meaning.OPTION_NAME, self.named(_OPTION_NAME))
        self.take(Meaning.OPTION, self.named(_OPTION_VALUE))
        self.take(Meaning.IGNORED, self.saying(BOOKKEEPING))
        self.take(Meaning.IGNORED, (n for n in self.named(_KIND) if self.values(n) & {"simple", "variation"}))
        self.take(Meaning.IGNORED, (n for n in self.named("item|n|no|origem") if self.mostly(n, r"\d+")))
        self.take(Meaning.PICTURES, (n for n in self.saying(_PICTURES) if not self.mostly(n, r"\d+")))
        self.take(Meaning.PRIVATE, [n for n, name in enumerate(self.left) if is_private_beside_a_price(name)])
        self.take(Meaning.ATTRIBUTE, self.saying(_RUNNING_COST))

    def find_prices(self) -> None:
        promotions, former = self.saying(_PROMOTION), self.saying("compare")
        regular = ["" if n in promotions + former else name for n, name in enumerate(self.left)]
        prices = price_columns.price_columns(regular) or self.named("venda|venta")
        prices = prices or price_columns.price_columns(self.left)
        self.take(Meaning.PROMOTION, promotions)
        if (cash := price_columns.cash_column(regular)) is not None:
            self.take(Meaning.CASH, [cash])
        self.take(Meaning.PRICE, prices)
        # The agent may name whatever is public, and a wholesale price is not for every lead.
        self.take(Meaning.PRIVATE, [n for n, name in enumerate(self.left) if is_price(name)])
        self.take(Meaning.PRIVATE, self.saying("atacado|wholesale|mayorista|revenda|desconto|descuento|discount"))

    def find_codes_and_stock(self) -> None:
        self.take_first(Meaning.PARENT, self.named(_PARENT))
        self.take_first(Meaning.SKU, self.named(_SKU) + self.named(_CODE) or self.named(f"id{_OF}"))
        self.take_first(Meaning.ID, self.named(f"id{_OF}"))
        counted = [n for n in self.named(f"{_QUANTITY}|{_ON_SALE}") if self.values(n) - {"0", "1", "-1"}]
        counted = [n for n in counted + self.named(_QUANTITY) if self.mostly(n, r"[\d ]+")]
        self.take_first(Meaning.STOCK, self.named(_STOCK) + counted)
        self.take(Meaning.ON_SALE, (n for n in self.named(_ON_SALE) if self.mostly(n, f"{YES}|{NO}")))
        self.take(Meaning.PRIVATE, self.saying("estoque|stock|inventory"))

    def find_texts(self) -> None:
        self.take_first(Meaning.MINUTES, [n for n in self.named(_DURATION) if all(map(minutes_in, self.values(n)))])
        self.take_first(Meaning.CATEGORY, self.named(_CATEGORY) + self.named(_GROUP))
        names = [n for n in price_columns.name_columns(self.left) if not self.mostly(n, r"[\d ]+")]
        # A broker's sheet has no names: a listing goes by its kind and its code.
        is_coded = self.column_of(Meaning.SKU) is not None
        if self.named(_KIND) and is_coded:
            names = [n for n in names if not says(DESCRIPTION, self.header[n]) or self._longest(n) <= 100]
        numbered = [] if is_coded else price_columns.name_columns(self.left)
        self.take_first(Meaning.NAME, names or self.named(_KIND) or numbered)
        descriptions = self.saying(f"{DESCRIPTION}|body")
        short_first = sorted(descriptions, key=lambda n: not says("curta|corta|short", self.header[n]))
        self.take_first(Meaning.DESCRIPTION, short_first)
        self.take(Meaning.IGNORED, (n for n in descriptions if n not in self.found))
        self.take_first(Meaning.LINK, self.saying(LINK))
        contacts = [n for n, name in enumerate(self.left) if name and holds_contacts(self.values(n))]
        contacts += [n for n, name in enumerate(self.left) if name and holds_confidential(self.values(n))]
        self.take(Meaning.PRIVATE, contacts)
        others = [n for n in range(len(self.header)) if n not in self.named(_OPTION)]
        self.take(Meaning.PRIVATE, [n for n in others if holds_unexplained_money(self.left[n], self.values(n))])

    def find_options(self) -> None:
        """Rows of one product differ in its options. Coded rows that differ in much else are separate listings."""
        if self.column_of(Meaning.OPTION) is not None:
            return
        known, measures = self.named(_OPTION), self.saying(MEASURE)
        free = [n for n, name in enumerate(self.left) if name and n not in known]
        varying = [n for n in free if self._longest(n) <= _LONGEST_OPTION and self._varies(n)]
        others = [n for n in varying if n not in measures]
        sku, name = self.column_of(Meaning.SKU), self.column_of(Meaning.NAME)
        if sku is not None and self.values(sku) and self.column_of(Meaning.PARENT) is None:
            is_kind = name is not None and re.fullmatch(_KIND, words_of(self.header[name]))
            is_a_measure = any(len(self.values(n)) > _MOST_OPTIONS for n in others)
            repeats = others and not self._are_told_apart(known + others)
            if len(others) > 1 or is_kind or is_a_measure or repeats or self.saying(_OF_PROPERTY):
                return
        names_differ = name is not None and self._varies(name) and self._are_told_apart([name])
        if names_differ or self._are_told_apart(known):
            self.take(Meaning.OPTION, known)
            return
        # "Quantidade" is the size of a pack when nothing else tells a product's rows apart.
        packs = [n for n, title in enumerate(self.header) if re.fullmatch(_QUANTITY, words_of(title))]
        packs = [n for n in packs if sku is None and self._varies(n)]
        self.take(Meaning.OPTION, known + others or varying or packs)

    def _longest(self, column: int) -> int:
        return max(map(len, self.values(column)), default=0)

    @cached_property
    def _products(self) -> list[list[SheetRow]]:
        """The rows of each product that has several."""
        parent, name = self.column_of(Meaning.PARENT), self.column_of(Meaning.NAME)
        rows = defaultdict(list)
        for row in self.rows:
            rows[(row.cell(parent) or row.cell(name)).lower()].append(row)
        return [same for product, same in rows.items() if product and len(same) > 1]

    def _varies(self, column: int) -> bool:
        return any(len({row.cell(column).lower() for row in rows} - {""}) > 1 for rows in self._products)

    def _are_told_apart(self, columns: Sequence[int]) -> bool:
        return all(len({tuple(map(row.cell, columns)) for row in rows}) == len(rows) for rows in self._products)
