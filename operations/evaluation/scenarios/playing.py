"""Playing one scenario through the real pipeline, and what was seen after each reply."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from django.db.models import F

from conversations.channels import internal
from conversations.models import Conversation, Message, Turn
from conversations.turn import update_memory
from leads.models import Business, Lead
from operations.evaluation.scenarios.judging import Talk, next_move
from operations.evaluation.scenarios.matching import OPTION, has
from operations.evaluation.scenarios.schema import Scenario, Step
from sales.pricing import Status
from salesagent.providers.contracts import ProviderFailure


class LeadFailed(Exception):
    """The model that plays the lead gave no message. That says nothing of the agent."""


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
    offer: str = ""
    reason: str = ""  # why the lead was handed over
    opted_out: bool = False
    order: dict[str, Any] | None = None
    placed: int = 0  # orders that stand
    fallback_reason: str = ""
    calls: list[dict[str, Any]] = field(default_factory=list)
    blocked_drafts: list[dict[str, Any]] = field(default_factory=list)
    node_trace: list[dict[str, Any]] = field(default_factory=list)

    @property
    def handed_over(self) -> bool:
        return self.handled_by != "agent"


def order_of(lead: Lead) -> dict[str, Any] | None:
    """The latest, which may be a draft."""
    if not (order := lead.orders.order_by("-placed_at", "-pk").first()):
        return None
    lines = [
        {"sku": line.sku, "name": line.name, "quantity": line.quantity, "unit_price": f"{line.unit_price:.2f}"}
        for line in order.priced.lines
    ]
    return {"lines": lines, "total": None if order.total is None else f"{order.total:.2f}", "status": order.status}


Seller = Callable[[Step], Exchange]  # one chat's other side


def talk_of(exchanges: list[Exchange]) -> Talk:
    return [(seen.step.bubbles, seen.reply) for seen in exchanges]


def play(scenario: Scenario, business: Business, seller: Seller, attempt: int = 1) -> Iterator[Exchange]:
    """The written turns, and then the model's. Raises LeadFailed."""
    so_far: list[Exchange] = []
    for step in _steps(scenario, business, so_far, attempt):
        seen = seller(step)
        if number := next((number for number, text in OPTION.findall(seen.reply) if has(text, step.picks)), None):
            so_far.append(replace(seen, step=Step(says=step.bubbles, never=step.never, language=step.language)))
            yield so_far[-1]
            seen = seller(step.model_copy(update={"bubbles": [number], "days_later": 0}))
        so_far.append(seen)
        yield so_far[-1]


def _steps(scenario: Scenario, business: Business, so_far: list[Exchange], attempt: int) -> Iterator[Step]:
    yield from scenario.turns
    for _turn in range(scenario.lead_turns if scenario.lead else 0):
        # In a task the lead decides when it is over, since one who waits for a person may still ask.
        if not scenario.expect and so_far and (so_far[-1].handed_over or so_far[-1].outcome != "open"):
            return
        try:
            move = next_move(business, scenario, talk_of(so_far), attempt)
        except ProviderFailure as failure:
            raise LeadFailed(str(failure)) from None
        if move.bubbles:
            yield Step(says=move.bubbles)
        if move.done:
            return


def agent_for(business: Business, scenario: Scenario) -> Seller:
    conversation = internal.start_chat(business, scenario.contact_name)
    return lambda step: _exchange(conversation, step)


def _exchange(conversation: Conversation, step: Step) -> Exchange:
    lead = conversation.lead
    if step.days_later:
        for rows in (lead.messages, lead.turns):
            rows.update(at=F("at") - timedelta(days=step.days_later))
    # Other chats' failures must not put this one in guided mode.
    Business.objects.filter(pk=lead.business_id, model_failures__gt=0).update(model_failures=0, guided_until=None)
    for bubble in step.bubbles[:-1]:
        internal.receive(conversation, bubble)
    turn = internal.say(conversation, step.bubbles[-1]) or Turn()
    update_memory.remember(lead.pk)
    sent = lead.messages.filter(turn=turn.pk or 0, author=Message.Author.AGENT).exclude(file="").order_by("pk")
    return Exchange(
        step=step,
        reply="\n".join([turn.reply, *(f"[sends {name}]" for name in sent.values_list("file_name", flat=True))]),
        stage=str(lead.stage),
        outcome=str(lead.outcome),
        handled_by=str(lead.handled_by),
        mode=str(turn.mode),
        profile=dict(lead.profile),
        signals=tuple(turn.signals),
        sources=len(turn.sources),
        asked=lead.progress.get("last_asked", ""),
        denied=tuple(lead.progress.get("denied", ())),
        offer=lead.offer.name if lead.offer else "",
        reason=str(lead.handoff_reason),
        opted_out=bool(lead.opted_out_at),
        order=order_of(lead),
        placed=lead.orders.filter(status__in=[Status.AWAITING_PAYMENT, Status.PAID]).count(),
        fallback_reason=turn.fallback_reason,
        calls=turn.calls,
        blocked_drafts=turn.blocked_drafts,
        node_trace=turn.node_trace,
    )
