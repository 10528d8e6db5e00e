"""The decorators that compile code with Numba, and cache it for the next run.

Compiled code may not allocate. Nothing here imports Numba until compiled code is called.
"""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from copy import copy
from functools import cache, wraps
from pickle import UnpicklingError
from types import FunctionType
from typing import Any, TypeVar, cast
from zlib import crc32

from trumps.core.collector import collector_paused
from trumps.core.jit.primitives import copy_item, lowest_bit, row_of
from trumps.core.jit.sources import digest
from trumps.core.platform import IN_A_BROWSER

__all__ = ["copy_item", "entry", "lowest_bit", "routine", "row_of", "settled", "step"]

F = TypeVar("F", bound=Callable[..., Any])

# Without counting references it compiles and runs far faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_CACHE_FAULTS = OSError, EOFError, UnpicklingError

_unregistered: list[tuple[Callable[..., Any], bool]] = []
_dispatchers: set[Any] = set()
_lock = threading.Lock()


def step(function: F) -> F:
    """Let compiled code call this function, which is inlined there. Python can still call it."""
    _unregistered.append((function, True))
    return function


def routine(function: F) -> F:
    """As `step`, but the compiler decides whether to inline it."""
    _unregistered.append((function, False))
    return function


def entry(function: F) -> F:
    """For Python to call. It is compiled on its first call, and runs outside the GIL."""
    if IN_A_BROWSER:
        return function

    @wraps(function)
    def call(*arguments: Any) -> Any:
        return _entry(function, getattr(arguments[0], "dtype", None))(*arguments)

    return cast(F, call)


def settled(records: Any, values: dict[str, int]) -> Any:
    """The same memory, with these numbers as part of its type, and so compiled in.

    A step that is given such a record reads them as constants. Python cannot read them there.
    """
    return records.view(_with_values(records.dtype, *values.items()))


@cache
def _with_values(kind: Any, *values: tuple[str, int]) -> Any:
    kind, names = copy(kind), {name: f"{name}={value}" for name, value in values}
    kind.names = [names.get(name, name) for name in kind.names]
    return kind


class _Entry:
    def __init__(self, function: FunctionType, record: object) -> None:
        """Each type of `record` needs a name of its own: in cached code, Numba can confuse them."""
        self._function, self._variant = function, crc32(str(record).encode())
        self.dispatcher: Any = None

    def __call__(self, *arguments: Any) -> Any:
        if self.dispatcher is None:
            with _lock:
                self.dispatcher = self.dispatcher or self._dispatcher(cached=True)
        try:
            return self.dispatcher(*arguments)
        except _CACHE_FAULTS:
            return self._past_the_cache(*arguments)

    def _past_the_cache(self, *arguments: Any) -> Any:
        with _lock:
            with suppress(*_CACHE_FAULTS):
                # If it has code, only saving failed. If not, this empties the damaged cache.
                if not self.dispatcher.signatures:
                    self.dispatcher.recompile()
                return self.dispatcher(*arguments)
            self.dispatcher = self._dispatcher(cached=False)
        return self.dispatcher(*arguments)

    def _dispatcher(self, *, cached: bool) -> Any:
        import numba.extending

        from trumps.core.jit import fields

        _listen()
        while _unregistered:
            function, inlined = _unregistered.pop()
            numba.extending.register_jitable(forceinline=inlined, **_OPTIONS)(function)
        named = FunctionType(self._function.__code__, self._function.__globals__)
        # Numba watches only the function's own file. Its cache goes by name, so name every source.
        named.__qualname__ += (
            f"_{self._variant}_{digest(self._function, __file__, fields.__file__)}"
        )
        dispatcher: Any = numba.njit(nogil=True, **_OPTIONS)(named)
        _dispatchers.add(dispatcher)
        if cached:
            # Numba tries beside the source, then the user's cache folder, and may find neither.
            with suppress(RuntimeError):
                dispatcher.enable_caching()
        return dispatcher


_entry = cache(_Entry)


def say_compiling() -> None:
    """It reaches standard error, unless the program has set up its own logging."""
    logging.getLogger("trumps").warning(
        "Compiling, which takes a few seconds. Only the first run has to wait for this."
    )


notice: ContextVar[Callable[[], object]] = ContextVar("notice", default=say_compiling)
"""Called whenever this context is about to wait for the compiler."""


@contextmanager
def announced(listener: Callable[[], object]) -> Iterator[None]:
    """Call `listener`, once, in place of the usual notice."""
    token = notice.set(cache(listener))
    try:
        yield
    finally:
        notice.reset(token)


class _NotCompiledError(Exception):
    pass


def is_compiled(call: Callable[[], object]) -> bool:
    """Whether the call can be made with what is loaded or kept. It compiles nothing."""

    def refuse() -> None:
        raise _NotCompiledError

    with suppress(_NotCompiledError), announced(refuse):
        call()
        return True
    return False


def is_imported() -> bool:
    """If not, asking `is_compiled` takes most of a second."""
    return "numba" in sys.modules


@cache
def _listen() -> None:
    from numba.core import event

    paused: list[ExitStack] = []

    class Listener(event.Listener):
        def on_start(self, event: Any) -> None:
            if event.data["dispatcher"] in _dispatchers:
                notice.get()()
                # The compiler makes many objects and frees few. Looking them over takes a tenth.
                paused.append(ExitStack())
                paused[-1].enter_context(collector_paused())

        def on_end(self, event: Any) -> None:
            if event.data["dispatcher"] in _dispatchers and paused:
                paused.pop().close()

    event.register("numba:compile", Listener())  # type: ignore[no-untyped-call]
