"""Text compared the way people type it."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower case, without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def storable(text: str) -> str:
    """Without NUL and lone surrogates, which JSON can carry and PostgreSQL refuses."""
    return re.sub("[\x00\ud800-\udfff]", "", text)
