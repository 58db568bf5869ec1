#!/usr/bin/env python3
import os
import sys
from importlib.util import find_spec
from pathlib import Path

VENV = Path(__file__).resolve().parent / ".venv"

if __name__ == "__main__":
    python = VENV / "bin" / "python"
    if python.exists() and Path(sys.prefix).resolve() != VENV.resolve():
        os.execv(python, [str(python), *sys.argv])
    if not (find_spec("django") and find_spec("celery")):
        sys.exit("SalesAgent is not set up yet. Run `make install`, or `make run` to start it too.")

    from salesagent.cli import main

    main()
