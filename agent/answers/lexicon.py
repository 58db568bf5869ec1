"""A language's file in `vocabulary/`, indexed."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml

from agent.guard.words import FUNCTION_WORDS, stem, words
from salesagent.text import fold

MOST_WORDS = 60
_CONJUGATIONS = {
    "pt-BR": {
        "ar": "a am o amos ei ou e em ando aria arem",
        "er": "e em o emos i eu a am endo erem",
        "ir": "e em o imos i iu indo irem",
    },
    "es": {"ar": "a an as o amos e ando", "er": "e en es o emos iendo", "ir": "e en es o imos iendo"},
    "en": {"": "ed d ing"},
}


class Lexicon:
    def __init__(self, language: str) -> None:
        data = yaml.safe_load((Path(__file__).parent / "vocabulary" / f"{language}.yaml").read_text("utf-8"))
        self.language = language
        self.unstemmed = FUNCTION_WORDS[language].union(data["unstemmed"].split())
        self.short: dict[str, str] = data["short"]
        self.filler = {tuple(entry.split("_")) for entry in data["filler"].split()}
        # By whole forms, not stems, or the skirt "saia" would be the verb "sair".
        self.light = {form: word for word in data["light"].split() for form in self._forms(word)}
        self.means: dict[tuple[str, ...], set[str]] = {}
        self.implies: dict[tuple[str, ...], set[str]] = {}
        self.spellings: dict[str, list[str]] = {}
        for meaning, entries in data["meanings"].items():
            same, _, kinds = entries.partition(">")
            self.spellings[f"#{meaning}"] = [*same.split(), *kinds.split()]
            for table, listed in ((self.means, same), (self.implies, kinds)):
                for entry in listed.split():
                    table.setdefault(self.key(entry.split("_")), set()).add(f"#{meaning}")
        self.spelled = {word for group in self.spellings.values() for entry in group for word in entry.split("_")}
        self.exact = {self.key([word]) for word in data["exact"].split()}

    def key(self, phrase: Sequence[str]) -> tuple[str, ...]:
        """Function words stay whole, since "quanto é" and "quantas" must not meet, nor "praia" and "pra"."""
        function = FUNCTION_WORDS[self.language]
        stemmed = ((word, stem(word, self.language)) for word in phrase)
        return tuple(word if word in self.unstemmed or root in function else root for word, root in stemmed)

    def own_keys(self, word: str) -> set[str]:
        """A common word goes by its dictionary form, and by its stem only if that is too long to be another's."""
        (root,) = self.key([word])
        if word not in self.light:
            return {root}
        return {f"~{self.light[word]}", *([root] if len(root) >= 5 else [])}

    def spelled_out(self, text: str) -> list[str]:
        return words(self.readable(text))

    def readable(self, text: str) -> str:
        """Without abbreviations but with its accents, as an embedding model reads best."""
        said = re.findall(r"[^\W\d_]+|\d+", text.lower())[:MOST_WORDS]
        return " ".join(self.short.get(fold(word), word) for word in said)

    def _forms(self, word: str) -> list[str]:
        endings = _CONJUGATIONS[self.language].items()
        verbal = [word.removesuffix(end) + new for end, news in endings if word.endswith(end) for new in news.split()]
        return [*verbal, f"{word}s", word]


lexicon = cache(Lexicon)
