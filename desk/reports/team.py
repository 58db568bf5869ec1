"""How soon leads are answered, why they go to people, and how each seller does."""

from bisect import bisect_right
from collections import Counter, defaultdict
from statistics import median
from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from desk.reports.period import NEWCOMERS, SALES, SAMPLE, Period, Row, happened
from desk.templatetags.desk import person
from leads import labels

_BANDS = [60, 5 * 60, 3600, 24 * 3600]
_WENT_OUT = "status IN ('sent', 'delivered', 'read') AND purpose <> 'automatic'"


def _first_replies(period: Period) -> list[float | None]:
    """Seconds from each newcomer's first message until a reply left; None while none has."""
    rows = period.rows(f"""
        SELECT extract(epoch FROM (
            SELECT coalesce(claimed_at, at) FROM conversations_message
            WHERE lead_id = lead.id AND at >= asked.at AND author <> 'lead' AND {_WENT_OUT} ORDER BY at, id LIMIT 1
        ) - asked.at)::float AS seconds
        FROM (SELECT * FROM {NEWCOMERS} lead ORDER BY created_at DESC) lead, LATERAL (
            SELECT at FROM conversations_message WHERE lead_id = lead.id AND author = 'lead' ORDER BY at, id LIMIT 1
        ) asked ORDER BY lead.created_at DESC LIMIT %(sample)s
    """)
    return [row["seconds"] for row in rows]


def _waits(period: Period) -> list[Row]:
    """From each time that the agent asked for a person to a seller's next message, unless it was handed back first."""
    return period.rows(f"""
        SELECT lead.owner_id, extract(epoch FROM answer.at - asked.at)::float AS seconds
        FROM (
            SELECT lead_id, at FROM {happened("leads_leadevent")} events
            WHERE type = 'handoff' AND data ->> 'handled_by' = 'waiting' ORDER BY at DESC LIMIT %(sample)s
        ) asked JOIN leads_lead lead ON lead.id = asked.lead_id LEFT JOIN LATERAL (
            SELECT at FROM conversations_message
            WHERE lead_id = asked.lead_id AND at >= asked.at AND author = 'seller' AND {_WENT_OUT}
            ORDER BY at, id LIMIT 1
        ) answer ON answer.at <= coalesce((
            SELECT min(at) FILTER (WHERE type = 'hand_back' AND at > asked.at) FROM leads_leadevent
            WHERE lead_id = asked.lead_id
        ), 'infinity')
    """)


def _sellers(period: Period, waits: list[Row]) -> list[Row]:
    """A sale counts for whoever owned the lead that day, and all else for whoever owns it now."""
    rows = period.rows(f"""
        SELECT owner_id, count(*) FILTER (WHERE what = 'new') AS leads, count(*) FILTER (WHERE what = 'won') AS won,
            count(*) FILTER (WHERE what = 'lost') AS lost,
            coalesce(sum(amount), 0) AS revenue
        FROM (
            SELECT owner_id, 'new' AS what, NULL::numeric AS amount FROM {NEWCOMERS} lead
            UNION ALL
            SELECT seller_id, CASE WHEN is_sale THEN 'won' END, amount FROM {SALES} sales
            UNION ALL
            SELECT owner_id, results.outcome, NULL FROM {happened("leads_cycle")} results
            JOIN leads_lead lead ON lead.id = results.lead_id WHERE results.outcome <> 'won'
        ) facts GROUP BY owner_id ORDER BY owner_id IS NULL, won DESC, leads DESC, owner_id
    """)
    waited = defaultdict(list)
    for wait in waits:
        waited[wait["owner_id"]].append(wait["seconds"])
    users = User.objects.in_bulk([row["owner_id"] for row in rows])
    return [
        row | {"label": person(users.get(row["owner_id"])) or _("No owner"), "wait": _median(waited[row["owner_id"]])}
        for row in rows
    ]


def _median(seconds: list[float | None]) -> float | None:
    known = [value for value in seconds if value is not None]
    return median(known) if known else None


def team(period: Period) -> dict[str, Any]:
    replies, waits = _first_replies(period), _waits(period)
    names = [_("Under a minute"), _("1 to 5 minutes"), _("5 to 60 minutes"), _("1 to 24 hours"), _("Over a day")]
    counts = Counter(len(names) if seconds is None else bisect_right(_BANDS, seconds) for seconds in replies)
    # Taking over a lead who was waiting answers a hand-off, and is not one more.
    handoffs = period.rows(f"""
        SELECT data ->> 'reason' AS reason, count(*) AS times FROM {happened("leads_leadevent")} events
        WHERE type = 'handoff' AND NOT (data ->> 'handled_by' = 'human' AND 'waiting' IS NOT DISTINCT FROM (
            SELECT data ->> 'handled_by' FROM leads_leadevent
            WHERE lead_id = events.lead_id AND type IN ('handoff', 'hand_back') AND (at, id) < (events.at, events.id)
            ORDER BY at DESC, id DESC LIMIT 1
        )) GROUP BY 1 ORDER BY times DESC, reason
    """)
    return {
        "first_reply": _median(replies),
        "wrote": len(replies),
        "bands": [{"label": name, "leads": counts[n]} for n, name in enumerate([*names, _("No reply yet")])],
        "handoffs": [row | {"label": labels.HANDOFF_REASONS.get(row["reason"], row["reason"])} for row in handoffs],
        "handoff_count": sum(row["times"] for row in handoffs),
        "wait": _median([row["seconds"] for row in waits]),
        "sellers": _sellers(period, waits),
        "sampled": SAMPLE in (len(replies), len(waits)),
    }
