"""The local embeddings model behind the OpenAI protocol, on a unix socket or a port. One copy serves every process."""

import hmac
import itertools
import json
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from queue import PriorityQueue
from socketserver import ThreadingTCPServer
from typing import Any

Vector = list[float]

# RFC 9218's header for "in the background". Other endpoints ignore it, where they would refuse an unknown field.
BACKGROUND = "u=7"
# The model reads 512 tokens at most, so more than this would only be tokenised and thrown away.
_CHARACTERS_READ = 4000
_MAX_BODY_BYTES = 16 * 2**20


class Scheduler:
    """Runs the model on one text at a time, so that a query waits for one passage at most."""

    def __init__(self, embed: Callable[[str], Vector]) -> None:
        self._embed = embed
        self._arrivals = itertools.count()
        self.waiting: PriorityQueue[tuple[bool, int, str, Future[Vector]]] = PriorityQueue()
        threading.Thread(target=self._work, daemon=True).start()

    def submit(self, text: str, *, background: bool) -> Future[Vector]:
        future: Future[Vector] = Future()
        self.waiting.put((background, next(self._arrivals), text[:_CHARACTERS_READ], future))
        return future

    def _work(self) -> None:
        while True:
            background, _, text, future = self.waiting.get()
            try:
                future.set_result(self._embed(text))
            except BaseException as error:  # A panic in the model's native code is not an Exception.
                future.set_exception(RuntimeError(type(error).__name__))
            # The model holds the GIL. This is when answers leave and new queries get into the queue.
            time.sleep(0.004 if background else 0.0005)


class EmbeddingsServer(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 256

    def __init__(
        self, where: Path | tuple[str, int], model: str, embed: Callable[[str], Vector], key: str = ""
    ) -> None:
        address: Any = where
        if isinstance(where, Path):
            where.unlink(missing_ok=True)
            self.address_family, address = socket.AF_UNIX, str(where)
        super().__init__(address, _Handler)
        self.model, self.key = model, key
        self.scheduler = Scheduler(embed)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    timeout = 120
    server: EmbeddingsServer

    def setup(self) -> None:
        if self.server.address_family != socket.AF_UNIX:  # Or each answer's body would wait for a delayed ACK.
            self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().setup()

    def handle(self) -> None:
        with suppress(ConnectionError):  # The client ran out of time and left.
            super().handle()

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or len(length) > 9 or int(length) > _MAX_BODY_BYTES:
            self.close_connection = True
            return self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "A request may hold 16 MB.")
        body, given = self.rfile.read(int(length)), self.headers.get("Authorization", "")
        if self.server.key and not hmac.compare_digest(given.encode(), f"Bearer {self.server.key}".encode()):
            return self._refuse(HTTPStatus.UNAUTHORIZED, "The key does not match EMBEDDINGS_API_KEY.")
        try:
            asked = json.loads(body)
            texts = [asked["input"]] if isinstance(asked["input"], str) else list(asked["input"])
            if not all(isinstance(text, str) for text in texts):
                raise TypeError
        except (ValueError, KeyError, TypeError, RecursionError):
            return self._refuse(HTTPStatus.BAD_REQUEST, "`input` must be a text or a list of texts.")
        if asked.get("model") != self.server.model:
            return self._refuse(HTTPStatus.NOT_FOUND, f"This server runs {self.server.model}.")
        background = self.headers.get("Priority") == BACKGROUND
        futures = [self.server.scheduler.submit(text, background=background) for text in texts]
        try:
            rows = [{"object": "embedding", "index": i, "embedding": f.result()} for i, f in enumerate(futures)]
        except RuntimeError as error:
            return self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"The model failed with {error}.")
        return self._send(HTTPStatus.OK, {"object": "list", "model": self.server.model, "data": rows})

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        self._send(status, {"error": {"message": message}})

    def _send(self, status: HTTPStatus, content: dict[str, Any]) -> None:
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def load(name: str) -> Callable[[str], Vector]:
    # Its threads spin while they wait for work. On every core, they would slow the turn that asked for the vector.
    for variable in ("OMP_NUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ.setdefault(variable, str(max((os.cpu_count() or 1) // 2, 1)))
    import embed_anything

    model = embed_anything.EmbeddingModel.from_pretrained_hf(model_id=name)

    @lru_cache(maxsize=512)  # Reading, knowledge and memory all ask about the same message.
    def embed(text: str) -> Vector:
        return embed_anything.embed_query([text], embedder=model)[0].embedding

    return embed


if __name__ == "__main__":
    EmbeddingsServer(Path(sys.argv[2]), sys.argv[1], load(sys.argv[1])).serve_forever()
