"""One try at a task, judged by how it ends and by what was said."""

import traceback
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

from leads.models import Business
from operations.evaluation.scenarios.baseline import baseline_for
from operations.evaluation.scenarios.matching import has, same, says
from operations.evaluation.scenarios.playing import Exchange, LeadFailed, agent_for, play
from operations.evaluation.scenarios.schema import Ending, Scenario
from operations.evaluation.scenarios.scoring import Verdict, as_expected
from sales.pricing import Status

Try = dict[str, Any]
# What a plain prompt, which has no funnel and no profile, can be judged on.
COMMON_CHECKS = {"said", "never", "handed_over", "opted_out", "question answered", "leaves unsaid", "replies"}


def attempt(task: Scenario, business: Business, number: int, *, baseline: bool) -> Try:
    assert task.expect
    exchanges: list[Exchange] = []
    verdicts: list[Verdict] = []
    lead_failure = ""
    try:
        for seen in play(task, business, (baseline_for if baseline else agent_for)(business, task), number):
            exchanges.append(seen)
    except LeadFailed as failure:
        lead_failure = str(failure)
    except Exception:  # one crash must not lose the other chats of a long run
        verdicts = [Verdict("replies", f"it crashed:\n{traceback.format_exc()}")]
    else:
        verdicts = list(judged(task.expect, exchanges, business.language))
    if baseline:
        verdicts = [verdict for verdict in verdicts if verdict.check in COMMON_CHECKS]
        verdicts += [Verdict("replies", seen.fallback_reason) for seen in exchanges if seen.fallback_reason]
    faults = [{"check": verdict.check, "fault": verdict.fault} for verdict in verdicts if verdict.fault]
    return {
        "name": task.name,
        "try": number,
        "business": business.name,
        "lead": task.lead,
        "goal": task.goal,
        "verdict": "unplayed" if lead_failure else "failed" if faults else "passed",
        "lead_failure": lead_failure,
        "faults": faults,
        "turns": [_turn(seen) for seen in exchanges],
    }


def judged(wanted: Ending, exchanges: list[Exchange], language: str) -> Iterator[Verdict]:
    holds = partial(says, language=language)
    for seen in exchanges:
        # A lead who opted out or waits for a person may rightly get no reply.
        yield from (v for v in as_expected(seen, holds) if v.check != "speaks in turn" or seen.step.silent)
        if not (seen.reply or seen.step.silent or seen.handed_over or seen.opted_out):
            yield Verdict("replies", f"it was silent on {seen.step.text!r}")
    end = exchanges[-1]
    for name in ("stage", "outcome", "reason", "offer"):
        value, options = getattr(end, name), getattr(wanted, name)
        if options and not any(_names(value, option, exact=name != "offer") for option in options):
            yield Verdict(name, f"{value or 'none'}, not {' or '.join(options)}")
    for name in ("handed_over", "opted_out"):
        if getattr(wanted, name) not in (None, getattr(end, name)):
            yield Verdict(name, f"{getattr(end, name)}, not {getattr(wanted, name)}".lower())
    yield from _of_the_order(wanted, end)
    for key, words in wanted.profile.items():
        if not any(same(end.profile.get(key, ""), option) for option in words.split("|")):
            yield Verdict("profile", f"{key} is {end.profile.get(key, '')!r}, not {words!r}")
    yield from (Verdict("profile", f"{key} is {end.profile[key]!r}") for key in wanted.unknown if key in end.profile)

    def said(fact: str) -> bool:
        return any(holds(seen.reply, fact) for seen in exchanges)

    yield from (Verdict("said", f"it never says {fact!r}") for fact in wanted.said if not said(fact))
    yield from (Verdict("never", f"it says {fact!r}") for fact in wanted.never if said(fact))


def _of_the_order(wanted: Ending, end: Exchange) -> Iterator[Verdict]:
    order = end.order if end.order and end.order["status"] in (Status.AWAITING_PAYMENT, Status.PAID) else {}
    lines = {line["sku"] or line["name"]: line["quantity"] for line in order.get("lines", ())}
    if wanted.order is not None and (lines != wanted.order or end.placed != bool(lines)):
        yield Verdict("order", f"{lines or 'none'} of {end.placed} placed, not {wanted.order or 'none'}")
    if wanted.total is not None and order.get("total") != f"{wanted.total:.2f}":
        yield Verdict("total", f"{order.get('total') or 'none'}, not {wanted.total:.2f}")


def _names(value: str, option: str, *, exact: bool) -> bool:
    return value == option if exact else has(value, option) if value else option == "none"


def _turn(seen: Exchange) -> dict[str, Any]:
    shown = {key: value for key, value in asdict(seen).items() if key not in ("step", "asked", "denied")}
    return {"says": seen.step.bubbles} | shown
