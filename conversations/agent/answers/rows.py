"""A table row read out as a sentence."""

import re
from collections.abc import Sequence

from conversations.agent.answers.excerpts import closed
from conversations.agent.answers.terms import Term, keys_of
from conversations.agent.guard.facts import CODE_COLUMN, PRICE_COLUMN, name_cell
from conversations.agent.guard.words import flatten
from leads.money import parse_amount

Cell = tuple[str, str]
MOST_CELLS = 5
_COSTS = {"pt-BR": "sai por", "en": "costs", "es": "cuesta"}
_JUST_PRICE = re.compile(r"(?:preco|valor|price|cost|precio|investimento)(?: unitario| de venda)?$")
_REMARK = re.compile(r"(?:obs|nota|note|descri|detalh|detail|coment|$)")
_INTERNAL = re.compile(
    r"\b(?:(?:preco|valor|precio) de (?:custo|costo|compra)|margem|margin|markup|lucro|fornecedor|supplier)"
)
_UNIT = re.compile(r"\s*\(([^)]{1,15})\)$")


def spoken(cells: Sequence[Cell]) -> list[Cell]:
    """The cells that a customer may hear, each value with the unit that its column gave it."""
    return [_with_unit(*cell) for cell in cells if cell[1].strip(" -–") and not _INTERNAL.search(flatten(cell[0]))]


def read_out(cells: Sequence[Cell], terms: Sequence[Term], language: str) -> str:
    """The row's name with the columns asked about, or with all of them when none is."""
    name = name_cell(cells)
    rest = [cell for cell in cells if cell != name and not CODE_COLUMN.match(flatten(cell[0]))]
    in_name = keys_of(name[1], language)
    wanted = [term for term in terms if not term.light and not term.keys & in_name]
    hits = {cell: sum(bool(term.keys & keys_of(" ".join(cell), language)) for term in wanted) for cell in rest}
    asked = [cell for cell in rest if hits[cell] == max(hits.values())]
    # A size or a variant tells this row from its namesakes, so it stays beside the price.
    picked = [cell for cell in rest if cell in asked or hits[cell] and not _is_amount(cell) or _is_variant(cell)]
    price = next((cell for cell in picked if _JUST_PRICE.match(flatten(cell[0])) and _is_amount(cell)), None)
    details = ", ".join(_detail(*cell) for cell in picked[:MOST_CELLS] if cell != price)
    if price:
        return closed(f"{name[1]} {_COSTS[language]} {price[1]}" + (f" ({details})" if details else ""))
    return closed(f"{name[1]}: {details}" if details else name[1])


def _is_amount(cell: Cell) -> bool:
    return parse_amount(cell[1]) is not None


def _is_variant(cell: Cell) -> bool:
    return bool(re.match(r"(?:tamanho|porte|size|talla|modelo|model|variante|volume)\b", flatten(cell[0])))


def _detail(column: str, value: str) -> str:
    if _REMARK.match(flatten(column)):
        return value[:1].lower() + value[1:] if value[1:2].islower() or value[1:2] == " " else value
    return f"{column.lower() if column[1:].islower() else column} {value}"


def _with_unit(column: str, value: str) -> Cell:
    unit = _UNIT.search(column)
    if not unit or not re.fullmatch(r"[\d.,]+", value):
        is_price = re.fullmatch(r"[\d.,]+", value) and PRICE_COLUMN.search(flatten(column))
        return (f"{column}" if is_price else column), value
    sign = re.search(r"[$€£]", unit[1])
    return column[: unit.start()], f"{unit[1]} {value}" if sign else f"{value} {unit[1]}".replace(" %", "%")
