"""What a text is about: the offers that it names, what it asks of them, and the words that are left."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from agent.guided.reader.courtesies import is_small_talk
from agent.guided.reader.spelling import negated, plain, regular
from agent.guided.words import cue
from agent.state import BusinessSpec
from leads.offers import OfferSpec
from salesagent.terms import stem
from salesagent.wordlists import FILLERS

_FILLERS = frozenset().union(*FILLERS.values())
_REQUESTS = ("cheapest", "price", "terms", "details", "catalogue")


@dataclass(frozen=True)
class Subject:
    named: tuple[OfferSpec, ...] = ()  # in full, or by an alias
    near: tuple[OfferSpec, ...] = ()  # with none named, those that have most of the words in their name
    off_sale: tuple[OfferSpec, ...] = ()
    requests: frozenset[str] = frozenset()
    rest: frozenset[str] = frozenset()  # stems that neither name those offers nor belong to a request

    @property
    def asks_price(self) -> bool:
        return "price" in self.requests

    def meant(self, in_hand: str) -> tuple[OfferSpec, ...]:
        """Of several that the words could mean, the one in hand."""
        return self.named or tuple(offer for offer in self.near if offer.name == in_hand) or self.near

    @property
    def is_ours(self) -> bool:
        return bool(self.named or self.near or self.off_sale)


def naming_words(text: str) -> list[str]:
    """The words of a plain text that could name something."""
    words = (word for word in text.split() if word.isalnum() and word not in _FILLERS)
    return [word for word in words if not cue("neutral").fullmatch(word) and not is_small_talk(word)]


@lru_cache(maxsize=8192)
def stems(text: str, language: str) -> frozenset[str]:
    return frozenset(_stem(word, language) for word in plain(text).split() if word.isalnum() and word not in _FILLERS)


def _stem(word: str, language: str) -> str:
    """A stemmer would join "mesa" and "mês", so a short word only loses its plural."""
    if len(word) < 6 + word.endswith(("as", "os")):
        return word.removesuffix("s")
    return stem(regular(word[:-1]) if word.endswith(("as", "os")) else word, language)  # it misses a loanword's plural


@lru_cache(maxsize=64)
def _index(names: tuple[tuple[str, ...], ...], language: str) -> dict[str, list[int]]:
    """The places of the offers that have each stem in a name."""
    places = defaultdict(list)
    for place, spellings in enumerate(names):
        for root in stems(" ".join(spellings), language):
            places[root].append(place)
    return dict(places)


def subject_of(text: str, business: BusinessSpec) -> Subject:
    text, language = plain(text[:400]).replace("?", "").strip(), business.language
    requests = frozenset(name for name in _REQUESTS if cue(name).search(text))
    bare = text
    for name in requests:
        bare = cue(name).sub(" ", bare)
    telling = frozenset(_stem(word, language) for word in naming_words(bare))
    said, offers = stems(text, language), (*business.offers, *business.off_sale)
    index = _index(tuple((offer.name, *offer.aliases) for offer in offers), language)
    hits = Counter(place for root in telling for place in index.get(root, ()))
    most = max(hits.values(), default=0)
    whole = _named_in_full(offers, sorted({place for root in said for place in index.get(root, ())}), said, language)
    # "Golden 15 kg" is nearer to the offer that has all three words than to the one called "Golden".
    whole = whole if len(whole) > 1 or any(hits[place] == most for place in whole) else []
    places = whole or sorted(place for place, count in hits.items() if count == most)
    rest = frozenset(root for root in telling if set(places).isdisjoint(index.get(root, ())))
    on_sale = tuple(offers[place] for place in places if place < len(business.offers))
    off_sale = tuple(offers[place] for place in places if place >= len(business.offers) and (whole or not on_sale))
    if not whole and len(on_sale) == 1:  # "as aulas" is no name of the one offer that has it, where others have them
        alike = (offer for offer in business.offers if telling - rest <= stems(offer.description, language))
        on_sale += tuple(offer for offer in alike if offer is not on_sale[0])
    return Subject(on_sale if whole else (), () if whole else on_sale, off_sale, requests, rest)


def _named_in_full(offers: Sequence[OfferSpec], places: list[int], said: frozenset[str], language: str) -> list[int]:
    """ "Plano Anual Plus" does not also name "Plano Anual"."""
    spellings = (
        (place, stems(name, language)) for place in places for name in (offers[place].name, *offers[place].aliases)
    )
    found = [(place, roots) for place, roots in spellings if roots and roots <= said]
    return list(dict.fromkeys(place for place, roots in found if not any(roots < other for _, other in found)))


def wanted_in(text: str) -> tuple[int, int] | None:
    """Where the thing stands in a plain "quero comprar o rack para a sala"."""
    verbs = [verb for verb in cue("wants").finditer(text) if not negated(text, verb.start(), 3)]
    if not verbs:
        return None
    aside = cue("aside").search(text, verbs[-1].end())
    start, end = verbs[-1].end() + 1, aside.start() if aside else len(text)
    words = naming_words(cue("the_deal").sub("", cue("terms").sub("", text[start:end])))
    return (start, end) if any(map(str.isalpha, words)) else None


def offers_within(text: str, business: BusinessSpec) -> list[OfferSpec]:
    """Those on sale that have all the words of a name somewhere in a passage."""
    said = stems(text, business.language)
    spellings = ((offer, name) for offer in business.offers for name in (offer.name, *offer.aliases))
    return list({offer.name: offer for offer, name in spellings if stems(name, business.language) <= said}.values())
