"""Send messages to two workers while everything fails in turn, then check that nothing was lost or doubled.

It runs in a throw-away home, with a database and a broker of its own. The seed fixes the messages and the order of
the faults; what each fault meets is up to the machine. It exits with 1 if it finds a violation.
"""

import argparse
import json
import sys
from collections import Counter

from benchmarks.faults.providers import UnreliableModel
from benchmarks.stack.installation import installation

SHORT = {
    "leads": 30,
    "buyers": 18,
    "bookers": 12,
    "readers": 15,
    "messages_each": 5,
    "seconds": 48,
    "rounds": 1,
    "lease_seconds": 12,
}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.faults", description=__doc__)
    parser.add_argument(
        "--short", action="store_true", help="150 messages, 18 buyers, 12 bookers, each fault once, and a short lease"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--leads", type=int, default=200)
    parser.add_argument("--buyers", type=int, default=90, help="who order from a second business, and pay")
    parser.add_argument("--bookers", type=int, default=60, help="who want the same few times at a third business")
    parser.add_argument("--readers", type=int, default=100, help="who get a campaign, and a follow-up or a reminder")
    parser.add_argument("--messages-each", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=300, help="over which messages and faults are spread")
    parser.add_argument("--rounds", type=int, default=2, help="how many times each fault happens")
    parser.add_argument("--lease-seconds", type=float, default=0, help="default: the product's own")
    parser.add_argument("--break-lease", action="store_true", help="to see the checker fail")
    parser.add_argument("--log", metavar="FILE", help="keep the processes' log")
    parser.add_argument("--json", action="store_true")
    if parser.parse_args().short:
        parser.set_defaults(**SHORT)
    return parser.parse_args()


def show(report: dict) -> None:
    for name, value in report.items():
        if name != "violations":
            print(f"{name}: {json.dumps(value)}")
    for kind, phone, proof in report["violations"][:20]:
        print(f"{kind.upper()} {phone} {proof[:200]}")
    print("Violations:", dict(Counter(kind for kind, *_ in report["violations"])) or "none")


def main() -> int:
    options, model = parse(), UnreliableModel()
    with installation(model) as (home, servers):
        from benchmarks.faults.run import run

        report = run(options, home, servers, model)
    if options.json:
        print(json.dumps(report))
    else:
        show(report)
    return int(bool(report["violations"]))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
