"""Passages as a lead reads them: a section or an item, with a title for the menu and a text for the reply."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from agent.acting.knowledge import without_concessions
from agent.checking.figures import figures_in
from agent.guided.subjects import offers_within, stems
from agent.guided.writer.voice import Voice, sentence
from agent.state import BusinessSpec, Context
from knowledge.chunk import Chunk
from knowledge.price_columns import is_price, name_columns, price_columns, says
from knowledge.stated_prices import OfferNames, wrong_prices
from leads.money import parse_amount
from leads.progress import Choice

DEPTH = 20
LONGEST_TEXT = 1200
LONGEST_TITLE = 70
LONGEST_CELL = 300
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?=\s)|(?<=\n)")
_CODES = "cod|codigo|code|id|sku|ref|ean|gtin|ncm|barcode|handle|slug|foto|imagem|imagen|images?|seo|tags|published"
_REMARKS = r"descri\w+|detalhes|detalles|details|obs\w*|notas?|notes?|body|unidade?|unit"


@dataclass(frozen=True)
class Topic:
    choice: Choice  # its option in a menu
    chunks: tuple[Chunk, ...]  # the best first


def quotable(chunks: Iterable[Chunk], business: BusinessSpec) -> list[Chunk]:
    """Without concessions, and without a document's price that an offer contradicts. A typed answer stays whole."""
    kept = []
    for chunk in without_concessions(chunks, business):
        is_priced = not chunk.question and re.search(r"\d", chunk.text)
        offers = offers_within(" ".join([*chunk.headings, chunk.text]), business) if is_priced else ()
        if offers and (wrong := {amount for _, amount in wrong_prices(chunk, OfferNames(offers))}):
            pieces = [] if chunk.cells else _SENTENCE_END.split(chunk.text)
            right = (p for p in pieces if wrong.isdisjoint(figure.value for figure in figures_in(p, business.language)))
            chunk = replace(chunk, text="".join(right).strip())
        kept += [chunk] if chunk.text else []
    return kept


def is_item(chunk: Chunk) -> bool:
    """A row that stands by itself, as in a price list. Any other belongs to its section."""
    return bool(chunk.cells) and (not chunk.headings or any(is_price(name) for name, _ in chunk.cells))


def item_words(chunk: Chunk, language: str) -> frozenset[str]:
    """The stems that tell one item of a price list from the next: its name, and short cells such as a size."""
    values = [_name(chunk)[1], *(value for _, value in chunk.cells if value.count(" ") < 2)] if is_item(chunk) else []
    return stems(" ".join(values), language)


def _section(chunk: Chunk) -> object:
    return chunk if chunk.question or is_item(chunk) or not chunk.headings else (chunk.document, chunk.headings)


def topics_of(chunks: Sequence[Chunk]) -> list[Topic]:
    """In the order of their best passages. A section too long for one reply makes several."""
    groups: list[list[Chunk]] = []
    for chunk in chunks:
        same = (group for group in groups if _section(group[0]) == _section(chunk))
        if group := next((g for g in same if sum(len(c.text) for c in (*g, chunk)) <= LONGEST_TEXT), None):
            group.append(chunk)
        else:
            groups.append([chunk])
    titles = [_title(group[0]) for group in groups]
    topics: dict[str, Topic] = {}
    for title, group in zip(titles, groups, strict=True):
        is_shared = title in topics or (is_item(group[0]) and titles.count(title) > 1)
        detail = ", ".join(value for name, value in _details(group[0]) if not is_price(name)) or group[0].text
        title = _short(f"{title}: {detail}" if is_shared else title)
        choice = Choice(kind="topic", text=title, key=",".join(str(chunk.passage_id) for chunk in group))
        topics.setdefault(title, Topic(choice, tuple(group)))
    return list(topics.values())


def _short(text: str, width: int = LONGEST_TITLE) -> str:
    return shorten(text, width, placeholder="…").removeprefix("…") or text[:width]


def _title(chunk: Chunk) -> str:
    return chunk.question or (_name(chunk)[1] if is_item(chunk) else "".join(chunk.headings[-1:]) or chunk.text)


def _name(row: Chunk) -> tuple[str, str]:
    columns = name_columns([name for name, _ in row.cells]) if is_item(row) else []
    return row.cells[columns[0] if columns else 0]


def _details(row: Chunk) -> list[tuple[str, str]]:
    cells = (cell for cell in row.cells if cell != _name(row) and not says(_CODES, cell[0]))
    return [(name, _short(html.unescape(re.sub(r"<[^<>]*>", " ", value)), LONGEST_CELL)) for name, value in cells]


def _worded(row: Chunk, voice: Voice) -> str:
    """ "Caneca Azul (cerâmica, tamanho M) custa R$ 39,90"."""
    cells = [
        (name, voice.money(amount) if is_price(name) and (amount := parse_amount(value)) is not None else value)
        for name, value in _details(row)
    ]
    listed = price_columns([name for name, _ in cells])
    price = cells.pop(listed[0])[1] if len(listed) == 1 else ""
    details = ", ".join((v if says(_REMARKS, n) else f"{n.lower()} {v}").strip(" .") for n, v in cells if v)
    if not price:
        return sentence(": ".join(filter(None, [_name(row)[1], details])))
    item = f"{_name(row)[1]} ({details})" if details else _name(row)[1]
    return voice.say("item_price", item=item, price=price.rstrip("."))


def text_of(chunks: Sequence[Chunk], voice: Voice) -> str:
    """A section goes under its heading, so that its "Sim." is not taken for a yes to something else."""
    first = chunks[0]
    heading = [] if first.question or is_item(first) else [f"*{each}*" for each in first.headings[-1:]]
    return "\n".join([*heading, *(_worded(chunk, voice) if chunk.cells else chunk.text for chunk in chunks)])


def passages_of(choice: Choice, question: str, context: Context) -> list[Chunk]:
    """The passages behind an option, with as much more of their section as fits. Empty if the document is gone."""
    ids = choice.key.split(",")
    pool = context.passages(context.room) or []
    for query in filter(None, (question, choice.text)):
        if not any(str(chunk.passage_id) == ids[0] for chunk in pool):
            pool = context.search(query, "", DEPTH)
    own = [chunk for chunk in pool if str(chunk.passage_id) in ids]
    section = [c for c in pool if own and (c.document, c.headings) == (own[0].document, own[0].headings)]
    # A section's table belongs to its text, while one item of a price list needs none of the others.
    for chunk in section if own and _section(own[0]) is not own[0] else ():
        if chunk not in own and sum(len(each.text) for each in (*own, chunk)) <= LONGEST_TEXT:
            own.append(chunk)
    return quotable((chunk for chunk in pool if chunk in own), context.business)
