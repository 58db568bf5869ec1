"""The glossary's words as values. `leads.labels` has the wording that staff see."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Literal

Language = Literal["pt-BR", "en", "es"]


class Kind(StrEnum):
    LEAD = auto()
    CUSTOMER = auto()
    IGNORED = auto()


class Stage(StrEnum):
    QUALIFY = auto()
    UNDERSTAND = auto()
    PRESENT = auto()
    OBJECTION = auto()
    CLOSE = auto()


class Outcome(StrEnum):
    OPEN = auto()
    WON = auto()
    LOST = auto()
    DISQUALIFIED = auto()


class HandledBy(StrEnum):
    AGENT = auto()
    WAITING = auto()
    HUMAN = auto()


class Mode(StrEnum):
    MODEL = auto()
    GUIDED = auto()


class ObjectionKind(StrEnum):
    PRICE = auto()
    TIMING = auto()
    TRUST = auto()
    AUTHORITY = auto()
    COMPETITOR = auto()
    FIT = auto()


class Signal(StrEnum):
    """In rank order: of several in one message, the first drives the next move."""

    OPT_OUT = auto()
    HUMAN = auto()
    OBJECTION_PRICE = auto()
    OBJECTION_TIMING = auto()
    OBJECTION_TRUST = auto()
    OBJECTION_AUTHORITY = auto()
    OBJECTION_COMPETITOR = auto()
    OBJECTION_FIT = auto()
    BUY = auto()
    NOT_INTERESTED = auto()
    NOT_SALES = auto()
    QUESTION = auto()
    OTHER = auto()

    @property
    def objection(self) -> ObjectionKind | None:
        return ObjectionKind(self.removeprefix("objection_")) if self.startswith("objection_") else None


def ranked(signals: Iterable[Signal]) -> tuple[Signal, ...]:
    found = set(signals) - {Signal.OTHER}
    return tuple(signal for signal in Signal if signal in found) or (Signal.OTHER,)


class PriceCondition(StrEnum):
    CASH = auto()
    INSTALMENTS = auto()
    CONCESSION = auto()


class MoveReason(StrEnum):
    FIELDS_KNOWN = auto()
    NAMED_OFFER = auto()
    PRICE_QUOTED = auto()
    RESISTED = auto()
    WENT_ON = auto()
    WANTS_TO_BUY = auto()
    NEW_CYCLE = auto()
    OVERRIDE = auto()


class HandoffReason(StrEnum):
    HARM = auto()
    URGENT_RULE = auto()
    COMPLAINT = auto()
    PAYMENT_CLAIMED = auto()
    PAYMENT_PROBLEM = auto()
    BUSINESS_RULE = auto()
    SELLER_TERMS = auto()
    ORDER_CHANGE = auto()
    DEPOSIT = auto()
    REMINDER = auto()
    TO_ARRANGE = auto()
    ASKED_FOR_PERSON = auto()
    REPEATED_OBJECTION = auto()
    NO_ANSWER = auto()
    READY_TO_CLOSE = auto()
    SPECIAL_PRICE = auto()
    NO_OFFER_FITS = auto()
    MISSING_FIELD = auto()
    CUSTOMER = auto()
    NOT_SALES = auto()
    MODEL_REFUSED = auto()
    CRASHED = auto()
    STALE_MESSAGE = auto()
    UNREADABLE = auto()
    UNDELIVERED = auto()
    FOLLOW_UP_LATE = auto()
    TOO_MANY_REPLIES = auto()
    WINDOW_CLOSED = auto()
    READ_AS_OPT_OUT = auto()
    WROTE_OPTED_OUT = auto()
    SELLER_WROTE = auto()
    TAKEN_OVER = auto()


URGENT = (HandoffReason.HARM, HandoffReason.URGENT_RULE)


class EndReason(StrEnum):
    """Why the agent ended a cycle. Staff choose from the playbook's own loss reasons instead."""

    NOT_INTERESTED = auto()
    OPTED_OUT = auto()
    UNRESPONSIVE = auto()
    RULE_FAILED = auto()
