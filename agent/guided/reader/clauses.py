"""Messages cut into clauses, since one message often introduces, answers, complains and asks."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from agent.guided.reader.courtesies import is_small_talk, without_opening
from agent.guided.reader.spelling import WORD, phrases, regular
from agent.state import Incoming

MOST_MESSAGES = 20
MOST_CHARACTERS = 2000
MOST_CLAUSES = 60

_LINK = re.compile(r"https?://\S+|www\.\S+|\S{1,64}@\S+")
_STOP = re.compile(
    r"(?<=\?)(?![?!])|[\n;!¡¿…]+|(?<!\bdr)(?<!\bdra)(?<!\bsr)(?<!\bsra)(?<!\bmr)(?<!\bmrs)\.+(?!\d)", re.I
)
_COMMA = re.compile(r"(?<!\d),|,(?!\d)| [-–—] ")
_JOINT = re.compile(
    r" (?:mas|porem|so que|but|pero) "
    r"| (?:e|and|y) (?=(?:eu|i|yo|quero|queria|preciso|tenho|nao|quiero|necesito|quanto|qual|voces|tem|how|cuanto) )"
)
_ASKS = phrases(r"""
    (?:e |and |y |mas |but |pero |entao )?(?:(?:em|de|ate|por|para|a|com|in|for|en) )?(?:quant[oa]s?|qual|quais|onde
    aonde|cade|cuant[oa]s?|cual|cuales|donde|how|which|where|what|que (?:hora|dia|horario)s?|como(?! vou)|aceitam?
    o que (?:e|voces?|esta|inclui|vem|tem|preciso)|voces (?:tem|dao|sao|\w+[ae]m(?<!ram)(?<!nem))|da para|sera que
    tem (?!que|muit|sido|\d)\w+|tienen|aceptan|hay|puedo|(?:do|can|could|are) (?:you|i)|(?:is|does) (?:it|there|th\w+))
""")
_WONDERS = phrases(r"(?<!nao )(?:quer\w+|gostaria de|quiero) (?:saber|entender)|to know|tell me|quant[oa]s?(?: \w+)?$")


@dataclass(frozen=True)
class Clause:
    """A stretch of a message, as typed (`text`) and in regular spelling (`plain`)."""

    text: str
    message_id: int = 0
    sentence: str = ""  # the whole sentence, as typed

    @cached_property
    def _words(self) -> list[tuple[str, int, int]]:
        return [(regular(word[0]), *word.span()) for word in WORD.finditer(self.text) if word[0] != "?"]

    @cached_property
    def _starts(self) -> list[int]:
        """Where each word starts in `plain`, and where one more would."""
        return [0, *accumulate(len(word) + 1 for word, _, _ in self._words)]

    @cached_property
    def plain(self) -> str:
        return " ".join(word for word, _, _ in self._words)

    @cached_property
    def asks(self) -> bool:
        """Whether this is a question, with or without its mark. "Tudo bem?" is only a courtesy."""
        body = self.plain[without_opening(self.plain) :]
        return not is_small_talk(self.plain) and bool("?" in self.text or _ASKS.match(body) or _WONDERS.search(body))

    def typed(self, start: int, end: int | None = None) -> str:
        """The lead's own spelling of `plain[start:end]`, in whole words."""
        first = bisect_right(self._starts, start + 1) - 1
        words = self._words[first : None if end is None else bisect_left(self._starts, end)]
        return self.text[words[0][1] : words[-1][2]] if words else ""

    def part(self, start: int, end: int | None = None) -> "Clause":
        mark = "?" if end is None and "?" in self.text else ""
        return Clause(self.typed(start, end) + mark, self.message_id, self.sentence)


def bounded(messages: Sequence[Incoming]) -> list[Incoming]:
    """The latest messages that have words. Of a huge one, the start and the end, where people say what they want."""
    latest, half = [message for message in messages if message.text.strip()][-MOST_MESSAGES:], MOST_CHARACTERS // 2
    return [replace(m, text=f"{m.text[:half]}\n{m.text[-half:]}") if m.text[MOST_CHARACTERS:] else m for m in latest]


def sentences(text: str) -> list[str]:
    guarded = _LINK.sub(lambda link: re.sub(r"[.?]", "\u2024", link[0]), unicodedata.normalize("NFC", text))
    return [sentence.strip().replace("\u2024", ".") for sentence in _STOP.split(guarded)]


def all_clauses(messages: Sequence[Incoming]) -> list[Clause]:
    return [
        clause
        for message in messages
        for sentence in sentences(message.text)
        for piece in _COMMA.split(sentence)
        for clause in _at_joints(Clause(piece.strip(), message.id, sentence))
        if clause.plain
    ]


def cut(messages: Sequence[Incoming]) -> list[Clause]:
    clauses = all_clauses(messages)
    return clauses if len(clauses) <= MOST_CLAUSES else clauses[: MOST_CLAUSES // 2] + clauses[-MOST_CLAUSES // 2 :]


def _at_joints(clause: Clause) -> list[Clause]:
    parts, start = [], 0
    for joint in _JOINT.finditer(clause.plain):
        if clause.typed(*joint.span()).lower() not in ("é", "más"):
            parts.append(clause.part(start, joint.start()))
            start = joint.end()
    return [*parts, clause.part(start)] if parts else [clause]
