"""A table row read out as a sentence."""

import re
from collections.abc import Sequence

from agent.answers.excerpts import closed
from agent.answers.terms import KINDS, Term, keys_of
from agent.guard.facts import CODE_COLUMN, name_cell
from agent.guard.words import flatten
from leads.money import format_money, parse_amount

Cell = tuple[str, str]
MOST_CELLS = 5
_COSTS = {"pt-BR": "sai por", "en": "costs", "es": "cuesta"}
_JUST_PRICE = re.compile(r"(?:preco|valor|price|cost|precio|investimento)(?: unitario| de venda)?$")
# Columns whose values are no names alone: "Turma Noite", "Plano Solo".
_NAMES_NEED = re.compile(r"turma|plano?|pacote|kit|combo|sala|unidade")
_REMARK = re.compile(r"(?:obs|nota|note|descri|detalh|detail|coment|$)")
_INTERNAL = re.compile(
    r"\b(?:(?:preco|valor|precio) de (?:custo|costo|compra)|margem|margin|markup|lucro|fornecedor|supplier)"
)
_IN_MONEY = re.compile(r"(?:preco|valor|mensalidade|diaria|price|precio)\b[\w ]*")
_BARE = re.compile(r"[\d.,]+")
_UNIT = re.compile(r"\s*\(([^)]{1,15})\)$")


def spoken(cells: Sequence[Cell]) -> list[Cell]:
    """The cells that a customer may hear, each value with the unit that its column gave it."""
    return [_with_unit(*cell) for cell in cells if cell[1].strip(" -–") and not _INTERNAL.search(flatten(cell[0]))]


def with_currency(cells: Sequence[Cell], currency: str, language: str) -> list[Cell]:
    """A price sheet often leaves the sign out: "1990.5" under "Preço"."""

    def signed(column: str, value: str) -> str:
        amount = parse_amount(value) if _IN_MONEY.fullmatch(flatten(column)) and _BARE.fullmatch(value) else None
        return value if amount is None else format_money(amount, currency, language)

    return [(column, signed(column, value)) for column, value in cells]


def read_out(cells: Sequence[Cell], terms: Sequence[Term], language: str) -> str:
    """The row's name with the columns asked about, or with all of them when none is."""
    name = name_cell(cells)
    rest = [cell for cell in cells if cell != name and not CODE_COLUMN.match(flatten(cell[0]))]
    in_name = keys_of(name[1], language)
    wanted = [term for term in terms if not term.light and not term.keys & (in_name | keys_of(name[0], language))]
    hits = {cell: sum(bool(term.keys & _asked_as(cell, language)) for term in wanted) for cell in rest}
    asked = [cell for cell in rest if hits[cell] == max(hits.values()) > 0]
    echoed = [cell for cell in rest if any(not t.kind and t.keys & keys_of(cell[1], language) for t in wanted)]
    # A size or a variant tells this row from its namesakes, so it stays beside the price.
    picked = [cell for cell in rest if not asked or cell in asked or cell in echoed or is_variant(cell)]
    price = next((cell for cell in picked if _JUST_PRICE.match(flatten(cell[0])) and _is_amount(cell)), None)
    details = ", ".join(_detail(*cell) for cell in picked[:MOST_CELLS] if cell != price)
    if name[0] and _NAMES_NEED.fullmatch(flatten(name[0])) and flatten(name[0]) not in flatten(name[1]):
        name = ("", " ".join(name))
    if price:
        return closed(f"{name[1]} {_COSTS[language]} {price[1]}" + (f" ({details})" if details else ""))
    return closed(f"{name[1]}: {details}" if details else name[1])


def _asked_as(cell: Cell, language: str) -> frozenset[str]:
    """A column is asked for by its name, or by the kind of fact in it: "quanto tempo?" for "3 dias"."""
    return keys_of(cell[0], language) | keys_of(cell[1], language).intersection(KINDS)


def _is_amount(cell: Cell) -> bool:
    return parse_amount(cell[1]) is not None


def is_variant(cell: Cell) -> bool:
    return bool(re.match(r"(?:tamanho|porte|size|talla|modelo|model|variante|volume)\b", flatten(cell[0])))


def _detail(column: str, value: str) -> str:
    if _REMARK.match(flatten(column)) or (len(value.split()) > 3 and value[1].islower() and value[0].isupper()):
        return value[:1].lower() + value[1:] if value[1:2].islower() or value[1:2] == " " else value
    label = column.lower() if column[1:].islower() else column
    if _JUST_PRICE.match(flatten(column)) or flatten(column) in ("dias", "days"):
        return value
    return f"{value} {label}" if value.isdigit() and re.fullmatch(r"\w+s", label) else f"{label} {value}"


def _with_unit(column: str, value: str) -> Cell:
    unit = _UNIT.search(column)
    if not unit or not re.fullmatch(r"[\d.,]+", value):
        return column, value
    sign = re.search(r"[$€£]", unit[1])
    return column[: unit.start()], f"{unit[1]} {value}" if sign else f"{value} {unit[1]}".replace(" %", "%")
