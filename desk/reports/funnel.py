"""How far the period's new leads got, where they came from, and the period's results."""

from typing import Any

from django.utils.translation import gettext as _

from desk.reports.period import NEWCOMERS, SALES, SAMPLE, Period, Row, happened
from leads import labels
from leads.vocabulary import Outcome, Stage
from salesagent.text import fold

SHOWN = 30
_STEPS = [Stage.QUALIFY, Stage.UNDERSTAND, Stage.PRESENT, Stage.CLOSE]
_SUMMED = [*_STEPS, Outcome.WON, "revenue", "booked", "attended", "missed", "booked_and_won"]
# An objection is a detour from `present`, not a step that a sale must pass.
_DEPTH = "CASE {} WHEN 'qualify' THEN 0 WHEN 'understand' THEN 1 WHEN 'close' THEN 3 ELSE 2 END"


def _progress(period: Period, **keys: str) -> list[Row]:
    """How many newcomers reached each step, then or since, for each combination of the SQL expressions in `keys`.

    A lead who jumped a step, or was won early, counts as having passed it.
    """
    names = "".join(f"{name}, " for name in keys)
    expressions = "".join(f"{expression} AS {name}, " for name, expression in keys.items())
    return period.rows(f"""
        SELECT {names} count(*) AS qualify, count(*) FILTER (WHERE depth >= 1) AS understand,
            count(*) FILTER (WHERE depth >= 2) AS present, count(*) FILTER (WHERE depth >= 3) AS close,
            count(*) FILTER (WHERE depth = 4) AS won
        FROM (
            SELECT {expressions} greatest({_DEPTH.format("stage")}, moves.depth, sales.depth) AS depth
            FROM {NEWCOMERS} lead
            LEFT JOIN (
                SELECT lead_id, max({_DEPTH.format("target")}) AS depth FROM leads_stagechange
                WHERE business_id = %(business)s AND at >= %(start)s GROUP BY lead_id
            ) moves ON moves.lead_id = lead.id
            LEFT JOIN (
                SELECT lead_id, 4 AS depth FROM leads_cycle
                WHERE business_id = %(business)s AND at >= %(start)s AND outcome = 'won' GROUP BY lead_id
            ) sales ON sales.lead_id = lead.id
        ) leads GROUP BY {names} ()
    """)


def _stays(period: Period) -> dict[str, Row]:
    """Stays that have ended. The rest between two cycles is no stay, and changing a pin does not end one."""
    rows = period.rows(f"""
        SELECT origin, count(stay) AS stays, percentile_cont(0.5) WITHIN GROUP (ORDER BY stay) AS median
        FROM (SELECT id, created_at FROM {NEWCOMERS} lead ORDER BY created_at DESC LIMIT %(sample)s) lead, LATERAL (
            SELECT origin, reason, at - coalesce(
                lag(at) OVER (PARTITION BY cycle ORDER BY at, id), CASE WHEN cycle = 1 THEN lead.created_at END
            ) AS stay
            FROM leads_stagechange WHERE lead_id = lead.id AND (origin <> target OR reason = 'new_cycle')
        ) moves WHERE reason <> 'new_cycle' AND stay IS NOT NULL GROUP BY origin
    """)
    return {row["origin"]: row | {"seconds": row["median"].total_seconds()} for row in rows}


def funnel(period: Period) -> dict[str, Any]:
    [reached] = _progress(period)
    steps: list[Row] = []
    for step in [*_STEPS, Outcome.WON]:
        label, before = (labels.STAGES | labels.OUTCOMES)[step], steps[-1]["leads"] if steps else 0
        steps.append({"key": step, "label": label, "leads": reached[step], "before": before})
    stays = _stays(period)
    results = period.rows(f"""
        SELECT outcome, reason AS why, count(*) AS leads
        FROM {happened("leads_cycle")} results WHERE outcome <> 'won' GROUP BY 1, 2 ORDER BY leads DESC, why
    """)
    losses = [
        row | {"label": labels.END_REASONS.get(row["why"], row["why"] or _("No reason given"))} for row in results
    ]
    return {
        "newcomers": steps[0]["leads"],
        "converted": steps[-1]["leads"],
        "steps": steps,
        "stays": [{"key": s, "label": label, **stays[s]} for s, label in labels.STAGES.items() if s in stays],
        "sampled": steps[0]["leads"] > SAMPLE,
        **period.sold(),
        "losses": losses[:SHOWN],
    }


def _added_up(rows: list[Row], key: str) -> list[Row]:
    """One row for each value of `key`, the most leads first. A source is one however it is spelled."""
    sums: dict[str, Row] = {}
    for row in rows:
        value = fold(row[key].strip()) if key == "origin" else row[key]
        earlier = sums.get(value, {})
        spelling = {key: min(row[key], earlier[key])} if earlier and key == "origin" else {}
        sums[value] = row | spelling | {name: row.get(name, 0) + earlier.get(name, 0) for name in _SUMMED}
    return sorted(
        (row for value, row in sums.items() if value is not None), key=lambda row: (-row["qualify"], row[key])
    )


def sources(period: Period) -> dict[str, Any]:
    known = {"": _("Not known"), "ad": _("WhatsApp ad")}
    ad = "coalesce(nullif(ad ->> 'id', ''), ad ->> 'title')"
    rows = _progress(period, origin="source", ad=ad, title="ad ->> 'title'")
    rows += period.rows(f"""
        SELECT source AS origin, {ad} AS ad, ad ->> 'title' AS title, coalesce(sum(amount), 0) AS revenue
        FROM {SALES} sales GROUP BY 1, 2, 3
    """)
    rows += period.rows(f"""
        SELECT source AS origin, {ad} AS ad, ad ->> 'title' AS title, count(*) AS booked,
            count(*) FILTER (WHERE attended) AS attended, count(*) FILTER (WHERE missed) AS missed,
            count(won.lead_id) AS booked_and_won
        FROM {NEWCOMERS} lead
        JOIN (
            SELECT lead_id, bool_or(status = 'attended') AS attended, bool_or(status = 'missed') AS missed
            FROM sales_appointment WHERE business_id = %(business)s AND status <> 'cancelled' AND NOT is_test
            GROUP BY lead_id
        ) booked ON booked.lead_id = lead.id
        LEFT JOIN (
            SELECT DISTINCT lead_id FROM leads_cycle
            WHERE business_id = %(business)s AND at >= %(start)s AND outcome = 'won'
        ) won ON won.lead_id = lead.id
        GROUP BY 1, 2, 3
    """)
    by_source, by_ad = _added_up(rows, "origin"), _added_up(sorted(rows, key=lambda row: row["title"] or ""), "ad")
    by_source = [row | {"label": known.get(row["origin"], row["origin"])} for row in by_source]
    by_ad = [row | {"label": row["title"] or row["ad"] or known[""]} for row in by_ad]
    return {
        "sources": by_source[:SHOWN],
        "ads": by_ad[:SHOWN],
        "booked_sources": [row for row in by_source if row["booked"]][:SHOWN],
        "booked_ads": [row for row in by_ad if row["booked"]][:SHOWN],
        "cut_to": SHOWN if max(len(by_source), len(by_ad)) > SHOWN else 0,
    }
