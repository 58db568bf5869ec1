"""The pieces of a passage that could each be an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from agent.guard.planted import is_order, without_orders
from agent.guard.words import flatten, sentences
from knowledge.chunk import Chunk

LONGEST_ANSWER = 420
_ITEM = re.compile(r"\s*(?:[-*•+▪✓✔]|\d{1,2}[.)])\s+")
# Plain text has no headings but short lines without a full stop.
_TITLE = re.compile(r"[^\W\d]+(?: [^\W\d]+){0,3}:?")
_SPEAKER = re.compile(r"^(?:[PRQA]|Pergunta|Resposta|Question|Answer|Pregunta|Respuesta)\s?[:)–-]\s+")
# A sentence that opens like this means little without the one before it.
_LEANS_BACK = re.compile(
    r"(?:el[ae]s?|iss[oa]|isto|ess[ae]s?|ness[ae]s?|nel[ae]|para isso|por isso|depois disso|apos esse|alem disso|mas|"
    r"porem|basta|caso contrario|acima disso|abaixo disso|it|they|this|that|these|those|after that|otherwise|but|"
    r"however|eso|es[ae]|para ello|pero|en ese)\b"
)


@dataclass(frozen=True)
class Excerpt:
    chunk: Chunk
    text: str
    heading: str = ""
    asked: str = ""  # the question that it was written to answer
    before: str = ""  # its neighbours in the paragraph
    after: str = ""
    opens_section: bool = False  # the first few sentences, for a question about the heading as a whole
    is_item: bool = False  # of a list that is an excerpt too
    is_fragment: bool = False  # an item of a list, which under "Não fazemos" means the opposite of what it says


def excerpts(chunk: Chunk) -> list[Excerpt]:
    return [replace(excerpt, chunk=chunk) for excerpt in _remembered(replace(chunk, similarity=None, coverage=0))]


@lru_cache(maxsize=1024)  # A passage is cut the same way whatever the question.
def _remembered(chunk: Chunk) -> tuple[Excerpt, ...]:
    cut = list(_cut(chunk))
    lists = [excerpt.text for excerpt in cut if not excerpt.opens_section and re.search(r"[,;] ", excerpt.text)]
    return tuple(replace(e, is_item=any(e.text != whole and e.text[:-1] in whole for whole in lists)) for e in cut)


def _cut(chunk: Chunk) -> Iterator[Excerpt]:
    heading = "".join(chunk.headings[-1:])
    if any(map(is_order, (heading, *(value for _, value in chunk.cells)))):
        return
    if chunk.cells:
        yield Excerpt(chunk, chunk.text, heading)
        return
    asked = chunk.question or (heading if heading.endswith("?") else "")
    text = _plain(without_orders(chunk.text))
    if chunk.question:
        yield from [Excerpt(chunk, text, asked=asked)] if text else []
        return
    answer: list[list[str]] = []
    for paragraph in _paragraphs(text):
        if len(paragraph) == 1 and _TITLE.fullmatch(paragraph[0]) and not text.endswith(paragraph[0]):
            yield from _under(heading, asked, answer, chunk)
            heading, asked, answer = paragraph[0], "", []
            continue
        answer.append([])
        for sentence in paragraph:
            if sentence.endswith("?"):
                yield from _under(heading, asked, answer, chunk)
                asked, answer = sentence, [[]]
            else:
                answer[-1].append(sentence)
    yield from _under(heading, asked, answer, chunk)


def leans_back(sentence: str) -> bool:
    return bool(_LEANS_BACK.match(flatten(sentence)))


def closed(text: str) -> str:
    text = text.strip().rstrip(",;:")
    opening = text[:1] if re.match(r"\S*[@/]|www\.|.[A-Z]", text) else text[:1].upper()
    return opening + text[1:] + ("." if text[-1:].isalnum() or text[-1:] in ")%" else "")


def _under(heading: str, asked: str, paragraphs: list[list[str]], chunk: Chunk) -> Iterator[Excerpt]:
    whole = ""
    for sentence in (sentence for paragraph in paragraphs for sentence in paragraph):
        if sentence.rstrip(".") not in whole[-LONGEST_ANSWER:]:  # a list's items follow the list
            whole = f"{whole} {closed(sentence)}".strip()
    if asked and 0 < len(whole) <= LONGEST_ANSWER:
        yield Excerpt(chunk, whole, heading, asked)
        return
    opening = sentences(whole)[:3]
    while len(opening) > 1 and len(" ".join(opening)) > LONGEST_ANSWER * 0.7:
        opening.pop()
    if len(opening) > 1:
        yield Excerpt(chunk, " ".join(opening), heading, asked, opens_section=True)
    for paragraph in paragraphs:
        padded = ["", *map(closed, paragraph), ""]
        for written, before, sentence, after in zip(paragraph, padded, padded[1:], padded[2:], strict=False):
            if len(sentence) <= 2 * LONGEST_ANSWER:
                fragment = len(paragraph) == 1 and written[-1].isalpha() and not re.search(r"[:$]", written)
                yield Excerpt(chunk, sentence, heading, asked, before, after, is_fragment=fragment)


def _paragraphs(text: str) -> Iterator[list[str]]:
    """Sentences by paragraph. A short list is one sentence with its lead-in; otherwise each item stands alone."""
    lines = [line for line in text.splitlines() if line.strip()]
    at = 0
    while at < len(lines):
        said = [] if _ITEM.match(lines[at]) else sentences(_SPEAKER.sub("", lines[at].strip()))
        at += bool(said) or not _ITEM.match(lines[at])
        items = []
        while at < len(lines) and (mark := _ITEM.match(lines[at])):
            items.append(lines[at][mark.end() :].strip().rstrip(";,"))
            at += 1
        lead_in = f"{said.pop()} " if items and said and said[-1].endswith(":") else ""
        yield said
        separator = "; " if any(re.search(r"[,:\d]", item) for item in items) else ", "
        whole = lead_in + separator.join(item.rstrip(".") for item in items)
        phrases = not any(item.endswith((".", "?")) for item in items)
        together = bool(items) and len(whole) <= LONGEST_ANSWER and "?" not in whole and bool(lead_in or phrases)
        if together:
            yield [whole]
        alone = [item for item in items if not (together and lead_in) or re.search(r"[:$]", item)]
        yield from (sentences(lead_in + item) for item in alone)


def _plain(text: str) -> str:
    text = re.sub(r"!?\[([^\]\n]{0,200})\]\(([^)\s]{1,500})\)", r"\1 (\2)", text)
    return re.sub(r"(?m)^[#> ]+|\*\*|__|`", "", text)
