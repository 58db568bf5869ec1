"""The local re-ranker's share of the machine: loaded when first asked for, and never worth a long wait."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait

log = logging.getLogger(__name__)

Scorer = Callable[[str, str], float]

# One question is being scored and one waits. A third would use up its time in the queue.
_QUESTIONS_ADMITTED = 2
RETRY_SECONDS = 600.0


class Reranker:
    def __init__(self, model: str, load: Callable[[], Scorer]) -> None:
        self.model = model
        self._load = load
        self._loading: Future[Scorer] | None = None
        self._retry_at = float("inf")
        self._admitted = threading.Semaphore(_QUESTIONS_ADMITTED)
        self._turn = threading.Lock()

    def scores(self, question: str, passages: Sequence[str], seconds: float) -> list[float]:
        """Those of the first passages, as many as the time allows. Raises RuntimeError if the model fails."""
        deadline = time.monotonic() + seconds
        if not self._admitted.acquire(blocking=False):
            return []
        try:
            if not self._turn.acquire(timeout=seconds):
                return []
            try:
                return self._score(question, passages, deadline)
            finally:
                self._turn.release()
        finally:
            self._admitted.release()

    def _score(self, question: str, passages: Sequence[str], deadline: float) -> list[float]:
        if self._loading is None or time.monotonic() > self._retry_at:
            self._loading, self._retry_at = Future(), float("inf")
            threading.Thread(target=self._load_into, args=[self._loading], daemon=True).start()
        if not wait([self._loading], max(deadline - time.monotonic(), 0)).done:
            return []
        try:
            score = self._loading.result()
            return [score(question, passage) for passage in passages if time.monotonic() < deadline]
        except BaseException as error:  # A panic in the model's native code is not an Exception.
            raise RuntimeError(type(error).__name__) from None

    def _load_into(self, loading: Future[Scorer]) -> None:
        try:
            loading.set_result(self._load())
        except BaseException as error:
            log.error("The re-ranker did not load. %s", error)
            self._retry_at = time.monotonic() + RETRY_SECONDS
            loading.set_exception(error)
