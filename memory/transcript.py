"""A chat as memory is handed it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, Protocol

BEGINNING = datetime(1900, 1, 1, tzinfo=UTC)
END = datetime(9000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Spoken:
    """One message, already masked. `events` are what its turn made of it: the lead's signals, or the stage reached."""

    id: int
    speaker: Literal["lead", "agent", "seller"]
    at: datetime
    text: str
    events: tuple[str, ...] = ()
    offer: str = ""  # the one whose price it named
    informative: bool = False  # a profile value or a fact came from it


class Transcript(Protocol):
    def __call__(self, after: datetime, until: datetime | None = None, *, limit: int) -> list[Spoken]:
        """The first `limit` messages of the period, oldest first."""
