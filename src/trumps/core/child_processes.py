"""Child processes, for work that may be long, crash, or never give its memory back.

Each job has an allowance of time and memory. A child does not hear the terminal's Ctrl-C, and
ends with its parent. `multiprocessing`, and the pools built on it, would run a user's script again.
Jobs and replies cross the pipes as pickles, which stream a deck's photos without copying them.
"""

import atexit
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread, Timer
from typing import IO, Any, NamedTuple, TypeVar, cast

from trumps.core.errors import TrumpsError
from trumps.core.messages import coded
from trumps.core.platform import IN_A_BROWSER

if not IN_A_BROWSER:
    import psutil

T = TypeVar("T")

_SERVE = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import serve; serve()"
_LOOK_SECONDS = 0.02
_STALLED_SECONDS = 120
_MOST_IDLE_BYTES = 500_000_000
_LAPTOP_SUMS_A_SECOND = 20_000_000

if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _APART = {"start_new_session": True}

abandoned: ContextVar[Event | None] = ContextVar("abandoned", default=None)
"""Setting the event ends this context's job."""

_to_parent: IO[bytes] | None = None


class Allowance(NamedTuple):
    seconds: float
    """Of a laptop's processor. A slower one gets more, and waiting for a busy one is free."""
    megabytes: float


class ChildError(TrumpsError):
    """A job went past its allowance, or its process died."""


class JobFault(Exception):  # noqa: N818
    """A job raised something that is not meant for users. Its traceback is in the notes."""


class Abandoned(BaseException):
    """Nobody wants the job's result any more."""


class Children:
    """A process starts whenever none is free, and waits a little for another job."""

    def __init__(self, idle_seconds: float = 60, niceness: int = 0, *, heard: bool = False) -> None:
        """What `heard` children print goes to standard error."""
        self._idle_seconds, self._niceness, self._heard = idle_seconds, niceness, heard
        self._idle: dict[_Child, Timer] = {}
        self._era = 0
        self._lock = Lock()

    def run(
        self,
        job: Callable[[], T],
        allowance: Allowance | None,
        listener: Callable[[Any], object] = id,
    ) -> T:
        """Blocks. The job is a module's function, or a `partial` of one, and may `report`.

        Only users' own code, run on their own computer, goes without an allowance. So does all
        work in a browser, which does it in place.
        """
        result, error = _outcome(job) if IN_A_BROWSER else self._apart(job, allowance, listener)
        if error:
            raise error
        return cast(T, result)

    def _apart(self, job: Any, allowance: Allowance | None, listener: Any) -> Any:
        try:
            # Both ends remove the folder, so that it goes whichever of them is killed.
            with tempfile.TemporaryDirectory(prefix="trumps-", ignore_cleanup_errors=True) as work:
                era, child = self._era, self._take()
                try:
                    outcome = child.do(job, work, allowance, listener)
                except BaseException:
                    child.kill()
                    raise
                if allowance and child.used()[1] > _MOST_IDLE_BYTES:
                    child.kill()
                else:
                    self._keep(child, era)
        except OSError as cause:
            said = coded("job.cannot-start", "Cannot start the work: {cause}.", cause=str(cause))
            raise TrumpsError(said) from None
        return outcome

    def retire(self) -> None:
        """End the processes, and what they remember: the idle now, and the busy after their job."""
        with self._lock:
            self._era += 1
            idle = list(self._idle)
        for child in idle:
            self._end_if_idle(child)

    def _take(self) -> "_Child":
        while True:
            with self._lock:
                if not self._idle:
                    return _Child(self._niceness, self._heard)
                child, timer = self._idle.popitem()
            timer.cancel()
            if child.process.poll() is None:
                return child
            child.kill()

    def _keep(self, child: "_Child", era: int) -> None:
        with self._lock:
            if self._idle_seconds and era == self._era:
                timer = self._idle[child] = Timer(self._idle_seconds, self._end_if_idle, [child])
                timer.daemon = True
                return timer.start()
        return child.kill()

    def _end_if_idle(self, child: "_Child") -> None:
        with self._lock:
            timer = self._idle.pop(child, None)
        if timer:
            timer.cancel()
            child.kill()


class _Child:
    def __init__(self, niceness: int, heard: bool) -> None:
        # With `-P`, no file in the working folder can stand in for a module.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE, Path(__file__).parents[2], str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if heard else subprocess.DEVNULL,
            **cast(Any, _APART),
        )
        self._watched = psutil.Process(self.process.pid)
        atexit.register(self.kill)

    def do(
        self, job: Any, work: str, whole: Allowance | None, listener: Callable[[Any], object]
    ) -> Any:
        replies: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        ceilings = [(whole, self.used())] if whole else []
        Thread(target=self._converse, args=(job, work, replies), daemon=True).start()
        last, stalled = 0.0, 0.0
        while not ((unwanted := abandoned.get()) and unwanted.is_set()):
            with suppress(Empty):
                match replies.get(timeout=_LOOK_SECONDS):
                    case "started", pid:
                        # In a virtual environment on Windows, `process` is only a launcher.
                        with suppress(psutil.Error):
                            self._watched = psutil.Process(pid)
                    case "step", allowance if whole:
                        ceilings[1:] = [(allowance, self.used())] if allowance else []
                    case "report", value:
                        listener(value)
                    case "done", answer:
                        return answer
                    case "failed", error:
                        raise error
            seconds, memory = self.used() if whole else (0, 0)
            last, stalled = seconds, stalled + _LOOK_SECONDS if seconds == last else 0
            for allowance, (seconds_before, memory_before) in ceilings:
                _check(allowance, seconds - seconds_before, memory - memory_before, stalled)
        raise Abandoned

    def used(self) -> tuple[float, int]:
        """Seconds of the processor, and bytes. Only Linux would enforce a limit on the second."""
        try:
            return sum(self._watched.cpu_times()[:2]), self._watched.memory_info().rss
        except psutil.Error:
            return 0, 0

    def kill(self) -> None:
        atexit.unregister(self.kill)
        with suppress(OSError), self.process:
            self.process.kill()

    def _converse(self, job: Any, work: str, replies: SimpleQueue[tuple[str, Any]]) -> None:
        jobs, answers = cast(tuple[IO[bytes], ...], (self.process.stdin, self.process.stdout))
        try:
            pickle.dump(work, jobs)
            pickle.dump(job, jobs)
            jobs.flush()
            while (reply := pickle.load(answers))[0] != "done":
                replies.put(reply)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            died = coded("job.died", "The work stopped. The computer may be short of memory.")
            reply = "failed", ChildError(died)
        except Exception as error:
            reply = "failed", error
        replies.put(reply)


def _check(allowance: Allowance, seconds: float, memory: int, stalled: float) -> None:
    if memory > allowance.megabytes * 1e6:
        raise ChildError.coded("job.too-large", "The work needed too much memory, and was stopped.")
    is_late = seconds > allowance.seconds and seconds > allowance.seconds * _slowness()
    if is_late or stalled > _STALLED_SECONDS:
        raise ChildError.coded("job.too-long", "The work took too long, and was stopped.")


@cache
def _slowness() -> float:
    """How many times longer than a laptop this computer takes."""
    start, sums = time.thread_time(), 0
    while (spent := time.thread_time() - start) < 0.1:
        sums += sum(1 for _ in range(10_000))
    return max(1, _LAPTOP_SUMS_A_SECOND * spent / sums)


def report(value: object) -> None:
    """From a job to its listener."""
    _send("report", value)


@contextmanager
def step(allowance: Allowance) -> Iterator[None]:
    """Hold a part of a job to less than the whole may take. Outside a child it does nothing."""
    _send("step", allowance)
    try:
        yield
    finally:
        _send("step", None)


def _send(kind: str, value: object) -> None:
    if _to_parent:
        _to_parent.write(pickle.dumps((kind, value)))
        _to_parent.flush()


def serve() -> None:
    """All that a child does."""
    global _to_parent
    # Nothing that a library prints or reads may touch the pipes.
    from_parent, _to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.nice(int(sys.argv[2]))
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_listen, args=(from_parent, jobs)).start()
    try:
        _send("started", os.getpid())
        while True:
            _send("done", _outcome(jobs.get()))
    except Exception as error:
        _send("failed", _fault(error))


def _listen(from_parent: IO[bytes], jobs: SimpleQueue[Callable[[], object]]) -> None:
    """The pipe closes however the parent ends, and this thread hears it even during a job."""
    work = None
    try:
        while True:
            tempfile.tempdir = work = pickle.load(from_parent)
            jobs.put(pickle.load(from_parent))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception as error:
        _send("failed", _fault(error))
    finally:
        if work:
            shutil.rmtree(work, ignore_errors=True)
        os._exit(0)


def _outcome(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except TrumpsError as error:
        return None, error
    except BaseException as error:  # A panic in a Rust library is no `Exception`.
        return None, _fault(error)


def _fault(error: BaseException) -> JobFault:
    fault = JobFault(f"{type(error).__name__}: {error}")
    fault.add_note("".join(traceback.format_exception(error)))
    return fault
