"""What a reply must say, decided by code. Guided mode sends the parts as they are; a model words them afresh."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from leads.pricing import PermittedPrice
from leads.progress import Awaiting

Role = Literal["opening", "answer", "unknown", "pitch", "price", "objection", "closing", "statement", "question"]


@dataclass(frozen=True)
class Source:
    document: str
    text: str


@dataclass(frozen=True)
class Quote:
    """A price that the reply named."""

    offer: str
    total: Decimal
    wording: str


@dataclass(frozen=True)
class Finding:
    """What the knowledge says to one question. No text means that it has no answer."""

    question: str
    text: str = ""
    sources: tuple[Source, ...] = ()
    offer: str = ""  # set when the text describes an offer


@dataclass(frozen=True)
class Part:
    role: Role
    text: str


@dataclass
class Plan:
    parts: list[Part] = field(default_factory=list)
    named: list[tuple[PermittedPrice, Quote]] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    promises: list[str] = field(default_factory=list)
    link: str = ""
    asked: str = ""  # the profile field that the question is for
    awaiting: Awaiting = ""
    fixed: bool = False  # a commitment or a notice, which no model may reword
    phrases_used: dict[str, int] = field(default_factory=dict)

    def add(self, role: Role, *texts: str) -> None:
        if text := " ".join(filter(None, texts)):
            self.parts.append(Part(role, text))

    def has(self, *roles: Role) -> bool:
        return any(part.role in roles for part in self.parts)

    @property
    def text(self) -> str:
        """A short reply is one paragraph; a longer one gives each part its own, for reading on a phone."""
        paragraphs: list[str] = []
        for part in self.parts:
            joined = f"{paragraphs[-1]} {part.text}" if paragraphs else ""
            if joined and len(joined) <= 170 and "\n" not in joined and "://" not in paragraphs[-1]:
                paragraphs[-1] = joined
            else:
                paragraphs.append(part.text)
        return "\n\n".join(paragraphs)
