"""What the language model cost, and where a turn's time goes."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.utils import formats
from django.utils.translation import gettext as _

from conversations.turn import spending
from desk.reports.period import SALES, SAMPLE, Period, Row, happened
from desk.wording import NODES


@dataclass(frozen=True)
class Cost:
    """US dollars that are known, and how many turns or summaries named no cost."""

    known: Decimal = Decimal(0)
    unpriced: int = 0

    @property
    def is_unknown(self) -> bool:
        return bool(self.unpriced) and not self.known

    def per(self, count: int) -> "Cost | None":
        return Cost(self.known / count, self.unpriced) if count else None


def costs(period: Period) -> dict[str, Any]:
    used = "SELECT at, prompt_tokens, completion_tokens, cost FROM {} used"
    rows = period.rows(f"""
        SELECT width_bucket(at, %(midnights)s::timestamptz[]) - 1 AS place, sum(prompt_tokens) AS tokens_in,
            sum(completion_tokens) AS tokens_out, coalesce(sum(cost), 0) AS known, count(*) - count(cost) AS unpriced
        FROM ({used.format(happened("conversations_turn"))} UNION ALL {used.format(happened("memory_spend"))}) used
        GROUP BY 1 ORDER BY 1 DESC
    """)
    [results] = period.rows(f"""
        SELECT (SELECT count(*) FROM {SALES} sales WHERE is_sale) AS sales, (
            SELECT count(*) FROM (
                SELECT DISTINCT lead_id FROM {happened("leads_stagechange")} moves
                WHERE origin = 'qualify' AND target <> 'qualify'
            ) leads
        ) AS qualified
    """)
    calendar = period.days
    days: list[Row] = [
        row | {"day": calendar[row["place"]], "cost": Cost(row["known"], row["unpriced"])} for row in rows
    ]
    total = Cost(sum((day["known"] for day in days), Decimal(0)), sum(day["unpriced"] for day in days))
    tokens = sum(day["tokens_in"] + day["tokens_out"] for day in days)
    names = [formats.date_format(day, "SHORT_DATE_FORMAT") for day in calendar]
    dollars = {day["day"]: None if day["cost"].is_unknown else float(day["known"]) for day in days}
    counts = {day["day"]: day["tokens_in"] + day["tokens_out"] for day in days}
    return results | {
        "days": days,
        "total": total,
        "tokens": tokens,
        "per_qualified": total.per(results["qualified"]),
        "per_sale": total.per(results["sales"]),
        "tokens_per_qualified": round(tokens / results["qualified"]) if results["qualified"] else None,
        "tokens_per_sale": round(tokens / results["sales"]) if results["sales"] else None,
        "spent": spending.spent_this_month(period.business),
        "charts": {
            "cost": {"name": _("Cost"), "currency": "USD", "x": names, "y": [dollars.get(d, 0) for d in calendar]},
            "tokens": {"name": _("Tokens"), "x": names, "y": [counts.get(day, 0) for day in calendar]},
        },
    }


def nodes(period: Period) -> dict[str, Any]:
    rows = period.rows(f"""
        SELECT node, count(*) AS runs, coalesce(sum(model_calls), 0) AS calls, count(failure) AS failures,
            percentile_cont(0.5) WITHIN GROUP (ORDER BY ms) / 1000 AS median,
            percentile_disc(0.95) WITHIN GROUP (ORDER BY ms) / 1000 AS slow
        FROM (SELECT node_trace FROM {happened("conversations_turn")} turn ORDER BY at DESC LIMIT %(sample)s) turn,
            jsonb_to_recordset(node_trace) AS step(node text, ms float, model_calls int, failure text)
        GROUP BY node
    """)
    found = {row["node"]: row for row in rows}
    return {
        "nodes": [found[node] | {"label": label} for node, label in NODES.items() if node in found],
        "sampled": any(row["runs"] >= SAMPLE for row in rows),
    }
