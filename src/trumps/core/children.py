"""Child processes that a server starts, each running one of our modules.

Each is given a session of its own, so that it does not hear the terminal's Ctrl-C.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn


def command_for(module: str) -> tuple[str, ...]:
    """With `-P`, no file in the working folder can stand in for a module."""
    return sys.executable, "-P", "-m", module


def give_way(niceness: int = 10) -> None:
    """So that no table waits for this process."""
    if hasattr(os, "nice"):
        os.nice(niceness)


def serve_parent(serve: Callable[[], None]) -> NoReturn:
    with suppress(BrokenPipeError):
        serve()
    # Otherwise Python would complain at exit of the output that a stopped server never read.
    os._exit(0)
