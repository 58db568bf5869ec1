"""What the funnel's rules are given, and what they decide."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum, auto

from leads.progress import Progress
from leads.qualifying import Match, Profile
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, ObjectionKind, Outcome, Signal, Stage


class Task(StrEnum):
    """What the reply is for."""

    SILENCE = auto()
    OPT_OUT = auto()
    HAND_OVER = auto()
    INFORM = auto()  # facts and no selling, for a lead who waits outside opening hours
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
    open_now: bool = True


@dataclass(frozen=True)
class Heard:
    signals: frozenset[Signal] = frozenset()
    given: frozenset[str] = frozenset()  # fields for which the lead gave a value
    changed: frozenset[str] = frozenset()  # those of them whose value is new
    offers: tuple[str, ...] = ()
    counter_offer: Decimal | None = None
    agrees: bool | None = None
    answered: int = 0
    unanswered: int = 0
    greets: bool = False
    thanks: bool = False
    says_goodbye: bool = False
    resumes: bool = False
    call_back: bool = False
    has_none: bool = False  # "nenhuma", which answers a question about difficulties
    unreadable: bool = False

    @property
    def asks(self) -> bool:
        return bool(self.answered or self.unanswered)

    @property
    def top(self) -> Signal:
        return next((signal for signal in Signal if signal in self.signals), Signal.OTHER)


@dataclass(frozen=True)
class Decision:
    task: Task = Task.SILENCE
    stage: Stage = Stage.QUALIFY
    progress: Progress = field(default_factory=Progress)
    moves: tuple[Move, ...] = ()
    match: Match = field(default_factory=Match)
    key: str = ""  # the field to ask for or to confirm
    handoff: HandoffReason | None = None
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
