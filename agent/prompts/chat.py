"""The lead and the chat as a model is told of them. The size does not grow with the chat."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from agent.prompts import bookings, orders
from agent.prompts.business import off_sale, offer_lines, passage_lines
from agent.prompts.layout import quoted, section
from agent.state import BusinessSpec, ConversationState, Incoming
from leads.qualifying import known
from leads.vocabulary import HandledBy, Kind, Outcome
from memory.context import Line

LONGEST_LINE = 1500
LONGEST_OLD_LINE = 300
LONGEST_BURST = 12_000
MOST_MESSAGES = 60
MOST_PROMOTED = 12
CHAT_ROOM = 4000  # characters; a business that keeps more messages word for word gets more
ROOM_PER_LINE = 330
PAUSE = timedelta(hours=3)
_SPEAKERS = {"lead": "lead", "agent": "assistant", "seller": "staff"}


def for_reading(state: ConversationState, business: BusinessSpec) -> list[str]:
    return [
        section("Offers that bear on this turn", offer_lines(state.knowledge.found_offers, business)),
        off_sale(business) if business.size else "",
        section("The lead", _lead(state)),
        section("Campaigns that we sent them", campaigns(state)),
        section("Their placed orders", orders.placed(state, business)),
        section("Their appointments", bookings.appointments(state)),
        section("Said by staff, earlier", _old(state.memory.by_sellers)),
        *_chat(state),
    ]


def for_writing(state: ConversationState, business: BusinessSpec) -> list[str]:
    memory = state.memory
    return [
        section("Passages that bear on this turn", passage_lines(state.knowledge.found_passages)),
        section("Notes on the older chat", map(quoted, (*memory.milestones, *memory.summaries))),
        section("Older messages that may bear on this turn", _old(memory.recalled)),
        section("Quoted or promised before", map(quoted, memory.commitments)),
        *for_reading(state, business),
    ]


def moment(at: datetime) -> str:
    return f"{at:%A %Y-%m-%d %H:%M}"


def _lead(state: ConversationState) -> Iterator[str]:
    for key, value in known(state.lead_profile, state.progress).items():
        yield f"{key}: {quoted(value, LONGEST_OLD_LINE)}"
    yield from (f"Noted: {quoted(fact)}" for fact in state.memory.facts)
    if state.contact_name:
        yield f"Name on their WhatsApp profile: {quoted(state.contact_name, 80)}"
    if state.ad:
        yield f"Came from this ad: {quoted(state.ad, LONGEST_OLD_LINE)}"
    if state.kind is Kind.CUSTOMER or state.outcome is Outcome.WON:
        yield "Staff have marked them as someone who has bought from us."
    if state.handled_by is HandledBy.WAITING:
        yield "Staff have been called to this chat, and have not written yet."


def campaigns(state: ConversationState) -> Iterator[str]:
    for each in state.promotions:
        yield f"On {moment(each.sent_at)}: {quoted(each.text, LONGEST_LINE)}"
        if not each.is_on:
            yield f"Its offer ended on {moment(each.ends_at)}, and can no longer be given."
            continue
        yield f"The business wrote that itself, so it is true, and holds for this lead until {moment(each.ends_at)}."
        yield each.brief and f"The manager's brief for it: {quoted(each.brief)}"
        yield f"It is about: {', '.join(map(quoted, each.offers[:MOST_PROMOTED]))}." if each.offers else ""
        if each.percent_off or each.price is not None:
            yield "Its discount is among the offers' prices, and the system applies it. Discounts do not add up."


def _chat(state: ConversationState) -> list[str]:
    lines, last_at = [], state.now
    room = max(CHAT_ROOM, ROOM_PER_LINE * len(state.memory.immediate))
    for line in reversed(state.memory.immediate):
        when = f" ({moment(line.at.astimezone(state.now.tzinfo))})" if last_at - line.at > PAUSE else ""
        text = quoted(line.text, LONGEST_LINE if room > 0 else LONGEST_OLD_LINE // 3)
        lines.append(f"{_SPEAKERS[line.speaker]}{when}: {text}")
        room, last_at = room - len(text), line.at
    messages = state.messages
    if len(messages) > MOST_MESSAGES:
        messages = (*messages[: MOST_MESSAGES // 2], *messages[-MOST_MESSAGES // 2 :])
    limit = None if len(state.lead_text) <= LONGEST_BURST else LONGEST_BURST // len(messages)
    return [
        section("The chat so far", lines[::-1] or ["Nothing: this is the first contact."]),
        section(f"The lead's new messages. It is {moment(state.now)}", [_new(message, limit) for message in messages]),
    ]


def _new(message: Incoming, limit: int | None) -> str:
    if message.kind == "cart":
        items = "priced by WhatsApp, not by us" if message.cart else "WhatsApp does not say which items: ask"
        return f"lead: [a cart from WhatsApp's catalogue; {items}] {quoted(message.quoted, LONGEST_BURST)}"
    kind = "" if message.kind in ("text", "button") else f"[{message.kind}] "
    reply = f"(replying to {quoted(message.quoted, LONGEST_OLD_LINE)}) " if message.quoted else ""
    reply += f"(about the offer {quoted(message.offer)}) " if message.offer else ""
    return f"lead: {reply}{kind}{quoted(message.text, limit)}"


def _old(lines: Sequence[Line]) -> list[str]:
    return [f"{_SPEAKERS[line.speaker]} ({line.at:%Y-%m-%d}): {quoted(line.text, LONGEST_OLD_LINE)}" for line in lines]
