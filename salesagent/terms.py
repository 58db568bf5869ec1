"""Text as the terms that keyword search compares: stemmed, blind to accents and case, without filler words."""

import re
from functools import lru_cache

import snowballstemmer

from salesagent.text import fold

_STEMMERS = {"pt-BR": "portuguese", "en": "english", "es": "spanish"}
_WORD = re.compile(r"[^\W_]+")
_LONGEST_WORD = 40


def terms(text: str, language: str) -> list[str]:
    """The terms of `text`, in order and with repeats."""
    return [_stem(word[:_LONGEST_WORD], language) for word in _WORD.findall(fold(text))]


@lru_cache(maxsize=100_000)
def _stem(word: str, language: str) -> str:
    # A stemmer keeps its word in itself, so threads cannot share one.
    return snowballstemmer.stemmer(_STEMMERS[language]).stemWord(word)
