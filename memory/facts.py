"""Long-term facts: storing them, finding them, and letting staff have the last word."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from leads.changes import changing
from leads.models import Lead
from memory.compaction import shorten
from memory.context import NewFact
from memory.models import Fact
from memory.recall import recall_rows
from memory.transcript import END, Spoken
from memory.wording import WORDS
from salesagent.masking import mask
from salesagent.search import Query
from salesagent.searchable import BULKY_FIELDS
from salesagent.terms import terms
from salesagent.text import fold, quotes, storable

LONGEST_KEY, LONGEST_VALUE, LONGEST_EVIDENCE = 60, 300, 500
MOST_IN_PROMPT = 8
_MOST_RELEVANT = 3
_MOST_READ = 300


def current(lead: Lead, before: datetime | None = None) -> QuerySet[Fact]:
    """What holds now, or held just before a moment. Staff's come first, then the important, then the new."""
    held = Q(at__lt=before) & (Q(ended_at=None) | Q(ended_at__gte=before)) if before else Q(ended_at=None)
    return Fact.objects.filter(held, lead=lead).defer(*BULKY_FIELDS).order_by("-by_staff", "-importance", "-at", "-pk")


def history(lead: Lead) -> QuerySet[Fact]:
    return Fact.objects.filter(lead=lead).exclude(ended_at=None).defer(*BULKY_FIELDS).order_by("-ended_at", "-pk")


def by_key(lead: Lead, key: str) -> Fact | None:
    """Whatever its case, accents and separators."""
    wanted = fold(_key(key))
    return next((fact for fact in current(lead) if fold(fact.key) == wanted), None)


def by_meaning(lead: Lead, query: Query, limit: int) -> list[Fact]:
    return recall_rows(current(lead), lead, query, limit)


def for_prompt(lead: Lead, asked: str, recalled: Sequence[int | None], before: datetime | None = None) -> list[str]:
    """A bounded list. First come those with the words asked, or whose messages recall found, best first.

    A fact's evidence is in its message, so the one search serves for both; a second would cost a turn as much again.
    """
    rows = list(current(lead, before or END).defer(None).only("key", "value", "message", "terms")[:_MOST_READ])
    wanted = set(terms(asked, lead.business.language))
    places: dict[int | None, int] = {message_id: place for place, message_id in enumerate(recalled) if message_id}
    found = [row for row in rows if row.message_id in places or wanted.intersection(row.terms)]
    found.sort(key=lambda row: (-len(wanted.intersection(row.terms)), places.get(row.message_id, len(recalled))))
    listed = dict.fromkeys((row.key, row.value) for row in found[:_MOST_RELEVANT] + rows[:MOST_IN_PROMPT])
    return [f"{key.replace('_', ' ')}: {value}" for key, value in listed][:MOST_IN_PROMPT]


def brought_up_to_date(lead: Lead, texts: Mapping[int, str], before: datetime | None = None) -> dict[int, str]:
    """Old messages, by id, with what the lead said later on the same subject, and without what staff overruled."""
    revised = dict(texts)
    ended = Fact.objects.filter(lead=lead, message__in=texts, ended_at__lt=before or END)
    for message_id, key, evidence, removed in ended.values_list("message", "key", "evidence", "removed"):
        held, text = current(lead, before).filter(key=key).first(), revised[message_id]
        if removed or not held or held.by_staff:
            rest = text.replace(evidence, "…")
            revised[message_id] = rest if rest != text and re.search(r"\w", rest) else ""
        elif text and held.message_id != message_id:
            revised[message_id] = f"{text} ({WORDS[lead.business.language]['later']}: {held.evidence})"
    return revised


def remember(lead: Lead, new: NewFact, said: Sequence[Spoken]) -> Fact | None:
    """Store a fact about a locked lead, if one of these messages holds its evidence and staff allow it."""
    fact = Fact(
        key=_key(new.key),
        value=shorten(_clean(new.value), LONGEST_VALUE),
        evidence=_clean(new.evidence),
        importance=min(max(new.importance, 1), 3),
    )
    source = next(
        (line for line in reversed(said) if line.speaker == "lead" and quotes(line.text, fact.evidence)), None
    )
    if not (fact.key and fact.value and source):
        return None
    fact.message_id, fact.at, fact.evidence = source.id, source.at, shorten(fact.evidence, LONGEST_EVIDENCE)
    superseded = history(lead).filter(Q(key=fact.key) | Q(value__iexact=fact.value), message=source.id)
    held = by_key(lead, fact.key)
    if superseded.exists() or (held and (held.by_staff or held.at > fact.at or fold(held.value) == fold(fact.value))):
        return None
    return _replace(lead, held, fact)


def reconsider(lead: Lead, message_id: int, text: str) -> None:
    """Drop what an edited or deleted message no longer says, history included. What it had replaced holds again."""
    for fact in Fact.objects.filter(lead=lead, message=message_id).order_by("-pk"):
        if quotes(text, fact.evidence):
            continue
        fact.delete()
        if replaced := history(lead).filter(key=fact.key, ended_at=fact.at, removed=False).first():
            ending = {"ended_at": fact.ended_at, "removed": fact.removed, "removed_by": fact.removed_by_id}
            Fact.objects.filter(pk=replaced.pk).update(**ending)


def set_fact(lead: Lead, key: str, value: str, *, by: User) -> Fact:
    """Add or correct a fact as staff. The agent never replaces it. Raises ValidationError."""
    value = _clean(value)
    if not (_key(key) and value):
        raise ValidationError(_("Give the fact a subject and say what it is."))
    if len(key) > LONGEST_KEY or len(value) > LONGEST_VALUE:
        raise ValidationError(_("A fact's subject may have 60 characters, and its text 300."))
    with changing(lead):
        fact = Fact(key=_key(key), value=value, importance=3, by_staff=True, author=by)
        return _replace(lead, by_key(lead, key), fact)


def remove_fact(lead: Lead, key: str, *, by: User) -> None:
    """The agent no longer sees it, and does not learn it from the same message again. Raises ValidationError."""
    with changing(lead):
        if (fact := by_key(lead, key)) is None:
            raise ValidationError(_("This fact has been deleted already."))
        Fact.objects.filter(pk=fact.pk).update(ended_at=timezone.now(), removed=True, removed_by=by)


def merge(keep: Lead, other: Lead) -> None:
    """Before a merge: of two facts with one key, staff's wins and then the newer. The other becomes history."""
    ours = {fold(fact.key): fact for fact in current(keep)}
    for theirs in current(other):
        if mine := ours.get(fold(theirs.key)):
            loser = min(mine, theirs, key=lambda fact: (fact.by_staff, fact.at))
            Fact.objects.filter(pk=loser.pk).update(ended_at=timezone.now())


def _replace(lead: Lead, held: Fact | None, fact: Fact) -> Fact:
    if held:
        fact.key = held.key
        Fact.objects.filter(pk=held.pk).update(ended_at=fact.at)
    fact.business, fact.lead = lead.business, lead
    fact.index(lead.business.language)
    fact.save()
    return fact


def _clean(text: str) -> str:
    return " ".join(mask(storable(text)).split())


def _key(text: str) -> str:
    """Accents stay, since staff read it."""
    return "_".join(re.findall(r"[^\W_]+", _clean(text).lower()))[:LONGEST_KEY]
