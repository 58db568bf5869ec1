"""Taking requests and answering them. Reading is a worker's cost, so it is shown nothing twice."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from benchmarks.relay import folder as files

MOST_CHARACTERS = 27_000  # with the closing lines, under 28,000
_EMPTY = {"null": None, "array": [], "string": "", "boolean": False}


@dataclass
class Memory:
    seen: list[str] = field(default_factory=list)  # the ids of system messages and schemas
    unread: str = ""  # the end of a request that was too long for one call


def take(
    folder: Path, worker: str, names: Sequence[str] = (), match: str = "", wait: float = 0, gather: float = 0
) -> str:
    """Claim as many pending requests as fit in one printout, and return it."""
    path = folder / f"{worker}.worker"
    memory = Memory(**json.loads(path.read_bytes())) if path.exists() else Memory()
    owed = [key for key in files.pending(folder) if _claimant(folder, key) == worker]
    text, more = memory.unread, False
    for key, request in [] if text else _await(folder, names, match, wait, gather):
        block, shown = _block(key, request, memory.seen)
        if more := bool(text) and len(text) + len(block) > MOST_CHARACTERS:
            break
        if _claim(folder, key, worker):
            text += block
            memory.seen += shown
    text, memory.unread = text[:MOST_CHARACTERS], text[MOST_CHARACTERS:]
    files.write(path, json.dumps(asdict(memory)))
    if memory.unread:
        return f"{text}\n[Cut here. Run `next` again for the rest before you answer.]"
    notes = [text or "Nothing is pending.", "More are pending." * more]
    return "\n".join(filter(None, [*notes, f"Taken earlier and unanswered: {' '.join(owed[:60])}" * bool(owed)]))


def release(folder: Path, worker: str) -> int:
    """Give back a worker's unanswered requests, and forget what it was shown."""
    keys = [path.stem for path in folder.glob("*.claim") if not path.with_suffix(".answer").exists()]
    held = [key for key in keys if _claimant(folder, key) == worker]
    for key in held:
        (folder / f"{key}.claim").unlink()
    (folder / f"{worker}.worker").unlink(missing_ok=True)
    return len(held)


def answer(folder: Path, lines: Iterable[str]) -> tuple[int, list[str]]:
    """Store each line `ID JSON`. Returns how many were stored, and what is wrong with the others."""
    stored, faults = 0, []
    for number, line in enumerate(lines, 1):
        if line.strip():
            key, _, text = line.strip().partition(" ")
            try:
                _store(folder, key, text)
                stored += 1
            except ValueError as error:
                faults.append(f"Line {number} ({key[:20]}): {error}")
    return stored, faults


def _store(folder: Path, key: str, text: str) -> None:
    if not (key.isalnum() and len(key) == 8 and (folder / f"{key}.request.json").exists()):
        raise ValueError("no request has this id. A line is the id, a space and the JSON.")
    try:
        value = json.loads(text)
    except ValueError as error:
        raise ValueError(f"not JSON: {error}") from None
    if schema := files.read(folder, key)["schema"]:
        value = _filled(value, schema)
        if fault := best_match(Draft202012Validator(schema).iter_errors(value)):
            raise ValueError(f"{fault.json_path}: {fault.message[:300]}")
    files.write(folder / f"{key}.answer", value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def _filled(value: Any, schema: dict[str, Any]) -> Any:
    """With the fields that were left out set to null, or else to empty or false."""
    for option in schema.get("anyOf", [schema]):
        if isinstance(value, list) and "items" in option:
            return [_filled(item, option["items"]) for item in value]
        if isinstance(value, dict) and (fields := option.get("properties")):
            empty = {name: _EMPTY[kind] for name in fields if (kind := _emptiest(fields[name]))}
            return empty | {name: _filled(given, fields.get(name, {})) for name, given in value.items()}
    return value


def _emptiest(schema: dict[str, Any]) -> str:
    types = [option.get("type") for option in schema.get("anyOf", [schema])]
    kinds = {kind for given in types for kind in (given if isinstance(given, list) else [given])}
    return next((kind for kind in _EMPTY if kind in kinds), "")


def _await(
    folder: Path, names: Sequence[str], match: str, wait: float, gather: float
) -> list[tuple[str, files.Request]]:
    deadline = time.monotonic() + wait
    while not (found := list(_free(folder, names, match))) and time.monotonic() < deadline:
        time.sleep(0.5)
    while found and gather and time.monotonic() < deadline:  # until they stop coming, for a fuller batch
        time.sleep(gather)
        before, found = len(found), list(_free(folder, names, match))
        if len(found) <= before:
            break
    return found


def _free(folder: Path, names: Sequence[str], match: str) -> Iterator[tuple[str, files.Request]]:
    for key in files.pending(folder):
        if not _claimant(folder, key):
            request = files.read(folder, key)
            named = not names or request["name"].lower() in map(str.lower, names)
            if named and any(match.lower() in message["content"].lower() for message in request["messages"]):
                yield key, request


def _claim(folder: Path, key: str, worker: str) -> bool:
    try:
        with (folder / f"{key}.claim").open("x") as claim:
            claim.write(worker)
    except FileExistsError:
        return False
    return True


def _claimant(folder: Path, key: str) -> str:
    try:
        return (folder / f"{key}.claim").read_text()
    except FileNotFoundError:
        return ""


def _block(key: str, request: files.Request, seen: list[str]) -> tuple[str, list[str]]:
    """A request's text, after the system messages and schema that are new to the worker, and the ids of those."""
    shared = [("system", m["content"]) for m in request["messages"] if m["role"] == "system"]
    if request["schema"]:
        shared.append(("schema", json.dumps(request["schema"], ensure_ascii=False, separators=(",", ":"))))
    texts = {f"{kind} {files.digest(text, 5)}": text for kind, text in shared}
    new = [label for label in texts if label not in seen]
    lines = [f"##### {label}\n{texts[label]}\n" for label in new]
    lines.append(f"===== {key} {request['name']} ({', '.join(texts)})")
    chat = [m for m in request["messages"] if m["role"] != "system"]
    lines += [f"[{m['role']}] " * (len(chat) > 1) + m["content"] for m in chat]
    return "\n".join(lines) + "\n\n", new
