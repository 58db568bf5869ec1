"""What goes into a turn and what comes out. The caller loads the one and commits the other."""

import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

from knowledge.chunk import Chunk
from leads.basket import Basket
from leads.decision import Decision, Move
from leads.offer_search import Facet, Found, Search
from leads.offers import OfferSpec
from leads.playbook import HandOverRule, PlaybookSpec
from leads.pricing import PermittedPrice
from leads.progress import Awaiting, Choice, Progress
from leads.promotions import Promotion
from leads.vocabulary import (
    EndReason,
    HandledBy,
    HandoffReason,
    Kind,
    Language,
    Mode,
    ObjectionKind,
    Outcome,
    Signal,
    Stage,
)
from memory.context import MemoryContext, NewFact
from sales.booking import steps
from sales.booking.planning import Diaries
from sales.booking.slots import CalendarSpec
from sales.ordering import Request, Step
from sales.pricing import PlacedOrder
from sales.terms import Terms
from salesagent.providers.contracts import ChatModel, Picture, Vector

Changes = dict[str, Any]  # to the state; `facts` among them go to the trace


@dataclass(frozen=True)
class BusinessSpec:
    """The business, as far as the agent needs it."""

    name: str
    language: Language
    currency: str
    playbook: PlaybookSpec
    offers: tuple[OfferSpec, ...] = ()
    off_sale: tuple[OfferSpec, ...] = ()
    size: int = 0  # of a catalogue so large that `offers` are only those that bear on this turn
    facets: tuple[Facet, ...] = ()
    terms: Terms = field(default_factory=Terms)
    calendars: tuple[CalendarSpec, ...] = ()
    files: tuple[str, ...] = ()  # the documents that a lead may be sent
    tags: tuple[tuple[str, str], ...] = ()  # (name, when it applies): for the reading alone
    examples: tuple[tuple[str, str], ...] = ()  # (text, signal), as staff corrected them, the latest last
    promotions: tuple[Promotion, ...] = ()  # this lead's, whose prices `offers` have

    def including(self, offers: Sequence[OfferSpec]) -> "BusinessSpec":
        """They go last, so that no offer's id changes in the middle of a turn."""
        return replace(self, offers=tuple({o.name: o for o in (*self.offers, *offers)}.values())) if offers else self


@dataclass(frozen=True)
class Context:
    """The graph's runtime context: all that reaches outside. No model means guided mode."""

    business: BusinessSpec
    search: Callable[[str, str, int], list[Chunk]] = lambda *_: []  # (question, what was just talked about, limit)
    embed: Callable[[Sequence[str]], list[Vector] | None] = lambda _: None  # None while embeddings are unavailable
    passages: Callable[[int], list[Chunk] | None] = lambda _: []  # all, in order; None when over so many characters
    find_offers: Callable[[Search, Collection[str], int], Found] = lambda *_: Found()  # (search, left out, limit)
    diaries: Callable[[Collection[int]], Diaries] = lambda _: {}  # given the appointments to leave out
    model: ChatModel | None = None
    examples: Sequence[tuple[str, str]] = ()  # (text, signal): the corrections of this business's staff
    room: int = 20_000  # characters of offers and documents that go whole into each call


@dataclass(frozen=True)
class Incoming:
    """One unanswered message. `text` is the caption of a picture and the transcript of a voice note, if any."""

    id: int
    text: str
    kind: str = "text"  # a MessageKind, "button", "cart" or "ad click"
    quoted: str = ""
    picture: Picture | None = None
    cart: Basket | None = None  # from WhatsApp's own catalogue
    offer: str = ""  # the one that they ask about from there


@dataclass(frozen=True)
class Value:
    """A profile value and its source. A choice is spelled as in the playbook; a number or amount as "1990.50"."""

    key: str
    value: str
    message_id: int | None  # None for the name on the lead's WhatsApp profile


@dataclass(frozen=True)
class Reading:
    """What the unanswered messages say. The model and guided mode both fill it."""

    signals: tuple[Signal, ...] = (Signal.OTHER,)  # in rank order
    questions: tuple[str, ...] = ()
    values: tuple[Value, ...] = ()
    declined: tuple[str, ...] = ()  # fields for which the lead has no value, or will give none
    facts: tuple[NewFact, ...] = ()
    offers: tuple[str, ...] = ()  # the names of those that the lead means
    search: str = ""  # what the lead is after, when it is none of the offers
    query: Search | None = None  # for the catalogue
    more: bool = False  # they want further results of the last search
    order: Request = field(default_factory=Request)
    booking: steps.Request = field(default_factory=steps.Request)
    agrees: bool | None = None  # a yes or a no to what the agent last asked
    counter_offer: Decimal | None = None
    call_back_at: datetime | None = None
    rule: HandOverRule | HandoffReason | None = None  # the business's own, or a built-in one
    language: Language | None = None  # None when the text is too short to tell
    greets: bool = False
    takes_leave: bool = False  # no more than thanks or a goodbye
    resumes: bool = False  # after an opt-out
    picture: str = ""  # what the lead's pictures show; empty when they were not seen
    tags: tuple[str, ...] = ()  # of the business's, those that the messages earn
    picked: Choice | None = None  # from guided mode's last menu


@dataclass(frozen=True)
class Knowledge:
    """What a model is shown: `offers` and `passages` in every turn alike, and the `found` ones in this turn only."""

    offers: tuple[OfferSpec, ...] = ()
    passages: tuple[Chunk, ...] = ()
    found_offers: tuple[OfferSpec, ...] = ()
    found_passages: tuple[Chunk, ...] = ()
    whole: bool = True  # whether `passages` are all that there are


@dataclass(frozen=True)
class Results:
    """What code worked out for whoever words the reply."""

    to_learn: tuple[str, ...] = ()  # profile fields worth asking for, the most needed first
    concessions: tuple[PermittedPrice, ...] = ()  # those unlocked for this lead
    counter: PermittedPrice | None = None  # our answer to a counter-offer: a price within it, or else our lowest
    links: tuple[tuple[str, str], ...] = ()  # (offer, link) where the lead may buy; "" stands for no one offer
    back_at: datetime | None = None  # when the team is back; None while the business is open
    receipt: str = ""  # follows the reply, as written
    order: Step = field(default_factory=Step)
    booking: steps.Step = field(default_factory=steps.Step)

    @property
    def has_concession_on_a_link(self) -> bool:
        """An offer has one link, which knows nothing of a concession."""
        return any(price.offer in dict(self.links) for price in self.concessions)


@dataclass(frozen=True)
class Source:
    document: str
    text: str


@dataclass(frozen=True)
class Draft:
    """A worded reply, and what it says. A model's has yet to be checked."""

    text: str = ""
    sums: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    shown: tuple[str, ...] = ()  # the offers that it presents, in order
    quotes_price: bool = False  # of something for sale, whether an offer or a row of a price list
    asked: str = ""  # the profile field that it asks for
    awaiting: Awaiting = ""
    unanswered: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    after_summary: str = ""  # the menu of `choices`, when it is part of a proposal of code's
    pictures: tuple[str, ...] = ()  # the offers whose pictures follow it
    files: tuple[str, ...] = ()  # the documents that do
    phrases_used: Mapping[str, int] = field(default_factory=dict)  # guided mode's counts


@dataclass(frozen=True)
class Quote:
    """A price that the reply named."""

    offer: str
    total: Decimal
    wording: str


@dataclass(frozen=True)
class Handoff:
    reason: HandoffReason
    briefing: str


@dataclass
class ConversationState:
    # Given by the caller.
    now: datetime  # in the business's time zone
    messages: tuple[Incoming, ...]
    memory: MemoryContext = field(default_factory=MemoryContext)
    kind: Kind = Kind.LEAD
    contact_name: str = ""  # the WhatsApp display name: a hint, often not a name
    ad: str = ""  # the wording of the ad that brought the lead
    staff_fields: frozenset[str] = frozenset()  # profile keys that the agent must not overwrite
    stage_pinned: bool = False
    waiting_for: HandoffReason | None = None
    orders: tuple[PlacedOrder, ...] = ()  # the latest first
    appointments: tuple[steps.Booked, ...] = ()
    promotions: tuple[Promotion, ...] = ()  # the latest first
    for_staff: bool = False  # the reply is a draft that a seller will send as their own

    # Given by the caller, and changed by the graph.
    lead_profile: Mapping[str, str] = field(default_factory=dict)
    current_stage: Stage = Stage.QUALIFY
    outcome: Outcome = Outcome.OPEN
    handled_by: HandledBy = HandledBy.AGENT
    opted_out: bool = False
    offer: str = ""  # the chosen offer's name
    ready_to_close: bool = False
    objections_handled: tuple[ObjectionKind, ...] = ()
    progress: Progress = field(default_factory=Progress)

    # Passed from node to node.
    reading: Reading = field(default_factory=Reading)
    knowledge: Knowledge = field(default_factory=Knowledge)
    found: Found = field(default_factory=Found)  # by the reading's query
    fetched: tuple[OfferSpec, ...] = ()  # those, and alternatives to what they ordered
    decision: Decision = field(default_factory=Decision)
    results: Results = field(default_factory=Results)
    draft: Draft = field(default_factory=Draft)

    # For the caller to commit.
    learned: tuple[Value, ...] = ()  # the values to store
    missing_fields: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    new_cycle: bool = False
    end_reason: EndReason | None = None
    objection_raised: ObjectionKind | None = None
    objections_resolved: bool = False  # the lead went on, so no open objection remains
    handoff: Handoff | None = None
    flag: HandoffReason | None = None  # staff should look, and whoever handles the lead carries on
    sources: tuple[Source, ...] = ()  # what the reply rests on
    unanswered: tuple[str, ...] = ()
    quotes: tuple[Quote, ...] = ()
    promises: tuple[str, ...] = ()  # what the reply commits the business to, in a line each
    reply: str = ""  # empty when the agent stays silent
    summary: str = ""  # code's question about an order or a booking, which follows the reply as a message of its own
    purpose: Literal["reply", "handoff_notice", "opt_out_confirmation"] = "reply"
    mode: Mode = Mode.GUIDED
    fallback_reason: str = ""  # why a turn that had a model ended in guided mode
    failure: str = ""  # the kind of the ProviderFailure behind it, if any
    blocked_drafts: tuple[dict[str, Any], ...] = ()  # each {"draft": str, "problems": [str]}
    node_trace: Annotated[list[dict[str, Any]], operator.add] = field(default_factory=list)  # each has "node", "ms"

    @property
    def lead_text(self) -> str:
        return "\n".join(message.text for message in self.messages if message.text.strip())
