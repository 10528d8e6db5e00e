"""How the kernel is compiled, and kept for the next run."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import register_jitable

from trumps.games.trumps.kernel import draws, plan, tally

F = TypeVar("F", bound=Callable[..., Any])

lowest_bit = cast(Callable[[int], int], trailing_zeros)

unsigned = cast(Callable[[int], int], np.uint64)
"""For an index, to spare the test of whether it counts from the end."""

# The kernel allocates nothing, so it can do without counting references.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def step(function: F) -> F:
    """Let compiled code call this function."""
    register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def entry(function: F, variant: int = 0) -> F:
    """Compile this function on its first call, to run outside the interpreter's lock.

    Each type of record needs its own `variant`: in cached code, Numba can confuse their names.
    """
    return cast(F, _entry(function, variant))


@cache
def _entry(function: Any, variant: int) -> Any:
    named = FunctionType(function.__code__, function.__globals__)
    # Numba watches only the function's own file. Its cache goes by name, so name every source.
    named.__qualname__ += f"_{variant}_{_digest()}"
    compiled: Any = numba.njit(nogil=True, **_OPTIONS)(named)
    # Numba tries beside the source, then the user's cache folder. With neither, compile each run.
    with suppress(RuntimeError):
        compiled.enable_caching()
    # Before it loads, Numba imports its whole library, which takes longer than most runs do.
    # The kernel calls none of it, and compiling imports it anyway.
    with suppress(AttributeError):
        compiled._cache.load_overload = compiled._cache._load_overload
    return compiled


def _digest() -> str:
    shared = [Path(str(module.__file__)) for module in (draws, plan, tally)]
    sources = [*sorted(Path(__file__).parent.glob("*.py")), *shared]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


@contextmanager
def announced(notice: Callable[[], None]) -> Iterator[None]:
    """Call `notice` once if anything has to be compiled rather than loaded."""
    waiting = [notice]

    class Listener(event.Listener):
        def on_start(self, event: Any) -> None:
            if waiting:
                waiting.pop()()

        def on_end(self, event: Any) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield


for _shared in (
    draws.scramble,
    draws.game_key,
    draws.nth_below,
    draws.begin,
    draws.below,
    draws.shuffle,
    draws.deal,
    tally.add_share,
):
    step(_shared)
