"""What leads object to, what the agent answered, and what came of it."""

from typing import Any

from conversations.models import Message
from desk.reports.period import SAMPLE, Period, Row, happened
from leads import labels
from leads.models import Objection

CHATS = 15
ANSWERS = 5

_RAISED = happened("leads_objection")
# `raised` has one row for each lead and cycle. A lead counts once in a rate, however often they object.
_RESULTS = """
    count(DISTINCT raised.lead_id) AS leads, sum(times)::int AS times, count(DISTINCT sale.lead_id) AS won,
    count(DISTINCT raised.lead_id) FILTER (WHERE sale.lead_id IS NOT NULL OR closing.at >= raised.at) AS closed
    FROM raised LEFT JOIN (
        SELECT lead_id, cycle, max(at) AS at FROM leads_stagechange
        WHERE business_id = %(business)s AND at >= %(start)s AND target = 'close' AND origin <> 'close' GROUP BY 1, 2
    ) closing USING (lead_id, cycle) LEFT JOIN leads_cycle sale
        ON sale.business_id = %(business)s AND sale.outcome = 'won'
        AND sale.lead_id = raised.lead_id AND sale.number = raised.cycle
"""


def objections(period: Period, kind: str = "") -> dict[str, Any]:
    """Every type, and the answers and chats of one: `kind`, or else the most frequent."""
    rows = period.rows(f"""WITH raised AS (
            SELECT kind, lead_id, cycle, min(at) AS at, count(*) AS times FROM {_RAISED} objection GROUP BY 1, 2, 3
        ) SELECT kind, {_RESULTS} GROUP BY kind ORDER BY times DESC, kind
    """)
    kinds: list[Row] = [row | {"label": labels.OBJECTIONS[row["kind"]]} for row in rows]
    if not kinds:
        return {"kinds": []}
    chosen = next((row for row in kinds if row["kind"] == kind), kinds[0])
    return {
        "kinds": kinds,
        "chosen": chosen,
        "answers": _usual_answers(period, chosen["kind"]),
        "chats": _latest_chats(period, chosen["kind"]),
        "sampled": chosen["times"] > SAMPLE,
    }


def _usual_answers(period: Period, kind: str) -> list[Row]:
    """Answers that went to several leads in the same words, but for the lead's own name."""
    sql = f"""WITH raised AS (
            SELECT replace(turn.reply, split_part(lead.name, ' ', 1), '…') AS reply, objection.lead_id, objection.cycle,
                min(objection.at) AS at, count(*) AS times
            FROM (SELECT * FROM {_RAISED} objection WHERE kind = %(kind)s ORDER BY at DESC LIMIT %(sample)s) objection
            JOIN conversations_turn turn ON turn.id = turn_id JOIN leads_lead lead ON lead.id = objection.lead_id
            WHERE turn.reply <> '' GROUP BY 1, 2, 3
        ) SELECT reply, {_RESULTS} GROUP BY reply HAVING count(DISTINCT raised.lead_id) > 1
        ORDER BY leads DESC, reply LIMIT {ANSWERS}
    """
    return period.rows(sql, kind=kind)


def _latest_chats(period: Period, kind: str) -> list[Row]:
    sql = f"SELECT id FROM {_RAISED} objection WHERE kind = %(kind)s ORDER BY at DESC LIMIT {CHATS}"
    found = Objection.objects.filter(pk__in=[row["id"] for row in period.rows(sql, kind=kind)])
    latest = list(found.select_related("lead", "turn").order_by("-at"))
    turns = [objection.turn_id for objection in latest]
    messages = list(Message.objects.filter(turn__in=turns, author=Message.Author.LEAD).order_by("at", "pk"))
    return [
        {
            "lead": objection.lead,
            "at": objection.at,
            "text": " ".join(message.text for message in messages if message.turn_id == objection.turn_id),
            "reply": objection.turn.reply if objection.turn else "",
        }
        for objection in latest
    ]
