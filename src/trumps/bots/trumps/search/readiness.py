"""Loading the rollouts takes a second, and compiling them, once for each installation, more."""

import threading
from functools import cache

_ready = threading.Event()


def get_ready() -> None:
    """Load or compile the rollouts. Call it first if seeded games are to be played in threads."""
    if not _ready.is_set():
        from trumps.bots.trumps.search.rollouts import compile_now

        compile_now()
        _ready.set()


def is_ready() -> bool:
    """The main thread waits for the rollouts, so that a seed repeats a game. A live table's
    bots think in other threads, which must not keep people waiting.
    """
    if threading.current_thread() is threading.main_thread():
        get_ready()
    elif not _ready.is_set():
        _get_ready_meanwhile()
    return _ready.is_set()


@cache
def _get_ready_meanwhile() -> None:
    threading.Thread(target=get_ready, name="compile rollouts", daemon=True).start()
