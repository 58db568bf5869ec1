"""WhatsApp's formatting as HTML. Whatever is not one of its marks is escaped."""

import re

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

_TAGS = {"bold": "strong", "italic": "em", "struck": "s"}
# No span may hold its own mark, so each search stops at the next one and nesting is at most three deep.
_SPAN = re.compile(
    r"```(?P<block>[^`]+)```|`(?P<code>[^`\n]+)`"
    r"|(?P<link>\bhttps?://[^\s<>\"]*[^\s<>\".,;:!?)*_~])"
    r"|(?<!\w)\*(?!\s)(?P<bold>[^*\n]+)(?<!\s)\*(?![^\W_])"
    r"|(?<!\w)_(?!\s)(?P<italic>[^_\n]+)(?<!\s)_(?!\w)"
    r"|(?<!\w)~(?!\s)(?P<struck>[^~\n]+)(?<!\s)~(?![^\W_])"
)


def to_html(text: str) -> SafeString:
    parts, position = [], 0
    for span in _SPAN.finditer(text):
        parts += [escape(text[position : span.start()]), _element(str(span.lastgroup), span[str(span.lastgroup)])]
        position = span.end()
    return mark_safe("".join([*parts, escape(text[position:])]))


def _element(kind: str, content: str) -> SafeString:
    if kind == "link":
        return format_html('<a href="{0}" target="_blank" rel="noopener noreferrer">{0}</a>', content)
    if kind in _TAGS:
        return format_html("<{0}>{1}</{0}>", _TAGS[kind], to_html(content))
    return format_html("<code>{}</code>", content)
