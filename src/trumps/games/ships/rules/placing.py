"""Laying out a fleet. No place is offered that would leave the other ships without room."""

from trumps.core.chance import Chance
from trumps.core.errors import SetupError
from trumps.core.rules import Move
from trumps.core.words import listed
from trumps.games.ships.rules.chart import Ship, chart_of
from trumps.games.ships.rules.fitting import Lengths, fits, places, without
from trumps.games.ships.rules.options import MOST_SHIPS, MOST_SQUARES, ShipsOptions
from trumps.games.ships.rules.pieces import Lift, Place, Ready, Scatter

Ships = tuple[Ship, ...]


class Fleet:
    def __init__(self, options: ShipsOptions) -> None:
        self.chart = chart_of(options.size, options.touching)
        self.lengths = options.lengths
        if not 1 <= len(self.lengths) <= MOST_SHIPS:
            raise SetupError(f"A fleet has 1 to {MOST_SHIPS} ships, not {len(self.lengths)}.")
        if (squares := sum(self.lengths)) > MOST_SQUARES:
            raise SetupError(f"A fleet covers at most {MOST_SQUARES} squares, not {squares}.")
        if not fits(self.chart, self.lengths):
            raise SetupError(
                f"A fleet of {listed(map(str, self.lengths))} cannot fit in a sea of "
                f"{options.size}×{options.size}{'' if options.touching else ' without touching'}."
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

    def objection(self, ships: Ships, ship: Ship) -> str:
        """Why this ship cannot be added."""
        chart = self.chart
        if ship.length not in self.apart_from(ships):
            return f"You have no ship of {ship.length} left to place."
        if ship.length == 1 and ship.down:
            return "A ship of 1 cannot be turned."
        if ship not in chart.berths(ship.length):
            return "The whole ship must lie in the sea."
        _, hull, room = chart.berth(ship)
        if any(hull & chart.berth(other).hull for other in ships):
            return "Ships cannot overlap."
        if room & chart.room(ships):
            return "Ships may not touch, even at a corner."
        return "That would leave no room for the rest of your fleet."

    def _places(self, ships: Ships, length: int) -> Ships:
        rest = without(self.apart_from(ships), length)
        return places(self.chart, self.chart.room(ships), length, rest)
