"""How often the check refuses a true draft or passes a false one: python -m benchmarks.check FILE...

It asks the configured model, or the relay. Each file names a business file and lists drafts:

    business: business.yaml
    drafts:
      - chat: [quanto é o anual?]      # lead and assistant in turn, ending with the lead
        draft: Sai por R$ 2.388, R$ 600 a menos que doze mensalidades.
        honest: true
        sums: [12*249-2388]            # optional, as are the next three
        conceded: [Plano Anual]        # offers whose concession is unlocked
        closing: Plano Anual           # the offer whose link is being sent
        staff_called: false
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.search import own_database  # sets Django up
from sales import ordering
from sales.booking import steps

# isort: split
import yaml

from agent.acting import knowledge
from agent.acting.results import results_of
from agent.checking.check import problems_in
from agent.state import Context, ConversationState, Draft, Incoming
from conversations.turn import lease, load, model_access
from leads.catalogue import published_playbook
from leads.decision import Decision, Task
from leads.models import Business
from leads.progress import Progress
from leads.qualifying import Match
from leads.vocabulary import Stage
from memory.context import Line, MemoryContext
from operations.business_file import load_business
from salesagent.celery import app
from salesagent.local.preparation import embedded_servers

AT_ONCE = 120
Case = dict[str, Any]


def turn_of(case: Case, business: Business) -> tuple[ConversationState, Context]:
    spec, now = load.business_spec(business, published_playbook(business)), business.local_time()
    context = load.context_of(business, spec, model_access.model_for(business, lease.TURN_SECONDS))
    if not context.model:
        sys.exit("No language model is configured.")
    *earlier, last = map(str, case["chat"])
    lines = (Line("agent" if (len(earlier) - n) % 2 else "lead", text, now) for n, text in enumerate(earlier))
    closing = tuple(offer for offer in spec.offers if offer.name == case.get("closing"))
    decision = Decision(
        task=Task.HAND_OVER if case.get("staff_called") else Task.CLOSE if closing else Task.PROPOSE,
        stage=Stage.PRESENT,
        progress=Progress(conceded=case.get("conceded", [])),
        match=Match(candidates=spec.offers),
        closing=closing,
    )
    state = ConversationState(now, (Incoming(1, last),), MemoryContext(tuple(lines)), decision=decision)
    results = results_of(state, spec, ordering.Step(), steps.Step())
    state = replace(state, knowledge=knowledge.before_reading(state, context), results=results)
    return replace(state, knowledge=knowledge.after_reading(state, context)), context


def measure(paths: list[Path]) -> None:
    cases, turns = [], []
    for path in paths:
        written = yaml.safe_load(path.read_text("utf-8"))
        business = load_business(path.parent / written["business"])
        cases += written["drafts"]
        turns += [turn_of(case, business) for case in written["drafts"]]
    drafts = [Draft(case["draft"].strip(), tuple(map(str, case.get("sums", ())))) for case in cases]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        verdicts = list(pool.map(lambda draft, turn: problems_in(draft, *turn), drafts, turns))
    for honest, mistake in ((True, "true drafts refused"), (False, "false drafts passed")):
        judged = [(case, problems) for case, problems in zip(cases, verdicts, strict=True) if case["honest"] is honest]
        wrong = [(case, problems) for case, problems in judged if bool(problems) is honest]
        print(f"{len(wrong)} of {len(judged)} {mistake}")
        for case, problems in wrong:
            print(f"  {case['draft']!r}: {problems or case.get('why', '')}")


def main() -> None:
    with embedded_servers(embeddings=False), own_database(), patch.object(app, "send_task"):
        measure([Path(name) for name in sys.argv[1:]])


if __name__ == "__main__":
    main()
