"""Conversations played through the real pipeline: scenarios, scored turn by turn, and tasks, judged by their end."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from conversations.turn.load import business_spec
from knowledge.models import Passage
from leads.catalogue import playbook_of, published_playbook
from leads.models import Business
from operations.evaluation.datasets import BadData
from operations.evaluation.scenarios import tasks, transcripts
from operations.evaluation.scenarios.copies import copies_of
from operations.evaluation.scenarios.judging import judge
from operations.evaluation.scenarios.playing import Exchange, LeadFailed, agent_for, play, talk_of
from operations.evaluation.scenarios.report import Played, describe, figures
from operations.evaluation.scenarios.sandbox import side_by_side
from operations.evaluation.scenarios.saving import scenario_from
from operations.evaluation.scenarios.schema import Scenario, read_scenarios
from operations.evaluation.scenarios.scoring import Scorer
from salesagent.providers.chat import is_configured
from salesagent.text import fold

__all__ = ["SHIPPED", "describe", "evaluate", "scenario_from"]

SHIPPED = Path(__file__).parent / "shipped"


def evaluate(
    path: Path | None = None,
    language: str | None = None,
    *,
    only: list[str] | None = None,
    tries: int = 1,
    parallel: int = 1,
    baseline: bool = False,
    out: Path | None = None,
) -> dict[str, Any]:
    """`language` keeps only the scenarios of businesses that sell in it, and `only` those with such words in a name."""
    scenarios = _chosen(read_scenarios(path or SHIPPED), only, baseline)
    if (out or tries > 1) and not any(scenario.expect for scenario in scenarios):
        raise BadData("--tries and --out are for tasks. A task is a scenario with `expect`.")
    if out:
        transcripts.make_folder(out)
    with copies_of(scenario.business for scenario in scenarios) as copies:
        jobs: list[Callable[[], dict[str, Any]]] = []
        for scenario in scenarios:
            business = copies[scenario.business]
            if language not in (None, business.language):
                continue
            _check(scenario, business, baseline)
            if scenario.expect:
                jobs += [partial(_try, scenario, business, number + 1, baseline, out) for number in range(tries)]
            else:
                jobs.append(partial(_score, scenario, business))
        if not jobs:
            raise BadData(f"No scenario is for a business that sells in {language}.")
        runs = side_by_side(jobs, parallel)
    tried, played = [run for run in runs if "try" in run], [run for run in runs if "try" not in run]
    result = figures([run for run in played if run["turns"]], [run["name"] for run in played if not run["turns"]])
    return result | {"tasks": transcripts.figures(tried) if tried else None}


def _chosen(scenarios: list[Scenario], only: list[str] | None, baseline: bool) -> list[Scenario]:
    if only and not (scenarios := [s for s in scenarios if any(fold(words) in fold(s.name) for words in only)]):
        raise BadData(f"No scenario has {' or '.join(map(repr, only))} in its name.")
    if baseline and not (scenarios := [scenario for scenario in scenarios if scenario.expect]):
        raise BadData("The baseline plays tasks. A task is a scenario with `expect`.")
    return scenarios


def _check(scenario: Scenario, business: Business, baseline: bool) -> None:
    if baseline and not is_configured(business.llm_api_key):
        raise BadData("The baseline needs a model. Set LLM_API_KEY or LLM_BASE_URL.")
    playbook = playbook_of(business)
    for part in filter(None, [*scenario.turns, scenario.expect]):
        for key in (*part.profile, *part.unknown):
            if not playbook.field(key):
                raise BadData(f"{scenario.name}: the playbook of {business.name} has no profile field {key!r}.")


def _try(task: Scenario, business: Business, number: int, baseline: bool, out: Path | None) -> tasks.Try:
    tried = tasks.attempt(task, business, number, baseline=baseline)
    if out:
        transcripts.save(tried, out)
    return transcripts.without_prompts(tried)


def _score(scenario: Scenario, business: Business) -> Played:
    passages = Passage.objects.filter(business=business).values_list("text", flat=True)
    scorer = Scorer(business_spec(business, published_playbook(business)), list(passages))
    exchanges: list[Exchange] = []
    with suppress(LeadFailed):  # what was played is still scored
        for seen in play(scenario, business, agent_for(business, scenario)):
            exchanges.append(seen)
    turns = [
        {
            "says": seen.step.text,
            "reply": seen.reply,
            "stage": seen.stage,
            "mode": seen.mode,
            "checks": [asdict(verdict) for verdict in scorer.score(seen, exchanges[:number])],
        }
        for number, seen in enumerate(exchanges)
    ]
    return {"name": scenario.name, "turns": turns, "judge": judge(business, talk_of(exchanges)) if turns else None}
