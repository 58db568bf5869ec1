"""What a lead says of an order, with no model: a pick from a menu, a yes, a place, or items by their names."""

import re
from dataclasses import replace

from agent.guided.reader.spelling import plain
from agent.guided.subjects import naming_words, stems, subject_of
from agent.guided.words import affirms, cue
from agent.state import BusinessSpec, ConversationState, Reading
from leads.basket import Basket, Wanted
from leads.offers import OfferSpec
from leads.vocabulary import HandoffReason, Signal, ranked
from sales.ordering import Request, Wish, cancelling
from sales.pricing import MOST_LINES
from salesagent.text import fold

LONGEST_PLACE = 80
_NUMBERS = ("two", "three", "four", "five")
_BETWEEN_ITEMS = re.compile(r"[;\n+]|(?<!\d)[,.]|[,.](?!\d)|\s(?:e|and|y|mais)\s", re.IGNORECASE)


def with_order(reading: Reading, state: ConversationState, business: BusinessSpec) -> Reading:
    picked, progress, words = reading.picked, state.progress, plain(state.lead_text[-2000:])
    if picked and picked.basket is not None:
        reading = _only(reading, Request(picked.basket))
        return replace(reading, signals=(Signal.BUY,)) if picked.kind == "review" else reading
    if picked and picked.kind in ("confirm", "cancel"):
        return _only(reading, Request(wish="confirm" if picked.kind == "confirm" else "cancel"))
    if Signal.OPT_OUT in reading.signals or reading.rule is HandoffReason.PAYMENT_CLAIMED:
        return reading
    if progress.basket or state.orders:
        if affirms("cancels_order", words, 3):
            number = _number(state)
            is_asked = any(progress.proposal == cancelling(o) for o in state.orders if number in (None, o.number))
            return (
                reading
                if is_asked and reading.agrees is False
                else _only(reading, Request(wish="cancel", number=number))
            )
        if state.orders and not reading.rule and (cue("pix_code").search(words) or cue("order_status").search(words)):
            wish: Wish = "pix_code" if cue("pix_code").search(words) else "status"
            return _only(reading, Request(wish=wish, number=_number(state)))
    if (basket := _basket(reading, state, business)) and basket != progress.basket:
        # What it comes to is in the summary.
        questions = tuple(each for each in reading.questions if not cue("price").search(plain(each)))
        return replace(reading, order=Request(basket), questions=questions, search="")
    if progress.awaiting == "order" and reading.agrees and not reading.questions:
        return replace(reading, order=Request(wish="confirm"))
    return reading


def _only(reading: Reading, request: Request) -> Reading:
    signals = ranked({*reading.signals} & {Signal.OPT_OUT, Signal.HUMAN} or {Signal.OTHER})
    return replace(reading, order=request, signals=signals, questions=(), offers=(), search="", takes_leave=False)


def _number(state: ConversationState) -> int | None:
    """The order that the lead names: of several, the one beside the word for cancelling."""
    parts = _BETWEEN_ITEMS.split(state.lead_text[-2000:])
    parts.sort(key=lambda part: not cue("cancels_order").search(plain(part)))
    said = (int(digits) for part in parts for digits in re.findall(r"[0-9]{1,12}", part))
    return next((number for number in said if number in (order.number for order in state.orders)), None)


def _unpaid(state: ConversationState) -> Basket | None:
    """What a change starts from, once the order is placed."""
    order = next((order for order in state.orders if order.may_change), None)
    return order.priced.basket.model_copy(update={"replaces": order.number}) if order else None


def _basket(reading: Reading, state: ConversationState, business: BusinessSpec) -> Basket | None:
    basket, text = state.progress.basket, state.lead_text[-2000:]
    picks_more = bool(basket and reading.picked and reading.picked.kind == "offer")
    buys = Signal.BUY in reading.signals or bool(cue("takes").search(plain(text)))
    named = [offer for offer in business.offers if offer.name in reading.offers] if buys or picks_more else []
    in_hand = [offer for offer in business.offers if offer.name == state.progress.named_offer]
    if not (named or reading.picked or reading.search) and buys and (not basket or len(basket.lines) == 1):
        named = [offer for offer in in_hand if _wanted(offer, text, business) != Wanted(offer=offer.name)]
    start = basket or (None if any(offer.link or offer.minutes for offer in named) else _unpaid(state))
    if start and not reading.picked and (kept := _without_removed(start, text, business)) != start:
        basket = kept
        text = "; ".join(part for part in _BETWEEN_ITEMS.split(text) if not cue("removes").search(plain(part)))
        named = [offer for offer in named if offer in subject_of(text, business).meant("")]
    listed = [] if reading.picked or not buys else _listed(text, named, in_hand, business)
    if not (named or listed or basket):
        return None
    basket = basket or start or Basket()
    lines = list(basket.lines)
    for wanted in [*(_wanted(offer, "" if reading.picked else text, business) for offer in named), *listed]:
        same = [n for n, line in enumerate(lines) if line.offer == wanted.offer]
        if reading.picked or len(same) != 1 or (wanted.options and cue("as_well").search(plain(text))):
            lines.append(wanted)
        elif wanted != Wanted(offer=wanted.offer):
            old = lines[same[0]]
            quantity = old.quantity if wanted.options and wanted.quantity == 1 else wanted.quantity
            lines[same[0]] = Wanted(offer=wanted.offer, options=wanted.options or old.options, quantity=quantity)
    place = _place(reading, state, business) or basket.place
    return basket.model_copy(update={"lines": tuple(lines[:MOST_LINES]), "place": place})


def _without_removed(basket: Basket, text: str, business: BusinessSpec) -> Basket:
    parts = [part for part in _BETWEEN_ITEMS.split(text) if cue("removes").search(plain(part))]
    removed = {offer.name for part in parts for offer in subject_of(part, business).meant("")}
    return basket.model_copy(update={"lines": tuple(line for line in basket.lines if line.offer not in removed)})


def _listed(text: str, named: list[OfferSpec], in_hand: list[OfferSpec], business: BusinessSpec) -> list[Wanted]:
    """The items that come with a quantity or an option, and without a whole name. One that cannot be told stays in
    the lead's words, so that they are asked about it and it is never dropped.
    """
    found: list[Wanted] = []
    unknown: list[Wanted] = []
    for part in [] if "?" in text else _BETWEEN_ITEMS.split(text):
        subject, said = subject_of(part, business), stems(part, business.language)
        meant = subject.meant("") or tuple(offer for offer in in_hand if said & _option_stems(offer, business))
        if any(offer in named or offer.minutes for offer in meant):
            continue
        fitting = [offer for offer in meant if said & _option_stems(offer, business)] or meant
        counted = re.search(r"(?<!\S)(\d{1,3})x? +([^\W\d].*)", part)
        if counted and cue("unit").fullmatch(plain(counted[2]).partition(" ")[0]):
            counted = None
        if len(fitting) == 1 and ((wanted := _wanted(fitting[0], part, business)).options or counted):
            found.append(wanted)
        elif counted and int(counted[1]):
            (found if meant else unknown).append(Wanted(offer=counted[2].strip()[:100], quantity=int(counted[1])))
    return found + (unknown if found or named else [])


def _option_stems(offer: OfferSpec, business: BusinessSpec) -> frozenset[str]:
    return stems(" ".join(variant.label for variant in offer.variants), business.language)


def _wanted(offer: OfferSpec, text: str, business: BusinessSpec) -> Wanted:
    """The quantity and the options in the part of the text that is about this offer."""
    name = stems(" ".join([offer.name, *offer.aliases]), business.language)
    part = fold(max(_BETWEEN_ITEMS.split(text), key=lambda each: len(name & stems(each, business.language))))
    options = []
    for value in dict.fromkeys(value for variant in offer.variants for value in variant.attributes.values()):
        spelled = r"\s*".join(map(re.escape, re.findall(r"\d+|[^\W\d]+|\S", fold(value))))
        in_any_gender = re.sub("(?<=[a-z]{3})[ao]$", "[ao]s?", spelled)
        part, found = re.subn(rf"(?<![\w,.]){in_any_gender}(?!\w)", " ", part, count=1)
        options += [value] * found
    return Wanted(offer=offer.name, options=tuple(options), quantity=_quantity(plain(part), offer))


def _quantity(text: str, offer: OfferSpec) -> int:
    """A number that is no part of the name, and has no unit of its own."""
    words = [word for word in text.split() if word not in plain(offer.name).split()]
    for word, following in zip(words, [*words[1:], ""], strict=False):
        spelled = next((count for count, name in enumerate(_NUMBERS, 2) if cue(name).fullmatch(word)), 0)
        count = spelled or (int(word.removesuffix("x")) if re.fullmatch(r"\d{1,3}x?", word) else 0)
        if count and not cue("unit").fullmatch(following):
            return count
    return 1


def _place(reading: Reading, state: ConversationState, business: BusinessSpec) -> str:
    """A place that the business delivers to, or any plain answer to our question."""
    words = f" {plain(state.lead_text[-2000:]).replace('?', ' ')} "
    places = [place for zone in business.terms.zones for place in (*zone.places, zone.name)]
    said = stems(words, business.language) if state.progress.awaiting == "place" else frozenset()
    named = [place for place in places if f" {plain(place)} " in words]
    if named := named or [place for place in places if frozenset() < stems(place, business.language) <= said]:
        return max(named, key=len)
    part = stems(" ".join(naming_words(words)), business.language) if said else frozenset()
    if len(meant := {place for place in places if frozenset() < part <= stems(place, business.language)}) == 1:
        return meant.pop()
    is_plain = set(reading.signals) <= {Signal.OTHER, Signal.NOT_SALES} and reading.agrees is None
    is_plain &= not (reading.picked or reading.offers or reading.takes_leave or reading.greets)
    text = " ".join(state.lead_text.split())
    return text if state.progress.awaiting == "place" and is_plain and 2 < len(text) <= LONGEST_PLACE else ""
