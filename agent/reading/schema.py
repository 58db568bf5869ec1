"""What the model reports of a lead's messages. `prompts/read.md` says what each field means."""

from typing import Literal

from pydantic import BaseModel

from leads.vocabulary import Language, Signal


class Stated(BaseModel):
    key: str
    value: str
    quote: str
    about: str | None = None


class Reading(BaseModel):
    questions: list[str] = []
    values: list[Stated] = []
    declined: list[str] = []
    offers: list[str] = []
    search: str | None = None
    signals: list[Signal]
    answer: Literal["yes", "no"] | None = None
    counter_offer: float | None = None
    call_back: str | None = None
    rule: str | None = None
    language: Language | None = None
    greets: bool = False
    takes_leave: bool = False
    picture: str | None = None
