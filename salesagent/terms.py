"""Text as the terms that keyword search compares: stemmed, blind to accents and case, without filler words."""

import re
from functools import lru_cache
from string import ascii_lowercase

import snowballstemmer

from salesagent.text import fold
from salesagent.wordlists import ENDINGS, FILLERS, SPELLINGS

_STEMMERS = {"pt-BR": "portuguese", "en": "english", "es": "spanish"}
# Letters and digits part, so that "128GB" finds "128 GB".
_WORD = re.compile(r"[^\W\d_]+|\d+")
_THOUSANDS = re.compile(r"(?<=\d)[.,](?=\d{3}(?!\d))")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_LONGEST_WORD = 40
# In a shorter word, one letter's difference is more often another word than a slip.
_SHORTEST_MENDED, _LONGEST_MENDED = 5, 20
_SOUND_ALIKE = (("ss", "c"), ("ss", "s"), ("s", "c"), ("s", "z"), ("x", "ch"), ("j", "g"), ("k", "qu"), ("b", "v"))


def words(text: str, language: str) -> list[str]:
    """The words of `text` that can tell its subject, in order and with repeats."""
    plain = _DRAWN_OUT.sub(r"\1", _THOUSANDS.sub("", fold(text)))
    found = (word[:_LONGEST_WORD] for word in _WORD.findall(plain))
    return [SPELLINGS[language].get(word, word) for word in found if word not in FILLERS[language]]


def terms(text: str, language: str) -> list[str]:
    return [stem(word, language) for word in words(text, language)]


@lru_cache(maxsize=50_000)
def stem(word: str, language: str) -> str:
    for ending, rewritten in ENDINGS[language]:
        if word.endswith(ending) and len(word) > len(ending) + 1:
            word = word.removesuffix(ending) + rewritten
            break
    # A stemmer keeps its word in itself, so threads cannot share one.
    return fold(snowballstemmer.stemmer(_STEMMERS[language]).stemWord(word))
