"""A reply while it is put together, and all that it has said so far."""

from collections.abc import Sequence

from agent.checking.figures import figures_in
from agent.guided.writer import topics
from agent.guided.writer.voice import Voice
from agent.state import Context, ConversationState, Draft, Source
from knowledge.chunk import Chunk
from leads.offers import OfferSpec
from leads.pricing import PermittedPrice, permitted_prices
from leads.progress import Awaiting, Choice
from leads.vocabulary import HandledBy

MOST_OPTIONS = 3


class Reply:
    def __init__(self, state: ConversationState, context: Context) -> None:
        self.state, self.context, self.business = state, context, context.business
        self.voice = Voice(state, context.business)
        self.say = self.voice.say
        lately = (line for line in state.memory.immediate if (state.now - line.at).days < 1)
        self.said_today = [line.text for line in lately if line.speaker != "lead"]
        self.opening: list[str] = []
        self.paragraphs: list[str] = []
        self.menu = ""
        self.after_summary = ""
        self.question = ""
        self.pictures: list[str] = []
        self.choices: list[Choice] = []
        self.sources: list[Source] = []
        self.shown: list[str] = []
        self.unanswered: list[str] = []
        self.quotes_price = False
        self.asked = ""
        self.awaiting: Awaiting = ""

    @property
    def offer(self) -> OfferSpec | None:
        """The one in hand. In a seller's chat the funnel matches none."""
        state = self.state
        if state.handled_by is not HandledBy.HUMAN:
            return state.decision.match.offer
        name = "".join(state.reading.offers[:1]) or state.offer or state.progress.named_offer
        return next((offer for offer in self.business.offers if offer.name == name), None)

    @property
    def on_offer(self) -> Sequence[OfferSpec]:
        """Those of the lead's campaign first."""
        promoted = {name for each in self.state.promotions if each.is_on for name in each.offers or ()}
        offers = self.state.decision.match.candidates or self.business.offers
        return sorted(offers, key=lambda offer: offer.name not in promoted)

    def prices(self, offer: OfferSpec) -> list[PermittedPrice]:
        return permitted_prices(offer, offer.name in self.state.decision.progress.conceded)

    def add(self, *sentences: str) -> None:
        if (text := " ".join(filter(None, sentences))) and text not in self.paragraphs:
            self.paragraphs.append(text)

    def ask(self, question: str, *, key: str = "", awaiting: Awaiting = "") -> None:
        self.question, self.asked, self.awaiting = question, key, awaiting

    def priced(self, *offers: OfferSpec) -> None:
        self.shown += [offer.name for offer in offers]
        self.quotes_price = True

    def quote(self, chunks: Sequence[Chunk], *, as_price: bool = False) -> None:
        """A fee in a passage is no price of something for sale, unless it was asked for as one."""
        self.add(text := topics.text_of(chunks, self.voice))
        self.sources += [Source(chunk.document, chunk.text) for chunk in chunks]
        has_money = any(figure.kind == "money" for figure in figures_in(text, self.business.language))
        self.quotes_price |= has_money and (as_price or topics.is_item(chunks[0]))

    def show_menu(self, heading: str, choices: Sequence[Choice]) -> None:
        """No person is offered by a seller, nor to a lead who already waits for one."""
        is_ours = self.state.handled_by is HandledBy.AGENT and not self.state.for_staff
        self.choices = [*choices, *[Choice(kind="person", text=self.say("a_person"))] * is_ours]
        lines = [f"{number}. {choice.text}" for number, choice in enumerate(self.choices, 1)]
        self.menu, self.awaiting = "\n".join([heading, *lines]), "choice"

    def draft(self) -> Draft:
        first, *rest = [part for part in (*self.paragraphs, self.menu, self.question) if part] or [""]
        opening = " ".join(self.opening) + ("\n\n" if "\n" in first else " ")
        return Draft(
            text="\n\n".join([opening + first, *rest]).strip(),
            sources=tuple(dict.fromkeys(self.sources)),
            shown=tuple(dict.fromkeys(self.shown)),
            quotes_price=self.quotes_price,
            asked=self.asked,
            awaiting=self.awaiting,
            unanswered=tuple(self.unanswered),
            choices=tuple(self.choices),
            after_summary=self.after_summary,
            pictures=() if self.state.for_staff else tuple(dict.fromkeys(self.pictures)),
            phrases_used=self.voice.used,
        )
