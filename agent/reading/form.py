"""Checking a reading's form, and no more: ids exist, quotes were said, values fit their types, dates are ahead."""

from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal

from django.utils.translation import gettext_noop

from agent.prompts.business import offers_meant
from agent.reading import schema
from agent.reading.rules import rules_by_id
from agent.reading.wishes import booking_of, query_of, request_of
from agent.state import BusinessSpec, ConversationState, Reading, Value
from leads.money import parse_amount
from leads.playbook import ProfileField
from leads.pricing import CENT
from leads.vocabulary import ranked
from memory.context import NewFact
from salesagent.masking import mask
from salesagent.providers.contracts import ProviderFailure
from salesagent.text import fold, one_line, quotes

MOST_SIGNALS = 4
MOST_QUESTIONS = 10
MOST_VALUES = 20
LONGEST_PICTURE = 800
LONGEST_NAME = 80
LARGEST_AMOUNT = 10**10
FURTHEST_CALL_BACK = timedelta(days=400)
TOO_MANY_SIGNALS = gettext_noop("The model's reading named too many signals to be believed.")


def checked(reported: schema.Reading, state: ConversationState, business: BusinessSpec) -> Reading:
    """Raises ProviderFailure for a reading that is noise."""
    if len(set(reported.signals)) > MOST_SIGNALS:
        raise ProviderFailure("unusable", TOO_MANY_SIGNALS)
    values, facts, unfit = _values(reported, state, business)
    offers = tuple(offer.name for offer in offers_meant(reported.offers, business))
    amount, query = reported.counter_offer or 0, query_of(reported.search)
    return Reading(
        signals=ranked(reported.signals),
        questions=tuple(dict.fromkeys(filter(None, map(one_line, reported.questions))))[:MOST_QUESTIONS],
        values=tuple(values),
        declined=tuple(key for key in (*reported.declined, *unfit) if business.playbook.field(key)),
        facts=tuple(facts),
        offers=offers,
        search=query.words or " ".join(value for each in query.filters for value in each.any_of) if query else "",
        query=query,
        more=bool(reported.search and reported.search.more),
        order=request_of(reported, business),
        booking=booking_of(reported, business),
        agrees={"yes": True, "no": False}.get(reported.answer or ""),
        counter_offer=Decimal(str(amount)).quantize(CENT) if 0 < amount < LARGEST_AMOUNT else None,
        call_back_at=_ahead(reported.call_back or "", state.now),
        rule=rules_by_id(business.playbook).get(one_line(reported.rule)),
        language=reported.language,
        greets=reported.greets,
        takes_leave=reported.takes_leave,
        tags=tuple(name for name, _when in business.tags if fold(name) in map(fold, reported.tags)),
        picture=one_line(reported.picture, LONGEST_PICTURE),
    )


def _values(
    reported: schema.Reading, state: ConversationState, business: BusinessSpec
) -> tuple[list[Value], list[NewFact], list[str]]:
    """Profile values, facts, and the choice fields whose answer is none of their choices."""
    values, facts, unfit = [], [], []
    for stated in reported.values[:MOST_VALUES]:
        text, about = one_line(stated.value), one_line(stated.about)
        field = None if about else business.playbook.field(stated.key)
        source = next((m.id for m in reversed(state.messages) if quotes(mask(m.text), stated.quote)), None)
        if not text:
            continue
        if source is None:
            is_profile_name = field and field.type == "name" and quotes(state.contact_name, text)
            if is_profile_name and not state.lead_profile.get(stated.key):
                values.append(Value(stated.key, text[:LONGEST_NAME], None))
        elif field and (value := _typed(field, text)):
            values.append(Value(field.key, value, source))
        else:
            facts.append(NewFact(one_line(f"{stated.key} {about}"), text, one_line(stated.quote)))
            unfit += [field.key] if field and field.type == "choice" else []
    return values, facts, unfit


def _typed(field: ProfileField, text: str) -> str:
    """As it is stored; empty when it does not fit."""
    if field.type in ("number", "money"):
        return "" if (amount := parse_amount(text)) is None else f"{amount:f}"
    if field.type == "choice" and field.choices:
        spellings = {fold(name): c.value for c in field.choices for name in (*c.aliases, c.value)}
        return spellings.get(fold(text)) or spellings.get(fold(text.partition(" / ")[0]), "")
    return {"file": "", "name": text[:LONGEST_NAME]}.get(field.type, text)


def _ahead(written: str, now: datetime) -> datetime | None:
    with suppress(ValueError):
        moment = datetime.fromisoformat(written).replace(tzinfo=now.tzinfo)
        return moment if now < moment < now + FURTHEST_CALL_BACK else None
    return None
