"""Sinking Ships as numbers. Squares are in reading order."""

from collections.abc import Iterable

from trumps.core.encoding import Encoding, Numbers, Parts, ones, row, rows
from trumps.core.rules import Move
from trumps.games.ships.rules import SinkingShips
from trumps.games.ships.rules.chart import Ship
from trumps.games.ships.rules.pieces import Fire, Lift, Place, ShipsView

PHASES = ("placing", "firing", "over")


class ShipsEncoding(Encoding[SinkingShips]):
    def __init__(self, rules: SinkingShips, seat: int) -> None:
        super().__init__(rules, seat)
        self._squares = {name: place for place, name in enumerate(rules.chart.bits)}
        self._lengths = list(dict.fromkeys(rules.fleet.lengths))

    def actions(self) -> dict[str, int]:
        size = len(self._squares)
        return {
            "place": len(self._lengths) * 2 * size,
            "lift": size,
            "scatter": 1,
            "ready": 1,
            "fire": (self.rules.seats - 1) * size,
        }

    def number(self, view: ShipsView, move: Move) -> int:
        size = len(self._squares)
        match move:
            case Place(square, length, down):
                return (self._lengths.index(length) * 2 + down) * size + self._squares[square]
            case Lift(square):
                return self._squares[square]
            case Fire(square, at):
                return (self.seats.index(at) - 1) * size + self._squares[square]
        return 0

    def parts(self) -> dict[str, int]:
        size, seats, lengths = len(self._squares), self.rules.seats, len(self._lengths)
        return {
            "phase": len(PHASES),
            "ready": seats,
            "to_place": lengths,
            "afloat": seats * lengths,
            "ships": size,
            **dict.fromkeys(("hits", "misses", "sunk"), seats * size),
        }

    def observe(self, view: ShipsView) -> Parts:
        size, seas = len(self._squares), [view.seas[seat] for seat in self.seats]
        yield "phase", ones([PHASES.index(view.phase)])
        yield "ready", row(sea.ready for sea in seas)
        yield "to_place", self._of_the_fleet(view.to_place)
        yield "afloat", rows(len(self._lengths), (self._of_the_fleet(sea.afloat) for sea in seas))
        yield "ships", self._under(seas[0].ships)
        yield "hits", rows(size, (self._plane(sea.hits) for sea in seas))
        yield "misses", rows(size, (self._plane(sea.misses) for sea in seas))
        yield "sunk", rows(size, (self._under(sea.sunk) for sea in seas))

    def _plane(self, squares: Iterable[str]) -> Numbers:
        return ones(self._squares[square] for square in squares)

    def _under(self, ships: Iterable[Ship]) -> Numbers:
        return self._plane(s for ship in ships for s in self.rules.chart.berth(ship).squares)

    def _of_the_fleet(self, lengths: tuple[int, ...]) -> Numbers:
        return row(lengths.count(n) / self.rules.fleet.lengths.count(n) for n in self._lengths)


ENCODING = ShipsEncoding
