"""What goes into a turn and what comes out. The caller loads the one and commits the other."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Literal

from agent.plan import Finding, Plan, Quote, Source
from agent.reading import Incoming, Reading, Value
from knowledge.chunk import Chunk
from leads.decision import Decision, Move
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from leads.progress import Progress
from leads.vocabulary import EndReason, HandledBy, HandoffReason, Kind, Language, Mode, ObjectionKind, Outcome, Stage
from memory.context import MemoryContext
from salesagent.providers.contracts import ChatModel, Vector


@dataclass(frozen=True)
class BusinessSpec:
    """The business, as far as the agent needs it."""

    name: str
    language: Language
    currency: str
    playbook: PlaybookSpec
    offers: tuple[OfferSpec, ...] = ()


@dataclass(frozen=True)
class Context:
    """The graph's runtime context: all that reaches outside. No model means guided mode."""

    shop: BusinessSpec
    search: Callable[[str, str], list[Chunk]]  # (question, what was talked about just before)
    embed: Callable[[Sequence[str]], list[Vector] | None]  # None while embeddings are unavailable
    model: ChatModel | None = None
    examples: Sequence[tuple[str, str]] = ()  # (text, signal): the corrections of this business's staff


@dataclass(frozen=True)
class Handoff:
    reason: HandoffReason
    briefing: str


@dataclass
class ConversationState:
    # Given by the caller.
    now: datetime  # in the business's time zone
    messages: tuple[Incoming, ...]
    memory: MemoryContext = field(default_factory=MemoryContext)
    kind: Kind = Kind.LEAD
    contact_name: str = ""  # the WhatsApp display name: a hint, often not a name
    ad: str = ""  # the wording of the ad that brought the lead
    staff_fields: frozenset[str] = frozenset()  # profile keys that the agent must not overwrite
    stage_pinned: bool = False

    # Given by the caller, and changed by the graph.
    lead_profile: Mapping[str, str] = field(default_factory=dict)
    current_stage: Stage = Stage.QUALIFY
    outcome: Outcome = Outcome.OPEN
    handled_by: HandledBy = HandledBy.AGENT
    opted_out: bool = False
    offer: str = ""  # the chosen offer's name
    ready_to_close: bool = False
    objections_handled: tuple[ObjectionKind, ...] = ()
    progress: Progress = field(default_factory=Progress)

    # Passed from node to node.
    decision: Decision = field(default_factory=Decision)
    findings: tuple[Finding, ...] = ()
    corrected: bool = False  # the lead replaced a value given earlier
    resumed: bool = False  # the lead took back an opt-out
    selling_points: tuple[Finding, ...] = ()  # what the documents add to a pitch, or to the answer to an objection
    plan: Plan = field(default_factory=Plan)
    draft: str = ""  # the model's wording of the plan, not yet checked

    # Results.
    reading: Reading = field(default_factory=Reading)
    learned: tuple[Value, ...] = ()  # the values to store
    missing_fields: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    new_cycle: bool = False
    end_reason: EndReason | None = None
    objection_raised: ObjectionKind | None = None
    objections_resolved: bool = False  # the lead went on, so no open objection remains
    handoff: Handoff | None = None
    retrieved_chunks: tuple[Chunk, ...] = ()
    sources: tuple[Source, ...] = ()  # what the reply rests on
    unanswered: tuple[str, ...] = ()  # questions that nothing could answer
    quotes: tuple[Quote, ...] = ()
    promises: tuple[str, ...] = ()  # what the reply commits the business to, in a line each
    reply: str = ""  # empty when the agent stays silent
    purpose: Literal["reply", "handoff_notice", "opt_out_confirmation"] = "reply"
    mode: Mode = Mode.GUIDED
    fallback_reason: str = ""  # why a turn that had a model ended in guided mode
    failure: str = ""  # the kind of the ProviderFailure behind it, if any
    blocked_drafts: tuple[dict[str, Any], ...] = ()  # each {"draft": str, "problems": [str]}
    node_trace: Annotated[list[dict[str, Any]], operator.add] = field(default_factory=list)  # each has "node", "ms"
