"""Text as the terms that keyword search compares: stemmed, blind to accents and case, without filler words."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

import snowballstemmer

from salesagent.text import fold
from salesagent.wordlists import ENDINGS, FILLER_PHRASES, FILLERS, SPELLINGS

_STEMMERS = {"pt-BR": "portuguese", "en": "english", "es": "spanish"}
# Letters and digits part, so that "128GB" finds "128 GB".
_WORD = re.compile(r"[^\W\d_]+|\d+")
_THOUSANDS = re.compile(r"(?<=\d)[.,](?=\d{3}(?!\d))")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_LONGEST_WORD = 40
# In a shorter word, one letter's difference is more often another word than a slip.
_MENDED_LENGTHS = range(5, 21)
_SOUND_ALIKE = (("ss", "c"), ("ss", "s"), ("s", "c"), ("s", "z"), ("x", "ch"), ("j", "g"), ("k", "qu"), ("b", "v"))
_BEFORE_CONSONANT = re.compile(r"[^aeiou](?=[^aeiou])")
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def words(text: str, language: str) -> list[str]:
    """The words of `text` that can tell its subject, in order and with repeats."""
    plain = _DRAWN_OUT.sub(r"\1", _THOUSANDS.sub("", re.sub(FILLER_PHRASES, " ", fold(text))))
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


def respellings(word: str, language: str) -> set[str]:
    """The terms that `word` may be a slip for. Its first letter is trusted, unless another sounds the same."""
    if len(word) not in _MENDED_LENGTHS or not word.isalpha():
        return set()
    root = stem(word, language)
    meant = set(_swapped(word, _SOUND_ALIKE, start=0))
    meant |= {word[:i] + word[i + 1 :] for i in range(1, len(word)) if word[i] == word[i - 1]}
    meant |= {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(1, len(word) - 1)}
    lacking_a_letter = set()
    if len(root) in _MENDED_LENGTHS:
        meant |= set(_swapped(word, (pair for row in _KEYBOARD for pair in pairwise(row)), start=1))
        # A dropped vowel also misleads the stemmer, so it is put back into the word. Other letters go into the stem,
        # which spares hundreds of stemmings.
        gaps = [match.end() for match in _BEFORE_CONSONANT.finditer(word)]
        meant |= {word[:i] + vowel + word[i:] for i in gaps for vowel in "aeiou"}
        lacking_a_letter = {root[:i] + letter + root[i:] for i in range(1, len(root)) for letter in ascii_lowercase}
    return ({stem(other, language) for other in meant} | lacking_a_letter) - {root}


def _swapped(word: str, pairs: Iterable[tuple[str, str]], start: int) -> Iterator[str]:
    for pair in pairs:
        for typed, meant in (pair, pair[::-1]):
            for i in range(start, len(word)):
                if word.startswith(typed, i):
                    yield word[:i] + meant + word[i + len(typed) :]
