"""Spreading work over this machine's cores or a Dask cluster."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from importlib import import_module
from threading import Event
from typing import Any, TypeVar

from trumps import __version__
from trumps.core.child_processes import ChildError, Children, abandoned, report
from trumps.core.errors import SetupError, TrumpsError, missing_extra
from trumps.core.jit import announced, notice
from trumps.core.messages import msg
from trumps.lab.hung_bots import watching

T = TypeVar("T")
R = TypeVar("R")

MAX_WORKERS = 256
_AHEAD = 4
"""Jobs in hand for each worker, so that one slow job leaves nobody idle."""
_BOT_SECONDS = 600
_PATIENCE = 10
"""Seconds to wait for a scheduler, and for its first worker."""


class Workers:
    def __init__(
        self, executor: Executor | None, count: int, children: Children | None = None
    ) -> None:
        self._executor, self._children = executor, children
        self._notice = cache(notice.get())
        """Children that compile side by side are one wait."""
        self.count = count

    def map(self, function: Callable[[T], R], jobs: Iterable[T]) -> Iterator[R]:
        """The results in order. Jobs are taken only a little ahead, so they may be endless."""
        if self._executor is None:
            yield from map(function, jobs)
            return
        if self._children:
            function = partial(_in_a_child, self._children, self._notice, function)
        pending: deque[Future[R]] = deque()
        try:
            for job in jobs:
                pending.append(self._executor.submit(function, job))
                while pending and (len(pending) >= _AHEAD * self.count or pending[0].done()):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except ChildError:
            raise TrumpsError.coded(
                "workers.died",
                "A worker process died. A bot may have crashed it, or used up the memory.",
            ) from None


def open_workers(
    count: int | None = None, scheduler: str | None = None, *, processes: bool = False
) -> AbstractContextManager[Workers]:
    """One worker for each core, unless told otherwise.

    Threads suit the kernel, and `processes` work that runs in Python. For processes and for a
    cluster, functions and jobs must pickle.
    """
    if scheduler is not None:
        if count is not None:
            raise SetupError.coded(
                "workers.with-cluster",
                "A cluster has its own workers, so give workers or a scheduler.",
            )
        return _cluster(scheduler)
    if count is not None and not 1 <= count <= MAX_WORKERS:
        raise SetupError.coded(
            "workers.count",
            "The number of workers must be from 1 to {most}, not {given}.",
            most=MAX_WORKERS,
            given=str(count),
        )
    count = count or cores()
    return _processes(count) if processes and count > 1 else _threads(count)


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_WORKERS)


@contextmanager
def _threads(count: int) -> Iterator[Workers]:
    executor = ThreadPoolExecutor(count)
    try:
        yield Workers(executor if count > 1 else None, count)
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    """Each thread hands its job to a child, and waits."""
    children, over = Children(heard=True), Event()
    executor = ThreadPoolExecutor(count, initializer=abandoned.set, initargs=(over,))
    try:
        yield Workers(executor, count, children)
    finally:
        over.set()
        executor.shutdown(cancel_futures=True)
        children.retire()


def _in_a_child(
    children: Children, say: Callable[[], object], function: Callable[[T], R], job: T
) -> R:
    # Unlike `pickle`, it can send a bot that was defined in a script or a notebook.
    import cloudpickle  # type: ignore[import-untyped]

    def hear(news: object) -> None:
        if isinstance(news, TrumpsError):
            raise news
        say()

    work = partial(_do, sys.path, _BOT_SECONDS, cloudpickle.dumps((function, job)))
    result: R = children.run(work, None, hear)
    return result


def _do(path: list[str], patience: float, pickled: bytes) -> Any:
    sys.path[:] = path
    function, job = pickle.loads(pickled)
    with announced(partial(report, "compiling")), watching(report, patience):
        return function(job)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        dask = import_module("distributed")
    except ImportError:
        raise SetupError(missing_extra("cluster")) from None
    if not address.strip():
        raise SetupError.coded(
            "cluster.no-address",
            "Cannot reach a Dask scheduler at {address}: the address is empty.",
            address=repr(address),
        )
    try:
        client = dask.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SetupError.coded(
            "cluster.unreachable",
            "Cannot reach a Dask scheduler at {address}: {cause}",
            address=repr(address),
            cause=str(error),
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise SetupError.coded(
                "cluster.no-workers",
                "The Dask scheduler at {address} has no workers.",
                address=address,
            ) from None
        _check_versions(client)
        try:
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
        except dask.KilledWorker:
            raise TrumpsError.coded(
                "cluster.killed", "One job has killed several of the cluster's workers."
            ) from None
        except (CancelledError, dask.comm.CommClosedError):
            raise TrumpsError.coded(
                "cluster.gone", "The Dask scheduler at {address} has gone away.", address=address
            ) from None


def _check_versions(client: Any) -> None:
    """Another version may play other games from the same seed, or none at all."""
    # A lambda travels whole, so it runs even where trumps is not installed.
    found = client.run(lambda: import_module("trumps").__version__, on_error="return")
    for worker, version in found.items():
        hint = msg("Install {version} there.", version=__version__)
        if not isinstance(version, str):
            raise SetupError.coded(
                "cluster.not-installed",
                "The Dask worker at {worker} cannot import trumps.",
                worker=worker,
                hint=hint,
            )
        if version != __version__:
            raise SetupError.coded(
                "cluster.other-version",
                "The Dask worker at {worker} has trumps {version}.",
                worker=worker,
                version=version,
                hint=hint,
            )
