"""python -m benchmarks.relay serve|next|answer|release|status FOLDER"""

import argparse
import re
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from benchmarks.relay import folder as files
from benchmarks.relay import worker
from benchmarks.relay.server import Relay


def worker_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,40}", text):
        raise argparse.ArgumentTypeError("use letters, digits and hyphens")
    return text


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.relay")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in {
        "serve": "Listen on loopback, and write each request to the folder.",
        "next": "Wait for pending requests, claim them and print them.",
        "answer": "Read lines of `ID JSON` from standard input. Empty, null and false fields may be left out.",
        "release": "Give back a worker's unanswered requests, and forget what it was shown.",
        "status": "Count the pending requests.",
    }.items():
        commands.add_parser(name, help=summary, description=summary).add_argument("folder", type=Path)
    commands.choices["serve"].add_argument("--port", type=int, default=8099)
    commands.choices["release"].add_argument("worker", type=worker_name)
    add = commands.choices["next"].add_argument
    add("worker", type=worker_name, help="A name that no other reader has used in this folder.")
    add("--only", type=lambda names: names.split(","), default=[], metavar="NAMES", help="Schema names, as read,reply.")
    add("--match", default="", metavar="TEXT", help="Only requests that hold this text, such as a business's name.")
    add("--wait", type=float, default=240, metavar="SECONDS", help="How long to wait for a request.")
    add("--gather", type=float, default=4, metavar="SECONDS", help="Print once none has come for so long.")
    given = parser.parse_args()
    if given.command != "serve" and not given.folder.is_dir():
        parser.error(f"{given.folder} is not a folder. Start the relay with `serve` first.")
    return given


def serve(folder: Path, port: int) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        relay = Relay(folder, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"The relay cannot start: {error}")
    print(f"LLM_BASE_URL={relay.base_url}", flush=True)
    with relay, suppress(KeyboardInterrupt):
        relay.serve_forever()


def main() -> None:
    given = arguments()
    match given.command:
        case "serve":
            serve(given.folder, given.port)
        case "next":
            print(worker.take(given.folder, given.worker, given.only, given.match, given.wait, given.gather))
        case "answer":
            stored, faults = worker.answer(given.folder, sys.stdin)
            print(f"Stored {stored}." + " Send these again:" * bool(faults), *faults, sep="\n")
            sys.exit(bool(faults))
        case "release":
            print(f"Gave back {worker.release(given.folder, given.worker)}.")
        case "status":
            names = Counter(files.read(given.folder, key)["name"] for key in files.pending(given.folder))
            print(f"Answered: {len(list(given.folder.glob('*.answer')))}. Pending: {dict(names) or 'none'}.")


if __name__ == "__main__":
    main()
