"""The lab's work for a server, in a process of its own so that no table waits for it.

Each line of standard input is a job. Each line of output is a report on it, and the last has
its result or its error. Importing this module loads nothing heavy.
"""

import os
import sys
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.errors import TrumpsError
from trumps.lab.balancing.results import Balance, Mode
from trumps.lab.checking.findings import Check
from trumps.lab.progress import ProgressListener


class Report(Struct, omit_defaults=True):
    compiling: bool = False
    searched: float | None = None
    result: Any = None
    error: str | None = None

    @property
    def is_last(self) -> bool:
        return self.result is not None or self.error is not None


class FittedLength(Struct, frozen=True):
    """A `Length`, and the options that fit the game to the time."""

    usual: float
    long: float
    unfinished: float
    changes: dict[str, Any]


class ComparedBalance(Balance, frozen=True, kw_only=True):
    comparison: list[tuple[str, str, str]]
    """Rows of a title, before and after."""


class LabJob(Struct, kw_only=True, tag=True):
    deck: Deck
    players: int
    rules: dict[str, Any]

    def run(self, watcher: ProgressListener) -> Any:
        raise NotImplementedError


class Timing(LabJob):
    within: int | None = None
    """The minutes to fit the game to."""

    def run(self, watcher: ProgressListener) -> FittedLength:
        from trumps.lab.length import fitted, length_of
        from trumps.lab.simulating import set_up

        changes = {}
        if self.within:
            whole = set_up(self.deck, self.players, self.rules | {"cards": None})
            changes = fitted(whole, self.within)
        table = set_up(self.deck, self.players, self.rules | changes)
        return FittedLength(**msgspec.structs.asdict(length_of(table)), changes=changes)


class Checking(LabJob):
    def run(self, watcher: ProgressListener) -> Check:
        from trumps.lab.checking.check import check_deck

        return check_deck(self.deck, players=self.players, rules=self.rules, watcher=watcher)


class Balancing(LabJob):
    mode: Mode
    minutes: float
    seconds: float
    cards: int | None = None
    lock: tuple[str | tuple[int, str], ...] = ()

    def run(self, watcher: ProgressListener) -> ComparedBalance:
        from trumps.lab.balancing.balance import balance_deck
        from trumps.lab.balancing.reporting import comparison

        balance = balance_deck(**msgspec.structs.asdict(self), watcher=watcher)
        return ComparedBalance(**msgspec.structs.asdict(balance), comparison=comparison(balance))


class _Reporter(ProgressListener):
    def compiling(self) -> None:
        _send(Report(compiling=True))

    def searched(self, part: float) -> None:
        _send(Report(searched=part))


def _send(report: Report) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


def _serve() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    jobs = msgspec.json.Decoder(Timing | Checking | Balancing)
    for line in sys.stdin.buffer:
        try:
            _send(Report(result=jobs.decode(line).run(_Reporter())))
        except TrumpsError as error:
            _send(Report(error=str(error)))


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _serve()
    # Otherwise Python would complain at exit of the output that a stopped server never read.
    os._exit(0)
