"""Looking through the documents for something to sell with: priced things, a guarantee, a free trial."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from agent.answers.rows import read_out, spoken, with_currency
from agent.findings import LONGEST_QUESTION, search_for
from agent.guard.facts import EXTRA, name_cell
from agent.guard.words import sentences, stems
from agent.plan import Finding, Source
from agent.guided.reader.spelling import phrases as any_of
from agent.state import BusinessSpec, Context, ConversationState
from agent.vetting import vetted
from agent.guided.voice import Voice, phrases, sentence
from knowledge.chunk import Chunk
from leads.vocabulary import ObjectionKind
from salesagent.text import fold

MOST_LISTED = 5
MOST_PITCHED = 3
LONGEST_LINE = 240
MOST_WORDS_OF_A_PAIN = 3
LONGEST_ASIDE = 140
ROOM_FOR_A_LIST = 330
ROOM_TO_REASSURE = 280
_OF_PRICE = any_of("precos?|valor|valores|orcamento|prices?|cost|quote|precios?|presupuesto")
_FREE_TRIAL = any_of(r"""
    (?:primeir[oa]|primer[oa]?|first|avaliacao|experimental|teste|orcamento|visita|prueba|presupuesto|trial|quote
    consult\w+)\b.{0,40}\b(?:gratis|gratuit[oa]|free|sem custo|sin costo)|free (?:trial|quote|estimate|consult\w+)
""")
_VOUCHES = any_of(r"garantia|guarantee[ds]?|warranty|insured|certifi\w+|devolvemos|full refund|anos de experiencia")
# Put next to a pillow, the mattresses' "a garantia é de 5 anos" would mislead.
_VOUCHES_FOR_ALL = re.compile(rf"^(?:tod[oa]s?|all|every)\b.*{_VOUCHES.pattern}")
_ANSWERS_TO = {ObjectionKind.TRUST: (_VOUCHES, _FREE_TRIAL), ObjectionKind.FIT: (_FREE_TRIAL,)}
# A denial, or a sentence that leans on the one before it.
_NO_REASSURANCE = any_of(
    r"nao|not|no (?:hay|tiene|cubre|incluye|se)|(?:sem|sin|no) (?:garantia|warranty)|^(?:el[ea]|it)|perde"
)
_PRICED = re.compile(r"[$€£] ?\d|\d ?(€|reais|euros)|\b(sai por|costs|cuesta) \d")


@dataclass(frozen=True)
class _Item:
    """Something that the documents put a price on: a table's row, or a sentence."""

    name: str
    line: str
    source: Source


class Browsing:
    """Each look adds to `points`, what to say, and to `chunks`, the passages seen."""

    def __init__(self, state: ConversationState, context: Context) -> None:
        self.state, self.context, self.language = state, context, context.shop.language
        self.points: list[Finding] = []
        self.chunks: dict[str, Chunk] = {}
        self.topic = ""

    def wording(self, key: str) -> list[str]:
        return list(phrases(self.language)[key])

    def ask(self, question: str, *, about: str = "") -> None:
        """The documents' answer becomes a point, if the lead has not heard it and it holds a word of `about`."""
        finding, chunks = search_for(self.state, self.context, question, "")
        self.chunks |= {chunk.text: chunk for chunk in chunks[:2]}
        if self._is_new(finding.text) and (not about or self._shared(about, finding.text)):
            self.points.append(finding)

    def for_pitch(self) -> None:
        """The thing that meets the lead's words, with its price; else what the business has to say and to sell."""
        fields = [field for field in self.context.shop.playbook.fields if field.type in ("text", "choice")]
        wishes = [wish[:LONGEST_QUESTION] for field in fields if (wish := self.state.lead_profile.get(field.key))][:3]
        earlier = " ".join(line.text for line in self.state.memory.immediate if line.speaker == "lead")
        named = self.for_thing_named(wishes) or self.for_thing_named([earlier[-LONGEST_QUESTION:]], by_name=True)
        if not named and not any(finding.text for finding in self.state.findings):
            for wish in wishes[:2]:
                self.ask(wish, about=wishes[0])
            if self.points:
                self.topic = wishes[0]
            else:
                self._echo(" ".join(wishes), at_least=2)
                self.for_overview(MOST_PITCHED)
            if not self.points:
                self._echo(" ".join(wishes), at_least=1)
        if self.points and sum(len(point.text) for point in (*self.state.findings, *self.points)) <= ROOM_TO_REASSURE:
            self.encourage()

    def for_pain(self) -> None:
        """Beside an offer, one short sentence on what the lead said is hard."""
        pain = self.state.lead_profile.get("main_pain", "")
        if 0 < (count := len(set(stems(pain, self.language)))) <= MOST_WORDS_OF_A_PAIN:
            self._echo(pain, at_least=count)

    def for_price(self, *, of_all: bool) -> None:
        """The price of the thing in hand. Another thing's price is given only in a list, under its own name."""
        wish = "" if of_all else self.state.progress.topic or self.state.lead_profile.get("goal", "")[:LONGEST_QUESTION]
        if wish and not self.for_thing_named([wish], by_name=True, heading=""):
            about_it = [chunk for chunk in self._passages([wish]) if self._shared(wish, "".join(chunk.headings[-1:]))]
            self._quote(about_it, _OF_PRICE, again=True)
        if not self.points:
            self._list(self._items(self.wording("look_up_cost")), "catalogue", MOST_LISTED)

    def for_overview(self, most: int = MOST_LISTED) -> None:
        if not self.points:
            self.introduce()
        # One price alone would pass for a recommendation.
        if (items := self._items(self.wording("look_up_cost")))[1:]:
            self._list(items, "catalogue", most)

    def introduce(self) -> None:
        """The playbook's `about`, or the passage that opens with the business's name, or else what it sells."""
        shop = self.context.shop
        if shop.playbook.about:
            self._add(sentence(shop.playbook.about), Chunk(shop.name, shop.playbook.about))
            return
        for chunk in self._passages([shop.name]):
            opening = fold(" ".join([*chunk.headings[-1:], chunk.text[: len(shop.name) + 4]]))
            if fold(shop.name) in opening and not chunk.cells and len(chunk.text) <= LONGEST_LINE:
                self._add(sentence(chunk.text), chunk)
                return
        for question in self.wording("look_up_catalogue"):
            self.ask(question)

    def encourage(self) -> None:
        """One sentence, not yet heard, that makes trying or buying safer."""
        self._quote(self._terms(), _FREE_TRIAL, _VOUCHES_FOR_ALL, again=False)

    def for_objection(self, kind: ObjectionKind) -> None:
        if kind in _ANSWERS_TO:
            self._quote(self._terms(), *_ANSWERS_TO[kind], again=True)
        elif kind is ObjectionKind.PRICE and not self.context.shop.offers:  # or the offers alone say what can be done
            for question in self.wording("look_up_price"):
                self.ask(question)

    def for_thing_named(self, wishes: list[str], *, by_name: bool = False, heading: str = "pitch_items") -> bool:
        """What the first wish names counts most. The rest, such as the pain, tell one model from another."""
        [cost] = self.wording("look_up_cost")
        said = " ".join(wishes)
        items = self._items([f"{cost} {wish}" for wish in dict.fromkeys([*wishes, said]) if wish])
        merits = {
            item: (
                self._shared(wishes[0], item.name) > 0,
                self._shared(said, item.name) + self._shared(said, item.line),
            )
            for item in items
        }
        best = max(merits.values(), default=(False, 0))
        if not best[0 if by_name else 1]:
            return False
        chosen = [item for item in items if merits[item] == best]
        self.topic = chosen[0].name if len(chosen) == 1 else ""
        self._list(chosen, heading, MOST_PITCHED)
        return True

    def _echo(self, said: str, *, at_least: int) -> None:
        """A short sentence, with no price, that has so many of the lead's words."""
        for line, chunk in _lines(self._passages([said])[:2]) if said else ():
            if self._shared(said, line) >= at_least and len(line) <= LONGEST_ASIDE and not _PRICED.search(line):
                self._add(line, chunk)
                return

    def _quote(self, passages: list[Chunk], *kinds: re.Pattern[str], again: bool) -> None:
        """A sentence of the first kind that has one. One that the lead has heard comes last, and only `again`."""
        fitting = [found for kind, found in product(kinds, _lines(passages)) if kind.search(fold(found[0]))]
        for line, chunk in sorted(fitting, key=lambda found: not self._is_new(found[0]))[:1]:
            self._add(line, chunk, again=again)

    def _add(self, text: str, chunk: Chunk, *, again: bool = False) -> None:
        if again or self._is_new(text):
            self.points.append(Finding("", text, (Source(chunk.document, chunk.text),)))

    def _is_new(self, text: str) -> bool:
        ours = [line.text for line in self.state.memory.immediate if line.speaker == "agent"]
        return fold(text) not in fold(
            " ".join([*ours, *(point.text for point in (*self.state.findings, *self.points))])
        )

    def _list(self, items: list[_Item], heading: str, most: int) -> None:
        answered = " ".join(finding.text for finding in self.state.findings)
        items = [item for item in items if item.name not in answered]
        new, say = items[:most], Voice(self.state, self.context.shop).say
        while len("".join(item.line for item in new)) > ROOM_FOR_A_LIST:
            new.pop()
        if new:
            opening = say(heading) if heading else ""
            text = "\n".join(f"• {item.line}" for item in new) if new[1:] or opening else new[0].line
            more = say("among_others") if items[len(new) :] else ""
            self.points.append(Finding("", f"{opening}\n{text}\n{more}".strip(), tuple(item.source for item in new)))

    def _terms(self) -> list[Chunk]:
        """A guarantee that stands beside a price is that one thing's."""
        passages = self._passages(self.wording("look_up_trust"))
        return [c for c in passages if not (_PRICED.search(c.text) and _VOUCHES.search(fold(c.text)))]

    def _passages(self, queries: list[str]) -> list[Chunk]:
        found = [chunk for query in queries for chunk in self.context.search(query, "")]
        chunks = {chunk.text: chunk for chunk in vetted(found, self.context.shop, ())}
        self.chunks |= chunks
        return list(chunks.values())

    def _items(self, queries: list[str]) -> list[_Item]:
        as_written = sorted(self._passages(queries), key=lambda chunk: chunk.passage_id or 0)
        return [item for chunk in as_written for item in _items_in(chunk, self.context.shop)]

    def _shared(self, said: str, text: str) -> int:
        """How many of the lead's words the text has. "Bici" is short for "bicicleta"."""
        theirs = set(stems(text, self.language))
        return sum(
            any(root == other or (len(root) > 3 and other.startswith(root)) for other in theirs)
            for root in set(stems(said, self.language))
        )


def _lines(passages: list[Chunk]) -> list[tuple[str, Chunk]]:
    """The sentences that can be quoted by themselves in our favour."""
    lines = ((line.lstrip("-*• "), chunk) for chunk in passages if not chunk.cells for line in sentences(chunk.text))
    return [
        (sentence(line), chunk)
        for line, chunk in lines
        if len(line) <= LONGEST_LINE and "?" not in line and not _NO_REASSURANCE.search(fold(line))
    ]


def _items_in(chunk: Chunk, shop: BusinessSpec) -> Iterator[_Item]:
    if cells := spoken(with_currency(chunk.cells, shop.currency, shop.language)):
        name, line = name_cell(cells)[1], read_out(cells, [], shop.language)
        if _PRICED.search(line) and not EXTRA.match(fold(name)):
            yield _Item(name, sentence(line), Source(chunk.document, chunk.text))
        return
    heading = "".join(chunk.headings[-1:])
    # A short passage with one price describes one thing, and all of it sells.
    is_one = len(chunk.text) <= LONGEST_LINE and len(_PRICED.findall(chunk.text)) == 1 and "\n" not in chunk.text
    for line in (line.lstrip("-*• ") for line in sentences(chunk.text)):
        price = _PRICED.search(line)
        if price and len(line) <= LONGEST_LINE and not EXTRA.search(fold(f"{heading} {line[: price.end()]}")):
            # "Custa R$ 90" leaves it to its heading to say what does.
            bare = heading and not re.search(r"\w{4}.*[:–—-]|\w+ \w+ \w{2}", line[: price.start()])
            name = heading if bare else line[: price.start()].strip(" R:–—-")
            told = chunk.text if is_one else line
            yield _Item(name, sentence(f"{heading}: {told}" if bare else told), Source(chunk.document, told))
