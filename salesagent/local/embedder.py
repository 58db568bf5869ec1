"""The local embeddings model and re-ranker over HTTP, on a unix socket or a port. One copy serves every process."""

import hmac
import itertools
import json
import socket
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from queue import PriorityQueue
from socketserver import ThreadingTCPServer
from typing import Any

from salesagent.local.home import StartupError
from salesagent.local.reranker import Reranker

Vector = list[float]

# RFC 9218's header for "in the background". Other endpoints ignore it, where they would refuse an unknown field.
BACKGROUND = "u=7"
# A header with the seconds that re-ranking may take.
TIME_BUDGET = "Time-Budget"
_LONGEST_BUDGET = 600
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
            _, _, text, future = self.waiting.get()
            try:
                future.set_result(self._embed(text))
            except BaseException as error:  # A panic in the model's native code is not an Exception.
                future.set_exception(RuntimeError(type(error).__name__))


class EmbeddingsServer(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 256

    def __init__(
        self,
        where: Path | tuple[str, int],
        model: str,
        embed: Callable[[str], Vector],
        reranker: Reranker,
        key: str = "",
    ) -> None:
        address: Any = where
        if isinstance(where, Path):
            where.unlink(missing_ok=True)
            self.address_family, address = socket.AF_UNIX, str(where)
        super().__init__(address, _Handler)
        self.model, self.reranker, self.key = model, reranker, key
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
        return self._rerank(body) if self.path.endswith("/rerank") else self._embed(body)

    def _embed(self, body: bytes) -> None:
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

    def _rerank(self, body: bytes) -> None:
        try:
            asked, seconds = json.loads(body), float(self.headers.get(TIME_BUDGET, 10))
            texts = [asked["query"], *asked["documents"]]
            if not all(isinstance(text, str) for text in texts) or not 0 <= seconds <= _LONGEST_BUDGET:
                raise TypeError
        except (ValueError, KeyError, TypeError, RecursionError):
            wanted = f"Send a text in `query`, texts in `documents`, and {_LONGEST_BUDGET} at most in {TIME_BUDGET}."
            return self._refuse(HTTPStatus.BAD_REQUEST, wanted)
        if asked.get("model") != self.server.reranker.model:
            return self._refuse(HTTPStatus.NOT_FOUND, f"This server runs {self.server.reranker.model}.")
        question, *passages = (text[:_CHARACTERS_READ] for text in texts)
        try:
            scores = self.server.reranker.scores(question, passages, seconds)
        except RuntimeError as error:
            return self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"The model failed with {error}.")
        results = [{"index": index, "relevance_score": score} for index, score in enumerate(scores)]
        return self._send(HTTPStatus.OK, {"model": self.server.reranker.model, "results": results})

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


def load(where: Path | tuple[str, int], model: str, reranker: str, cache: Path, key: str = "") -> EmbeddingsServer:
    """A server that listens once its embeddings model is ready."""
    from salesagent.local import encoders  # Its libraries would weigh on every process that imports this module.

    embed = encoders.load_embedder(model, cache)
    return EmbeddingsServer(
        where, model, embed, Reranker(reranker, partial(encoders.load_scorer, reranker, cache)), key
    )


if __name__ == "__main__":
    try:
        load(Path(sys.argv[1]), sys.argv[2], sys.argv[3], Path(sys.argv[4])).serve_forever()
    except StartupError as error:
        sys.exit(str(error))
