"""A row for each game of a simulation or a ladder, for those who ask for them."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict

from trumps.core.bots.seated_bots import SeatedBots
from trumps.core.errors import SetupError
from trumps.core.match import Match
from trumps.games.trumps.rules import Trumps, ending
from trumps.lab.data_frames import Table

MOST_ROWS = 1_000_000

_BY_SEAT = {"bots": "bot", "wins": "won", "scores": "score", "seconds": "seconds"}


class GameRow(Struct, frozen=True):
    deal: int
    """With the same seed, decks and rules, games with the same number start alike."""
    bots: tuple[str, ...]
    wins: tuple[float, ...]
    """Each seat's share of the win."""
    scores: tuple[Any, ...] | None
    seconds: tuple[float, ...]
    """That each seat's bot spent thinking."""
    length: int
    """In tricks for Trumps, and otherwise in moves."""
    unfinished: bool

    @classmethod
    def of(cls, seated: SeatedBots, deal: int, bots: Sequence[str], **more: Any) -> Self:
        match, seats = seated.match, range(len(bots))
        outcome, length = match.outcome, len(match.steps)
        scores = outcome.scores if outcome else None
        if isinstance(match.rules, Trumps):
            length, scores = match.state.tricks, ending.scores(match.rules.options, match.state)
        return cls(
            deal=deal,
            bots=tuple(bots),
            wins=shares_of_the_win(match),
            scores=scores,
            seconds=tuple(seated.seconds[seat] for seat in seats),
            length=length,
            unfinished=not outcome or outcome.unfinished,
            **more,
        )


class LadderRow(GameRow, frozen=True):
    deck: str
    bot: str
    against: str
    seat: int
    """The `bot`'s. All the others have `against`."""
    won: float


def shares_of_the_win(match: Match) -> tuple[float, ...]:
    winners = match.outcome.winners if match.outcome else ()
    return tuple((seat in winners) / (len(winners) or 1) for seat in range(match.rules.seats))


def check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise SetupError.coded(
            "rows.too-many",
            "Rows are kept for at most {most} games, not {given}.",
            most=MOST_ROWS,
            given=rows,
        )


def table(rows: Sequence[GameRow] | None) -> Table:
    """What goes by seat becomes columns such as `score_0`."""
    if rows is None:
        raise SetupError.coded(
            "rows.not-kept", "This run kept no row for each game. Play it with rows=True."
        )
    return [
        {name: cell for name, cell in asdict(row).items() if name not in _BY_SEAT}
        | {
            f"{column}_{seat}": cell
            for name, column in _BY_SEAT.items()
            for seat, cell in enumerate(getattr(row, name) or [None] * len(row.bots))
        }
        for row in rows
    ]
