"""Reading a file where it can harm nothing: in a child process, with limits on time and memory."""

import json
import logging
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from knowledge.reading.blocks import Place
from knowledge.reading.formats import read_blocks, suffix_of
from knowledge.reading.passages import Draft, passages
from salesagent.sheets import Column
from salesagent.uploads import Refused

log = logging.getLogger(__name__)

MAX_SECONDS = 300
MAX_MEMORY_BYTES = 2**30
MAX_PASSAGES = 100_000
# Plain text this short is read in a few milliseconds whatever it holds; starting a process takes a hundred times that.
SHORT_TEXT_BYTES = 32_000

Note = Callable[[Place | Column], None]
Choices = Mapping[str, str] | None


def read_passages(
    name: str, content: bytes, language: str = "pt-BR", note: Note = lambda found: None, choices: Choices = None
) -> Iterator[Draft]:
    """The file's passages, as they are read. Raises Refused, possibly after some passages."""
    suffix = suffix_of(name)
    if suffix == ".txt" and len(content) <= SHORT_TEXT_BYTES:
        drafts = passages(read_blocks(suffix, content, language, choices), note)
    else:
        drafts = _from_child(suffix, content, language, note, choices)
    count = 0
    for count, draft in enumerate(drafts, 1):
        if count > MAX_PASSAGES:
            raise Refused("too_long")
        yield draft
    if not count:
        raise Refused("empty")


def _from_child(suffix: str, content: bytes, language: str, note: Note, choices: Choices) -> Iterator[Draft]:
    limits = [str(MAX_SECONDS), str(MAX_MEMORY_BYTES)]
    command = [sys.executable, "-P", "-m", "knowledge.reading.child", suffix, language, *limits]
    # Celery takes the working directory off the path once it has started, so the project's own is named.
    path = [str(Path(__file__).resolve().parents[2]), *filter(None, sys.path)]
    # The child is given none of our secrets. NumPy, which openpyxl imports, would reserve memory for every core.
    env = {"PYTHONPATH": os.pathsep.join(path), "OPENBLAS_NUM_THREADS": "1"}
    env |= {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "PYTHONHOME", "TMPDIR") if name in os.environ}
    with tempfile.TemporaryFile() as source:
        source.write(json.dumps(dict(choices or {})).encode() + b"\n")
        source.write(content)
        source.seek(0)
        child = subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env)
    with child:
        try:
            for line in child.stdout or ():
                if not line.endswith(b"\n"):  # it died in mid-line
                    break
                match json.loads(line):
                    case {"passage": fields}:
                        yield Draft.from_json(fields)
                    case {"place": fields}:
                        note(Place(**fields))
                    case {"column": fields}:
                        note(Column(**fields))
                    case {"refused": code, **detail}:
                        log.info("A %s file was refused: %s %s", suffix, code, detail)
                        raise Refused(code)
            status = child.wait()
        finally:
            child.kill()
    if status == -signal.SIGALRM:
        raise Refused("too_slow")
    if status in (-signal.SIGKILL, -signal.SIGABRT):  # how the kernel and native code react to a lack of memory
        raise Refused("too_heavy")
    if status == -signal.SIGSEGV:
        raise Refused("damaged")
    if status:
        raise ChildProcessError(f"The reader of a {suffix} file ended with status {status}.")
