"""What the writer is told of this turn: what code has settled, and the goals of the lead's stage."""

from collections.abc import Iterator

from agent.prompts import bookings, orders
from agent.prompts.chat import moment
from agent.prompts.layout import quoted
from agent.state import BusinessSpec, ConversationState
from leads.decision import Task
from leads.pricing import PermittedPrice, describe
from leads.qualifying import failed_rules
from leads.vocabulary import HandledBy, HandoffReason, ObjectionKind, Outcome, Stage

MOST_NAMED = 12
_UNSEEN = ("image", "document", "video")

_TO_ARRANGE = (HandoffReason.READY_TO_CLOSE, HandoffReason.TO_ARRANGE, HandoffReason.NO_OFFER_FITS)

_STAGES = {
    Stage.QUALIFY: "Learn what they came for, if you do not know yet.",
    Stage.UNDERSTAND: "Understand what matters to them, so as to recommend well. If you already can, do.",
    Stage.PRESENT: "Show how what we sell meets their own need.",
    Stage.OBJECTION: "Take their concern seriously, and do not argue.",
    Stage.CLOSE: "They have decided. Make the last step easy, and sell no more.",
}
_TASKS = {
    Task.PITCH: "Recommend what suits them best, with its price and why, and invite the next step.",
    Task.CHOOSE: "Help them pick one offer: recommend one if you can, and ask whether that is the one.",
    Task.PROPOSE: "If nothing is left open, invite them to take the next step, unless you only just did.",
    Task.PROBE: "They hold back. Gently find out what is missing, without pressing.",
    Task.STAND_BY: "Answer, and leave the door open. Do not press for the sale.",
    Task.CLOSE: "Send the link, unless you just did, with the price that applies and what happens next. Ask nothing.",
    Task.COURTESY: "Say a short, warm last word. Ask nothing.",
    Task.LOSE: "They are not interested. Accept it kindly and leave the door open. Ask nothing.",
    Task.CALL_BACK: "Agree to write to them at that time, and let them go.",
    Task.ASK_FOR_TEXT: "Ask them to put it in writing.",
    Task.INFORM: "Be of help with what they ask or tell us. Do not press for a sale.",
    Task.CONFIRM: "Tell them kindly of that limit, and leave the door open in case their situation differs or changes. "
    "Ask them to confirm it only if what they said was unclear.",
    Task.DISQUALIFY: "Tell them kindly that we cannot serve them, and why. Ask nothing.",
}
_OBJECTIONS = {
    ObjectionKind.PRICE: "They find it dear. Help it fit: what it is worth to them, another way to pay, a special "
    "price if one is unlocked, or a cheaper offer. Pick what answers their words; do not list them all.",
    ObjectionKind.TIMING: "They put it off. Respect that, remove the obstacle if you can, or offer to write later.",
    ObjectionKind.TRUST: "They are wary. Give the proof or guarantee that answers their fear.",
    ObjectionKind.AUTHORITY: "Someone else has a say. Give what would help that talk, and offer to write later.",
    ObjectionKind.COMPETITOR: "They compare us with another. Say what sets us apart, and nothing against them.",
    ObjectionKind.FIT: "They doubt that it suits them. Answer that doubt honestly, or suggest what suits better.",
}
_HANDOFFS = {
    HandoffReason.COMPLAINT: "Own it and say that you are sorry. Give any remedy that is stated, and promise no other.",
    HandoffReason.PAYMENT_CLAIMED: "Thank them warmly. The team checks payments, and will confirm it.",
    HandoffReason.SELLER_TERMS: "What staff told them stands, and staff will finish it with them.",
    HandoffReason.ORDER_CHANGE: "Only staff can change or cancel that order now. It stands until they do.",
    HandoffReason.READY_TO_CLOSE: "Be glad with them, and say in a line what was agreed. The team does the rest.",
    HandoffReason.TO_ARRANGE: "Welcome it. Nothing is booked: the team will arrange it with them.",
    HandoffReason.NO_OFFER_FITS: "No listed offer suits their case, so the team will look at it.",
    HandoffReason.MISSING_FIELD: "The team will settle the missing detail with them.",
    HandoffReason.URGENT_RULE: "Be brief, calm and caring. If anyone is in danger, tell them to seek help at once.",
    HandoffReason.HARM: "Be brief, calm and caring. Do not diagnose or say that it is normal. Give any emergency "
    "guidance or contact that the business has; if it may be serious, tell them to seek urgent care without waiting.",
}


def settled(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    """True in this turn. The check gets these too."""
    decision, results, reading = state.decision, state.results, state.reading

    def priced(price: PermittedPrice) -> str:
        return f"{quoted(price.offer)} for {quoted(describe(price, business.currency, business.language))}"

    if reading.picture:
        yield f"Their picture shows: {quoted(reading.picture)}"
    elif any(message.kind in _UNSEEN for message in state.messages):
        yield "You cannot see the picture or file that they sent; staff can. Say so."
    if any(message.kind in ("audio", "unsupported") and not message.text for message in state.messages):
        yield "One of their messages could not be heard or opened."
    if decision.match.offer and decision.progress.named_offer:
        yield f"The offer in hand is {quoted(decision.match.offer.name)}."
    yield from _unsuitable(state, business)
    yield from _found(state, business)
    yield from orders.stock(state, business)
    yield from orders.settled(state, business)
    yield from bookings.settled(state, business)
    yield from (f"A special price is unlocked for this lead: {priced(price)}." for price in results.concessions)
    yield "There is no lower price than that." if results.concessions else ""
    if results.counter and reading.counter_offer:
        verdict = "You may agree to" if results.counter.total <= reading.counter_offer else "Too low. You can offer"
        yield f"They bid {reading.counter_offer}. {verdict} {priced(results.counter)}."
    elif reading.counter_offer:
        yield f"They bid {reading.counter_offer}. You cannot agree to a price that is not stated."
    yield from (f"The link to buy {quoted(offer) if offer else 'it'}: {link}" for offer, link in results.links)
    if results.has_concession_on_a_link:
        yield "Staff have been told to apply the special price. If the link shows another, the lead should wait."
    if decision.task is Task.CALL_BACK and reading.call_back_at:
        yield f"The assistant will write to them again on {moment(reading.call_back_at)}."
    yield from _staff(state)


def _found(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    found, names = state.found, ", ".join(quoted(offer.name) for offer in state.found.offers)
    if state.knowledge.offers or not (state.reading.query or state.reading.more) or not business.offers:
        return  # the writer sees the whole catalogue, or nothing was looked for
    if found.exact and names:
        yield f"The catalogue's matches, best first: {names}. {'Others match too' if found.more else 'No others do'}."
    else:
        yield f"Nothing {'else ' * state.reading.more}in the catalogue matches all that they asked for."
        yield names and f"The nearest are {names}; say how each differs."


def _unsuitable(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    decision = state.decision
    if decision.task in (Task.CONFIRM, Task.DISQUALIFY) or state.outcome is Outcome.DISQUALIFIED:
        for rule in failed_rules(business.playbook, state.lead_profile):
            yield f"Their {rule.field} is outside what the business serves."
    suitable = {offer.name for offer in decision.match.candidates}
    shown = (*state.knowledge.offers, *state.knowledge.found_offers)
    if ruled_out := [quoted(offer.name) for offer in shown if offer.name not in suitable]:
        yield f"These offers are not meant for a lead like this: {', '.join(ruled_out[:MOST_NAMED])}."


def _staff(state: ConversationState) -> Iterator[str]:
    decision, results = state.decision, state.results
    if state.for_staff:
        yield "A member of staff will send this message as their own."
        return
    if decision.task is Task.HAND_OVER or state.handled_by is HandledBy.WAITING:
        yield "Staff have been called, and will answer in this chat. They have confirmed nothing yet."
    elif decision.hands_over_if_stuck:
        yield "If this message leaves a question unanswered, and only then, staff are called and will answer here."
    elif not results.has_concession_on_a_link:
        yield "Staff have not been called. They will be if the lead asks for a person, or a sale needs one."
    if results.back_at:
        yield f"Staff are away until {moment(results.back_at)}."
    if results.receipt:
        yield f"This follows the message, as written: {quoted(results.receipt)}"


def goals(state: ConversationState, business: BusinessSpec) -> Iterator[str]:
    decision = state.decision
    if state.for_staff:
        yield "Write as that person: do not introduce the assistant, or speak of calling the team."
    step, booked = state.results.order, state.results.booking
    if decision.task is Task.ORDER or step.speaks or booked.speaks:
        yield _OBJECTIONS[decision.objection] if decision.objection else ""
        yield bookings.GOALS.get(booked.act) or orders.GOALS.get(step.act, "")
        yield orders.BESIDE_A_BOOKING.get(step.act, "") if booked.speaks else ""
        if decision.handoff in (None, HandoffReason.READY_TO_CLOSE):
            yield "Say when the team is back." if decision.handoff and state.results.back_at else ""
            return
    if decision.task is Task.HAND_OVER and decision.handoff:
        yield _HANDOFFS.get(decision.handoff, "")
        yield "Answer what you can. Say that the team has the chat, and when they are back if away. Sell no more."
        may_ask = decision.handoff in _TO_ARRANGE
        yield "You may ask for one detail that the team will need, such as a date." if may_ask else "Ask nothing."
        yield "Leave out whatever the text that follows your message says." if state.results.receipt else ""
        return
    if state.handled_by is HandledBy.WAITING and not decision.objection:
        yield "Answer, or acknowledge what they say in a few kind words. Do not sell or ask for more details."
        yield "Do not say again that the team has the chat, or when they are back, unless that is what they ask."
        return
    if decision.task is Task.ASK and decision.progress.wants_to_buy:
        how = "Send the link now, unless you did, and ask in passing for" if state.results.links else "Ask first for"
        yield f"They want to go ahead. Welcome that. {how}: {', '.join(state.results.to_learn)}."
        return
    if decision.task in (Task.ASK, Task.PITCH, Task.CHOOSE, Task.PROPOSE, Task.ANSWER_OBJECTION, Task.CLOSE):
        yield _STAGES[Stage.OBJECTION if decision.task is Task.ANSWER_OBJECTION else decision.stage]
    if decision.objection:
        yield _OBJECTIONS[decision.objection]
    yield _TASKS.get(decision.task, "")
    if decision.hands_over_if_stuck:
        yield "If you do leave a question unanswered, say that you are calling the team for it, and ask nothing."
    yield _to_learn(state)


def _to_learn(state: ConversationState) -> str:
    decision, ignored = state.decision, state.progress.last_asked
    # A question that the lead just passed over is not put again at once.
    keys = [key for key in state.results.to_learn if key != ignored or key in decision.progress.denied]
    if not keys or decision.objection in (ObjectionKind.TIMING, ObjectionKind.AUTHORITY):
        return ""
    if decision.task is Task.ASK:
        return f"Still to learn: {', '.join(keys)}. Ask for what fits best now, unless another step would serve better."
    return f"Still unknown: {', '.join(keys)}. Ask for one only if it would help them more than the next step would."
