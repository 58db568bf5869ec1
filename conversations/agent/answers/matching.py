"""How much of a question an excerpt covers, in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from conversations.agent.answers.excerpts import Excerpt, leans_back
from conversations.agent.answers.rows import spoken
from conversations.agent.answers.terms import ADDRESS, CLOCK, DURATION, HOURS, OVERVIEW, PRICE, Term, meant_by, shown_in
from conversations.agent.guard.facts import EXTRA, PRICE_COLUMN, name_cell
from conversations.agent.guard.words import flatten

# What a term is worth, by where it was found.
IN_TEXT, IN_HEADING, IN_NEIGHBOUR, IN_SETTING = 1.0, 0.9, 0.6, 0.4
_CONTACTS = {"#email", "#phone"}  # asked for alone, only the address or number itself answers
OPENING_WORDS = 3
SHORT_SENTENCE = 12

_meant = lru_cache(maxsize=4096)(meant_by)
_shown = lru_cache(maxsize=4096)(shown_in)


@dataclass(frozen=True)
class Match:
    excerpt: Excerpt
    text: str  # the excerpt, with the neighbours that it needs
    score: float
    missing: tuple[Term, ...]  # the terms that matter and are nowhere near it
    anchors: tuple[Term, ...]  # what it holds of the question's subject, which is more than a price or a time
    products: frozenset[str]

    def is_product(self, term: Term) -> bool:
        return _has(self.products, term)


def match(excerpt: Excerpt, terms: Sequence[Term], products: frozenset[str], language: str) -> Match | None:
    """None when the excerpt lacks the kind of fact asked for. `products` holds the stems of what is for sale."""
    chunk, kinds = excerpt.chunk, [term for term in terms if term.kind and not term.light]
    cells = spoken(chunk.cells)
    text = "; ".join(": ".join(filter(None, cell)) for cell in cells) or excerpt.text
    worded = _meant(f"{excerpt.asked} {text}", language)
    own = worded | _shown(text, language) | {PRICE for column, _ in cells if PRICE_COLUMN.search(flatten(column))}
    if not all(_gives(term.kind, excerpt, own, language) for term in kinds):
        return None
    firm = [term for term in terms if not term.light]
    if len(firm) == 1 and firm[0].keys & _CONTACTS and not firm[0].keys & _shown(text, language):
        return None
    # With no subject, "quanto custa?" is about what is sold, not about a fee or a fine.
    unqualified = [term.kind for term in terms if term.aside or not term.light] == [PRICE] and not cells
    if unqualified and (EXTRA.search(flatten(text)) or not re.search(r"[$€£]|reais", text)):
        return None
    heading = _meant(f"{excerpt.heading} {excerpt.asked}", language)
    before, after = _meant(excerpt.before, language), _meant(excerpt.after, language)
    opening = _meant(name_cell(cells)[1] if cells else " ".join(text.split()[:OPENING_WORDS]), language)
    # A shop's warranty holds for its sofa without naming it, but a price or a row is one product's alone.
    general = not cells and not any(term.kind == PRICE for term in kinds)
    setting = _meant(" ".join((chunk.document, *chunk.headings)), language) | (products if general else frozenset())
    places = ((own, IN_TEXT), (heading, IN_HEADING), (before | after, IN_NEIGHBOUR), (setting, IN_SETTING))
    worth = {term: next((worth for keys, worth in places if _has(keys, term)), 0.0) for term in terms}

    borrowed = [term for term in terms if worth[term] == IN_NEIGHBOUR and not term.light]
    # "Entregamos em Campinas. O prazo é de 10 dias.": the second sentence has no subject but the first one's.
    continues = leans_back(excerpt.text) or any(_has(opening, term) for term in kinds)
    if not general and not cells and not continues and len(text.split()) > SHORT_SENTENCE:
        # A long sentence with a price names what it is the price of, which need not be its heading.
        worth = {term: value * (value != IN_HEADING) for term, value in worth.items()}
    with_before = leans_back(excerpt.text) or any(_has(before, term) for term in borrowed)
    with_after = leans_back(excerpt.after) or any(not _has(before, term) for term in borrowed)
    text = " ".join(filter(None, (excerpt.before * with_before, text, excerpt.after * with_after)))

    def credit(term: Term) -> float:
        literal = any(key[0] != "#" for key in term.keys & own)
        signs = (literal, _has(worded, term), _has(opening, term), _has(heading, term))
        return term.weight * (worth[term] + 0.1 * sum(signs))

    subject = _subject(terms, frozenset() if cells else products)
    vague = all(term.light for term in subject)
    anchors = [
        term
        for term in (*subject, *(term for term in terms if term.aside))
        if worth[term] >= IN_HEADING or (continues and _has(before, term))
    ]
    score = sum(map(credit, terms)) / sum(term.weight for term in terms)
    if CLOCK in own and any(term.kind == HOURS for term in kinds):
        score += 0.3
    if cells and not any(_has(opening, term) for term in terms):
        score -= 0.4
    if excerpt.opens_section:
        if kinds or not (all(_has(heading, term) for term in subject) or (vague and OVERVIEW in heading)):
            return None
        score += (
            0.3 * any(_has(heading, term) for term in subject) + 0.3
            if any(OVERVIEW in term.keys for term in terms)
            else -0.1
        )
    missing = (term for term in terms if not worth[term] and not term.light)
    return Match(
        excerpt,
        text,
        score,
        tuple(term for term in missing if not (term.written.isdigit() and (general or not _has_numbers(cells)))),
        tuple(anchors) if set(anchors) >= set(subject) or not vague else (),
        products,
    )


def _subject(terms: Sequence[Term], products: frozenset[str]) -> list[Term]:
    """What the question is about: its most telling terms."""
    firm = [term for term in terms if not term.light and not term.written.isdigit()]
    named = [term for term in firm if not term.kind]
    loose = [term for term in terms if OVERVIEW not in term.keys and not term.kind]
    beyond_products = [term for term in named if not _has(products, term)]
    return beyond_products or named or firm or loose or list(terms)


def _gives(kind: str, excerpt: Excerpt, own: frozenset[str], language: str) -> bool:
    follows = excerpt.after if leans_back(excerpt.after) else ""
    if kind in _shown(excerpt.text, language) | _shown(follows, language) | _meant(excerpt.asked, language):
        return True
    if excerpt.chunk.cells:
        return kind in own
    if kind == ADDRESS:
        return kind in own | _meant(excerpt.heading, language)
    # "Abre domingo?" is answered by "fechamos aos domingos", and a fine's price by a percentage.
    return "%" in excerpt.text if kind == PRICE else kind != DURATION and kind in own


def _has_numbers(cells: Sequence[tuple[str, str]]) -> bool:
    """Whether a number in the question may name another product than this one: iPhone 13, iPhone 14."""
    return not cells or any(map(str.isdigit, name_cell(cells)[1]))


def _has(keys: frozenset[str], term: Term) -> bool:
    return not term.keys.isdisjoint(keys) or any(
        min(len(key), len(own)) >= 6 and key[0].isalpha() and (key.startswith(own) or own.startswith(key))
        for own in term.keys
        for key in keys
    )
