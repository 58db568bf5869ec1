"""What the funnel's rules are given, and what they decide."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum, auto

from leads.offers import OfferSpec
from leads.progress import Progress
from leads.qualifying import Match, Profile
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, ObjectionKind, Outcome, Signal, Stage


class Task(StrEnum):
    """What the reply is for."""

    SILENCE = auto()
    OPT_OUT = auto()
    HAND_OVER = auto()
    INFORM = auto()  # facts and no selling, for a lead who waits, a customer, or one whom we cannot serve
    COURTESY = auto()  # a last word after an outcome
    CONFIRM = auto()
    DISQUALIFY = auto()
    LOSE = auto()
    CALL_BACK = auto()
    ASK_FOR_TEXT = auto()
    ASK = auto()
    CHOOSE = auto()
    PITCH = auto()
    PROPOSE = auto()
    PROBE = auto()
    ANSWER_OBJECTION = auto()
    CLOSE = auto()
    STAND_BY = auto()


@dataclass(frozen=True)
class Move:
    origin: Stage
    target: Stage
    reason: MoveReason


@dataclass(frozen=True)
class FunnelState:
    """Where a lead stands. `profile` already holds what this turn's messages gave."""

    stage: Stage = Stage.QUALIFY
    profile: Profile = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    kind: Kind = Kind.LEAD
    outcome: Outcome = Outcome.OPEN
    handled_by: HandledBy = HandledBy.AGENT
    opted_out: bool = False
    pinned: bool = False
    staff_fields: frozenset[str] = frozenset()
    waiting_for: HandoffReason | None = None


@dataclass(frozen=True)
class Heard:
    """What the lead's messages say."""

    signals: frozenset[Signal] = frozenset()
    given: frozenset[str] = frozenset()  # fields for which the lead gave a value
    changed: frozenset[str] = frozenset()  # those of them whose value is new
    declined: frozenset[str] = frozenset()  # fields for which the lead has no value, or will give none
    offers: tuple[str, ...] = ()
    wants: str = ""  # something other than an offer
    counter_offer: Decimal | None = None
    agrees: bool | None = None
    asks: bool = False
    greets: bool = False
    takes_leave: bool = False
    resumes: bool = False
    call_back: bool = False
    unreadable: bool = False
    understood: bool = False  # by a model, which can answer any remark
    rule: HandoffReason | None = None  # of the hand-over rule that applies

    @property
    def top(self) -> Signal:
        return next((signal for signal in Signal if signal in self.signals), Signal.OTHER)


@dataclass(frozen=True)
class Told:
    """What the reply turned out to say."""

    shown: tuple[str, ...] = ()  # offers
    quoted_price: bool = False
    asked: str = ""  # a profile field
    stuck: bool = False  # it left a question with no answer, and with no menu to find one in


@dataclass(frozen=True)
class Decision:
    task: Task = Task.SILENCE
    stage: Stage = Stage.QUALIFY
    progress: Progress = field(default_factory=Progress)
    moves: tuple[Move, ...] = ()
    match: Match = field(default_factory=Match)
    key: str = ""  # the field to ask for or to confirm
    closing: tuple[OfferSpec, ...] = ()  # the offers whose next step is given
    handoff: HandoffReason | None = None
    hands_over_if_stuck: bool = False
    objection: ObjectionKind | None = None
    resolved: bool = False
    new_cycle: bool = False

    def to(self, task: Task, key: str = "") -> "Decision":
        return replace(self, task=task, key=key)

    def noting(self, **changes: object) -> "Decision":
        return replace(self, progress=self.progress.but(**changes))

    def handing_over(self, reason: HandoffReason) -> "Decision":
        return replace(self, task=Task.HAND_OVER, handoff=reason)

    def moved(self, lead: FunnelState, target: Stage, reason: MoveReason) -> "Decision":
        if lead.pinned or target is self.stage:
            return self
        return replace(self, stage=target, moves=(*self.moves, Move(self.stage, target, reason)))
