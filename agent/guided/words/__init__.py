"""Each language's folder holds `phrases.yaml`, which guided mode says, and `cues.yaml`, which it listens for."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, get_args

import yaml

from agent.guided.reader.spelling import negated
from agent.guided.reader.spelling import phrases as any_of
from leads.vocabulary import Language


@cache
def _load(language: Language, name: str) -> dict[str, Any]:
    return yaml.safe_load((Path(__file__).parent / language / f"{name}.yaml").read_text("utf-8"))


def phrases(language: Language) -> Mapping[str, Sequence[str]]:
    return _load(language, "phrases")


@cache
def cue(name: str) -> re.Pattern[str]:
    """Finds the cue in plain text, in any of the languages: a lead need not write in the business's."""
    return any_of("\n".join(_load(language, "cues")[name].strip() for language in get_args(Language)))


def affirms(name: str, words: str, within: int = 2) -> bool:
    """Whether the cue stands somewhere in the words with no negation before it."""
    return any(not negated(words, found.start(), within) for found in cue(name).finditer(words))
