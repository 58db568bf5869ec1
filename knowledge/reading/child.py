"""The child process. It reads a line of choices and a file, and writes JSON lines of what it finds."""

import json
import resource
import signal
import sys
from contextlib import suppress
from typing import Any

from knowledge.reading.blocks import Place
from knowledge.reading.formats import read_blocks
from knowledge.reading.passages import passages
from salesagent.sheets import Column
from salesagent.uploads import Refused


def main(suffix: str, language: str, seconds: int, memory_bytes: int) -> None:
    # Left unhandled, the alarm ends the process even inside C code, and even if the parent has died.
    signal.alarm(seconds)
    with suppress(ValueError):  # macOS does not accept this limit
        resource.setrlimit(resource.RLIMIT_AS, (memory_bytes, memory_bytes))
    try:
        choices = json.loads(sys.stdin.buffer.readline())
        for draft in passages(read_blocks(suffix, sys.stdin.buffer.read(), language, choices), _report):
            _say(passage=vars(draft))
    except Refused as refusal:
        _say(refused=refusal.code)
    except MemoryError:
        _say(refused="too_heavy")
    except Exception as error:  # parsers raise anything at all on a damaged file
        _say(refused="damaged", cause=type(error).__name__)


def _report(found: Place | Column) -> None:
    _say(**{"place" if isinstance(found, Place) else "column": vars(found)})
    sys.stdout.flush()


def _say(**message: Any) -> None:
    print(json.dumps(message))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
