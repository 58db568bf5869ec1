"""Measure the product as `up` runs it, beside a bare stack, with stand-ins for the model, embeddings and WhatsApp.

It runs in a throw-away home, with a database and a broker of its own, on Linux. The whole takes about a quarter of an
hour, and needs an otherwise idle machine. It exits with 1 if a target is missed.
"""

import argparse
import json
import os
import sys
import time
import traceback
from pathlib import Path
from pkgutil import resolve_name

from benchmarks.stack.installation import installation
from benchmarks.stack.providers import Model, WhatsApp
from salesagent.local.process import say

MEASURES = {
    "webhooks": "webhooks:measure",
    "turns": "turns:measure",
    "reply": "turns:measure_reply",
    "crowd": "crowd:measure",
    "flood": "crowd:measure_flood",
    "hangs": "neighbours:measure_hangs",
    "campaign": "neighbours:measure_campaign",
    "history": "history:measure",
    "local-memory": "turns:measure_local_memory",
}
VERDICTS = {True: "met", False: "MISSED", None: "not judged"}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.stack", description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)}; default: all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size; the targets are for 1")
    parser.add_argument(
        "--soak-seconds",
        type=float,
        default=360,
        help="when the 10,000 turns are cut short; with local embeddings, at a fifth of it. Default: 360",
    )
    parser.add_argument("--json", type=Path, default=Path("bench.json"), metavar="FILE", help="default: bench.json")
    parser.add_argument("--log", type=Path, metavar="FILE", help="keep the processes' log")
    options = parser.parse_args()
    if unknown := set(options.measures) - MEASURES.keys():
        parser.error(f"no such measure: {', '.join(unknown)}")
    return options


def main() -> int:
    options, model, figures = parse(), Model(), []
    with installation(model) as (home, _), WhatsApp() as whatsapp:
        from benchmarks.stack.bench import Bench, Figure

        bench = Bench(home, model, whatsapp, options.scale, options.soak_seconds)

        def report(figure: Figure) -> None:
            print(
                f"{figure.name}: {figure.value}" + f" [{figure.target}: {VERDICTS[figure.met]}]" * bool(figure.target)
            )
            print(
                "".join(f"    {key}: {json.dumps(value)}\n" for key, value in figure.data.items()), end="", flush=True
            )
            figures.append(vars(figure))
            content = {"cores": len(os.sched_getaffinity(0)), "scale": options.scale, "figures": figures}
            options.json.write_text(json.dumps(content, indent=1))

        for name in options.measures or MEASURES:
            started = time.monotonic()
            try:
                for figure in resolve_name(f"benchmarks.stack.{MEASURES[name]}")(bench):
                    report(figure)
            except Exception as error:  # one measure's failure must not cost the others
                traceback.print_exc()
                report(Figure(name, str(error), "to finish", met=False))
            say(f"({name} took {time.monotonic() - started:.0f} s)")
            if options.log and bench.log.exists():
                options.log.write_bytes(bench.log.read_bytes())
    return int(any(figure["met"] is False for figure in figures))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
