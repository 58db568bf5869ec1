"""Markdown as WhatsApp shows it, in messages of a size that people read."""

import math
import re

MAX_LENGTH = 4096
LONG_REPLY = 500
BUBBLE = 350
MAX_BUBBLES = 3

# Every repeat is bounded or stops at its own opening mark, so that no text makes these slow.
_VERBATIM = re.compile(
    r"```(?:[\w+-]{0,20}\n)?(?P<block>.*?)\n?```"
    r"|`[^`\n]+`"
    r"|!?\[(?P<label>[^\[\]\n]{0,300})\]\((?P<target>(?:[^\s()]|\([^\s()]*\))+)(?: \"[^\"\n]{0,300}\")?\)"
    r"|<(?P<auto>https?://[^\s<>]+)>"
    r"|(?:https?://|www\.)\S*[^\s*~_.,;:!?]",
    re.DOTALL,
)
_HELD = "\x00"  # stands in for a link or for code while the text around it is converted
_HEADING = re.compile(r"#{1,6} +(.+)")
_RULE = re.compile(r"[-*_ ]{3,}|[-:| ]{3,}")
_BULLET = re.compile(r"^( *)[*+] +")
_EMPHASIS = [
    (re.compile(r"\*\*\*(?=\S)([^*\n]+)(?<=\S)\*\*\*"), r"*_\1_*"),
    (re.compile(r"\*\*(?=[^\s*])((?:[^*\n]|\*(?!\*))+)(?<=\S)\*\*"), r"*\1*"),
    (re.compile(r"(?<!\w)__(?=\S)([^_\n]+)(?<=\S)__(?!\w)"), r"*\1*"),
    (re.compile(r"~~(?=\S)([^~\n]+)(?<=\S)~~"), r"~\1~"),
]
_PARAGRAPH = re.compile(r"\n[ \t]{0,8}\n")
_LINE = re.compile(r"\n")
_SENTENCE = re.compile(
    r"(?<=[.!?…])(?<!\b\w\.)(?<!\b\d\d\.)(?<!\b[A-Z][a-z]\.)(?<!\b[DS]ra\.) (?=[A-ZÀ-Ý¿¡])(?!\w{1,2}\$)"
)
_WORD = re.compile(r"(?<![$€£\d\s])\s(?=\D)")  # never beside a number, which keeps a price with its currency


def to_whatsapp(markdown: str) -> str:
    """Links and code stay as they are. So does a lone *text*, which is already WhatsApp's bold."""
    held: list[str] = []

    def hold(match: re.Match[str]) -> str:
        if match["target"]:
            held.append(match["target"])
            label = match["label"].strip()
            return f"{label}: {_HELD}" if label and label not in match["target"] else _HELD
        held.append(f"```{match['block']}```" if match["block"] is not None else match["auto"] or match[0])
        return _HELD

    text = _VERBATIM.sub(hold, markdown.replace(_HELD, "").replace("\r\n", "\n"))
    lines = (_line(line.rstrip()) for line in text.split("\n"))
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(line for line in lines if line is not None))
    kept = iter(held)
    return re.sub(_HELD, lambda _: next(kept), text).strip()


def _line(line: str) -> str | None:
    bare = line.strip()
    if _RULE.fullmatch(bare):
        return None
    if heading := _HEADING.fullmatch(bare):
        return f"*{heading[1].replace('*', '').strip()}*"
    if bare.startswith("|") and bare.endswith("|"):
        line = " – ".join(cell.strip() for cell in bare.split("|") if cell.strip())
    line = _BULLET.sub(r"\1- ", line)
    for pattern, replacement in _EMPHASIS:
        line = pattern.sub(replacement, line)
    return line


def split(text: str, *, bubbles: bool) -> list[str]:
    """The messages that carry a text. With `bubbles`, a long reply goes as a few, the way a person would send it."""
    text = text.strip()
    parts = _bubbles(text) if bubbles and len(text) > LONG_REPLY else [text]
    return [message for part in parts for message in _within_limit(part) if message]


def _bubbles(text: str) -> list[str]:
    parts = []
    for left in range(min(MAX_BUBBLES, math.ceil(len(text) / BUBBLE)), 1, -1):
        size = len(text) // left
        if cut := _best_cut(text, (_PARAGRAPH, _SENTENCE), size // 3, min(size * 5 // 3, MAX_LENGTH), near=size):
            parts.append(text[:cut].strip())
            text = text[cut:].strip()
    return [*parts, text]


def _within_limit(text: str) -> list[str]:
    parts, start = [], 0
    while len(text) - start > MAX_LENGTH:
        window = text[start : start + MAX_LENGTH + 8]
        cut = (
            _best_cut(window, (_PARAGRAPH, _LINE, _SENTENCE, _WORD), MAX_LENGTH // 2, MAX_LENGTH, near=MAX_LENGTH)
            or _best_cut(window, (_WORD, re.compile(r"(?<![$€£])\s")), 1, MAX_LENGTH, near=MAX_LENGTH)
            or MAX_LENGTH
        )
        parts.append(window[:cut].strip())
        start += cut
    return [*parts, text[start:].strip()]


def _best_cut(text: str, breaks: tuple[re.Pattern[str], ...], low: int, high: int, near: int) -> int | None:
    """The place nearest to `near`, of the first kind of break that occurs between `low` and `high`."""
    for pattern in breaks:
        if places := [match.start() for match in pattern.finditer(text, low, high + 8) if match.start() <= high]:
            return min(places, key=lambda place: abs(place - near))
    return None
