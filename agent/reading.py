"""What a lead's unanswered messages say. Local rules and the language model fill the same shape."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from leads.vocabulary import Language, Signal
from memory.context import NewFact


@dataclass(frozen=True)
class Incoming:
    """One unanswered message. `text` is the caption of a picture and the transcript of a voice note, if any."""

    id: int
    text: str
    kind: str = "text"  # a value of conversations.whatsapp.events.MessageKind
    quoted: str = ""


@dataclass(frozen=True)
class Value:
    """A profile value and its source. A choice is spelled as in the playbook; a number or amount as "1990.50"."""

    key: str
    value: str
    message_id: int


@dataclass(frozen=True)
class Reading:
    signals: tuple[Signal, ...] = (Signal.OTHER,)  # in rank order
    values: tuple[Value, ...] = ()
    questions: tuple[str, ...] = ()  # what the lead wants to know, each without the greeting and the rest
    offers: tuple[str, ...] = ()  # names of the offers that the lead mentioned
    language: Language | None = None  # None when the text is too short to tell
    greets: bool = False
    thanks: bool = False
    agrees: bool | None = None  # a yes or a no to what the agent last said
    asks_price: bool = False  # of an offer or in general; not of freight, a fee or the like
    asks_catalogue: bool = False  # what is on sale
    asks_discount: bool = False
    asks_if_bot: bool = False
    aside: str = ""  # a question about the chat itself, as the key of the phrase that answers it
    asks_to_resume: bool = False  # after an opt-out
    counter_offer: Decimal | None = None
    call_back_at: datetime | None = None
    facts: tuple[NewFact, ...] = ()
    settled: tuple[
        Signal, ...
    ] = ()  # those that a rule or a correction by staff decided, which a model cannot overturn
