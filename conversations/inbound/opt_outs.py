"""Honouring an unmistakable opt-out in messages that no turn is about to read."""

from collections.abc import Sequence

from agent import guided
from agent.state import BusinessSpec, Context, Incoming
from conversations.crm import corrections, scheduled
from conversations.models import Message
from conversations.outbound import outbox
from leads import changes
from leads.models import Lead
from leads.playbook import PlaybookSpec


def honour(lead: Lead, messages: Sequence[Message]) -> None:
    """For a locked lead. The caller saves it."""
    said = [Incoming(message.pk, message.text) for message in messages if message.text]
    context = Context(BusinessSpec("", "pt-BR", "", PlaybookSpec()), examples=corrections.examples_of(lead.business))
    if said and guided.surely_opts_out(said, context):
        changes.apply_consent(lead, opted_out=True)
        lead.revision += 1  # or a turn under way would commit the lead as it found them
        scheduled.call_off(lead.follow_ups.all())
        outbox.cancel_unwanted(lead)
