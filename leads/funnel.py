"""The funnel's rules, as pure functions."""

from dataclasses import dataclass

from pydantic import BaseModel

from leads.vocabulary import MoveReason, Stage


@dataclass(frozen=True)
class Move:
    origin: Stage
    target: Stage
    reason: MoveReason


class Progress(BaseModel):
    """The agent's own bookkeeping between turns, stored on the lead as JSON. Every field needs a default."""

    last_asked: str = ""
    unanswered_in_a_row: int = 0
    objection_counts: dict[str, int] = {}

    def handed_back(self) -> "Progress":
        return self.model_copy(update={"last_asked": "", "unanswered_in_a_row": 0, "objection_counts": {}})
