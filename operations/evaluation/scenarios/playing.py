"""Playing one scenario through the real pipeline, and what was seen after each reply."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import F

from conversations.channels import internal
from conversations.models import Conversation, Turn
from conversations.turn import update_memory
from leads.models import Business
from operations.evaluation.scenarios.judging import next_message
from operations.evaluation.scenarios.schema import Scenario, Step


@dataclass(frozen=True)
class Exchange:
    step: Step
    reply: str = ""
    stage: str = "qualify"
    outcome: str = "open"
    handled_by: str = "agent"
    mode: str = "guided"
    profile: dict[str, str] = field(default_factory=dict)
    signals: tuple[str, ...] = ()
    sources: int = 0
    asked: str = ""  # the field that the agent says it asked for
    denied: tuple[str, ...] = ()  # fields whose value the lead called wrong


def play(scenario: Scenario, business: Business) -> list[Exchange]:
    conversation = internal.start_chat(business)
    exchanges: list[Exchange] = []
    for step in _steps(scenario, business, exchanges):
        exchanges.append(_exchange(conversation, step))
    return exchanges


def _steps(scenario: Scenario, business: Business, so_far: list[Exchange]) -> Iterator[Step]:
    yield from scenario.turns
    for _turn in range(scenario.lead_turns if scenario.lead else 0):
        if so_far and (so_far[-1].handled_by != "agent" or so_far[-1].outcome != "open"):
            return
        if not (text := next_message(business, scenario.lead, [(seen.step.says, seen.reply) for seen in so_far])):
            return
        yield Step(says=text)


def _exchange(conversation: Conversation, step: Step) -> Exchange:
    lead = conversation.lead
    if step.days_later:
        for rows in (lead.messages, lead.turns):
            rows.update(at=F("at") - timedelta(days=step.days_later))
    turn = internal.say(conversation, step.says) or Turn()
    update_memory.remember(lead.pk)
    return Exchange(
        step=step,
        reply=turn.reply,
        stage=lead.stage,
        outcome=lead.outcome,
        handled_by=lead.handled_by,
        mode=turn.mode,
        profile=dict(lead.profile),
        signals=tuple(turn.signals),
        sources=len(turn.sources),
        asked=lead.progress.get("last_asked", ""),
        denied=tuple(lead.progress.get("denied", ())),
    )
