"""Where conversations meet memory: what the pipeline calls as a chat goes on."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from agent.state import ConversationState
from conversations.models import Message, Turn
from conversations.turn import model_access
from conversations.turn.transcript import said, spoken, transcript_of
from leads import changes
from leads.models import Lead
from leads.vocabulary import HandledBy, Kind
from memory import commitments, facts, summarising, tiers, upkeep
from memory.digest import importance
from memory.models import Commitment, Entry, Summary
from memory.recall import IndexedLine, forget, index_lines
from memory.transcript import Spoken
from salesagent.celery import enqueue
from salesagent.masking import mask
from salesagent.providers.contracts import ChatModel


def note_turn(lead: Lead, turn: Turn, state: ConversationState) -> None:
    """Store a turn's facts and commitments. Called inside its commit, so it waits on no network."""
    if upkeep.mark_behind(lead):
        enqueue("conversations.tasks.remember", lead.pk, countdown=upkeep.GATHERING_SECONDS)
    reading = state.reading
    if not (reading.facts or reading.call_back_at or state.quotes or state.promises):
        return
    lines = spoken(said(lead).filter(turn=turn))
    theirs = [line for line in lines if line.speaker == Message.Author.LEAD]
    for fact in reading.facts:
        facts.remember(lead, fact, theirs)
    if reading.call_back_at and theirs:
        commitments.note_appointment(lead, theirs[-1].id, reading.call_back_at)
    if reply := next((line for line in lines if line.speaker == Message.Author.AGENT), None):
        prices = [(quote.offer, quote.total, quote.wording) for quote in state.quotes]
        commitments.note_reply(lead, reply.id, prices, state.promises)


def message_changed(message: Message) -> None:
    """After an edit or a deletion, under the lead's lock. Nothing that the agent is given keeps the old words."""
    lead = Lead.objects.select_related("business").get(pk=message.lead_id)
    now_said = spoken(said(lead).filter(pk=message.pk).exclude(text=""))
    if now_said and Entry.objects.filter(message=message, text=now_said[0].text).exists():
        return  # an edit that could not be read, or one delivered twice
    facts.reconsider(lead, message.pk, mask(message.text))
    Commitment.objects.filter(message=message).delete()
    forget(lead, [message.pk])
    _index(lead, now_said)
    tiers.revise(lead, [message.at], transcript_of(lead))
    if message.deleted_at:
        _withhold_prompts(lead.turns.filter(at__gte=message.stored_at))
    upkeep.mark_behind(lead)
    enqueue("conversations.tasks.remember", lead.pk)


def before_merge(keep: Lead, other: Lead) -> None:
    """Called before every row of `other` is pointed at `keep`. Summaries last up to where the two chats overlap."""
    facts.merge(keep, other)
    openings = [first.at for lead in (keep, other) if (first := said(lead).first())]
    if len(openings) > 1:
        Summary.objects.filter(lead__in=[keep, other], until__gte=max(openings)).delete()
    upkeep.mark_behind(keep)
    other.bookmarks.all().delete()
    enqueue("conversations.tasks.remember", keep.pk)


def remember(lead_id: int) -> None:
    """Upkeep after a reply: index, summarise, embed. Any number may run at once, for one lead too."""
    try:
        lead = Lead.objects.select_related("business").get(pk=lead_id)
        while not _catch_up(lead):
            pass
    except Lead.DoesNotExist:
        return  # erased, or merged into another
    summarising.write_due(lead, transcript_of(lead), partial(_model_for, lead))
    upkeep.embed(lead)


def overdue_leads() -> list[int]:
    """The leads whose upkeep never ran, or did not finish."""
    return upkeep.leads_behind()


@transaction.atomic
def _catch_up(lead: Lead) -> bool:
    """One short step, with no network. Says whether it was the last."""
    changes.lock(lead)
    transcript, new, unsaid = transcript_of(lead), _unindexed(lead), _indexed_but_unsaid(lead)
    if unsaid:
        forget(lead, unsaid)
    _index(lead, new)
    # A message can turn up, or prove never to have gone, after its stretch of the chat was summarised.
    tiers.revise(lead, [*unsaid.values(), *(line.at for line in new)], transcript)
    if len(new) == tiers.MESSAGES_AT_ONCE or not tiers.advance(lead, transcript):
        return False
    upkeep.mark_caught_up(lead)
    return True


def _unindexed(lead: Lead) -> list[Spoken]:
    indexed = Entry.objects.filter(lead=lead, message=OuterRef("pk"))
    return spoken(said(lead).exclude(text="").filter(~Exists(indexed))[: tiers.MESSAGES_AT_ONCE])


def _indexed_but_unsaid(lead: Lead) -> dict[int, datetime]:
    still_said = said(lead).filter(pk=OuterRef("message"))
    return dict(Entry.objects.filter(~Exists(still_said), lead=lead).values_list("message", "at"))


def _index(lead: Lead, lines: Sequence[Spoken]) -> None:
    if not lines:
        return
    by_sellers = [line.id for line in lines if line.speaker == Message.Author.SELLER]
    names = dict(Message.objects.filter(pk__in=by_sellers).values_list("pk", "user__first_name")) if by_sellers else {}
    index_lines(
        lead,
        [
            IndexedLine(line.id, line.speaker, line.at, line.text, names.get(line.id) or "", importance(line))
            for line in lines
        ],
    )


def _model_for(lead: Lead, seconds: float) -> ChatModel | None:
    """A chat in which the agent is silent costs nothing. Its digests are rewritten once the agent has it back."""
    silent = lead.handled_by == HandledBy.HUMAN or lead.kind == Kind.IGNORED or lead.opted_out_at
    answered = not lead.business.paused and lead.turns.exists()
    return model_access.model_for(lead.business, seconds) if answered and not silent else None


def _withhold_prompts(turns: QuerySet[Turn]) -> None:
    """Any later prompt or reading may hold a deleted message, word for word or retold, so none is kept. Costs stay."""
    holding = list(turns.exclude(calls=[], node_trace=[]).only("calls", "node_trace"))
    for turn in holding:
        turn.calls = [call | {"prompt": []} for call in turn.calls]
        turn.node_trace = [{key: step[key] for key in step if key != "reading"} for step in turn.node_trace]
    Turn.objects.bulk_update(holding, ["calls", "node_trace"], batch_size=200)
