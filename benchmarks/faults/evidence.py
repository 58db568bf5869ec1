"""Reading the database's side of each chat, for the checker."""

from collections import defaultdict

from django.db import connection

from benchmarks.faults.checker import IN_FLIGHT, OPT_OUT, Bubble, Chat, Heard
from conversations.models import Message
from leads.models import Lead, LeadEvent
from leads.vocabulary import HandledBy

# `claimed_at` is set under the lead's lock as an attempt starts, but later steps write over it.
_NOTE_ATTEMPTS = """
CREATE TABLE attempt (message bigint, at timestamptz);
CREATE FUNCTION note_attempt() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO attempt VALUES (NEW.id, NEW.claimed_at); RETURN NULL; END';
CREATE TRIGGER note_attempt AFTER UPDATE ON conversations_message FOR EACH ROW
    WHEN (NEW.author <> 'lead' AND NEW.attempts > OLD.attempts) EXECUTE FUNCTION note_attempt();
"""


def note_attempts() -> None:
    with connection.cursor() as cursor:
        cursor.execute(_NOTE_ATTEMPTS)


def is_drained() -> bool:
    """Staff are alerted to a reply that failed only once it has had time to be settled."""
    untold = Message.objects.filter(status__in=["failed", "unknown"]).exclude(details__has_key="shown")
    in_flight = Message.objects.filter(status__in=IN_FLIGHT).exclude(
        business__slug="night", purpose__in=Message.UNPROMPTED
    )
    return not (in_flight.exists() or untold.exclude(purpose__in=Message.UNPROMPTED).exists())


def fill_in(chats: dict[str, Chat]) -> None:
    """`chats` are by phone."""
    attempts = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute("SELECT message, at FROM attempt")
        for message, at in cursor:
            attempts[message].append(at.timestamp())
    for lead in Lead.objects.all():
        chat = chats[lead.phone.removeprefix("+")]
        chat.waits_for_staff = lead.waiting_since is not None
        handoffs = lead.events.filter(type=LeadEvent.Type.HANDOFF, data__handled_by=HandledBy.HUMAN)
        chat.taken_over_at = min((event.at.timestamp() for event in handoffs), default=None)
        for row in lead.messages.order_by("pk"):
            if row.author == Message.Author.AGENT or row.purpose in Message.UNPROMPTED:
                started, marks = tuple(attempts[row.pk]), ("shown" in row.details, row.purpose in Message.UNPROMPTED)
                chat.bubbles.append(Bubble(row.text, row.status, row.turn_id, started, *marks))
            elif row.author == Message.Author.LEAD:
                times = row.stored_at.timestamp(), row.at.timestamp()
                chat.heard.append(Heard(row.provider_id, row.status, row.turn_id, *times))
                chat.opted_out_at = times[0] if row.text == OPT_OUT else chat.opted_out_at
            elif row.purpose == Message.Purpose.REPLY:
                chat.seller_wrote_at = max(chat.seller_wrote_at, row.at.timestamp())
