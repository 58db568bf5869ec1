"""What is remembered of a lead, as the agent receives it. No ORM, so that the agent may import it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal


@dataclass(frozen=True)
class Line:
    speaker: Literal["lead", "agent", "seller"]
    text: str
    at: datetime


@dataclass(frozen=True)
class MemoryContext:
    """Each part runs from oldest to newest, but `facts` and `recalled`, which start with the most relevant."""

    immediate: tuple[Line, ...] = ()
    summaries: tuple[str, ...] = ()
    milestones: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    commitments: tuple[str, ...] = ()
    recalled: tuple[Line, ...] = ()
    by_sellers: tuple[Line, ...] = ()  # the last figures that staff gave before `immediate`


@dataclass(frozen=True)
class NewFact:
    """Something lasting that a lead said about themselves. `evidence` quotes their words."""

    key: str
    value: str
    evidence: str
    importance: int = 2  # 1 to 3
