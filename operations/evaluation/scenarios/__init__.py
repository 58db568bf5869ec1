"""Written conversations, played through the real graph and scored by stage."""

from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Any

from conversations.turn.load import business_spec
from knowledge.models import Passage
from leads.catalogue import published_playbook
from leads.models import Business
from operations.evaluation.datasets import BadData
from operations.evaluation.scenarios.copies import copy_of
from operations.evaluation.scenarios.judging import judge
from operations.evaluation.scenarios.playing import play
from operations.evaluation.scenarios.report import Played, describe, figures
from operations.evaluation.scenarios.saving import scenario_from
from operations.evaluation.scenarios.schema import Scenario, read_scenarios
from operations.evaluation.scenarios.scoring import Scorer

__all__ = ["SHIPPED", "describe", "evaluate", "scenario_from"]

SHIPPED = Path(__file__).parent / "shipped"


def evaluate(path: Path | None = None, language: str | None = None) -> dict[str, Any]:
    """`language` keeps only the scenarios of businesses that sell in it."""
    by_business = defaultdict(list)
    for scenario in read_scenarios(path or SHIPPED):
        by_business[scenario.business].append(scenario)
    played: list[Played] = []
    for name, scenarios in by_business.items():
        with copy_of(name) as business:
            if language in (None, business.language):
                passages = Passage.objects.filter(business=business).values_list("text", flat=True)
                scorer = Scorer(business_spec(business, published_playbook(business)), list(passages))
                played += [_run(scenario, business, scorer) for scenario in scenarios]
    if not played:
        raise BadData(f"No scenario is for a business that sells in {language}.")
    return figures([run for run in played if run["turns"]], [run["name"] for run in played if not run["turns"]])


def _run(scenario: Scenario, business: Business, scorer: Scorer) -> Played:
    for key in (key for step in scenario.turns for key in (*step.profile, *step.unknown)):
        if not scorer.shop.playbook.field(key):
            raise BadData(f"{scenario.name}: the playbook of {business.name} has no profile field {key!r}.")
    exchanges = play(scenario, business)
    turns = [
        {
            "says": seen.step.says,
            "reply": seen.reply,
            "stage": str(seen.stage),
            "mode": seen.mode,
            "checks": [asdict(verdict) for verdict in scorer.score(seen, exchanges[:number])],
        }
        for number, seen in enumerate(exchanges)
    ]
    talk = [(seen.step.says, seen.reply) for seen in exchanges]
    return {"name": scenario.name, "turns": turns, "judge": judge(business, talk) if talk else None}
