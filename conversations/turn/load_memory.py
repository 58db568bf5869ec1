"""Assembling what the agent remembers for one turn. Its size does not grow with the chat."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Exists, OuterRef

from conversations.models import Message
from conversations.turn.transcript import NEVER_SENT, latest_by_sellers, latest_lines, said, spoken
from leads.models import Lead
from leads.vocabulary import HandledBy
from memory import commitments, facts, tiers
from memory.compaction import compact
from memory.context import Line, MemoryContext
from memory.models import Commitment, Entry
from memory.recall import recall
from memory.transcript import END
from salesagent.masking import mask
from salesagent.search import prepare_query
from salesagent.terms import words

MOST_RECALLED = 5
MOST_BY_SELLERS = 3
CANDIDATES = 20
_LONGEST_QUESTION = 1000
_MOST_LATE = 60  # messages in the digest that stands in for late upkeep


def memory_for(lead: Lead, messages: Sequence[Message]) -> MemoryContext:
    """What the agent remembers when it answers these messages. For old ones, only what came before them."""
    business, before = lead.business, _moment_replayed(lead, messages)
    latest = latest_lines(lead, before or END, [message.pk for message in messages], business.memory_messages + 1)
    immediate, older = latest[: business.memory_messages][::-1], latest[business.memory_messages :]
    asked = mask("\n".join(message.text for message in messages))[:_LONGEST_QUESTION]
    searches = older and words(asked, business.language) and not _is_silent(lead, messages)
    hits = recall(lead, prepare_query(asked, business.language), CANDIDATES, immediate[0].at) if searches else []
    summaries, milestones = _past(lead, older[0].at, before) if older else ([], [])
    return MemoryContext(
        immediate=tuple(compact(immediate) if business.compact_replies else immediate),
        summaries=tuple(summaries),
        milestones=tuple(milestones),
        facts=tuple(facts.for_prompt(lead, asked, [entry.message_id for entry in hits], before)),
        commitments=tuple(commitments.for_prompt(business, commitments_of(lead, before))),
        recalled=tuple(recalled(lead, hits, before) if hits else ()),
        by_sellers=tuple(latest_by_sellers(lead, older[0].at, MOST_BY_SELLERS)[::-1] if older else ()),
    )


def commitments_of(lead: Lead, before: datetime | None = None) -> list[Commitment]:
    """The last time that each was made. A price in a reply that never went out was not quoted."""
    made = Commitment.objects.filter(lead=lead, at__lt=before or END).exclude(message__status__in=NEVER_SENT)
    return list(made.order_by("kind", "text", "-at", "-pk").distinct("kind", "text"))


def recalled(lead: Lead, hits: Sequence[Entry], before: datetime | None = None) -> list[Line]:
    """The best of what recall found, each text once. The agent's are alike, so one is enough."""
    found = {entry.message_id: entry for entry in hits if entry.message_id}
    # A send can fail after it was indexed.
    is_outdated = Exists(facts.history(lead).filter(message=OuterRef("pk")))
    still_said = dict(said(lead).filter(pk__in=found).values_list("pk", is_outdated))
    texts = {pk: found[pk].text for pk in still_said}
    texts = facts.brought_up_to_date(lead, texts, before) if any(still_said.values()) else texts
    lines: dict[str, Line] = {}
    for pk, entry in found.items():
        if text := texts.get(pk):
            key = "" if entry.speaker == Message.Author.AGENT else text.casefold()
            lines.setdefault(key, Line(entry.speaker, text, lead.business.local_time(entry.at)))  # type: ignore[arg-type]
    return list(lines.values())[:MOST_RECALLED]


def _moment_replayed(lead: Lead, messages: Sequence[Message]) -> datetime | None:
    if not messages or any(message.status == Message.Status.PENDING for message in messages):
        return None
    times = [message.at for message in messages]
    return min(times) if said(lead).filter(at__gt=max(times)).exists() else None


def _is_silent(lead: Lead, messages: Sequence[Message]) -> bool:
    """Staff's draft for a chat that they hold is for messages that are no longer pending."""
    return lead.handled_by == HandledBy.HUMAN and any(m.status == Message.Status.PENDING for m in messages)


def _past(lead: Lead, until: datetime, before: datetime | None) -> tuple[list[str], list[str]]:
    """The recent and the distant past, reaching at least to `until`, where the immediate tier takes over."""
    past = tiers.past_of(lead, before)
    recent = tiers.told(lead.business, (row for row in past.recent if row.since <= until))
    if past.until < until:
        late = said(lead).filter(at__gt=past.until, at__lte=until).reverse()[:_MOST_LATE]
        recent += tiers.stand_in(lead.business, spoken(late)[::-1])
    return recent, tiers.told(lead.business, (row for row in past.milestones if row.since <= until))
