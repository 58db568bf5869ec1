"""Python's garbage collector, in the processes that serve."""

import gc


def freeze_heap() -> None:
    """Call once all code is loaded. The collector then stops walking it, which also keeps forked pages shared."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
