"""A real conversation as a scenario. It expects what happened, so edit the turns in which the agent was wrong."""

from collections import defaultdict
from typing import Any

import yaml

from conversations.models import Message
from leads.models import Lead
from leads.vocabulary import HandledBy, Signal, Stage
from operations.evaluation.scenarios.schema import MOST_TURNS
from salesagent.masking import mask


def scenario_from(lead: Lead) -> str:
    """YAML for the lead's text messages up to where a seller took over, with card numbers and CPFs masked."""
    said = defaultdict(list)
    for message in (
        lead.messages.filter(author=Message.Author.LEAD, deleted_at=None).exclude(text="").order_by("at", "pk")
    ):
        said[message.turn_id].append(message.text)
    turns = list(lead.turns.filter(dropped=False).defer("calls").order_by("at", "pk")[:MOST_TURNS])
    by_staff = set(lead.profile_values.filter(by_staff=True).values_list("key", flat=True))
    profiles = [*(turn.before.get("profile", {}) for turn in turns), lead.profile]
    steps: list[dict[str, Any]] = []
    for number, turn in enumerate(turns):
        if turn.before.get("handled_by") == HandledBy.HUMAN:
            break
        if not said[turn.pk]:
            continue
        before, after = profiles[number : number + 2]
        objections = [Signal(signal).objection for signal in turn.signals if turn.stage == Stage.OBJECTION]
        step = {
            "says": mask("\n".join(said[turn.pk])),
            "days_later": (turn.at - turns[number - 1].at).days if number else 0,
            "stage": str(turn.stage),
            "profile": {key: mask(v) for key, v in after.items() if before.get(key) != v and key not in by_staff},
            "objection": next((str(kind) for kind in objections if kind), ""),
            "silent": not turn.reply,
        }
        steps.append({key: value for key, value in step.items() if value})
    scenario = {"name": f"Lead {lead.pk}", "business": lead.business.slug, "turns": steps}
    return yaml.safe_dump(scenario, allow_unicode=True, sort_keys=False, width=120)
