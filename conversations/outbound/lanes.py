"""A business's sends take only so many of a worker's threads, so that a server that hangs holds up no other's."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable

WIDTH = 20

_lock = threading.Lock()
_waiting: dict[int, dict[int, None]] = defaultdict(dict)
_busy: Counter[int] = Counter()


def run(business_id: int, pk: int, work: Callable[[int], None]) -> None:
    """With every lane busy, leave `pk` to the first that is free. What a crash leaves, the sweep finds."""
    with _lock:
        waiting = _waiting[business_id]
        waiting[pk] = None
        if _busy[business_id] >= WIDTH:
            return
        _busy[business_id] += 1
    while True:
        with _lock:
            if not waiting:
                _busy[business_id] -= 1
                return
            del waiting[pk := next(iter(waiting))]
        try:
            work(pk)
        except BaseException:
            with _lock:
                _busy[business_id] -= 1
            raise
