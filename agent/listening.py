"""From a lead's messages to what the funnel's rules need: the reading, the new values, and where the lead stands."""

import re
from dataclasses import replace
from datetime import timedelta

from agent.plan import Finding
from agent.state import Reading, Value
from agent.state import BusinessSpec, ConversationState
from leads.decision import FunnelState, Heard
from leads.funnel import EARLY
from leads.hours import is_open
from leads.vocabulary import Language, Signal
from salesagent.text import fold

FILE_KINDS = ("image", "document")
WORDS_TO_CHANGE_LANGUAGE = 3
FOLLOW_UP_GAP = timedelta(minutes=30)
GOODBYE = re.compile(r"\b(tchau|ate (mais|logo|breve)|bye|see you|adios|chau|hasta (luego|pronto))\W*$")
HAS_NONE = re.compile(
    r"(nao,? |no,? )?(nenhuma?|nada|none|nothing|ninguna?|ninguno)( (em especial|especific[oa]|nao|really))?\W*"
)


def standing_of(state: ConversationState, shop: BusinessSpec) -> FunnelState:
    return FunnelState(
        stage=state.current_stage,
        profile=state.lead_profile,
        progress=state.progress,
        kind=state.kind,
        outcome=state.outcome,
        handled_by=state.handled_by,
        opted_out=state.opted_out,
        pinned=state.stage_pinned,
        staff_fields=state.staff_fields,
        open_now=is_open(shop.playbook, state.now),
    )


def lead_text(state: ConversationState) -> str:
    return "\n".join(message.text for message in state.messages if message.text.strip())


def asks_something(reading: Reading) -> bool:
    return bool(reading.questions) or asks_what_code_knows(reading)


def asks_what_code_knows(reading: Reading) -> bool:
    return reading.asks_price or reading.asks_catalogue or reading.asks_discount or reading.asks_if_bot


def values_given(state: ConversationState, shop: BusinessSpec, reading: Reading) -> list[Value]:
    """One value a field, the latest. A file field takes the picture or document that was asked for, and no text."""
    types = {field.key: field.type for field in shop.playbook.fields}
    values = {value.key: value for value in reading.values if types.get(value.key, "file") != "file" and value.value}
    asked = state.progress.last_asked
    file = next((message for message in state.messages if message.kind in FILE_KINDS), None)
    if file and types.get(asked) == "file":
        values[asked] = Value(asked, file.kind, file.id)
    return list(values.values())


def values_to_store(state: ConversationState, given: list[Value]) -> tuple[Value, ...]:
    new = (value for value in given if fold(value.value) != fold(state.lead_profile.get(value.key, "")))
    return tuple(value for value in new if value.key not in state.staff_fields)


def language_of(state: ConversationState, reading: Reading, shop: BusinessSpec) -> Language | None:
    """A word or two, such as "ok thanks", does not take a talk into another language than the business's."""
    short = len(lead_text(state).split()) < WORDS_TO_CHANGE_LANGUAGE
    settled = state.progress.said and short and reading.language != shop.language
    return state.progress.language if settled else reading.language or state.progress.language


def offers_in_ad(state: ConversationState, shop: BusinessSpec) -> tuple[str, ...]:
    return tuple(offer.name for offer in shop.offers if fold(offer.name) in fold(state.ad))


def heard_in(state: ConversationState, shop: BusinessSpec, given: list[Value], findings: tuple[Finding, ...]) -> Heard:
    reading = state.reading
    signals = set(reading.signals)
    if reading.counter_offer is not None:
        signals.add(Signal.OBJECTION_PRICE)
    if findings and all(finding.text for finding in findings) and _is_one_question(state):
        # "Como cancelo?" sounds like a customer, and "tem garantia?" like distrust, but the answer is all they ask.
        sounds = {
            signal
            for signal in signals
            if signal is Signal.NOT_SALES or (signal.objection and state.current_stage in EARLY)
        }
        signals -= sounds - set(reading.settled)
    from_code = reading.asks_if_bot or (bool(shop.offers) and asks_what_code_knows(reading))
    unreadable = not lead_text(state) and any(message.kind in ("audio", "unsupported") for message in state.messages)
    return Heard(
        signals=frozenset(signals),
        given=frozenset(value.key for value in given),
        changed=frozenset(value.key for value in state.learned),
        offers=reading.offers or (() if state.progress.said else offers_in_ad(state, shop)),
        counter_offer=reading.counter_offer,
        agrees=reading.agrees,
        answered=sum(bool(finding.text) for finding in findings) + from_code,
        unanswered=sum(not finding.text for finding in findings),
        greets=reading.greets,
        thanks=reading.thanks,
        says_goodbye=bool(GOODBYE.search(fold(lead_text(state)))),
        resumes=reading.asks_to_resume,
        call_back=reading.call_back_at is not None,
        has_none=bool(HAS_NONE.fullmatch(fold(lead_text(state)))),
        unreadable=unreadable and not given,
    )


def _is_one_question(state: ConversationState) -> bool:
    return bool(re.fullmatch(r"[^.?!\n]+\?+", lead_text(state).strip()))


def forgetting_an_overtaken_question(state: ConversationState) -> ConversationState:
    """A "sim" to a follow-up is no yes to what the agent asked hours before it."""
    lines = state.memory.immediate
    ours = [line.at for line in lines if line.speaker != "lead"][-1:]
    before = [line.at for line in lines if line.speaker == "lead" and ours and line.at <= ours[0]][-1:]
    if before and ours[0] - before[0] > FOLLOW_UP_GAP:
        return replace(state, progress=state.progress.but(awaiting=""))
    return state


def without_denied(state: ConversationState) -> ConversationState:
    """The readers should take a value that the lead called wrong as missing."""
    profile = {key: value for key, value in state.lead_profile.items() if key not in state.progress.denied}
    return replace(state, lead_profile=profile)
