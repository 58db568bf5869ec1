"""How a business sells, as validated plain data. A business file and a stored playbook share this schema."""

import re
from datetime import time
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from leads.spellings import Clock, Link, Number, Texts, Weekdays
from leads.vocabulary import ObjectionKind

LONGEST_INSTRUCTIONS = 10_000  # characters; the writer gets them whole, in every turn


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, str_strip_whitespace=True)


class Choice(Spec):
    value: str = Field(min_length=1)
    aliases: Texts = []

    @model_validator(mode="before")
    @classmethod
    def _accept_bare_value(cls, data: object) -> object:
        return {"value": data} if isinstance(data, str) else data


class ProfileField(Spec):
    """Something to learn about a lead. With no label or question, the agent words its own."""

    key: str = Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)
    type: Literal["name", "text", "choice", "number", "money", "file"] = "text"
    stage: Literal["qualify", "understand"] = "qualify"
    required: bool = False
    label: str = ""
    question: str = ""
    choices: list[Choice] = []


class Condition(Spec):
    """A test of one profile value. Every part that is given must hold."""

    field: str
    one_of: Texts = []
    none_of: Texts = []
    at_least: Number | None = None
    at_most: Number | None = None


class QualifyingRule(Condition):
    refusal: str = ""


class OpeningHours(Spec):
    days: Weekdays = Field(min_length=1)
    opens: Clock
    closes: Clock


class Closing(Spec):
    """The next step at `close`: the offer's link (or this one), or a hand-over to a seller. No link means a seller."""

    by: Literal["link", "seller"] = "link"
    link: Link = ""
    message: str = ""


class FollowUpStep(Spec):
    """Sent after so many hours of silence. With no message, the agent words one for the lead's stage."""

    after_hours: float = Field(gt=0, le=24 * 365)
    message: str = ""
    template: str = ""
    parameters: Texts = []


class Reminders(Spec):
    """Of an appointment. Zero hours sends none. `template` is for when Meta's window is closed."""

    hours_before: float = Field(default=24, ge=0, le=24 * 14)
    template: str = ""
    parameters: Texts = []


class HandOverRule(Spec):
    """A case that goes to staff at once. A model reads `when`; guided mode looks for `words`."""

    when: str = Field(min_length=1)
    words: Texts = []
    say: str = ""
    urgent: bool = False

    @field_validator("words")
    @classmethod
    def _split_words(cls, words: list[str]) -> list[str]:
        """No phrase is looked for across a comma, so "cio, gestante" can only mean two."""
        return [word for text in words for part in re.split("[,;]", text) if (word := part.strip())]


DEFAULT_FIELDS = [
    ProfileField(key="name", type="name", required=True),
    ProfileField(key="goal"),
    ProfileField(key="main_pain", stage="understand"),
]


class PlaybookSpec(Spec):
    agent_name: str = ""
    persona: str = ""
    about: str = ""
    instructions: str = Field(default="", max_length=LONGEST_INSTRUCTIONS)
    check_claims: bool = True  # by one more model call; figures and links are always checked
    hand_over: list[HandOverRule] = []
    fields: list[ProfileField] = DEFAULT_FIELDS
    rules: list[QualifyingRule] = []
    objections: dict[ObjectionKind, Texts] = {}
    closing: Closing = Closing()
    hours: list[OpeningHours] = []
    follow_ups: list[FollowUpStep] = []
    reminders: Reminders = Reminders()
    quiet_from: Clock = time(21)
    quiet_until: Clock = time(8)
    loss_reasons: Texts = []

    def field(self, key: str) -> ProfileField | None:
        return next((field for field in self.fields if field.key == key), None)

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        keys = [field.key for field in self.fields]
        if repeated := {key for key in keys if keys.count(key) > 1}:
            raise ValueError(f"two profile fields have the key {min(repeated)!r}")
        if unknown := {rule.field for rule in self.rules} - set(keys):
            raise ValueError(f"a qualifying rule names {min(unknown)!r}, which is not a profile field")
        return self
