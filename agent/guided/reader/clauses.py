"""Messages cut into clauses, since one message often introduces, answers, complains and asks."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from agent.guided.reader.courtesies import is_small_talk, without_opening
from agent.guided.reader.spelling import WORD, either, phrases, regular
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
_ASKS = re.compile(
    either("""
    (?:e |and |y |mas |but |pero |entao )?(?:(?:em|de|ate|por|para|a|com|in|for|en) )?(?:quant[oa]s?|qual|quais|onde
    aonde|cade|cuant[oa]s?|cual|cuales|donde|how|which|where)
    (?:e )?(?:como (?:e|funciona|faco|faz|posso|sao|seria|fica|que|eu|assim|puedo|hago|es|se|pago)|quando (?:e|comeca
    chega|abre|posso|vai|voces|tem|sera)|o que (?:e|voces?|esta incluso|inclui|vem|tem|preciso)|quem (?:e
    sao)|que (?:horas?|dias?|horarios?|precio|incluye|tipos?)|cuando (?:es|abren|empieza|llega|puedo))
    (?:(?:ate|a|de|em) )?que (?:horas?|dias?)
    (?:e )?voces (?:tem|fazem|aceitam|entregam|trabalham|atendem|vendem|abrem|ficam|dao|sao|parcelam|emitem|oferecem)
    (?:e )?(?:tem (?!que|muit|sido|dias|horas|uns|umas|\\d)\\w+|aceitam?|entregam|fazem|atendem|parcelam?|da para
    sera que|tienen|aceptan|hacen|hay|puedo|se puede)
    what(?! is$)|when (?:is|do|does|can|will|are)|who (?:is|are)|why (?:is|do)|(?:do|can|could|are|will|would) you
    (?:is|does) (?:it|there|this|that|the)|are there|(?:can|do|could) i
    """)
    + r"\b"
)
_WONDERS = phrases("""
    (?:queria|quero|gostaria de|preciso|quiero|quisiera|queria so|me gustaria) (?:saber|entender|perguntar)
    (?:would like|want|wanted|need) to know|wondering|tell me
    (?:sai|fica|custa|dura|demora|leva|cabe|sao)m? (?:(?:em|de|por|ate) )?quant[oa]s?(?: \\w+)?$
    me (?:diz|fala|explica|informa|conta|explique)
    me (?:passa|manda|envia|passe|mande|envie) (?:\\w+ ){0,2}(?:valor|valores|precos?|tabela|catalogo|endereco
    orcamento|horarios?)
""")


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
    return [
        Incoming(message.id, shortened(message.text, MOST_CHARACTERS), message.kind)
        for message in [message for message in messages if message.text.strip()][-MOST_MESSAGES:]
    ]


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2 - 1]}\n{text[-limit // 2 :]}"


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
