"""Each benchmark, once and tiny, so that none drifts from the code. No figure is judged here."""

import json
import subprocess
import sys
from contextlib import nullcontext
from importlib import import_module

import pytest

from salesagent.local.process import CODE_ROOT

HELD_OUT = CODE_ROOT / "benchmarks" / "held_out"
# What makes each small, its arguments, and words that end its report.
IN_THIS_PROCESS = {
    "answers": ({}, [HELD_OUT / "questions" / "coffee.yaml"], "wrong"),
    "catalogue": ({"SIZES": (5, 200), "CHATS": 1}, [], "ms"),
    "check": ({"AT_ONCE": 4}, [HELD_OUT / "drafts" / "coffee.yaml"], "false"),
    "complaints": ({}, [], "false alarms"),
    "importing": ({}, [20], "XLSX"),
    "memory_cost": ({"TURNS": 12}, [], "turn"),
    "memory_speed": ({"MESSAGES": 120, "FACTS": 3, "QUOTES": 3, "QUERIES": 3}, [], "p95"),
    "offers": ({"SIZES": (5, 20), "CHATS": 1}, [], "mean"),
    "reading": ({}, [], "burst"),
    "search": ({"MESSAGES": 60, "QUERIES": 3}, [200], "p95"),
    "slots": ({"CALENDARS": 2, "APPOINTMENTS": 50, "RUNS": 2}, [], "p95"),
}


def test_none_is_left_out():
    found = {path.stem for path in (CODE_ROOT / "benchmarks").glob("*.py")}
    assert found == {
        *IN_THIS_PROCESS,
        "ingestion",
        "desk",
        "desk_history",
        "train_signals",
    }  # which the classifier's test covers


@pytest.mark.parametrize("name", IN_THIS_PROCESS)
def test_it_runs_to_its_report(name, transactional_db, model, monkeypatch, capsys):
    sizes, arguments, words = IN_THIS_PROCESS[name]
    module = import_module(f"benchmarks.{name}")
    servers = {
        "own_database": nullcontext,
        "embedded_servers": lambda **_: nullcontext(),
        "freeze_heap": list,
        "migrate": list,
    }
    for key, value in ({key: servers[key] for key in servers if hasattr(module, key)} | sizes).items():
        monkeypatch.setattr(module, key, value)
    monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
    module.main()
    assert words in capsys.readouterr().out


def run(module, *arguments, **options):
    """It exits with 1 for a target that is missed too, so its report says whether it worked."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(command, cwd=CODE_ROOT, capture_output=True, text=True, timeout=1200, **options)


def test_the_desks_pages_are_all_fetched(process_environment):
    done = run("benchmarks.desk", "--leads=300", "--requests=2", env=process_environment)
    assert "Report speed, 365 days" in done.stdout, done.stderr


def test_files_of_two_sizes_are_read(process_environment):
    done = run("benchmarks.ingestion", 1, env=process_environment)
    assert done.returncode == 0 and "csv" in done.stdout.lower(), done.stderr


@pytest.mark.faults
def test_every_measure_of_the_whole_stack_finishes(tmp_path):
    done = run("benchmarks.stack", "--scale=0.01", "--soak-seconds=20", "--json", report := tmp_path / "bench.json")
    figures = json.loads(report.read_text())["figures"]
    assert figures and [figure for figure in figures if figure["target"] == "to finish"] == [], done.stderr
