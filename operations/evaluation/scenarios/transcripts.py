"""Tries at tasks as files, their figures, and two runs' chats paired for blind grading."""

import json
import random
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from operations.evaluation.datasets import BadData
from operations.evaluation.scenarios.schema import file_name
from operations.evaluation.scenarios.tasks import COMMON_CHECKS, Try

_END = ("stage", "outcome", "offer", "handled_by", "reason", "opted_out", "profile", "order")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadData(f"The folder {folder} cannot be made: {error.strerror}.") from None


def save(tried: Try, folder: Path) -> None:
    stem = f"{file_name(tried['name'])}.{tried['try']}"
    data = json.dumps(tried, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
    (folder / f"{stem}.json").write_text(data, encoding="utf-8")
    (folder / f"{stem}.txt").write_text(transcript(tried) + "\n", encoding="utf-8")


def without_prompts(tried: Try) -> Try:
    def slim(turn: dict[str, Any]) -> dict[str, Any]:
        calls = [{key: call[key] for key in ("purpose", "milliseconds", "error")} for call in turn["calls"]]
        return {key: value for key, value in turn.items() if key != "node_trace"} | {"calls": calls}

    return tried | {"turns": [slim(turn) for turn in tried["turns"]]}


def figures(tries: list[Try]) -> dict[str, Any]:
    """A task counts once it has failed, or once all its tries were played."""
    by_task = defaultdict(list)
    for tried in tries:
        by_task[tried["name"]].append(tried)
    verdicts = {name: {tried["verdict"] for tried in group} for name, group in by_task.items()}
    counted = [name for name, seen in verdicts.items() if "failed" in seen or "unplayed" not in seen]
    passed = sum(verdicts[name] == {"passed"} for name in counted)
    failed_checks = ({fault["check"] for tried in by_task[name] for fault in tried["faults"]} for name in counted)
    turns = [turn for tried in tries for turn in tried["turns"]]
    return {
        "tasks": len(counted),
        "passed": passed,
        "pass_rate": round(passed / len(counted), 4) if counted else None,
        "passed_common_checks": sum(checks.isdisjoint(COMMON_CHECKS) for checks in failed_checks),
        "unplayed": [name for name in by_task if name not in counted],
        "tries": dict(Counter(tried["verdict"] for tried in tries)),
        "modes": dict(Counter(turn["mode"] or "none" for turn in turns)),
        "calls": dict(Counter(call["purpose"] for turn in turns for call in turn["calls"])),
        "blocked_drafts": sum(len(turn["blocked_drafts"]) for turn in turns),
        "fallback_reasons": dict(Counter(turn["fallback_reason"] for turn in turns if turn["fallback_reason"])),
        "played": tries,
    }


def describe(result: dict[str, Any], *, transcripts: bool) -> list[str]:
    lines = []
    for tried in result["played"]:
        if transcripts:
            lines += [transcript(tried), ""]
        elif tried["verdict"] != "passed":
            lines += [_title(tried), *_faults(tried), ""]
    share = f" ({result['pass_rate']:.0%})" if result["tasks"] else ""
    lines.append(f"{result['passed']} of {result['tasks']} tasks pass every time{share}.")
    lines.append(f"{result['passed_common_checks']} pass the checks that also apply to the baseline.")
    for key, title in (("tries", "Tries"), ("modes", "Turns"), ("calls", "Calls"), ("fallback_reasons", "Fallbacks")):
        if result[key]:
            lines.append(f"{title}: " + ", ".join(f"{name} {count}" for name, count in result[key].items()))
    lines.append(f"Blocked drafts: {result['blocked_drafts']}")
    if result["unplayed"]:
        lines.append(f"Not counted, as no model could play the lead: {', '.join(result['unplayed'])}")
    return lines


def transcript(tried: Try) -> str:
    lines = [_title(tried), *_persona(tried)]
    for turn in tried["turns"]:
        calls = " ".join(call["purpose"] + f"({call['error']})" * bool(call["error"]) for call in turn["calls"])
        notes = [turn["mode"], turn["stage"], " ".join(turn["signals"]), calls, turn["fallback_reason"]]
        lines += [*_spoken(turn), f"       [{' | '.join(filter(None, notes))}]"]
        lines += [f"       blocked: {json.dumps(draft, ensure_ascii=False)}" for draft in turn["blocked_drafts"]]
    if tried["turns"]:
        end = tried["turns"][-1]
        lines.append("End: " + ", ".join(f"{key} {end[key]}" for key in _END if end[key]))
    return "\n".join(lines + _faults(tried))


def write_pairs(runs: tuple[Path, Path], folder: Path, key: Path) -> int:
    """A file for each try that both runs played. Only `key` tells which run wrote which chat."""
    if key.resolve().is_relative_to(folder.resolve()):
        raise BadData("Keep the key outside the folder that the grader reads.")
    first, second = map(_played, runs)
    if not (shared := sorted(first.keys() & second.keys())):
        raise BadData(f"{runs[0]} and {runs[1]} have no task in common. Write them with `evaluate scenarios --out`.")
    if key.exists() or (folder.is_dir() and any(folder.iterdir())):
        raise BadData(f"{key} exists or {folder} is not empty. A new shuffle would not match grades already given.")
    make_folder(folder)
    make_folder(key.parent)
    random.shuffle(shared)
    swaps = [number % 2 for number in range(len(shared))]  # each run comes first as often, since graders favour a side
    random.shuffle(swaps)
    answers = {}
    for number, (which, swap) in enumerate(zip(shared, swaps, strict=True), 1):
        sides = dict(zip("BA" if swap else "AB", zip(runs, (first[which], second[which]), strict=True), strict=True))
        lines = [f"Business: {first[which]['business']}", *_persona(first[which])]
        for label in "AB":
            lines += ["", f"== Chat {label}", *(line for turn in sides[label][1]["turns"] for line in _spoken(turn))]
        name = f"pair-{number:03}.txt"
        (folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        answers[name] = {"task": which[0], "try": which[1]} | {label: str(sides[label][0]) for label in "AB"}
    key.write_text(json.dumps(answers, ensure_ascii=False, indent=1), encoding="utf-8")
    return len(answers)


def _played(folder: Path) -> dict[tuple[str, int], Try]:
    found = {}
    for path in folder.glob("*.*.json"):
        try:
            tried = json.loads(path.read_bytes())
            if tried["verdict"] != "unplayed":
                found[tried["name"], tried["try"]] = tried
        except (OSError, ValueError, KeyError, TypeError):
            raise BadData(f"{path} is not a transcript of a task.") from None
    return found


def _title(tried: Try) -> str:
    return f"== {tried['name']}, try {tried['try']}: {tried['verdict']}"


def _persona(tried: Try) -> list[str]:
    return [f"{key.title()}: {tried[key]}" for key in ("lead", "goal") if tried[key]]


def _spoken(turn: dict[str, Any]) -> list[str]:
    lines = [*(f" lead> {bubble}" for bubble in turn["says"]), f"agent> {turn['reply'] or '(silent)'}"]
    return [line.replace("\n\n", "\n").replace("\n", "\n       ") for line in lines]


def _faults(tried: Try) -> list[str]:
    if tried["lead_failure"]:
        return [f"  The model that plays the lead failed: {tried['lead_failure']}"]
    return [f"  FAIL {fault['check']}: {fault['fault']}" for fault in tried["faults"]]
