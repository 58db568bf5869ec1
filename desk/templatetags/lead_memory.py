"""What the memory panel needs, wherever a page includes it."""

from django import template

from conversations.models import Message
from conversations.turn.load_memory import commitments_of
from leads.models import Lead
from memory import commitments, facts
from memory.models import Commitment, Fact

register = template.Library()
MOST_COMMITMENTS = 4


@register.simple_tag
def facts_of(lead: Lead) -> list[Fact]:
    return list(facts.current(lead).select_related("author"))


@register.simple_tag
def latest_commitments(lead: Lead) -> list[Commitment]:
    return commitments.latest(commitments_of(lead), MOST_COMMITMENTS)[::-1]


@register.filter
def speaker(author: str) -> str:
    return str(Message.Author(author).label)
