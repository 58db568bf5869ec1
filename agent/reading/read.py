"""The model's reading of a lead's messages: one call, believed once its form is checked."""

import json
from dataclasses import replace

from agent.guided.reader.classifier import corrected
from agent.prompts import bookings, business, chat
from agent.prompts.layout import instructions, prompt, quoted, section
from agent.reading import schema
from agent.reading.form import checked
from agent.reading.rules import rule_lines
from agent.state import Context, ConversationState, Reading
from leads.vocabulary import Signal, ranked
from salesagent.providers.contracts import Picture, ProviderFailure

MOST_TOKENS = 2000


def read_with_model(state: ConversationState, context: Context) -> Reading:
    """Raises ProviderFailure."""
    pictures = [message.picture for message in state.messages if message.picture]
    try:
        reported = _ask(state, context, pictures)
    except ProviderFailure as failure:
        if failure.kind != "blind":
            raise
        pictures, reported = [], _ask(state, context, [])
    reading = checked(reported, state, context.business)
    return _as_staff_corrected(reading if pictures else replace(reading, picture=""), state, context)


def _ask(state: ConversationState, context: Context, pictures: list[Picture]) -> schema.Reading:
    assert context.model
    spec, progress = context.business, state.progress
    ids = {offer.name: id_ for id_, offer in business.offers_by_id(spec).items()}
    last = [
        f"It asked for the field {progress.last_asked}." if progress.last_asked else "",
        f"It showed, in order: {', '.join(ids[n] for n in progress.shown if n in ids)}." if progress.shown else "",
        f"The offer in hand is {ids[progress.named_offer]}." if progress.named_offer in ids else "",
        f"They were after {quoted(progress.topic)}." if progress.topic else "",
        f"The last search was {progress.search.model_dump_json(exclude_defaults=True)}." if progress.search else "",
    ]
    if basket := progress.basket:
        lines = [line.model_dump() | {"offer": ids.get(line.offer, line.offer)} for line in basket.lines]
        order = json.dumps({"lines": lines, "place": basket.place, "pay": basket.pay}, ensure_ascii=False)
        last.append(f"Their order, not yet placed: {order}")
        last.append(f"It is a change of order {basket.replaces}." if basket.replaces else "")
    last += bookings.offered(state)
    stable = [business.describe(spec, state.knowledge), instructions("read")]
    stable += [instructions("read_bookings")] * bool(spec.calendars)
    stable.append(section("Hand-over rules", rule_lines(spec.playbook)))
    if spec.tags:
        stable.append(section("Tags", (f"{quoted(name)}: {quoted(when)}" for name, when in spec.tags)))
    asked = prompt(stable, [*chat.for_reading(state, spec), section("As of our last message", last)])
    form = schema.ReadingWithBookings if spec.calendars else schema.Reading
    return context.model.extract(asked, form, purpose="read", max_tokens=MOST_TOKENS, pictures=pictures)


def _as_staff_corrected(reading: Reading, state: ConversationState, context: Context) -> Reading:
    """Staff's word on a near-identical message stands in for the model's."""
    by_staff = [corrected(message.text, context.examples) for message in state.messages if message.text.strip()]
    if not any(by_staff):
        return reading
    if not all(by_staff):
        return replace(reading, signals=ranked({*reading.signals, *filter(None, by_staff)}))
    haggles = Signal.OBJECTION_PRICE in by_staff
    signals = ranked(filter(None, by_staff))
    return replace(reading, signals=signals, counter_offer=reading.counter_offer if haggles else None)
