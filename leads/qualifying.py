"""A profile held against the playbook: what is missing, which rule fails, and which offer suits."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from leads.money import parse_amount
from leads.offers import OfferSpec
from leads.playbook import Condition, PlaybookSpec, ProfileField, QualifyingRule
from leads.progress import Progress
from salesagent.text import fold

Profile = Mapping[str, str]


@dataclass(frozen=True)
class Match:
    """`candidates` are the offers that the profile does not rule out, and `offer` is the one in hand."""

    offer: OfferSpec | None = None
    candidates: tuple[OfferSpec, ...] = ()
    missing: tuple[str, ...] = ()  # fields still worth asking for, which would decide
    best: tuple[OfferSpec, ...] = ()  # with no offer in hand, those that meet most conditions


def known(profile: Profile, progress: Progress) -> dict[str, str]:
    return {key: value for key, value in profile.items() if value and key not in progress.denied}


def open_fields(playbook: PlaybookSpec, profile: Profile, progress: Progress) -> list[ProfileField]:
    """The fields that are neither known nor skipped."""
    return [field for field in playbook.fields if field.key not in profile and not progress.skipped(field.key)]


def holds(condition: Condition, playbook: PlaybookSpec, profile: Profile) -> bool | None:
    """None when the value is missing or unrecognised: that is unknown, not a failure."""
    value, field = profile.get(condition.field, ""), playbook.field(condition.field)
    if not value:
        return None
    if field and field.type == "choice" and field.choices:
        spellings = next((s for c in field.choices if _words(value) in (s := _all(c.value, *c.aliases))), None)
        if spellings is None:
            return None
        wanted, barred = (bool(spellings & _all(*names)) for names in (condition.one_of, condition.none_of))
    else:
        wanted, barred = (any(n in _words(value) for n in _all(*ns)) for ns in (condition.one_of, condition.none_of))
    if barred or (condition.one_of and not wanted):
        return False
    if condition.at_least is None and condition.at_most is None:
        return True
    if (number := parse_amount(value)) is None:
        return None
    too_low = condition.at_least is not None and number < condition.at_least
    return not too_low and (condition.at_most is None or number <= condition.at_most)


def failed_rules(playbook: PlaybookSpec, profile: Profile) -> list[QualifyingRule]:
    return [rule for rule in playbook.rules if holds(rule, playbook, profile) is False]


def match_offer(playbook: PlaybookSpec, offers: Sequence[OfferSpec], profile: Profile, progress: Progress) -> Match:
    """The offer in hand, unless it does not suit; else the only one that does."""
    results = {offer.name: [holds(condition, playbook, profile) for condition in offer.suits] for offer in offers}
    candidates = tuple(offer for offer in offers if False not in results[offer.name])
    if named := next((offer for offer in candidates if offer.name == progress.named_offer), None):
        return Match(named, candidates)
    if progress.topic:
        return Match(None, candidates)
    sure = [offer for offer in candidates if None not in results[offer.name]]
    most = max((len(offer.suits) for offer in sure), default=-1)
    deciding = {condition.field for offer in candidates if len(offer.suits) > most for condition in offer.suits}
    if missing := tuple(field.key for field in open_fields(playbook, profile, progress) if field.key in deciding):
        return Match(None, candidates, missing)
    best = tuple(offer for offer in sure if len(offer.suits) == most)
    return Match(candidates[0] if len(candidates) == 1 else None, candidates, best=best)


def _words(text: str) -> str:
    """Padded with spaces, so that `in` finds whole words only."""
    return " {} ".format(" ".join(re.findall(r"\w+", fold(text))))


def _all(*texts: str) -> set[str]:
    return {_words(text) for text in texts}
