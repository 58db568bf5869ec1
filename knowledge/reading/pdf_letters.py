"""Letters that a PDF's font does not name. Browsers and design programs give them apart, as /ActualText."""

import re
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.utils import decode_text

LOST = "\ufffd"
# Two letters of the private range are Word's bullets.
_NAMELESS = re.compile(r"\(cid:\d+\)|[\x00\ufffd]|(?![\uf0a7\uf0b7])[\ue000-\uf8ff]")


def letters_of(page: Any) -> list[dict[str, Any]]:
    """The page's characters. One that nothing names is LOST."""
    if not any(_NAMELESS.fullmatch(char["text"]) for char in page.chars):
        return page.chars
    device = _ActualTexts(resources := PDFResourceManager())
    PDFPageInterpreter(resources, device).process_page(page.page_obj)
    texts = (device.texts.get(position, char["text"]) for position, char in enumerate(page.chars))
    return [char | {"text": _NAMELESS.sub(LOST, text)} for char, text in zip(page.chars, texts, strict=True) if text]


class _ActualTexts(PDFPageAggregator):
    """By each character's position on the page. The first of a marked run takes its whole text."""

    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.texts: dict[int, str] = {}
        self._drawn = 0
        self._open: list[tuple[int, object]] = []

    def begin_tag(self, tag: Any, props: Any = None) -> None:
        self._open.append((self._drawn, props.get("ActualText") if isinstance(props, dict) else None))

    def end_tag(self) -> None:
        first, text = self._open.pop() if self._open else (0, None)
        if isinstance(text, bytes) and first < self._drawn:
            self.texts |= dict.fromkeys(range(first, self._drawn), "") | {first: decode_text(text)}

    def render_char(self, *args: Any, **kwargs: Any) -> float:
        self._drawn += 1
        return super().render_char(*args, **kwargs)
