"""What the stack's processes use, from Linux's /proc."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from salesagent.local.home import Home
from salesagent.local.process import Process

PARTS = ("web", "turns", "upkeep", "postgres", "valkey", "embeddings")


def _stat(pid: int) -> list[str]:
    """The fields after the command's name, so that the parent's id is the second."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _members(home: Home, supervisor: int | None) -> Iterator[tuple[str, int]]:
    """Each process of the installation, with the part that it belongs to."""
    parts = [Process(home, name) for name in PARTS]
    roots = {int(part.pid_file.read_text()): part.name for part in parts if part.is_running()} | {supervisor: "up"}
    parents = {}
    for pid in (int(path.name) for path in Path("/proc").glob("[0-9]*")):
        with suppress(OSError):  # it has ended
            parents[pid] = int(_stat(pid)[1])
    for pid in parents:
        ancestor = pid
        while ancestor in parents and ancestor not in roots:
            ancestor = parents[ancestor]
        if ancestor in roots:
            yield roots[ancestor], pid


def megabytes(home: Home, supervisor: int | None) -> Counter[str]:
    """Proportional set size, in which a page that processes share counts once."""
    sizes: Counter[str] = Counter()
    for part, pid in _members(home, supervisor):
        with suppress(OSError, IndexError):
            sizes[part] += round(int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024)
    return sizes


def cpu_milliseconds(home: Home, supervisor: int | None) -> Counter[str]:
    used = Counter({"benchmark": round(sum(os.times()[:2]) * 1000)})
    for part, pid in _members(home, supervisor):
        with suppress(OSError):
            used[part] += sum(map(int, _stat(pid)[11:15])) * 1000 // os.sysconf("SC_CLK_TCK")
    return used
