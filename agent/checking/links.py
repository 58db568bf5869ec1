"""Web and e-mail addresses, with or without their scheme."""

import re

_ENDINGS = "com|net|org|br|io|app|me|ly|co|shop|store|site|online|link|info|biz|dev|ai|gl|gg|ee|pt|es|mx|ar|cl|uk|xyz"
_ENDINGS += "|top|club|vip|tech|page|live|pro|tv|us|gov|edu|cc|pe|uy|eu|ca|click|digital"
_LINK = re.compile(
    r"(?i:https?://|\bwww\.)[^\s<>\"|\])]+"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}"
    # The ending must be in one case: "Pronto.Me avise" lacks a space, and is no address.
    rf"|(?<![\w.@-])(?:[A-Za-z0-9-]{{1,63}}\.){{1,5}}(?:{_ENDINGS}|{_ENDINGS.upper()}|[a-z]{{2,12}}(?=/\w)(?<!\.\w\w\w))"
    r"(?![\w-])(?:[/?][^\s<>\"|\])]*)?"
)


def find_links(text: str) -> list[str]:
    return [link.rstrip(".,;:!?*_~'`") for link in _LINK.findall(text)]


def without_links(text: str) -> str:
    """The same length, so that positions carry over."""
    return _LINK.sub(lambda link: " " * len(link[0]), text)


def address(link: str) -> str:
    """What two spellings of one link have in common. A path keeps its case, as short links depend on it."""
    host, _, path = re.sub(r"(?i)^(?:https?://)?(?:www\.)?", "", link).partition("/")
    return f"{host.lower()}/{path}".rstrip("/")
