"""The lab's work for a server, in a process of its own so that no table waits for it.

Each line of standard input is a job. Each line of output is a report on it, and the last has
its result or its error. Importing this module loads nothing heavy.
"""

import sys
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from trumps.core.children import give_way, serve_parent
from trumps.core.deck import Deck
from trumps.core.errors import TrumpsError
from trumps.core.language import Language
from trumps.core.messages import Message, sentences
from trumps.lab.balancing import wording
from trumps.lab.balancing.results import Balance, Mode
from trumps.lab.checking.findings import Check, Finding, translated
from trumps.lab.progress import ProgressListener


class Report(Struct, omit_defaults=True):
    compiling: bool = False
    searched: float | None = None
    result: Any = None
    error: Message | None = None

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
    """With the words that a page shows."""

    comparison: list[wording.Row]
    """For the first number of players."""
    comparisons: list[tuple[Message, list[wording.Row]]]
    """For each."""
    faults: tuple[Finding, ...]
    """The goals that it misses, and then the faults that are left."""
    left_out: Message | None
    legend: Message
    offers: list[tuple[Message, Message, list[tuple[Message, Message]]]]
    """For it and each alternative: a title, what it is best for, and its figures by title."""
    alternatives: tuple["ComparedBalance", ...] = ()

    @classmethod
    def of(cls, balance: Balance, language: Language) -> "ComparedBalance":
        offers = [
            (title, strengths, list(zip(wording.OFFER_TITLES, figures, strict=True)))
            for title, strengths, figures in wording.offers(balance)
        ]
        others = tuple(cls.of(each, language) for each in balance.alternatives)
        return cls(
            **asdict(replace(balance, alternatives=others)),
            comparison=wording.comparison(balance),
            comparisons=[
                (wording.players(each.players), wording.comparison(each))
                for each in balance.by_players
            ],
            faults=(*balance.missed, *translated(balance.findings, language)),
            left_out=wording.dropped(balance),
            legend=sentences(wording.method(balance), wording.LEGEND),
            offers=offers if others else [],
        )


class LabJob(Struct, kw_only=True, tag=True):
    deck: Deck
    players: int | tuple[int, ...]
    rules: dict[str, Any]

    def run(self, watcher: ProgressListener) -> Any:
        raise NotImplementedError

    def for_reader(self, result: Any, language: Language) -> Any:
        """The server calls this with what `run` returned, as it was decoded from JSON."""
        return result


class Timing(LabJob):
    players: int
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
        return FittedLength(**asdict(length_of(table)), changes=changes)


class Checking(LabJob):
    def run(self, watcher: ProgressListener) -> Check:
        from trumps.lab.checking.check import check_deck

        return check_deck(self.deck, players=self.players, rules=self.rules, watcher=watcher)

    def for_reader(self, result: Any, language: Language) -> Check:
        check = msgspec.convert(result, Check)
        return replace(check, findings=translated(check.findings, language))


class Balancing(LabJob):
    mode: Mode
    minutes: float
    seconds: float
    cards: int | None = None
    categories: int | None = None
    families: bool = False
    alternatives: int = 0
    tries: int | None = None
    seed: int | None = None
    lock: tuple[str | tuple[int, str], ...] = ()

    def run(self, watcher: ProgressListener) -> Balance:
        from trumps.lab.balancing.balance import balance_deck

        return balance_deck(**asdict(self), watcher=watcher)

    def for_reader(self, result: Any, language: Language) -> ComparedBalance:
        balance = wording.translated(msgspec.convert(result, Balance), self.deck, language)
        return ComparedBalance.of(balance, language)


class _Reporter(ProgressListener):
    def compiling(self) -> None:
        _send(Report(compiling=True))

    def searched(self, part: float) -> None:
        _send(Report(searched=part))


def _send(report: Report) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report, enc_hook=Message.as_data) + b"\n")
    sys.stdout.buffer.flush()


def read_report(line: bytes) -> Report:
    return msgspec.json.decode(line, type=Report, dec_hook=lambda _, data: Message.from_data(data))


def _serve() -> None:
    give_way()
    jobs = msgspec.json.Decoder(Timing | Checking | Balancing)
    for line in sys.stdin.buffer:
        try:
            _send(Report(result=jobs.decode(line).run(_Reporter())))
        except TrumpsError as error:
            _send(Report(error=error.message))


if __name__ == "__main__":
    serve_parent(_serve)
