"""Holding what the database says of a chat against what was acknowledged and what WhatsApp really received."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

IN_FLIGHT = ("pending", "queued", "sending")
OPT_OUT = "SAIR"
_GONE = ("sent", "delivered", "read")


@dataclass(frozen=True)
class Heard:
    """A stored message of the lead's."""

    id: str
    status: str
    turn: int | None
    stored_at: float
    written_at: float = math.inf


@dataclass(frozen=True)
class Bubble:
    """A stored message of the agent's, or a follow-up. `attempts` are the times at which its sends started."""

    text: str
    status: str
    turn: int | None
    attempts: tuple[float, ...]
    shown_as_troubled: bool = False  # staff were alerted to it
    is_unprompted: bool = False


@dataclass
class Chat:
    """`heard` and `bubbles` are in the order stored, and `received` in the order of arrival, with its times."""

    phone: str
    acknowledged: set[str] = field(default_factory=set)
    heard: list[Heard] = field(default_factory=list)
    bubbles: list[Bubble] = field(default_factory=list)
    received: list[tuple[float, str]] = field(default_factory=list)
    waits_for_staff: bool = False
    taken_over_at: float | None = None
    seller_wrote_at: float = -math.inf  # from the phone, which showed all that the lead had written by then
    opted_out_at: float = math.inf  # when their message was stored
    is_asleep: bool = False  # it is the quiet hours


def fates(chat: Chat) -> dict[str, str]:
    """For each stored message: `answered`, `shown to staff` or `dropped`."""
    arrived = _arrived(chat)

    def fate(message: Heard) -> str:
        reply = [index for index, bubble in enumerate(chat.bubbles) if message.turn and bubble.turn == message.turn]
        missing = [chat.bubbles[index] for index in reply if index not in arrived]
        if reply and not missing:
            return "answered"
        seen_on_taking_over = chat.taken_over_at is not None and message.stored_at <= chat.taken_over_at
        seen_on_taking_over |= message.written_at < chat.seller_wrote_at
        troubled = any(bubble.shown_as_troubled for bubble in missing)
        return "shown to staff" if chat.waits_for_staff or seen_on_taking_over or troubled else "dropped"

    return {message.id: fate(message) for message in chat.heard}


def _arrived(chat: Chat) -> set[int]:
    """The bubbles that WhatsApp got. Among bubbles with the same words, those recorded as sent are matched first."""
    left, arrived = Counter(text for _, text in chat.received), set()
    for index, bubble in sorted(enumerate(chat.bubbles), key=lambda pair: pair[1].status not in _GONE):
        if bubble.attempts and left[bubble.text]:
            left[bubble.text] -= 1
            arrived.add(index)
    return arrived


def violations(chat: Chat) -> list[tuple[str, str]]:
    """Each is a kind and its evidence."""
    return [*_of_messages(chat), *_of_replies(chat), *_of_take_over(chat), *_of_writing_first(chat)]


def _of_messages(chat: Chat) -> Iterator[tuple[str, str]]:
    stored = Counter(message.id for message in chat.heard)
    yield from (("lost", id) for id in sorted(chat.acknowledged - stored.keys()))
    yield from (("stored twice", id) for id, times in stored.items() if times > 1)
    owed = (bubble for bubble in chat.bubbles if not (bubble.is_unprompted and chat.is_asleep))
    yield from (("stuck", repr(row)) for row in (*chat.heard, *owed) if row.status in IN_FLIGHT)
    yield from (("neither answered nor shown", id) for id, fate in fates(chat).items() if fate == "dropped")


def _of_replies(chat: Chat) -> Iterator[tuple[str, str]]:
    begun = [bubble.text for bubble in chat.bubbles if bubble.attempts]
    texts, arrived = [text for _, text in chat.received], _arrived(chat)
    if surplus := Counter(texts) - Counter(begun):
        yield from (("sent twice" if text in begun else "sent with no record", text) for text in surplus)
    else:
        rest, paced = iter(begun), {bubble.text for bubble in chat.bubbles if bubble.is_unprompted}
        if not all(text in rest for text in texts if text not in paced):
            yield "out of order", repr(texts)
    turns = [message.turn for message in chat.heard if message.turn]
    if turns != sorted(turns):
        yield "out of order", f"messages were answered by turns {turns}"
    for index, bubble in enumerate(chat.bubbles):
        if bubble.status in _GONE and index not in arrived:
            yield "recorded as sent, but never received", bubble.text
        # A message names one turn, so of two turns that answered it one is left with no message.
        if index in arrived and bubble.turn and bubble.turn not in turns:
            yield "answered twice", f"turn {bubble.turn}: {bubble.text}"


def _of_take_over(chat: Chat) -> Iterator[tuple[str, str]]:
    for bubble in chat.bubbles:
        if chat.taken_over_at is not None and any(at > chat.taken_over_at for at in bubble.attempts):
            yield "started after a take-over", bubble.text


def _of_writing_first(chat: Chat) -> Iterator[tuple[str, str]]:
    for bubble in (bubble for bubble in chat.bubbles if bubble.is_unprompted and bubble.attempts):
        if chat.is_asleep:
            yield "sent in quiet hours", bubble.text
        if max(bubble.attempts) > chat.opted_out_at:
            yield "sent after an opt-out", bubble.text


def arrivals_after_take_over(chat: Chat) -> list[float]:
    """By how many seconds. Such a send began before the take-over, unless `violations` says otherwise."""
    since = chat.taken_over_at
    return [at - since for at, _ in chat.received if since is not None and at > since]
