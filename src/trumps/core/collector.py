"""Pausing the garbage collector, for work that makes many objects and few cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    if was_on := gc.isenabled():  # If it is not, another thread may be about to switch it on.
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
