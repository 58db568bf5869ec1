"""Whether anything retrieved really answers, and in which words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent.answers.excerpts import Excerpt, closed, excerpts, leans_back
from agent.answers.matching import Match, matches
from agent.answers.meaning import Embed
from agent.answers.question import question_of
from agent.answers.rows import read_out, spoken, with_currency
from agent.answers.scoring import choose
from agent.answers.terms import PRICE, Term, keys_of, terms_of
from agent.guard.facts import Catalogue, chunk_facts, name_cell
from agent.guard.words import flatten, sentences, stems, words
from agent.state import Source
from knowledge.chunk import Chunk
from leads.offers import OfferSpec
from leads.pricing import permitted_prices

MOST_ROWS = 4

_FOLLOW_UP = re.compile(r"\W*(?:e|y|and|what about|how about)\b")
_WAYS_TO_PAY = {"#payment", "#instalments", "#card", "#cash", "#discount", "#monthly", "#yearly", "#quote", "pix"}
_NO_PRODUCT = re.compile(r"\d+|x|\w{3,}ar(?:me)?")  # "em 12x", "pra começar"
_PRICE_LINE = re.compile(r"[^$€£]{1,60}[$€£][^$€£]{1,80}")
_YES_OR_NO = re.compile(r"(?:sim|não|pode|claro|yes|no|sí|si)(?: sim)?[.,!] +(?=.{20})", re.I)


@dataclass(frozen=True)
class Answer:
    text: str
    sources: tuple[Source, ...]
    chunks: tuple[Chunk, ...]


def find_answer(
    question: str,
    chunks: Sequence[Chunk],
    *,
    language: str,
    embed: Embed,
    offers: Sequence[OfferSpec] = (),
    about: str = "",
    currency: str = "",
) -> Answer | None:
    """`about` is what was talked about just before, for a question such as "e o anual?"."""
    terms, found = candidates(question, chunks, language, offers, about)
    best = choose(question, found, language, embed)
    return answer_with(best, found, terms, language, currency) if best else None


def answer_with(
    best: Match, found: Sequence[Match], terms: Sequence[Term], language: str, currency: str = ""
) -> Answer:
    alike = [other for other in found if other is best or _is_listed_with(other, best)][:MOST_ROWS]
    lines = dict.fromkeys(_worded(other, terms, language, currency) for other in alike)
    sources = (Source(other.excerpt.chunk.document, other.text) for other in alike)
    return Answer("\n".join(lines), tuple(dict.fromkeys(sources)), tuple(other.excerpt.chunk for other in alike))


def candidates(
    question: str, chunks: Sequence[Chunk], language: str, offers: Sequence[OfferSpec], about: str = ""
) -> tuple[list[Term], list[Match]]:
    """The question's terms, and the excerpts that could answer it."""
    nearby = {word for chunk in chunks for word in words(" ".join((chunk.text, chunk.question, *chunk.headings)))}
    terms = _in_context(terms_of(question, language, nearby), question, terms_of(about, language, nearby))
    if not terms:
        return [], []
    asked = question_of(question, terms, language)
    return terms, list(matches(_quotable(chunks, offers, language), asked, _products(chunks, offers, language)))


def names_another_product(question: str, offers: Sequence[OfferSpec], language: str) -> bool:
    """Whether a question about a price is about something that no offer is: "quanto é o frete?"."""
    wording = " ".join(" ".join((offer.name, *offer.aliases, offer.description, offer.unit)) for offer in offers)
    subject = [term for term in terms_of(question, language, set(words(wording))) if not term.light and not term.kind]
    subject = [term for term in subject if not term.keys & _WAYS_TO_PAY and not _NO_PRODUCT.fullmatch(term.written)]
    names = keys_of(" ".join(" ".join((offer.name, *offer.aliases)) for offer in offers), language)
    known = keys_of(wording, language)
    return not any(term.keys & names for term in subject) and any(not term.keys & known for term in subject)


def _is_listed_with(other: Match, best: Match) -> bool:
    """Rows, or lines of a price list, that fit the question equally well: "quanto custa o sofá?" with two sofas."""
    left, right = other.excerpt, best.excerpt
    same_list = left.chunk is right.chunk and all(_PRICE_LINE.fullmatch(line.text) for line in (left, right))
    as_good = all(other.evidence[name] == best.evidence[name] for name in ("covered", "in_opening", "section"))
    return as_good and not best.missing and bool(same_list or (left.chunk.cells and right.chunk.cells))


def _in_context(terms: list[Term], question: str, earlier: list[Term]) -> list[Term]:
    """Borrow what the question leaves out: the subject of "quanto custa?", or what "e o anual?" wants to know."""
    if not terms or not earlier:
        return terms
    if all(term.keys & {PRICE, "#duration"} or term.light for term in terms):
        return terms + [replace(term, light=True, aside=not term.light) for term in earlier if not term.kind]
    borrowed = [term for term in earlier if not any(term.keys & own.keys for own in terms)]
    if _FOLLOW_UP.match(flatten(question)):
        return terms + [replace(term, light=True) for term in borrowed]
    return terms


def _products(chunks: Sequence[Chunk], offers: Sequence[OfferSpec], language: str) -> frozenset[str]:
    """The stems of the offers' names, and of the first word of each priced row: "sofá"."""
    names = [name for offer in offers for name in (offer.name, *offer.aliases)]
    rows = [chunk for chunk in chunks if chunk.cells and PRICE in keys_of(chunk.text, language)]
    names += [name_cell(row.cells)[1].partition(" ")[0] for row in rows]
    return frozenset(stems(" ".join(names), language))


def _quotable(chunks: Sequence[Chunk], offers: Sequence[OfferSpec], language: str) -> list[Excerpt]:
    """Whether a concession may be named is the caller's to know, so here every price of an offer counts as true."""
    catalogue = Catalogue(offers, [price for offer in offers for price in permitted_prices(offer, True)], language)

    def contradicts(chunk: Chunk) -> bool:
        return bool(offers) and any(map(catalogue.overrules, chunk_facts(chunk, language)))

    def true_part(excerpt: Excerpt) -> list[Excerpt]:
        parts = (excerpt.before, excerpt.text, excerpt.after)
        before, text, after = (part * (not contradicts(replace(excerpt.chunk, text=part))) for part in parts)
        return [replace(excerpt, before=before, after=after)] if text else []

    kept: list[Excerpt] = []
    for chunk in chunks:
        priced = offers and any(fact.is_price for fact in chunk_facts(chunk, language))
        kept += [true for excerpt in excerpts(chunk) for true in true_part(excerpt)] if priced else excerpts(chunk)
    return kept


def _worded(found: Match, terms: Sequence[Term], language: str, currency: str) -> str:
    excerpt, text = found.excerpt, found.text
    if excerpt.chunk.cells:
        cells = spoken(excerpt.chunk.cells)
        return read_out(with_currency(cells, currency, language) if currency else cells, terms, language)
    if excerpt.asked:
        # "Sim" answers the document's question, and the lead may have asked the opposite one.
        same = {term.written for term in terms_of(excerpt.asked, language)} == {term.written for term in terms}
        opening = None if same else _YES_OR_NO.match(text)
        statements = [line for line in sentences(text) if not line.endswith("?")]
        text = " ".join(statements) if statements and "?" in text else text
        return closed(text[opening.end() :] if opening else text)
    heading, own = excerpt.heading, keys_of(text, language)
    only_there = keys_of(heading, language) - own
    needs_heading = any(
        term.keys & only_there and not term.keys & own for term in terms if not term.light and not term.kind
    )
    if heading and (needs_heading or excerpt.is_fragment or leans_back(text)):
        return (
            f"{heading.rstrip(':')}: {text[:1].lower() + text[1:] if text[1:2].islower() or text[1:2] == ' ' else text}"
        )
    return text
