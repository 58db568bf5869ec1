"""Webhook bodies composed to the providers' documented shapes. None is captured traffic, and everyone is invented."""

import json
from pathlib import Path

PATHS = {f"{path.parent.name}/{path.name[:2]}": path for path in sorted(Path(__file__).parent.glob("*/*.json"))}


def sample(name):
    """A body by its folder and number, such as "evolution/01"."""
    return json.loads(PATHS[name].read_bytes())
