"""Text compared the way people type it."""

import re
import unicodedata

_BARE = {code: None for code in range(0x1F000) if unicodedata.combining(chr(code))}


def one_line(text: str | None, limit: int = 400) -> str:
    return " ".join(storable(text or "").split())[:limit]


def fold(text: str) -> str:
    """Lower case, without accents."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFKD", text.casefold()).translate(_BARE)


def is_blank(text: str) -> bool:
    """Nothing but spaces and invisible marks."""
    return all(character.isspace() or unicodedata.category(character) == "Cf" for character in text)


def quotes(text: str, quotation: str) -> bool:
    """Whether the text holds these whole words in a row, whatever the case, accents and punctuation."""
    whole, part = (" ".join(re.findall(r"\w+", fold(each))) for each in (text, quotation))
    return bool(part) and f" {part} " in f" {whole} "


def storable(text: str) -> str:
    """Without NUL and lone surrogates, which JSON can carry and PostgreSQL refuses."""
    return re.sub("[\x00\ud800-\udfff]", "", text)
