"""Where conversations meet memory."""

from collections.abc import Sequence

from conversations.agent.state import ConversationState
from conversations.models import Message, Turn
from leads.models import Lead
from memory.recollection import Line, Recollection


def recollect(lead: Lead, messages: Sequence[Message]) -> Recollection:
    """What the agent remembers when it answers these messages."""
    said = lead.messages.filter(deleted_at=None).exclude(status__in=["pending", "cancelled", "failed"])
    recent = said.exclude(pk__in=[m.pk for m in messages]).order_by("-at", "-pk")[: lead.business.memory_messages]
    return Recollection(immediate=tuple(Line(m.author, m.text, m.at) for m in reversed(recent)))  # type: ignore[arg-type]


def note_turn(lead: Lead, turn: Turn, state: ConversationState) -> None:
    """Called inside the turn's commit."""


def message_changed(message: Message) -> None:
    """Called under the lead's lock, after an edit or a deletion."""


def before_merge(keep: Lead, other: Lead) -> None:
    """Called before every row of `other` is pointed at `keep`."""


def remember(lead_id: int) -> None:
    """Upkeep after a reply."""


def overdue_leads() -> list[int]:
    """The leads whose upkeep never ran."""
    return []
