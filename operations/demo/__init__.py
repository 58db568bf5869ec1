"""An invented business, and leads played through the real pipeline, so that the admin is not empty at first."""

from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import yaml
from django.db.models import DateTimeField, F
from pydantic import BaseModel

from conversations.channels import internal
from conversations.crm import orders, staff
from leads import changes
from leads.models import Business, Lead
from leads.vocabulary import Outcome
from operations.business_file import load_business

FOLDER = Path(__file__).parent
BETWEEN_MESSAGES = timedelta(minutes=3)
TO_COME = ("starts_at", "ends_at", "tell_at")  # as the chat names them


class Story(BaseModel):
    """One entry of leads.yaml."""

    name: str
    says: list[str]
    hours_ago: float = 0
    source: str = ""
    ad: str = ""
    paid: Decimal | None = None  # staff mark the lead as won, for this much
    pays: bool = False  # staff mark the order as paid


def load_demo_business() -> Business:
    """A business of the user's own that has the demo's slug is left as it is."""
    own = Business.objects.filter(slug="demo", is_demo=False).first()
    return own or load_business(FOLDER / "business.yaml", is_demo=True)


def load_demo() -> None:
    """The leads are played in guided mode, so that a first start is quick and spends nothing."""
    business = load_demo_business()
    if not business.is_demo:
        return
    for story in map(Story.model_validate, yaml.load((FOLDER / "leads.yaml").read_bytes(), yaml.BaseLoader)):
        if not business.lead_set.filter(contact_name=story.name).exists():
            _play(business, story)


def _play(business: Business, story: Story) -> None:
    conversation = internal.start_chat(business, story.name, is_test=False)
    lead = conversation.lead
    with changes.changing(lead):
        lead.source, lead.ad = ("ad", {"title": story.ad}) if story.ad else (story.source, {})
    for text in story.says:
        internal.say(conversation, text, guided=True)
        _move_into_the_past(lead, BETWEEN_MESSAGES)
    for rows in (lead.orders, lead.appointments):
        rows.update(is_test=False)  # as they are on the internal channel
    if story.pays:
        orders.mark_paid(lead.orders.get())
    if story.paid:
        staff.set_outcome(lead, Outcome.WON, by=None, amount=story.paid)
    _move_into_the_past(lead, timedelta(hours=story.hours_ago))


def _move_into_the_past(lead: Lead, by: timedelta) -> None:
    """Or else every lead would have come and gone within the second of the first start."""
    related = (r.field.model._default_manager.filter(**{r.field.name: lead}) for r in Lead._meta.related_objects)
    for rows in (Lead.objects.filter(pk=lead.pk), *related):
        times = [field.name for field in rows.model._meta.concrete_fields if isinstance(field, DateTimeField)]
        rows.update(**{name: F(name) - by for name in times if name not in TO_COME})
