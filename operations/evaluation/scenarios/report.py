"""The figures of a run, and how they are printed."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any

from operations.evaluation.scenarios.transcripts import describe as describe_tasks

Played = dict[str, Any]


def figures(played: list[Played], skipped: list[str]) -> dict[str, Any]:
    turns = [turn for scenario in played for turn in scenario["turns"]]
    checks = [check | {"stage": turn["stage"]} for turn in turns for check in turn["checks"]]
    marks = [scenario["judge"] for scenario in played if scenario["judge"]]
    means = {name: round(fmean(mark[name] for mark in marks), 2) for name in (marks[0] if marks else ())}
    return {
        **_tally(checks),
        "expectations": _tally(check for check in checks if check["expected"]),
        "by_stage": _grouped(checks, "stage"),
        "by_check": _grouped(checks, "check"),
        "scenarios": len(played),
        "scenarios_passed": sum(not any(map(_faults, scenario["turns"])) for scenario in played),
        "skipped": skipped,
        "turns": len(turns),
        "model_turns": sum(turn["mode"] == "model" for turn in turns),
        "judge": {"scenarios": len(marks), "marks": means} if marks else None,
        "played": played,
    }


def _tally(checks: Iterable[dict[str, Any]]) -> dict[str, Any]:
    results = [not check["fault"] for check in checks]
    return {"checks": len(results), "passed": sum(results), "pass_rate": round(fmean(results), 4) if results else None}


def _grouped(checks: list[dict[str, Any]], key: str) -> dict[str, Any]:
    groups = defaultdict(list)
    for check in checks:
        groups[check[key]].append(check)
    return {name: _tally(group) for name, group in groups.items()}


def _faults(turn: dict[str, Any]) -> list[str]:
    return [f"{check['check']}: {check['fault']}" for check in turn["checks"] if check["fault"]]


def describe(result: dict[str, Any], *, transcripts: bool = False) -> str:
    """What failed, or else every turn, and then the figures."""
    parts = [_scenarios(result, transcripts)] if result["played"] or result["skipped"] else []
    if result["tasks"]:
        parts.append("\n".join(describe_tasks(result["tasks"], transcripts=transcripts)))
    return "\n\n".join(parts)


def _scenarios(result: dict[str, Any], transcripts: bool) -> str:
    lines = []
    for scenario in result["played"]:
        if shown := [turn for turn in scenario["turns"] if transcripts or _faults(turn)]:
            lines.append(f"== {scenario['name']}")
            for turn in shown:
                reply = turn["reply"].replace("\n\n", "\n").replace("\n", "\n       ") or "(silent)"
                lines += [f" lead> {turn['says']}", f"agent> {reply}  [{turn['stage']}]"]
                lines += [f"  FAIL {fault}" for fault in _faults(turn)]
            lines.append("")
    lines.append(
        "{scenarios_passed} of {scenarios} scenarios pass. A model worded {model_turns} of {turns} turns.".format(
            **result
        )
    )
    totals = {"all checks": result, "written expectations": result["expectations"]}
    for table in (result["by_stage"], result["by_check"], totals):
        lines += ["", *(_row(name, tally) for name, tally in table.items() if tally["checks"])]
    if judge := result["judge"]:
        marks = ", ".join(f"{name} {mark}" for name, mark in judge["marks"].items())
        lines += ["", f"The model's marks, from 1 to 5, over {judge['scenarios']} scenarios: {marks}"]
    if result["skipped"]:
        lines += ["", f"Skipped, as no model could play the lead: {', '.join(result['skipped'])}"]
    return "\n".join(lines)


def _row(name: str, tally: dict[str, Any]) -> str:
    return f"{name:<22}{tally['passed']:>5} of {tally['checks']:<5}{tally['pass_rate']:>7.1%}"
