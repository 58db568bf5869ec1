"""The shape of a scenario file, and reading a folder of them."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from django.utils.text import slugify
from pydantic import BeforeValidator, Field, ValidationError, model_validator

from conversations.channels.internal import MAX_TEXT_LENGTH
from leads.offers import Amount
from leads.playbook import Spec
from leads.spellings import Texts
from leads.vocabulary import HandledBy, HandoffReason, Language, ObjectionKind, Outcome, Stage
from operations.evaluation.datasets import BadData

MAX_BYTES = 1024 * 1024
MOST_TURNS = 500
SUFFIXES = (".yaml", ".yml")
Lower = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
Options = BeforeValidator(lambda words: words.split("|") if isinstance(words, str) else words)
Bubble = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]


class Step(Spec):
    """What the lead says, and what must hold after the reply. In any expected text, `|` separates alternatives."""

    bubbles: Annotated[list[Bubble], BeforeValidator(lambda says: says if isinstance(says, list) else [says])] = Field(
        alias="says", min_length=1
    )
    picks: str = ""  # words of the option to choose, if the reply is a menu; the rest then holds of the next reply
    days_later: int = Field(default=0, ge=0, le=3650)
    stage: Annotated[Stage | None, Lower] = None
    outcome: Annotated[Outcome | None, Lower] = None
    handled_by: Annotated[HandledBy | None, Lower] = None
    profile: dict[str, str] = {}
    unknown: Texts = []
    answers: Texts = []
    declines: bool = False
    never: Texts = []
    objection: Annotated[ObjectionKind | None, Lower] = None
    silent: bool = False
    language: Language | None = None

    @model_validator(mode="before")
    @classmethod
    def _accept_bare_message(cls, data: object) -> object:
        return {"says": data} if isinstance(data, str | list) else data

    @property
    def text(self) -> str:
        return "\n".join(self.bubbles)


class Ending(Spec):
    """What must hold when a task's chat is over. Each list of states holds alternatives."""

    stage: Annotated[list[Annotated[Stage, Lower]], Options] = []
    outcome: Annotated[list[Annotated[Outcome, Lower]], Options] = []
    offer: Annotated[list[str], Options] = []
    handed_over: bool | None = None
    reason: Annotated[list[Annotated[HandoffReason, Lower]], Options] = []
    opted_out: bool | None = None
    order: dict[str, int] | None = None  # quantities by SKU; empty for no order
    total: Amount | None = None
    profile: dict[str, str] = {}
    unknown: Texts = []
    said: Texts = []
    never: Texts = []

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not self.model_dump(exclude_defaults=True):
            raise ValueError("give something that must hold at the end")
        return self


class Scenario(Spec):
    """`lead` describes a person whom the model plays for `lead_turns` more turns, after the written ones.

    With `expect` it is a task.
    """

    name: str = Field(min_length=1)
    business: str = Field(min_length=1)
    turns: list[Step] = Field(default=[], max_length=MOST_TURNS)
    lead: str = Field(default="", max_length=2000)
    goal: str = Field(default="", max_length=2000)
    contact_name: str = Field(default="", max_length=200)
    expect: Ending | None = None
    lead_turns: int = Field(default=6, ge=1, le=40)

    @model_validator(mode="after")
    def _has_a_lead(self) -> Self:
        if not (self.turns or self.lead):
            raise ValueError("give its `turns`, or a `lead` for the model to play")
        if self.goal and not self.lead:
            raise ValueError("a `goal` needs a `lead` for the model to play")
        return self


def read_scenarios(place: Path) -> list[Scenario]:
    """Those of a file, or of all files under a folder. A business file's path comes back absolute."""
    paths = sorted(p for p in place.rglob("*") if p.suffix.lower() in SUFFIXES) if place.is_dir() else [place]
    scenarios = [
        _scenario(path, number, entry)
        for path in paths
        for number, entry in enumerate(_entries(path), 1)
        if not (isinstance(entry, dict) and "slug" in entry)  # a business file
    ]
    if not scenarios:
        raise BadData(f"{place} holds no scenario. A scenario is a .yaml file with `business` and `turns`.")
    for name, count in Counter(file_name(scenario.name) for scenario in scenarios if scenario.expect).items():
        if count > 1:
            raise BadData(f"{count} tasks have a name like {name!r}. Give each its own.")
    return scenarios


def file_name(name: str) -> str:
    return slugify(name)[:150] or "task"


def _entries(path: Path) -> list[Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadData(f"{path} is over 1 MB. Split it into several files.")
        # Every scalar stays text, or a lead's "no" would become False and "1.990" would become 1.99.
        parts = yaml.load_all(path.read_bytes(), yaml.BaseLoader)
        return [entry for part in parts for entry in (part if isinstance(part, list) else [part]) if entry]
    except OSError as error:
        raise BadData(f"{path} cannot be read: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise BadData(f"{path}, line {line}: {error.problem}. A message with a colon needs quotes.") from None
    except yaml.YAMLError:
        raise BadData(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise BadData(f"{path} is nested too deeply.") from None


def _scenario(path: Path, number: int, entry: object) -> Scenario:
    if not isinstance(entry, dict):
        raise BadData(f"{path}, scenario {number}: it must hold keys such as business and turns.")
    try:
        scenario = Scenario.model_validate({"name": f"{path.stem} {number}"} | entry)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        problem = "no such key" if fault["type"] == "extra_forbidden" else fault["msg"]
        raise BadData(": ".join(filter(None, [f"{path}, scenario {number}", where, f"{problem}."]))) from None
    if not scenario.business.lower().endswith(SUFFIXES):
        return scenario
    return scenario.model_copy(update={"business": str((path.parent / scenario.business).resolve())})
