"""What the documents can do for a pitch or an objection, where the playbook and the offers say nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from conversations.agent.answers.rows import read_out, spoken
from conversations.agent.findings import ABOUT_AN_OFFER, LONGEST_QUESTION, look_up, search_for
from conversations.agent.guard.facts import EXTRA, name_cell
from conversations.agent.guard.words import sentences, stems
from conversations.agent.listening import lead_text
from conversations.agent.plan import Finding, Source
from conversations.agent.reader.spelling import phrases as any_of
from conversations.agent.reader.spelling import plain, words_in
from conversations.agent.state import Context, ConversationState
from conversations.agent.vetting import vetted
from conversations.agent.voice import Voice, phrases, sentence
from knowledge.chunk import Chunk
from leads.decision import Task
from leads.funnel import EARLY
from leads.vocabulary import ObjectionKind
from salesagent.text import fold

MOST_LISTED = 5
MOST_PITCHED = 3
LONGEST_LINE = 240
LONGEST_ASIDE = 140
ROOM_FOR_A_LIST = 330
ROOM_TO_REASSURE = 280
_ALL_PRICES = words_in("precos valores tabela prices rates precios tarifas")
_BARE_PRICE = _ALL_PRICES | words_in("""
    ? e o a os as qual quais quanto que custa custam fica ficaria sai esta seria preco valor me passa manda queria quero
    gostaria saber so de por favor isso voces cobram how much is it does that this would cost costs what are the your
    price do you charge and y cuanto cuesta cuestan sale vale es precio cual cuales son el los sus
""")
_ALL_WE_SELL = words_in("""
    tem vende vendem oferece oferecem fazem ai ver seus suas produtos servicos opcoes modelos catalogo cardapio
    sell offer have products services options venden ofrecen tienen productos servicios opciones
""")
_OF_PRICE = any_of("precos?|valor|valores|orcamento|prices?|cost|quote|precios?|presupuesto")
_FREE_TRIAL = any_of(r"""
    (?:primeir[oa]|primer[oa]?|first|avaliacao|experimental|teste|orcamento|visita|prueba|presupuesto|trial|quote
    consult\w+)\b.{0,40}\b(?:gratis|gratuit[oa]|free|sem custo|sin costo)|free (?:trial|quote|estimate|consult\w+)
""")
_VOUCHES = any_of(r"garantia|guarantee[ds]?|warranty|insured|certifi\w+|devolvemos|full refund|anos de experiencia")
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


def find_answers(state: ConversationState, context: Context) -> tuple[tuple[Finding, ...], tuple[Chunk, ...]]:
    """With no offers, "quanto custa?" and "o que vocês têm?" get what the documents put a price on."""
    reading, search = state.reading, _Search(state, context)
    if context.shop.offers or len(reading.questions) != 1:
        return look_up(state, context)
    words = set(plain(reading.questions[0]).split())
    if reading.asks_price and words <= _BARE_PRICE | _ALL_WE_SELL:
        # After "vocês entregam?" it is the price of the delivery that is wanted.
        if state.progress.subject and (found := look_up(state, context))[0] and found[0][0].text:
            return found
        search.for_price(of_all=bool(words & _ALL_PRICES))
    elif reading.asks_catalogue and words <= _BARE_PRICE | ABOUT_AN_OFFER | _ALL_WE_SELL:
        search.for_overview()
    elif words <= ABOUT_AN_OFFER | {"?"} and "funciona" not in words and state.current_stage in EARLY:
        search.introduce()
    if not search.points:
        return look_up(state, context)
    text, sources = "\n".join(p.text for p in search.points), [s for p in search.points for s in p.sources]
    return (Finding(reading.questions[0], text, tuple(sources)),), tuple(search.chunks.values())


def find_selling_points(state: ConversationState, context: Context) -> dict[str, Any]:
    """Changes to the state: the points, the passages seen, and the thing that is now being sold."""
    shop, task, kind, reading = context.shop, state.decision.task, state.decision.objection, state.reading
    search = _Search(state, context)
    if task is Task.PITCH and not shop.offers:
        search.for_pitch()
    elif task is Task.PITCH and len(state.progress.pitched) == 1 and not state.findings:
        search.for_pain()
    elif task is Task.PROPOSE and not (shop.offers or state.findings or reading.agrees or reading.greets):
        search.for_thing_named([lead_text(state)[:LONGEST_QUESTION]], heading="")
    elif task is Task.ANSWER_OBJECTION and kind and not shop.playbook.objections.get(kind):
        if kind in (ObjectionKind.TRUST, ObjectionKind.FIT):
            search.reassure(*((_VOUCHES, _FREE_TRIAL) if kind is ObjectionKind.TRUST else (_FREE_TRIAL,)))
        elif kind is ObjectionKind.PRICE and not shop.offers:  # offers alone say what can be done about their price
            for question in search.wording("look_up_price"):
                search.ask(question)
    return {
        "selling_points": tuple(search.points),
        "retrieved_chunks": (*state.retrieved_chunks, *search.chunks.values()),
        "progress": state.progress.but(topic=search.topic or state.progress.topic),
    }


class _Search:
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
                self.for_overview(MOST_PITCHED)
        if self.points and sum(len(point.text) for point in (*self.state.findings, *self.points)) <= ROOM_TO_REASSURE:
            self.reassure(_FREE_TRIAL, _VOUCHES)

    def for_pain(self) -> None:
        """Beside an offer, one short sentence on what the lead said is hard."""
        if pain := self.state.lead_profile.get("main_pain", "")[:LONGEST_QUESTION]:
            self.ask(pain, about=pain)
        self.points = [p for p in self.points if len(p.text) <= LONGEST_ASIDE and not _PRICED.search(p.text)]

    def for_price(self, *, of_all: bool) -> None:
        """The price of the thing in hand. Another thing's price is given only in a list, under its own name."""
        wish = "" if of_all else self.state.progress.topic or self.state.lead_profile.get("goal", "")[:LONGEST_QUESTION]
        if wish and not self.for_thing_named([wish], by_name=True, heading=""):
            about_it = [chunk for chunk in self._passages([wish]) if self._shared(wish, "".join(chunk.headings[-1:]))]
            self._quote(about_it, _OF_PRICE)
        if not self.points:
            self._list(self._items(self.wording("look_up_cost")), "catalogue", MOST_LISTED)

    def for_overview(self, most: int = MOST_LISTED) -> None:
        self.introduce()
        # One price alone would pass for a recommendation.
        if (items := self._items(self.wording("look_up_cost")))[1:]:
            self._list(items, "catalogue", most)

    def introduce(self) -> None:
        """The passage that opens with the business's name, or else what the documents say that it sells."""
        shop = self.context.shop
        for chunk in self._passages([shop.name]):
            if fold(shop.name) in fold("".join(chunk.headings[-1:])) and len(chunk.text) <= LONGEST_LINE:
                self._add(sentence(chunk.text), chunk)
                return
        for question in self.wording("look_up_catalogue"):
            self.ask(question)

    def reassure(self, *kinds: re.Pattern[str]) -> None:
        """One sentence that makes buying safer, of the first kind that the documents have."""
        self._quote(self._passages(self.wording("look_up_trust")), *kinds)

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

    def _quote(self, passages: list[Chunk], *kinds: re.Pattern[str]) -> None:
        """The first sentence not yet heard, of the first kind that has one."""
        lines = [
            (line.lstrip("-*• "), chunk) for chunk in passages if not chunk.cells for line in sentences(chunk.text)
        ]
        for kind, (line, chunk) in product(kinds, lines):
            stands_alone = len(line) <= LONGEST_LINE and not _NO_REASSURANCE.search(fold(line))
            if stands_alone and kind.search(fold(line)) and self._add(sentence(line), chunk):
                return

    def _add(self, text: str, chunk: Chunk) -> bool:
        if is_new := self._is_new(text):
            self.points.append(Finding("", text, (Source(chunk.document, chunk.text),)))
        return is_new

    def _is_new(self, text: str) -> bool:
        ours = [line.text for line in self.state.memory.immediate if line.speaker == "agent"]
        return fold(text) not in fold(
            " ".join([*ours, *(point.text for point in (*self.state.findings, *self.points))])
        )

    def _list(self, items: list[_Item], heading: str, most: int) -> None:
        answered = " ".join(finding.text for finding in self.state.findings)
        new = [item for item in items if item.name not in answered][:most]
        while len("".join(item.line for item in new)) > ROOM_FOR_A_LIST:
            new.pop()
        if new:
            opening = Voice(self.state, self.context.shop).say(heading) if heading else ""
            text = "\n".join(f"• {item.line}" for item in new) if new[1:] or opening else new[0].line
            self.points.append(Finding("", f"{opening}\n{text}".strip(), tuple(item.source for item in new)))

    def _passages(self, queries: list[str]) -> list[Chunk]:
        found = [chunk for query in queries for chunk in self.context.search(query, "")]
        chunks = {chunk.text: chunk for chunk in vetted(found, self.context.shop, ())}
        self.chunks |= chunks
        return list(chunks.values())

    def _items(self, queries: list[str]) -> list[_Item]:
        return [item for chunk in self._passages(queries) for item in _items_in(chunk, self.language)]

    def _shared(self, said: str, text: str) -> int:
        """How many of the lead's words the text has. "Bici" is short for "bicicleta"."""
        theirs = set(stems(text, self.language))
        return sum(
            any(root == other or (len(root) > 3 and other.startswith(root)) for other in theirs)
            for root in set(stems(said, self.language))
        )


def _items_in(chunk: Chunk, language: str) -> Iterator[_Item]:
    if cells := spoken(chunk.cells):
        name, line = name_cell(cells)[1], read_out(cells, [], language)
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
