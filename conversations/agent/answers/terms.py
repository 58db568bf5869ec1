"""What a question asks for and what a passage offers, as terms that can be compared."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import yaml

from conversations.agent.guard.figures import find_figures
from conversations.agent.guard.words import FUNCTION_WORDS, flatten, stem, words

LONGEST_PHRASE = 4
MOST_WORDS = 60
PRICE, DURATION, HOURS, ADDRESS = KINDS = ("#price", "#duration", "#hours", "#address")
OVERVIEW = "#overview"
_CHARGES = {PRICE, "#fine", "#absence", "#signup"}
_OPTIONAL = {OVERVIEW, "#included"}
_SHOWN_BY = {
    PRICE: re.compile(
        r"\b(?:grat[iu]|free\b|de graca|cortesia|(?:sem|sin|no) (?:custo|costo|cost|charge)|inclu|nao cobr)"
    ),
    DURATION: re.compile(
        r"\d ?(?:h\b|hora|hour|min)|\b(?:mesmo dia|mismo dia|same.day|next.day|na hora|imediat|immediate)"
    ),
    HOURS: re.compile(r"\d ?(?:h(?:s|\d\d)?\b|:\d\d|[ap]\.?m\b)|\b(?:as|das|las) \d|\b24 ?(?:horas|hours|/7)"),
    "#age": re.compile(
        r"\b(?:partir de|partir dos|maiores de|idade minima de|menores de|acima de|desde los|aged?|over|under) \d\d?\b(?! ?[%dhkm])"
    ),
    "#frequency": re.compile(r"\b(?:por|na|a la|a|per) (?:semana|week)\b"),
}
_FIGURE_SHOWS = {"money": PRICE, "period": DURATION, "plan": "#instalments"}
_AGE = re.compile(r"\b(?:(?<=de )|(?<=tem )|(?<=tenho )|(?<=com )|(?<=tiene ))\d\d? anos\b(?! de)|\b\d\d?.years?.old\b")
_HOW_MUCH = {"quanto", "cuanto"}


@dataclass(frozen=True)
class Term:
    """A word or phrase of the question. A passage has it when it has any of `keys`: its stem, or a "#meaning"."""

    written: str
    keys: frozenset[str]
    light: bool = False
    aside: bool = False  # said on the way to the question: it need not be found, but counts when it is
    exact: bool = False  # a number or one kind among several (boleto, Visa): nothing similar will do

    @property
    def kind(self) -> str:
        return next((kind for kind in KINDS if kind in self.keys), "")

    @property
    def weight(self) -> float:
        return 0.7 if self.aside else 0.25 if self.light else 0.7 if self.kind else 1.0

    @property
    def is_listed(self) -> bool:
        return any(key.startswith("#") for key in self.keys)


class Vocabulary:
    def __init__(self, language: str) -> None:
        data = yaml.safe_load((Path(__file__).parent / "vocabulary" / f"{language}.yaml").read_text("utf-8"))
        self.language = language
        self.unstemmed = FUNCTION_WORDS[language].union(data["unstemmed"].split())
        self.short: dict[str, str] = data["short"]
        self.filler = {tuple(entry.split("_")) for entry in data["filler"].split()}
        self.light = set(self.key([form for word in data["light"].split() for form in _forms(word)]))
        self.means: dict[tuple[str, ...], set[str]] = {}
        self.implies: dict[tuple[str, ...], set[str]] = {}
        self.spellings: dict[str, list[str]] = {}
        for meaning, entries in data["meanings"].items():
            same, _, kinds = entries.partition(">")
            self.spellings[f"#{meaning}"] = entries.replace(">", "").split()
            for table, listed in ((self.means, same), (self.implies, kinds)):
                for entry in listed.split():
                    table.setdefault(self.key(entry.split("_")), set()).add(f"#{meaning}")

    def key(self, phrase: list[str]) -> tuple[str, ...]:
        """Function words stay whole, since "quanto é" and "quantas" must not meet in one stem."""
        return tuple(word if word in self.unstemmed else stem(word, self.language) for word in phrase)

    def spelled_out(self, text: str) -> list[str]:
        return " ".join(self.short.get(word, word) for word in words(text)[:MOST_WORDS]).split()


vocabulary = cache(Vocabulary)


def keys_of(text: str, language: str) -> frozenset[str]:
    return meant_by(text, language) | shown_in(text, language)


def meant_by(text: str, language: str) -> frozenset[str]:
    """The stems of a passage and every meaning that its words convey."""
    known, said = vocabulary(language), words(text)
    key = known.key(said)
    keys = {part for word, part in zip(said, key, strict=True) if word not in FUNCTION_WORDS[language]}
    for phrase in (key[at : at + size] for at in range(len(key)) for size in range(1, LONGEST_PHRASE + 1)):
        keys.update(known.means.get(phrase, ()), known.implies.get(phrase, ()))
    return frozenset(keys)


def shown_in(text: str, language: str) -> frozenset[str]:
    """The kinds of fact that a text really gives: "consulte os preços" speaks of a price but shows none."""
    flat = flatten(text)
    shown = {_FIGURE_SHOWS[figure.kind] for figure in find_figures(text, language) if figure.kind in _FIGURE_SHOWS}
    return frozenset(shown | {meaning for meaning, pattern in _SHOWN_BY.items() if pattern.search(flat)})


def terms_of(question: str, language: str, nearby: Collection[str] = ()) -> list[Term]:
    """`nearby` holds the words of the passages, against which typing mistakes are mended."""
    known = vocabulary(language)
    flat = _AGE.sub(f" {known.spellings['#age'][0]} ", flatten(question))
    *preamble, asked = [part for part in re.split(r"[,.!;:]\s", flat.strip()) if words(part)][-4:] or [""]
    terms, background = (
        list(_terms([_mended(word, known, nearby) for word in known.spelled_out(part)], known))
        for part in (asked, " ".join(preamble))
    )
    # In "moro longe, vocês entregam?" only the end needs an answer. In "e o sofá, quanto custa?" it has no subject.
    stands_alone = any(not term.light and not term.kind for term in terms)
    background = [
        replace(term, light=True, aside=not term.light) if stands_alone and not term.exact else term
        for term in background
    ]
    terms = list({term.keys: term for term in (*background, *terms)}.values())
    # In "paga multa?" the verb asks whether there is one, not for the ways to pay.
    if any(term.keys & _CHARGES for term in terms):
        terms = [replace(term, light=True) if "#payment" in term.keys else term for term in terms]
    if _HOW_MUCH.intersection(known.spelled_out(asked)) and not any(term.kind for term in terms):
        terms.append(Term("", frozenset({PRICE}), light=True))
    return terms


def reworded(question: str, language: str) -> str:
    """The question in the words that a document may have used, for a second search. Empty if there are no others."""
    known, terms = vocabulary(language), terms_of(question, language)
    telling = [term for term in terms if not term.kind and not term.light] or terms
    others = [word for term in telling for key in sorted(term.keys) for word in known.spellings.get(key, [])[:12]]
    unique = dict.fromkeys([*(term.written for term in terms), *others])
    return " ".join(unique).replace("_", " ") if others else ""


def _forms(word: str) -> list[str]:
    """The stemmer leaves short verbs as they are, so "usam" would not meet "usar"."""
    short_verb = len(word) <= 5 and word.endswith("ar")
    return [word, *(word[:-2] + ending for ending in ("a", "am", "an", "o") if short_verb)]


def _terms(said: list[str], known: Vocabulary) -> Iterator[Term]:
    at = 0
    while at < len(said):
        for size in range(min(LONGEST_PHRASE, len(said) - at), 0, -1):
            phrase = said[at : at + size]
            key = known.key(phrase)
            if tuple(phrase) in known.filler:
                break
            if meanings := known.means.get(key):
                yield Term(
                    " ".join(phrase),
                    frozenset(meanings.union(key if size == 1 else ())),
                    light=bool(meanings & _OPTIONAL),
                )
                break
        else:
            if said[at] not in FUNCTION_WORDS[known.language]:
                light = key[0] in known.light
                yield Term(
                    said[at], frozenset(key), light, exact=not light and (key in known.implies or said[at].isdigit())
                )
        at += size


def _mended(word: str, known: Vocabulary, nearby: Collection[str]) -> str:
    key = known.key([word])
    listed = key in known.means or key in known.implies or key[0] in known.light or (word,) in known.filler
    if len(word) < 5 or listed or word in nearby or word in FUNCTION_WORDS[known.language]:
        return word
    options = {*nearby, *(spelling for group in known.spellings.values() for spelling in group if spelling.isalpha())}
    alike = [option for option in options if option[0] == word[0] and abs(len(option) - len(word)) <= 1]
    if any(known.key([option]) == key for option in nearby if option[:3] == word[:3]):
        return word
    swapped = (option for option in sorted(alike) if sorted(option) == sorted(word) and option[-1] == word[-1])
    return next(iter(get_close_matches(word, alike, 1, 0.85)), None) or next(swapped, word)
