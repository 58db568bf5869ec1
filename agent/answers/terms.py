"""What a question asks for and what a passage offers, as terms that can be compared."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache

from agent.answers.lexicon import Lexicon, lexicon
from agent.guard.figures import find_figures
from agent.guard.numbers import find_numbers
from agent.guard.words import FUNCTION_WORDS, flatten, words

LONGEST_PHRASE = 4
PRICE, DURATION, HOURS, ADDRESS, COUNT = KINDS = ("#price", "#duration", "#hours", "#address", "#count")
OVERVIEW, CLOCK = "#overview", "#clock"
_CHARGES = {PRICE, "#fine", "#absence", "#signup"}
_NAMED_NEXT = {"plano", "pacote", "paquete", "kit", "combo", "modelo", "linha"}  # "plano família" is no common word
_OPTIONAL = {OVERVIEW, "#included", "#distance"}
_WEEKDAY = (
    r"(?:segunda|terca|quarta|quinta|sexta|sabado|domingo|seg|sex|sab|lunes|martes|miercoles|jueves|viernes|"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|fri)s?\b"
)
_SHOWN_BY = {
    # "De terça a domingo" answers a question about any day of the week.
    "#days": re.compile(rf"\b{_WEEKDAY}(?:-feira|\.)? ?(?:a|ate|to|-|–) ?{_WEEKDAY}"),
    PRICE: re.compile(
        r"\b(?:grat[iu]|free\b|de graca|cortesia|(?:sem|sin|no) (?:custo|costo|cost|charge|cargo)|inclu[sdi]\w|"
        r"nao (?:e )?cobr|nao paga|a parte|por nossa conta|sem acrescimo)"
    ),
    DURATION: re.compile(
        r"\d ?(?:h\b|hora|hour|min)|\b(?:uma|meia|duas|tres|una|media|an|one) (?:hora|hour)|"
        r"\b(?:mesmo dia|mismo dia|same.day|next.day|na hora|imediat|immediate)"
    ),
    HOURS: re.compile(
        rf"\b{_WEEKDAY}|\d ?(?:h(?:s|\d\d)?\b|:\d\d|[ap]\.?m\b)|\b(?:as|das|las) \d|\b24 ?(?:horas|hours|/7)"
    ),
    "#age": re.compile(
        r"\b(?:partir de|partir dos|maiores de|idade minima de|menores de|acima de|desde los|aged?|over|"
        r"under) \d\d?\b(?! ?[%dhkm])|\b\d\d? (?:meses )?a \d\d? anos|\b(?:ter|tener) (?:\w+ ){0,2}\d\d anos"
    ),
    CLOCK: re.compile(r"\d ?(?:h(?:s|\d\d)?\b|:\d\d|[ap]\.?m\b)"),
    "#evening": re.compile(r"\b(?:19|2[0-3])(?:h|:\d\d)|\b[7-9] ?pm\b"),
    "#phone": re.compile(r"\d{4}[- ]\d{4}\b|\b0800"),
    "#email": re.compile(r"\w@\w"),
    "#size": re.compile(r"\b(?:pp|gg|xg|xl|xxl)\b|\d ?(?:cm|m2|mm)\b"),
    "#distance": re.compile(r"\d ?(?:km|metros|quadras|miles|minutos d[eoa])\b"),
    "#frequency": re.compile(r"\b(?:por|na|a la|a|per) (?:semana|week)\b|\b(?:a cada|every) \w+"),
}
# On the text as written, since only a capital tells "fica no Centro" from "fica no aplicativo".
_PLACE = re.compile(
    r"\b(?i:rua|r\.|av\.?|avenida|alameda|rodovia|estrada|praça|travessa|bairro|shopping|calle|carrera)"
    r" (?:d\w\w? )?[A-ZÀ-Ý\d]|\d \w[\w ]{1,25} (?:Street|St|Avenue|Ave|Road|Rd)\b|"
    r"\b(?i:fica\w*|estamos|localizad\w+|situad\w+|sede|ubicad\w+|located|based) "
    r"(?:(?:em|n[oa]|en|in|at) [A-ZÀ-Ý]|a \d)"
)
_DIMINUTIVE = re.compile(r"(?:z?inh|c?it)[oa]s?$")
_UNLIMITED = re.compile(r"ilimitad|unlimited|a vontade")
_FIGURE_SHOWS = {"money": PRICE, "period": DURATION, "plan": "#instalments"}
_AGE = re.compile(r"\b(?:(?<=de )|(?<=tem )|(?<=tenho )|(?<=com )|(?<=tiene ))\d\d? anos\b(?! de)|\b\d\d?.years?.old\b")
_HOW_MANY = re.compile(r"\b(?:[qc]uant[oa]s|how many)\b")
_HOW_MUCH = {"quanto", "cuanto", "frete"}  # "e o frete?" asks what it costs
_VERB = {
    "pt-BR": re.compile(r"\w{2,}(?:[aei]r|[ae]m|[aei]ndo|ei|ou|[aei]mos)"),
    "es": re.compile(r"\w{2,}(?:[aei]r(?:me|lo|la|se)?|[ae]n|ndo|[aei]mos)"),
    "en": re.compile(r"\w{3,}(?:ing|ed)"),
}
_BEFORE_A_VERB = re.compile(r"eu|voces|ustedes|yo|i|you|we|it|me|te|se|quem|quien|como|nao|posso|pode|puedo|can")
_BEFORE_A_NOUN = re.compile(r"de|d[oa]|em|n[oa]|en|um|uma|un|una|o|a|el|la|tem|tienen|the|an?|in")
_BEFORE_A_QUALIFIER = re.compile(r"de|d[oa]|em|n[oa]|en|para|pr[ao]|com|con|sem|sin|pel[oa]|in|to|for|with")
_THEIRS = re.compile(r"meus?|minhas?|my|mis?")
_BEFORE_AN_OWNER = re.compile(r"d[eoa]s?|del|of")
_BEFORE_A_PLACE = re.compile(r"em|n[oa]|en|para|pr[ao]|ate|hasta|in|to")


@dataclass(frozen=True)
class Term:
    """A word or phrase of the question. A passage has it when it has any of `keys`: its stem, or a "#meaning"."""

    written: str
    keys: frozenset[str]
    light: bool = False
    aside: bool = False  # said on the way to the question: it need not be found, but counts when it is
    exact: bool = False  # a number or one kind among several (boleto, Visa): nothing similar will do
    # "verb", "qualifier" (aula de *alemão*), "property" (*peso* da mesa), "place" (em *Santos*), "theirs" (meu *chefe*)
    role: str = ""

    @property
    def kind(self) -> str:
        return next((kind for kind in KINDS if kind in self.keys), "")

    @property
    def weight(self) -> float:
        return 0.7 if self.aside else 0.25 if self.light else 0.7 if self.kind else 1.0

    @property
    def is_listed(self) -> bool:
        return any(key.startswith("#") for key in self.keys)

    def is_in(self, keys: frozenset[str]) -> bool:
        """A long stem also meets one that begins with it."""
        return bool(self.keys & keys or self.keys & _beginnings(keys) or _beginnings(self.keys) & keys)


@lru_cache(maxsize=4096)
def _beginnings(keys: frozenset[str]) -> frozenset[str]:
    return frozenset(key[:size] for key in keys if key[0].isalpha() for size in range(6, len(key)))


def keys_of(text: str, language: str) -> frozenset[str]:
    return meant_by(text, language) | shown_in(text, language)


@lru_cache(maxsize=4096)
def meant_by(text: str, language: str) -> frozenset[str]:
    """The stems of a passage and every meaning that its words convey."""
    known, said = lexicon(language), words(text)
    key = known.key(said)
    joined = ["".join(pair) for pair in re.findall(r"\b(\w+)-(\w+)", flatten(text))]  # check-out, checkout
    keys = {own for word in (*said, *joined) if word not in FUNCTION_WORDS[language] for own in known.own_keys(word)}
    for phrase in (key[at : at + size] for at in range(len(key)) for size in range(1, LONGEST_PHRASE + 1)):
        keys.update(known.means.get(phrase, ()), known.implies.get(phrase, ()))
    return frozenset(keys)


@lru_cache(maxsize=4096)
def shown_in(text: str, language: str) -> frozenset[str]:
    """The kinds of fact that a text really gives: "consulte os preços" speaks of a price but shows none."""
    flat = flatten(text)
    counted = any(number.value > 1 for number in find_numbers(flat, language)) or _UNLIMITED.search(flat)
    shown = {kind for kind, found in ((COUNT, counted), (ADDRESS, _PLACE.search(text))) if found}
    shown |= {_FIGURE_SHOWS[figure.kind] for figure in find_figures(text, language) if figure.kind in _FIGURE_SHOWS}
    return frozenset(shown | {meaning for meaning, pattern in _SHOWN_BY.items() if pattern.search(flat)})


def terms_of(question: str, language: str, nearby: Collection[str] = ()) -> list[Term]:
    """`nearby` holds the words of the passages, against which typing mistakes are mended."""
    known = lexicon(language)
    flat = _AGE.sub(f" {known.spellings['#age'][0]} ", flatten(question))
    *preamble, asked = [part for part in re.split(r"[,.!;:]\s|\s(?:ou|or)\s", flat.strip()) if words(part)][-4:] or [""]
    terms, background = (
        list(_terms([_mended(word, known, nearby) for word in known.spelled_out(part)], known))
        for part in (asked, " ".join(preamble))
    )
    # In "moro longe, vocês entregam?" only the end needs an answer, as does one side of an "ou".
    # In "e o sofá, quanto custa?" it has no subject.
    stands_alone = any(not term.light and not term.kind for term in terms)
    background = [
        replace(term, light=True, aside=not term.light) if stands_alone and not term.exact else term
        for term in background
    ]
    terms = list({term.keys: term for term in (*background, *terms)}.values())
    # In "paga multa?" the verb asks whether there is one, not for the ways to pay.
    if any(term.keys & _CHARGES for term in terms):
        terms = [replace(term, light=True) if "#payment" in term.keys else term for term in terms]
    terms = [
        replace(term, keys=term.keys | {"#days"}) if re.fullmatch(_WEEKDAY, term.written) else term for term in terms
    ]
    if _HOW_MANY.search(" ".join(known.spelled_out(asked))) and not any(term.kind for term in terms):
        terms.append(Term("", frozenset({COUNT})))
    if _HOW_MUCH.intersection(known.spelled_out(asked)) and not any(term.kind for term in terms):
        terms.append(Term("", frozenset({PRICE}), light=True))
    return terms


def has_subject(text: str, language: str) -> bool:
    return any(not term.light and not term.kind for term in terms_of(text, language, nearby=words(text)))


def reworded(question: str, language: str) -> str:
    """The question in the words that a document may have used, for a second search. Empty if there are no others."""
    known, terms = lexicon(language), terms_of(question, language)
    telling = [term for term in terms if not term.kind and not term.light] or terms
    others = [word for term in telling for key in sorted(term.keys) for word in known.spellings.get(key, [])[:12]]
    unique = dict.fromkeys([*(term.written for term in terms), *others])
    return " ".join(unique).replace("_", " ") if others else ""


def _terms(said: list[str], known: Lexicon) -> Iterator[Term]:
    at = 0
    while at < len(said):
        for size in range(min(LONGEST_PHRASE, len(said) - at), 0, -1):
            phrase = said[at : at + size]
            key = known.key(phrase)
            if tuple(phrase) in known.filler:
                break
            if meanings := known.means.get(key):
                role = _role(said, at, known)
                yield Term(
                    " ".join(phrase),
                    frozenset(meanings.union(known.own_keys(phrase[0]) if size == 1 else ())),
                    # "Tem teste grátis?" asks for the trial; "o teste é grátis?" for its price.
                    light=bool(meanings & _OPTIONAL) or (role == "qualifier" and phrase[0].startswith("grat")),
                    exact=key in known.exact,
                    role=role,
                )
                break
        else:
            if said[at] not in FUNCTION_WORDS[known.language]:
                exact = key in known.exact or said[at].isdigit()
                is_name = at and said[at - 1] in _NAMED_NEXT and not known.light.get(said[at], "r").endswith("r")
                light = said[at] in known.light and not is_name
                yield Term(
                    said[at], frozenset(known.own_keys(said[at])), light, exact=exact, role=_role(said, at, known)
                )
        at += size


def _role(said: list[str], at: int, known: Lexicon) -> str:
    before, following = "".join(said[max(at - 1, 0) : at]), "".join(said[at + 1 : at + 2])
    if _THEIRS.fullmatch(before):
        return "theirs"
    towards = _BEFORE_A_PLACE.fullmatch(before) or (known.language, before) == ("es", "a")
    if (towards or before == "sao") and not following and not said[at].endswith("r"):
        return "place"
    if not _BEFORE_A_NOUN.fullmatch(before) and (
        _VERB[known.language].fullmatch(said[at]) or _BEFORE_A_VERB.fullmatch(before)
    ):
        return "verb"
    beside = following if known.language == "en" else before
    is_noun = beside not in FUNCTION_WORDS[known.language] and (beside,) not in known.filler
    is_verb = _VERB[known.language].fullmatch(beside) and not (at > 1 and _BEFORE_A_NOUN.fullmatch(said[at - 2]))
    if _BEFORE_A_QUALIFIER.fullmatch(before) or (beside and is_noun and not is_verb):
        return "qualifier"
    return "property" if _BEFORE_AN_OWNER.fullmatch(following) else ""


def _mended(word: str, known: Lexicon, nearby: Collection[str]) -> str:
    key = known.key([word])
    listed = (
        key in known.means
        or key in known.implies
        or word in known.light
        or word in known.spelled
        or (word,) in known.filler
    )
    if len(word) < 5 or listed or word in nearby or word in FUNCTION_WORDS[known.language]:
        return word
    if (plain := _DIMINUTIVE.sub("", word)) != word and (
        full := {plain, f"{plain}o", f"{plain}a"}.intersection(nearby)
    ):
        return min(full)
    if any(known.key([option]) == key for option in nearby if option[:3] == word[:3]):
        return word
    if longer := [option for option in sorted(nearby) if option[:-2].startswith(word)]:  # "hidro", "odonto"
        return longer[0]
    options = (*nearby, *known.spelled)
    alike = {option for option in options if option[0] == word[0] and abs(len(option) - len(word)) <= 1}
    swapped = (option for option in sorted(alike) if sorted(option) == sorted(word) and option[-1] == word[-1])
    return next(iter(get_close_matches(word, alike, 1, 0.88)), None) or next(swapped, word)
