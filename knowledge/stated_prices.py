"""The prices that a passage states for offers. No ORM, so that the agent may import it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from knowledge.chunk import Chunk
from knowledge.price_columns import OTHER_MONEY, is_price, says, words_of
from leads.money import parse_amount
from leads.offers import OfferSpec
from leads.pricing import CENT, permitted_prices
from salesagent.text import fold

_NUMBER = r"\d(?:[\d.,]{0,18}\d)?"
_MONEY = re.compile(
    rf"(?:(?<!\d)(?P<times>[1-9]\d{{0,2}}) ?(?:x|vezes|parcelas|cuotas|payments)(?: sem juros)?(?: de| of)? ?)?"
    rf"(?:(?:[a-z]{{0,2}}\$|[€£]) ?(?P<after>{_NUMBER})(?P<thousands> mil\b)?"
    rf"|(?<![\d.,])(?P<before>{_NUMBER}) ?(?:reais|dolares|dollars|pesos|euros|€))"
)
_SENTENCE = re.compile(r"(?<=[.!?;])\s+|\n")
# Without its accent "é" (is) looks like "e" (and), but what follows tells them apart.
_CLAUSE = re.compile(r", | e (?!de |so |apenas |$)| and | y | mais | plus |[(+]")
_NOT_A_PRICE = f"{OTHER_MONEY}|acima|above|over|economiz\\w*|save|ahorr\\w*|cupom|coupon|bonus|credito de|cashback"
_STATES_A_PRICE = r"custa\w*|cuesta\w*|costs?|sai|preco|precio|price|valor|mensalidade|investimento"
# "A capa do sofá" and "a cover for the sofa" are other things, unless what belongs to the offer is its price.
_OF_IT = re.compile(
    r"\b(\w+) (?:d[aeo]s?|del|of|para|pr[ao]|for|n[ao]|em|en|on)(?: (?:[oa]|el|la|the|um|uma|un|una|seu|sua|your))? $"
)
_ITS_OWN = rf"{_STATES_A_PRICE}|promocao|oferta|unidade|total"
_PRONOUNS = r"(?:(?:[oa]|el[ea]?|ella|it|its|the|this|es[st][ea]|seu|sua|su|hoje|agora|apenas|so|por|de|e|is|r) )*"
_LEAST_SHARE = Decimal("0.25")  # of an offer's price. Less is the price of an extra, not an outdated one of the offer

# The offer's name, an amount, and the number of instalments that it is one of.
_Claim = tuple[str, Decimal, int]
OTHER = "\0"


def wrong_prices(passage: Chunk, names: "OfferNames") -> list[tuple[OfferSpec, Decimal]]:
    """The offers that the passage prices at none of their permitted prices, each with the first amount stated."""
    stated = defaultdict(list)
    for name, amount, times in _in_row(passage, names) if passage.cells else _in_prose(passage, names):
        if amount * times >= names.specs[name].price * _LEAST_SHARE:
            stated[name].append((amount, times))
    return [
        (names.specs[name], amounts[0][0])
        for name, amounts in stated.items()
        if not any(_permits(names.specs[name], *amount) for amount in amounts)
    ]


def _permits(offer: OfferSpec, amount: Decimal, times: int) -> bool:
    prices = permitted_prices(offer, concession=True)
    return any(amount in (price.total, price.each) or abs(amount - price.total / times) < CENT for price in prices)


class OfferNames:
    """The offers by every name that belongs to only one of them."""

    def __init__(self, offers: Sequence[OfferSpec]) -> None:
        self.specs = {offer.name: offer for offer in offers}
        owners = defaultdict(set)
        for offer in offers:
            for alias in offer.aliases:
                owners[words_of(alias)].add(offer.name)
        self.offers = {words: next(iter(names)) for words, names in owners.items() if len(names) == 1}
        self.offers |= {words_of(offer.name): offer.name for offer in offers}
        self.offers.pop("", None)
        self.longest = max((words.count(" ") + 1 for words in self.offers), default=0)

    def of_cell(self, cell: str) -> str | None:
        """A cell must be the name, but for a remark: "Sofá Lina 2 lugares" is another product than "Sofá Lina"."""
        return self.offers.get(words_of(cell)) or self.offers.get(words_of(re.split(r"[,(]| [-–] ", cell)[0]))

    def within(self, text: str) -> list[str]:
        """The offers mentioned, in order. The longest name wins, so "Pro Max" is no mention of "Pro".

        A mention of something that belongs to an offer is OTHER.
        """
        words, found, position = words_of(text).split(), [], 0
        while position < len(words):
            phrases = (" ".join(words[position : position + n]) for n in range(self.longest, 0, -1))
            phrase = next((phrase for phrase in phrases if phrase in self.offers), "")
            if phrase:
                owned = _OF_IT.search(" ".join([*words[max(position - 3, 0) : position], ""]))
                found.append(OTHER if owned and not says(_ITS_OWN, owned[1]) else self.offers[phrase])
            position += phrase.count(" ") + 1
        return found


def _in_row(passage: Chunk, names: OfferNames) -> Iterator[_Claim]:
    subject = next(filter(None, (names.of_cell(value) for _, value in passage.cells)), None)
    # A table of plans has the offers across the top, and the price as one of its rows.
    across = not subject and is_price(passage.cells[0][1])
    for column, value in passage.cells:
        offer = names.of_cell(column) if across else subject
        if not offer or (not across and says(OTHER_MONEY, column) and not says("parcelas?|cuotas?", column)):
            continue
        found = _MONEY.match(fold(value))
        amount = _amount(found) if found else parse_amount(value) if across or is_price(column) else None
        if amount:
            yield offer, amount, int(found["times"] or 1) if found else 1


def _in_prose(passage: Chunk, names: OfferNames) -> Iterator[_Claim]:
    if not _MONEY.search(fold(passage.text)):
        return
    titles = [passage.question, *reversed(passage.headings)]
    titled = next(filter(None, (set(names.within(title)) for title in titles)), set())
    # Under "How much is delivery for the sofa?", a bare amount is not the sofa's.
    about_other_money = says(OTHER_MONEY, next(filter(None, titles), ""))
    topic = titled.pop() if len(titled) == 1 and not about_other_money else ""
    for sentence in _SENTENCE.split(fold(passage.text)):
        start, subject = 0, ""
        for found in _MONEY.finditer(sentence):
            before, after = sentence[start : found.start()], _CLAUSE.split(sentence[found.end() :][:80])[0]
            start = found.end()
            subject = (names.within(before) or [subject])[-1]
            offer = subject or (names.within(after) or [""])[0]
            if not offer and re.match(
                rf"{_PRONOUNS}(?:(?:{_STATES_A_PRICE}|a vista|no pix)\b|$)", f"{words_of(before)} ".lstrip()
            ):
                offer = topic
            clause = f"{_CLAUSE.split(before)[-1]} {' '.join(after.split()[:2])}"
            if offer not in ("", OTHER) and not says(_NOT_A_PRICE, clause) and (amount := _amount(found)):
                yield offer, amount, int(found["times"] or 1)


def _amount(found: re.Match[str]) -> Decimal | None:
    amount = parse_amount(found["after"] or found["before"])
    return amount * 1000 if amount and found["thousands"] else amount
