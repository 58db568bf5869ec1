"""One worker at a time answers a lead. A lease outlives a dead worker only until it expires."""

import time
import uuid
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from conversations.models import Message
from leads.models import Business, Lead
from salesagent.db import fetch_all, release_connection
from salesagent.providers.chat import seconds_for

TURN_SECONDS = seconds_for(5)  # read, write, check, rewrite, check
LEASE = timedelta(seconds=TURN_SECONDS + 30)
_LOOKS = 10  # at a due lead whose row someone has locked, before it is left to the sweep

_FREE = "(lease_token IS NULL OR lease_expires_at < %(now)s)"
# The quiet wait is over, the agent is not paused, and each voice note and picture has been fetched or waited for. A
# person's chat is read during a pause too, in silence, or else what they dealt with would be answered again afterwards.
_DUE = f"""
    SELECT id FROM leads_lead lead WHERE reply_due_at <= %(now)s AND {_FREE}
    AND (handled_by = 'human' OR NOT (SELECT paused FROM leads_business WHERE id = lead.business_id))
    AND NOT EXISTS (
        SELECT FROM conversations_message
        WHERE lead_id = lead.id AND status = 'pending' AND kind IN ('audio', 'image') AND media IS NOT NULL
        AND NOT details ? 'late'
    )"""
_LONGEST_DUE = f"{_DUE} AND business_id = %(business)s ORDER BY reply_due_at LIMIT 1"
_TURNS_GOING = f"SELECT count(*) FROM leads_lead WHERE lease_token IS NOT NULL AND NOT {_FREE} AND business_id"
_BACKLOG = """EXISTS (
    SELECT FROM leads_lead WHERE business_id = business.id AND reply_due_at <= %(now)s
    ORDER BY reply_due_at OFFSET 2 * business.max_turns_at_once
)"""
# A business with a backlog gives up a place for each turn of the others', and keeps a tenth of its places.
_ROOM = f"""greatest(
    business.max_turns_at_once - CASE WHEN {_BACKLOG} THEN ({_TURNS_GOING} <> business.id) ELSE 0 END,
    (business.max_turns_at_once + 9) / 10
) - ({_TURNS_GOING} = business.id)"""
_HAS_ROOM = f"(SELECT {_ROOM} FROM leads_business business WHERE id = %(business)s) > 0"


def _ids(sql: str, **values: Any) -> list[int]:
    return [row[0] for row in fetch_all(sql, {"now": timezone.now(), **values})]


def _lease(which: str, token: uuid.UUID, **values: Any) -> list[int]:
    sql = f"UPDATE leads_lead SET lease_token = %(token)s, lease_expires_at = %(until)s WHERE {_FREE} AND {which}"
    return _ids(f"{sql} RETURNING id", token=token, until=timezone.now() + LEASE, **values)


def _leased(ids: list[int], token: uuid.UUID) -> Lead | None:
    return Lead.objects.select_related("business").filter(pk__in=ids, lease_token=token).first() if ids else None


def due_leads(most: int) -> list[int]:
    """As many of each business's as it has room for, so that one business's backlog hides no other's."""
    sql = f"""
        SELECT due.id FROM leads_business business,
        LATERAL ({_DUE} AND business_id = business.id ORDER BY reply_due_at LIMIT greatest({_ROOM}, 0)) due
        WHERE business.id IN (SELECT business_id FROM leads_lead WHERE reply_due_at <= %(now)s) LIMIT %(most)s"""
    return _ids(sql, most=most)


def take(lead_id: int) -> Lead | None:
    """Lease the lead, unless someone has it. Returns it with `lease_token` set."""
    token = uuid.uuid4()
    return _leased(_lease("id = %(lead)s", token, lead=lead_id), token)


def take_longest_due(business_id: int) -> Lead | None:
    """Lease the business's lead that has waited longest, unless the business has all the turns it may."""
    for _ in range(_LOOKS):
        if not _ids(f"SELECT id FROM ({_LONGEST_DUE}) due WHERE {_HAS_ROOM}", business=business_id):
            break
        with transaction.atomic():
            fetch_all("SELECT pg_advisory_xact_lock(hashtext('turns'), hashint8(%(id)s))", {"id": business_id})
            # A lead's lock is never waited for here, since all the business's turns would wait with it.
            unlocked = f"id = ({_LONGEST_DUE} FOR NO KEY UPDATE SKIP LOCKED) AND {_HAS_ROOM}"
            taken = _lease(unlocked, token := uuid.uuid4(), business=business_id)
        if lead := _leased(taken, token):
            return lead
        release_connection()
        time.sleep(0.02)
    return None


def pending_messages(lead: Lead) -> list[Message]:
    pending = Message.objects.filter(lead=lead, status=Message.Status.PENDING)
    return list(pending.select_related("conversation__channel").order_by("at", "pk"))


def first_pending_at(lead: Lead) -> datetime | None:
    return lead.messages.filter(status=Message.Status.PENDING).aggregate(first=Min("stored_at"))["first"]


def has_backlog(business: Business) -> bool:
    """Whether more of its leads are due than its turns take in two rounds. Each turn goes on to the next by itself."""
    return bool(_ids(f"SELECT id FROM leads_business business WHERE id = %(id)s AND {_BACKLOG}", id=business.pk))


def release(lead: Lead, first: datetime | None) -> None:
    """End a locked lead's lease. It stays due if a message stored at `first` is unanswered. The caller saves it."""
    lead.lease_token = lead.lease_expires_at = None
    lead.reply_due_at = (lead.reply_due_at or first) if first else None
