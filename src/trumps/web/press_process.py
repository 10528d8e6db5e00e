"""Typesetting in a child process, since Typst never gives back the memory of a large document.

Jobs and printouts cross the pipes as pickles, which stream a deck's photos without copying them.
"""

import pickle
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from trumps.core.children import command_for, give_way, serve_parent
from trumps.core.deck import Deck
from trumps.core.errors import TrumpsError
from trumps.core.messages import coded
from trumps.printing.choices import Choices, PrintError, Service

if TYPE_CHECKING:
    from trumps.printing.typesetting import Document


class PressProcess:
    """It starts when needed. A job blocks, and another thread may `stop` it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def typeset(self, deck: Deck, choices: Choices) -> "Document":
        return cast("Document", self._run("typesetting:typeset", deck, choices))

    def zip_of_pictures(
        self, deck: Deck, choices: Choices, service: Service, address: str
    ) -> bytes:
        return cast(bytes, self._run("images:zip_of_pictures", deck, choices, service, address))

    def _run(self, function: str, *arguments: Any) -> object:
        """The function is named, so that this process never loads the typesetter."""
        try:
            # Both ends remove the folder, so that it goes whichever of them is killed.
            with tempfile.TemporaryDirectory(prefix="trumps-", ignore_cleanup_errors=True) as work:
                answer = self._ask((function, arguments, work))
        except OSError as error:
            raise PrintError(
                coded(
                    "print.cannot-start",
                    "Cannot start the typesetter: {cause}.",
                    cause=str(error.strerror),
                )
            ) from None
        if isinstance(answer, TrumpsError):
            raise answer
        return answer

    def stop(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()

    def _ask(self, job: tuple[str, tuple[Any, ...], str]) -> object:
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(
                command_for(__name__),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs
        assert answers
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            return pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            return PrintError(
                coded(
                    "print.stopped", "The typesetter stopped. The computer may be short of memory."
                )
            )


def _answer(function: str, arguments: tuple[Any, ...], work: str) -> object:
    tempfile.tempdir = work
    try:
        return resolve_name(f"trumps.printing.{function}")(*arguments)
    except TrumpsError as error:
        return error
    finally:
        with suppress(OSError):
            Path(work).rmdir()


def _serve() -> None:
    give_way()
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            pickle.dump(_answer(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve_parent(_serve)
