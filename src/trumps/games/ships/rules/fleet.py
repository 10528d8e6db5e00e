"""The placing of a fleet. No place is offered that would leave the other ships without room."""

from trumps.core.chance import Chance
from trumps.core.errors import SetupError
from trumps.core.messages import Message, all_of, coded
from trumps.core.rules import Move
from trumps.games.ships.rules.chart import Ship, chart_of
from trumps.games.ships.rules.fit_search import Lengths, fits, places, without
from trumps.games.ships.rules.options import MOST_SHIPS, MOST_SQUARES, ShipsOptions
from trumps.games.ships.rules.pieces import Lift, Place, Ready, Scatter

Ships = tuple[Ship, ...]


class Fleet:
    def __init__(self, options: ShipsOptions) -> None:
        self.chart = chart_of(options.size, options.touching)
        self.lengths = options.lengths
        if not 1 <= len(self.lengths) <= MOST_SHIPS:
            raise SetupError.coded_plural(
                "ships.fleet-size",
                "A fleet has 1 to {count} ship, not {ships}.",
                "A fleet has 1 to {count} ships, not {ships}.",
                MOST_SHIPS,
                ships=len(self.lengths),
            )
        if (squares := sum(self.lengths)) > MOST_SQUARES:
            raise SetupError.coded_plural(
                "ships.too-many-squares",
                "A fleet covers at most {count} square, not {squares}.",
                "A fleet covers at most {count} squares, not {squares}.",
                MOST_SQUARES,
                squares=squares,
            )
        if not fits(self.chart, self.lengths):
            lengths, size = all_of(options.lengths), options.size
            if options.touching:
                raise SetupError.coded(
                    "ships.cannot-fit",
                    "A fleet of {lengths} cannot fit in a sea of {size}×{size}.",
                    lengths=lengths,
                    size=size,
                )
            raise SetupError.coded(
                "ships.cannot-fit-apart",
                "A fleet of {lengths} cannot fit in a sea of {size}×{size} without touching.",
                lengths=lengths,
                size=size,
            )

    def apart_from(self, ships: Ships) -> Lengths:
        return without(self.lengths, *(ship.length for ship in ships))

    def moves(self, ships: Ships) -> list[Move]:
        lengths = dict.fromkeys(self.apart_from(ships))
        moves: list[Move] = [
            Place(ship.square, length, ship.down)
            for length in lengths
            for ship in self._places(ships, length)
        ]
        return [*(moves or [Ready()]), Scatter(), *(Lift(ship.square) for ship in ships)]

    def scattered(self, chance: Chance) -> Ships:
        ships: Ships = ()
        for length in self.lengths:
            ships += (chance.pick(self._places(ships, length)),)
        return ships

    def objection(self, ships: Ships, ship: Ship) -> Message:
        """Why this ship cannot be added."""
        chart = self.chart
        if ship.length not in self.apart_from(ships):
            return coded(
                "ships.none-left", "You have no ship of {length} left to place.", length=ship.length
            )
        if ship.length == 1 and ship.down:
            return coded("ships.cannot-turn", "A ship of 1 cannot be turned.")
        if ship not in chart.berths(ship.length):
            return coded("ships.ashore", "The whole ship must lie in the sea.")
        _, hull, room = chart.berth(ship)
        if any(hull & chart.berth(other).hull for other in ships):
            return coded("ships.overlap", "Ships cannot overlap.")
        if room & chart.room(ships):
            return coded("ships.touching", "Ships may not touch, even at a corner.")
        return coded("ships.no-room-left", "That would leave no room for the rest of your fleet.")

    def _places(self, ships: Ships, length: int) -> Ships:
        rest = without(self.apart_from(ships), length)
        return places(self.chart, self.chart.room(ships), length, rest)
