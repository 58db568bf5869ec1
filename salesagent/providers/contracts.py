"""What callers know about model providers. Nothing here touches the network."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, Protocol, TypeVar

from pydantic import BaseModel

Vector = list[float]
FailureKind = Literal["unavailable", "misconfigured", "refused", "unusable", "blind"]
Parsed = TypeVar("Parsed", bound=BaseModel)
Prompt = Sequence[tuple[Literal["system", "user", "assistant"], str]]


@dataclass(frozen=True)
class Picture:
    content: bytes = field(repr=False)
    mime_type: str


@dataclass(frozen=True)
class Call:
    """One request to a language model, whether or not its answer could be used. An unknown cost is None.

    `prompt` has no pictures, and only the start of a long system message. `prompt_tokens` includes the cached ones.
    """

    purpose: str
    model: str
    prompt: Prompt
    milliseconds: int
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: Decimal | None = None
    error: str = ""
    cached_tokens: int = 0


class ProviderFailure(Exception):
    """A provider gave no usable answer, retries included. The text says why, in words for staff.

    `unavailable` may pass by itself, `misconfigured` needs someone to mend a key, a model name or the credit,
    `refused` is moderation, and `unusable` is an answer that was empty, cut off or malformed. `blind` means that
    the pictures were not taken: ask again without them.
    """

    def __init__(self, kind: FailureKind, reason: str) -> None:
        super().__init__(reason)
        self.kind = kind


class ChatModel(Protocol):
    """A language model for one piece of work, under one deadline. Asking it raises ProviderFailure."""

    calls: list[Call]

    def has_time_for(self, calls: int) -> bool:
        """Whether so many more calls end before the deadline, if each is as slow as the slowest so far."""

    def extract(
        self,
        prompt: Prompt,
        parsed_as: type[Parsed],
        *,
        purpose: str,
        max_tokens: int,
        pictures: Sequence[Picture] = (),
    ) -> Parsed:
        """`max_tokens` is for the answer alone. The pictures go with the last user message."""
