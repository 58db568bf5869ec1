"""What speaks for and against an excerpt as the answer, in words alone. `scoring.py` weighs it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from conversations.agent.answers.excerpts import Excerpt, leans_back
from conversations.agent.answers.question import Question
from conversations.agent.answers.rows import is_variant, spoken
from conversations.agent.answers.terms import (
    ADDRESS,
    CLOCK,
    COUNT,
    DURATION,
    HOURS,
    OVERVIEW,
    PRICE,
    Term,
    meant_by,
    shown_in,
    terms_of,
)
from conversations.agent.guard.facts import EXTRA, PRICE_COLUMN, name_cell
from conversations.agent.guard.words import FUNCTION_WORDS, flatten, words

# What a term is worth, by where it was found.
IN_TEXT, IN_HEADING, IN_NEIGHBOUR, IN_SETTING = 1.0, 0.9, 0.6, 0.4
_CONTACTS = {"#email", "#phone"}  # asked for alone, only the address or number itself answers
_AMOUNT = re.compile(r"[$€£]|reais")
_HAS_SUBJECT = re.compile(r"(?:[OA]s?|The|El|La) ")
_LABEL = re.compile(r"([^:—–$]{2,50})(?::| [—–-]) ")
OPENING_WORDS = 3

_terms = lru_cache(maxsize=4096)(terms_of)


@dataclass(frozen=True)
class Match:
    excerpt: Excerpt
    text: str  # the excerpt, with the neighbours that it needs
    missing: tuple[Term, ...]  # the terms that matter and are nowhere near it
    evidence: dict[str, float]  # negative where it speaks against, so that no weight is
    near_its_question: float = 0  # for an answer that staff typed, once embeddings were asked


def matches(excerpts: Sequence[Excerpt], question: Question, products: frozenset[str]) -> list[Match]:
    """The excerpts that could answer. `products` holds the stems of what is for sale."""
    terms, language = question.terms, question.language
    chunks = list(dict.fromkeys(excerpt.chunk for excerpt in excerpts))
    passages = [meant_by(" ".join((chunk.question, *chunk.headings[-1:], chunk.text)), language) for chunk in chunks]
    holders = {term: sum(_has(keys, term) for keys in passages) for term in terms}
    found = filter(None, (_match(excerpt, question, holders, products) for excerpt in excerpts))
    return [
        replace(each, evidence=each.evidence | {"found_early": 1 / (1 + chunks.index(each.excerpt.chunk))})
        for each in found
    ]


def _match(excerpt: Excerpt, question: Question, holders: dict[Term, int], products: frozenset[str]) -> Match | None:
    terms, language = question.terms, question.language
    chunk, cells = excerpt.chunk, spoken(excerpt.chunk.cells)
    firm = [term for term in terms if not term.light]
    kinds = {term.kind for term in firm if term.kind}
    subject = [term for term in firm if not term.kind]
    text = "; ".join(": ".join(filter(None, cell)) for cell in cells) or excerpt.text
    worded = meant_by(f"{excerpt.asked} {text}", language)
    own = worded | shown_in(text, language) | {PRICE for column, _ in cells if PRICE_COLUMN.search(flatten(column))}
    priced = PRICE in own if cells else bool(_AMOUNT.search(text))
    lacking = {kind for kind in kinds if not _gives(kind, excerpt, own, language)}
    if lacking & {PRICE, DURATION, ADDRESS}:
        return None
    if len(firm) == 1 and firm[0].keys & _CONTACTS and not firm[0].keys & shown_in(text, language):
        return None
    # With no subject, "quanto custa?" is about what is sold, not about a fee or a fine.
    unqualified = [term.kind for term in terms if term.aside or not term.light] == [PRICE]
    if unqualified and not cells and (EXTRA.search(flatten(text)) or not priced):
        return None

    heading = meant_by(f"{excerpt.heading} {excerpt.asked}", language)
    before, after = meant_by(excerpt.before, language), meant_by(excerpt.after, language)
    name = _name(excerpt, cells)
    opening = meant_by(name or " ".join(text.split()[:OPENING_WORDS]), language)
    # A shop's warranty holds for its sofa without naming it, but a price or a row is one product's alone.
    general = not cells and PRICE not in kinds
    setting = meant_by(" ".join((chunk.document, *chunk.headings)), language) | (products if general else frozenset())
    places = ((own, IN_TEXT), (heading, IN_HEADING), (before | after, IN_NEIGHBOUR), (setting, IN_SETTING))
    worth = {term: next((worth for keys, worth in places if _has(keys, term)), 0.0) for term in terms}
    # The sentence says what it is the price of, which need not be its heading.
    own_subject = PRICE in kinds and _HAS_SUBJECT.match(text) and not any(_has(opening, term) for term in terms)
    if own_subject and any(worth[term] == IN_HEADING for term in subject):
        return None
    # A number may name another product than this one (iPhone 13, iPhone 14), or be the lead's own.
    numbered = any(map(str.isdigit, name)) if cells else not general
    missing = tuple(term for term in subject if not worth[term] and (numbered or not term.written.isdigit()))
    anchors = [term for term in subject if worth[term] >= IN_HEADING]
    if _is_about_another(subject, missing, bool(cells) and PRICE not in kinds) or (
        PRICE in kinds and _prices_another(terms, worth, holders)
    ):
        return None

    def share(among: Sequence[Term], keys: frozenset[str]) -> float:
        return sum(term.weight for term in among if _has(keys, term)) / (sum(term.weight for term in among) or 1)

    light = [term for term in terms if term.light and not term.kind and OVERVIEW not in term.keys]
    overview = any(OVERVIEW in term.keys for term in terms)
    titled = all(_has(heading, term) for term in subject or light) or (not subject and overview and OVERVIEW in heading)
    if excerpt.opens_section and (kinds or not titled):
        return None
    speaks_for = {
        "covered": sum(term.weight * worth[term] for term in terms) / sum(term.weight for term in terms),
        "in_text": share(terms, worded),
        "in_opening": share(terms, opening),
        "side_by_side": _side_by_side(terms, f"{excerpt.heading} {excerpt.asked} {text}", language),
        "rarest_anchor": max((1 / max(holders[term], 1) for term in anchors), default=0),
        "light_held": any(worth[term] >= IN_HEADING for term in light),
        "aside_held": any(term.aside and worth[term] >= IN_HEADING for term in terms),
        "kind_alone": bool(kinds - {COUNT}) and not lacking and not subject,
        "clock_for_hours": HOURS in kinds and CLOCK in own,
        "its_heading_echoed": _echoed(_terms(excerpt.heading, language), terms),
        "overview_asked": excerpt.opens_section and overview,
        "own_case": question.is_own_case,
        "counts_it": bool(question.counted) and _counts(text, question.counted),
        "priced_by_name": PRICE in kinds and _echoed(_terms(name, language), terms) == 1,
        "missing_is_theirs": any(term.role == "theirs" for term in missing),
        "missing_but_alike": any(word[:4] == term.written[:4] for term in missing for word in words(text) if word[3:]),
        "missing_but_others_held": bool(missing) and len(subject) - len(missing) > 1,
        "missing_but_common": bool(missing) and all(holders[term] > 1 for term in missing),
    }
    speaks_against = {
        "missing": len(missing),
        "missing_everywhere": sum(not holders[term] for term in missing),
        "missing_property": sum(term.role == "property" for term in missing),
        "missing_what_is_wanted": bool(missing) and question.asks_if_offered,
        "missing_from_priced": bool(missing) and priced,
        "light_missing": sum(not worth[term] for term in light),
        "kind_not_shown": bool(
            kinds - shown_in(f"{text} {excerpt.after * leans_back(excerpt.after)}", language) - {ADDRESS}
        ),
        "named_otherwise": bool(name or own_subject) and not share(terms, opening),
        "section": excerpt.opens_section and not overview,
    }
    evidence = speaks_for | {sign: -float(value) for sign, value in speaks_against.items()}
    borrowed = [term for term in firm if worth[term] == IN_NEIGHBOUR]
    with_before = leans_back(excerpt.text) or any(_has(before, term) for term in borrowed)
    with_after = leans_back(excerpt.after) or any(not _has(before, term) for term in borrowed)
    text = " ".join(filter(None, (excerpt.before * with_before, text, excerpt.after * with_after)))
    return Match(excerpt, text, missing, evidence)


def _name(excerpt: Excerpt, cells: Sequence[tuple[str, str]]) -> str:
    """What a row or a line of a price list is about."""
    if cells:
        return " ".join(dict.fromkeys([name_cell(cells)[1], *(cell[1] for cell in cells if is_variant(cell))]))
    return label[1] if (label := _LABEL.match(excerpt.text)) else ""


def _is_about_another(subject: Sequence[Term], missing: Sequence[Term], is_row: bool) -> bool:
    """Another way to pay, another city ("entregam em Santos?"), or a column that the row lacks ("peso da mesa")."""
    sends = any("#delivery" in term.keys for term in subject)
    return any(
        term.exact or (term.role == "place" and sends and not term.is_listed) or (term.role == "property" and is_row)
        for term in missing
    )


def _prices_another(terms: Sequence[Term], worth: dict[Term, float], holders: dict[Term, int]) -> bool:
    """However near in meaning, the price of "Sofá Lina" is not that of "sofá Milano", nor of a bed."""
    subject = [term for term in terms if not term.kind and not term.light]
    unknown = any(term.role == "qualifier" and not worth[term] and not holders[term] for term in subject)
    meant = subject or [term for term in terms if term.aside and holders[term]]
    return unknown or (bool(meant) and not any(worth[term] for term in meant))


def _side_by_side(terms: Sequence[Term], text: str, language: str) -> bool:
    """Whether two words that the question joins are joined in the text too: "sala de reunião"."""
    said = [meant_by(word, language) for word in words(text) if word not in FUNCTION_WORDS[language]]
    return any(
        _has(first, left) and _has(second, right) for left, right in pairwise(terms) for first, second in pairwise(said)
    )


def _counts(text: str, thing: str) -> bool:
    """Whether a number stands before the thing that "quantas aulas?" counts."""
    return bool(re.search(rf"(?:\d|\b(?:uma?|dois|duas|tres))\S* (?:\w+ )?{thing[:4]}", flatten(text)))


def _echoed(theirs: Sequence[Term], asked: Sequence[Term]) -> float:
    """How much of a heading, a name or an FAQ's question the lead's question repeats."""
    keys = frozenset().union(*(term.keys for term in asked))
    return sum(term.weight for term in theirs if _has(keys, term)) / (sum(term.weight for term in theirs) or 1)


def _gives(kind: str, excerpt: Excerpt, own: frozenset[str], language: str) -> bool:
    follows = excerpt.after if leans_back(excerpt.after) else ""
    if kind in shown_in(excerpt.text, language) | shown_in(follows, language) | meant_by(excerpt.asked, language):
        return True
    if excerpt.chunk.cells:
        return kind in own
    if kind == ADDRESS:
        return kind in own | meant_by(excerpt.heading, language)
    # "Abre domingo?" is answered by "fechamos aos domingos", and a fine's price by a percentage.
    return "%" in excerpt.text if kind == PRICE else kind != DURATION and kind in own


def _has(keys: frozenset[str], term: Term) -> bool:
    """A long stem also meets one that begins with it."""
    return not term.keys.isdisjoint(keys) or not (
        _beginnings(keys).isdisjoint(term.keys) and _beginnings(term.keys).isdisjoint(keys)
    )


@lru_cache(maxsize=4096)
def _beginnings(keys: frozenset[str]) -> frozenset[str]:
    return frozenset(key[:size] for key in keys if key[0].isalpha() for size in range(6, len(key)))
