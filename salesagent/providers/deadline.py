"""A hard limit on a network call.

A socket's timeout starts again with every byte, and OpenRouter sends blanks while a model thinks. Cancelling a task
does end the call, so calls run on one event loop that all of a process's threads share, with its connections.
"""

import asyncio
import contextvars
import os
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")

_lock = threading.Lock()
_loops: dict[int, asyncio.AbstractEventLoop] = {}  # by process id, because a thread does not survive a fork


def within(seconds: float, call: Coroutine[Any, Any, Result]) -> Result:
    """The call's result. Raises TimeoutError, and cancels the call, when it takes longer."""
    # An empty context keeps the callbacks of a graph that is running out of the call.
    future = contextvars.Context().run(asyncio.run_coroutine_threadsafe, call, _loop())
    try:
        return future.result(seconds)
    finally:
        future.cancel()


def _loop() -> asyncio.AbstractEventLoop:
    with _lock:
        if (process := os.getpid()) not in _loops:
            _loops[process] = asyncio.new_event_loop()
            threading.Thread(target=_loops[process].run_forever, name="providers", daemon=True).start()
        return _loops[process]
