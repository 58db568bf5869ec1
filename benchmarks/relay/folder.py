"""The relay's folder. A request's id is a digest of it, so one that is sent again is not asked again.

ID.request.json   what was asked          ID.waiting   touched while a client waits
ID.answer         the text to return      ID.claim     the worker that took it
"""

import base64
import hashlib
import json
import mimetypes
import time
import uuid
from pathlib import Path
from typing import Any

Request = dict[str, Any]
GONE_AFTER = 30  # seconds without a sign of the client


def digest(value: object, length: int) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def write(path: Path, text: str) -> None:
    """Whole or not at all, since another process is watching for it."""
    draft = path.with_name(f".{uuid.uuid4().hex}")
    draft.write_text(text, encoding="utf-8", errors="replace")
    draft.replace(path)


def add(folder: Path, body: dict[str, Any]) -> str:
    """Store a chat-completions request, and return its id."""
    wanted = (body.get("response_format") or {}).get("json_schema") or {}
    messages = [{"role": m["role"], "content": _text(folder, m["content"])} for m in body["messages"]]
    request = {"name": wanted.get("name", "text"), "schema": wanted.get("schema"), "messages": messages}
    key = digest(request, 8)
    if not (path := folder / f"{key}.request.json").exists():
        write(path, json.dumps(request, ensure_ascii=False, indent=1))
    return key


def read(folder: Path, key: str) -> Request:
    return json.loads((folder / f"{key}.request.json").read_bytes())


def pending(folder: Path) -> list[str]:
    """The unanswered requests that a client still waits for, oldest first."""
    awaited = [path.stem for path in folder.glob("*.waiting") if path.stat().st_mtime > time.time() - GONE_AFTER]
    unanswered = [key for key in awaited if not (folder / f"{key}.answer").exists()]
    return sorted(unanswered, key=lambda key: (folder / f"{key}.request.json").stat().st_mtime)


def _text(folder: Path, content: str | list[dict[str, Any]]) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(p["text"] if "text" in p else _picture(folder, p["image_url"]["url"]) for p in content)


def _picture(folder: Path, url: str) -> str:
    if not url.startswith("data:"):
        return f"[picture: {url}]"
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    path = folder.resolve() / f"picture-{digest(data, 8)}{mimetypes.guess_extension(kind) or ''}"
    path.write_bytes(base64.b64decode(data))
    return f"[picture: {path}]"
