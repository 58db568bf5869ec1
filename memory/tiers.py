"""The recent and the distant past: cutting a chat into batches, and folding old batches into milestones.

Nothing here calls a model. Whoever changes the tiers holds the lead's lock.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from django.db.models import Q, QuerySet

from leads.models import Business, Lead
from memory.digest import digest, points_of, weightiest
from memory.models import Summary
from memory.transcript import BEGINNING, END, Spoken, Transcript
from memory.wording import dated

Kind = Summary.Kind
BATCH_MESSAGES = 8  # fewer than the smallest immediate tier, so a batch is whole before any of it leaves that tier
RECENT_BATCHES = 2
MOST_MILESTONES = 4
LENGTHS: dict[str, int] = {Kind.BATCH: 300, Kind.MILESTONE: 140}  # in characters: a digest's limit, a model's aim
MESSAGES_AT_ONCE = 200
_POINTS_KEPT = 800  # characters


@dataclass(frozen=True)
class Past:
    milestones: list[Summary]
    recent: list[Summary]

    @property
    def until(self) -> datetime:
        return max((row.until for row in self.milestones + self.recent), default=BEGINNING)


def batches_of(lead: Lead) -> QuerySet[Summary]:
    return Summary.objects.filter(lead=lead, kind=Kind.BATCH).order_by("until")


def milestones_of(lead: Lead) -> QuerySet[Summary]:
    return Summary.objects.filter(lead=lead, kind=Kind.MILESTONE).order_by("until")


def past_of(lead: Lead, before: datetime | None = None) -> Past:
    """Both tiers, oldest first. `before` leaves out each row that reaches that moment."""
    own = Summary.objects.filter(lead=lead, until__lt=before or END)
    latest = own.filter(kind=Kind.BATCH).order_by("-until").values("pk")[:RECENT_BATCHES]
    rows = list(own.filter(Q(kind=Kind.MILESTONE) | Q(pk__in=latest)).order_by("until"))
    past = Past([row for row in rows if row.kind == Kind.MILESTONE], [])
    return Past(past.milestones, [row for row in rows if row.kind == Kind.BATCH and row.until > past.until])


def text_of(row: Summary) -> str:
    return row.text or digest(row.points, LENGTHS[row.kind])


def told(business: Business, rows: Iterable[Summary]) -> list[str]:
    return [dated(business, row.since, row.until, text) for row in rows if (text := text_of(row))]


def stand_in(business: Business, lines: Sequence[Spoken]) -> list[str]:
    """A digest of messages that left the immediate tier before upkeep came to them."""
    return told(business, [_batch(Summary(business=business), lines)]) if lines else []


def advance(lead: Lead, transcript: Transcript) -> bool:
    """Cover the messages that the immediate tier has let go, some hundreds at a time. Says whether all now are."""
    last = batches_of(lead).last()
    after = last.until if last else BEGINNING
    lines = transcript(after, limit=MESSAGES_AT_ONCE)
    finished, made = len(lines) < MESSAGES_AT_ONCE, []
    while len(lines) > lead.business.memory_messages:
        size = _batch_size(lead.business, lines)
        made.append(_batch(Summary(business=lead.business, lead=lead, after=after), lines[:size]))
        after, lines = made[-1].until, lines[size:]
    if made:
        Summary.objects.bulk_create(made)
    if made or last:
        _fold(lead)
    return finished


def revise(lead: Lead, moments: Iterable[datetime], transcript: Transcript) -> None:
    """Make again, from the messages as they now are, whatever covers these moments."""
    if not (moments := list(moments)):
        return
    touched = Summary.objects.filter(lead=lead, after__lt=max(moments), until__gte=min(moments))
    for row in touched.order_by("kind"):  # batches before the milestones that are made of them
        if not any(row.after < moment <= row.until for moment in moments):
            continue
        row.reset()
        if row.kind == Kind.BATCH:
            lines = transcript(row.after, row.until, limit=MESSAGES_AT_ONCE)
            points = points_of(lines, lead.business.language)
        else:
            points = [point for of_batch in batches_in(row).values_list("points", flat=True) for point in of_batch]
        row.points = weightiest(points, _POINTS_KEPT)
        row.save()


def batches_in(milestone: Summary) -> QuerySet[Summary]:
    rows = Summary.objects.filter(lead=milestone.lead_id, kind=Kind.BATCH).order_by("until")
    return rows.filter(until__gt=milestone.after, until__lte=milestone.until)


def _batch_size(business: Business, lines: Sequence[Spoken]) -> int:
    """A batch ends with its day if it is half full by then. Messages of one instant stay together."""
    days = [business.local_time(line.at).date() for line in lines[:BATCH_MESSAGES]]
    size = next((n for n in range(BATCH_MESSAGES // 2, len(days)) if days[n] != days[n - 1]), len(days))
    return sum(line.at <= lines[size - 1].at for line in lines)


def _batch(row: Summary, lines: Sequence[Spoken]) -> Summary:
    row.kind, row.since, row.until = Kind.BATCH, lines[0].at, lines[-1].at
    row.points = weightiest(points_of(lines, row.business.language), _POINTS_KEPT)
    return row


def _fold(lead: Lead) -> None:
    milestones = list(milestones_of(lead))
    leaving = list(batches_of(lead).filter(until__gt=Past(milestones, []).until))[:-RECENT_BATCHES]
    if not leaving:
        return
    stored = {row.pk: row.revision for row in milestones}
    for batch in leaving:
        kept = {name: getattr(batch, name) for name in ("business_id", "lead_id", "after", "since", "until", "points")}
        milestones.append(Summary(kind=Kind.MILESTONE, **kept))
        if len(milestones) > MOST_MILESTONES:
            place = _place_to_merge(lead.business, milestones)
            _absorb(milestones[place], milestones.pop(place + 1))
    Summary.objects.filter(pk__in=stored.keys() - {row.pk for row in milestones}).delete()
    for row in milestones:
        if stored.get(row.pk) != row.revision:
            row.save()


def _place_to_merge(business: Business, milestones: Sequence[Summary]) -> int:
    """Two of one day, or else the two that are smallest for their age: the further back, the coarser."""

    def loss(place: int, first: Summary, second: Summary) -> tuple[bool, float]:
        several_days = business.local_time(first.since).date() != business.local_time(second.until).date()
        age = sum(row.batches for row in milestones[place + 2 :])
        return several_days, (first.batches + second.batches) / (1 + age)

    losses = [loss(place, *pair) for place, pair in enumerate(pairwise(milestones))]
    return losses.index(min(losses))


def _absorb(first: Summary, second: Summary) -> None:
    # Condensing two finished texts costs the same however much they cover. Lacking one, the batches are read again.
    texts = [row.text or _only_batch(row) for row in (first, second)]
    first.reset()
    first.material = "\n".join(texts) if all(texts) else ""
    first.until, first.batches = second.until, first.batches + second.batches
    first.points = weightiest([*first.points, *second.points], _POINTS_KEPT)


def _only_batch(milestone: Summary) -> str:
    return "".join(map(text_of, batches_in(milestone))) if milestone.batches == 1 else ""
