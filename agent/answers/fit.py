"""Where each term of a question is found, in an excerpt or around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.answers.excerpts import Excerpt, leans_back
from agent.answers.question import Question
from agent.answers.rows import Cell, is_variant, spoken
from agent.answers.terms import ADDRESS, DURATION, PRICE, Term, meant_by, shown_in
from agent.guard.facts import PRICE_COLUMN, name_cell
from agent.guard.words import flatten
from knowledge.chunk import Chunk

# What a term is worth, by where it was found.
IN_TEXT, IN_HEADING, IN_NEIGHBOUR, IN_SETTING = 1.0, 0.9, 0.6, 0.4
OPENING_WORDS = 3
THEME = 3  # a word in so many paragraphs is what the business is about

_AMOUNT = re.compile(r"[$€£]|reais")
_HAS_SUBJECT = re.compile(r"(?:[OA]s?|The|El|La) ")
_LABEL = re.compile(r"([^:—–$]{2,50})(?::| [—–-]) ")
_ADDRESS_LABEL = re.compile(r"\b(?:endereco|address|direccion)(?::| e | is | es )")


@dataclass(frozen=True)
class Background:
    """What the retrieved passages show when taken together."""

    holders: dict[Term, int]  # how many of them hold each term
    products: frozenset[str]  # the stems of what is for sale
    tacit: frozenset[str]  # a car hire's table of models never says "carro"


@dataclass(frozen=True)
class Fit:
    """The sets hold keys, as a term's do."""

    excerpt: Excerpt
    text: str  # a row's has only the cells that a customer may hear
    name: str  # of a row, or of a line in a price list
    worded: frozenset[str]  # by its words
    own: frozenset[str]  # by its words and its figures
    heading: frozenset[str]
    opening: frozenset[str]  # its name, or else its first words
    worth: dict[Term, float]
    missing: tuple[Term, ...]  # of the subject, and nowhere near it
    lacking: frozenset[str]  # kinds of fact that were asked for
    is_priced: bool
    prices_its_own_subject: bool  # "O táxi custa R$ 18", when a price was asked for and no taxi


def background_of(chunks: Sequence[Chunk], question: Question, products: frozenset[str]) -> Background:
    passages = [meant_by(" ".join((c.question, *c.headings[-1:], c.text)), question.language) for c in chunks]
    prose = [keys for chunk, keys in zip(chunks, passages, strict=True) if not chunk.cells]
    themes = (term.keys for term in question.terms if sum(map(term.is_in, prose)) >= THEME)
    holders = {term: sum(map(term.is_in, passages)) for term in question.terms}
    return Background(holders, products, frozenset().union(*themes))


def fit_of(excerpt: Excerpt, question: Question, background: Background) -> Fit:
    language, chunk, cells = question.language, excerpt.chunk, spoken(excerpt.chunk.cells)
    text = "; ".join(": ".join(filter(None, cell)) for cell in cells) or excerpt.text
    name, asks_price = _name(excerpt, cells), PRICE in question.kinds
    worded = meant_by(f"{excerpt.asked} {text}", language)
    own = worded | shown_in(text, language) | {PRICE for column, _ in cells if PRICE_COLUMN.search(flatten(column))}
    heading = meant_by(f"{excerpt.heading} {excerpt.asked}", language)
    opening = meant_by(name or " ".join(text.split()[:OPENING_WORDS]), language)
    # A shop's warranty holds for its sofa without naming it, but a price or a row is one product's alone.
    general = not cells and not asks_price
    setting = meant_by(" ".join((chunk.document, *chunk.headings)), language)
    places = (
        (own, IN_TEXT),
        (heading, IN_HEADING),
        *((meant_by(neighbour, language), IN_NEIGHBOUR) for neighbour in (excerpt.before, excerpt.after)),
        *((keys, IN_SETTING) for keys in (setting, background.tacit, *[background.products] * general)),
    )
    worth = {term: next((worth for keys, worth in places if term.is_in(keys)), 0.0) for term in question.terms}
    # A number may name another product than this one (iPhone 13, iPhone 14), or be the lead's own.
    numbered = any(map(str.isdigit, name)) if cells else asks_price
    unasked = _HAS_SUBJECT.match(text) and not any(term.is_in(opening) for term in question.terms)
    return Fit(
        excerpt,
        text,
        name,
        worded,
        own,
        heading,
        opening,
        worth,
        missing=tuple(t for t in question.subject if not worth[t] and (numbered or not t.written.isdigit())),
        lacking=frozenset(kind for kind in question.kinds if not _gives(kind, excerpt, own, language)),
        is_priced=PRICE in own if cells else bool(_AMOUNT.search(text)),
        prices_its_own_subject=asks_price and bool(unasked),
    )


def _name(excerpt: Excerpt, cells: Sequence[Cell]) -> str:
    if cells:
        return " ".join(dict.fromkeys([name_cell(cells)[1], *(cell[1] for cell in cells if is_variant(cell))]))
    return label[1] if (label := _LABEL.match(excerpt.text)) else ""


def _gives(kind: str, excerpt: Excerpt, own: frozenset[str], language: str) -> bool:
    follows = excerpt.after if leans_back(excerpt.after) else ""
    if kind in shown_in(excerpt.text, language) | shown_in(follows, language) | meant_by(excerpt.asked, language):
        return True
    if excerpt.chunk.cells:
        return kind in own
    if kind == ADDRESS:
        return kind in meant_by(excerpt.heading, language) or bool(_ADDRESS_LABEL.search(flatten(excerpt.text)))
    # "Abre domingo?" is answered by "fechamos aos domingos", and a fine's price by a percentage.
    return "%" in excerpt.text if kind == PRICE else kind != DURATION and kind in own
