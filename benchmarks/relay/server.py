"""The endpoint. It holds each request open until its answer is in the folder."""

import json
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from benchmarks.relay import folder as files

LOOK_EVERY = 0.25


class Relay(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.folder = folder
        self.base_url = f"http://127.0.0.1:{self.server_port}/v1"


class Handler(BaseHTTPRequestHandler):
    server: Relay

    def do_POST(self) -> None:
        if self.path != "/v1/chat/completions":
            return self._refuse(404, "The relay serves /v1/chat/completions only.")
        try:
            key = files.add(self.server.folder, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        except (ValueError, KeyError, TypeError, AttributeError):
            return self._refuse(400, "The body must be JSON, with `messages` that each have a role and content.")
        self._begin(200)
        with suppress(ConnectionError):  # the client gave up; its answer is kept for a retry
            message = {"role": "assistant", "content": self._answer(key)}
            choice = {"index": 0, "finish_reason": "stop", "message": message}
            return self._send({"id": key, "object": "chat.completion", "model": "relay", "choices": [choice]})

    def _answer(self, key: str) -> str:
        answer = self.server.folder / f"{key}.answer"
        while not (answer.exists() and (text := answer.read_text(encoding="utf-8", errors="replace"))):
            # Blanks, as OpenRouter sends, keep the client's read from timing out and show when it has gone.
            self.wfile.write(b" ")
            answer.with_suffix(".waiting").touch()
            time.sleep(LOOK_EVERY)
        return text

    def _begin(self, status: int) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()

    def _send(self, body: dict[str, Any]) -> None:
        self.wfile.write(json.dumps(body).encode())

    def _refuse(self, status: int, message: str) -> None:
        self._begin(status)
        self._send({"error": {"code": status, "message": message}})

    def log_message(self, format: str, *args: Any) -> None:
        """The folder is the log."""
