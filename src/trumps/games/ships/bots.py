"""Bots for Sinking Ships."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import cast

from trumps.core.bots.bot import Bot
from trumps.core.rules import Move
from trumps.games.ships.rules import SinkingShips
from trumps.games.ships.rules.chart import Chart
from trumps.games.ships.rules.pieces import Fire, Ready, Scatter, SeaView, ShipsView

_PER_HIT = 40
"""How much likelier a berth is for each hit that it would explain."""


class RandomShipsBot(Bot[SinkingShips]):
    def choose(self, view: ShipsView, moves: Sequence[Move]) -> Move:
        if view.phase == "placing":
            return Scatter() if view.to_place else Ready()
        return self.aim(view, cast(Sequence[Fire], moves))

    def aim(self, view: ShipsView, shots: Sequence[Fire]) -> Fire:
        return self.random.choice(shots)


class HuntingBot(RandomShipsBot):
    """Fires at random until it hits, and then next to the hit."""

    def aim(self, view: ShipsView, shots: Sequence[Fire]) -> Fire:
        chart = self.rules.chart
        beside = [
            hits << 1 | hits >> 1 | hits << chart.stride | hits >> chart.stride
            for hits in (_wounds(chart, sea) for sea in view.seas)
        ]
        close = [shot for shot in shots if chart.bits[shot.fire] & beside[shot.at]]
        return self.random.choice(close or shots)


class CountingBot(RandomShipsBot):
    """Fires where the ships that are left can lie in the most ways.

    It finishes off a damaged ship first, and otherwise goes for the strongest fleet.
    """

    def aim(self, view: ShipsView, shots: Sequence[Fire]) -> Fire:
        chart, seas = self.rules.chart, view.seas
        rivals = sorted({shot.at for shot in shots})
        self.random.shuffle(rivals)
        at = max(rivals, key=lambda s: (_wounds(chart, seas[s]) > 0, sum(seas[s].afloat)))
        odds = _odds(chart, seas[at])
        theirs = [shot for shot in shots if shot.at == at]
        self.random.shuffle(theirs)
        return max(theirs, key=lambda shot: odds[shot.fire])


def _wounds(chart: Chart, sea: SeaView) -> int:
    """The hits on ships that are still afloat."""
    return chart.mask(sea.hits) & ~chart.room(sea.sunk)


def _odds(chart: Chart, sea: SeaView) -> dict[str, float]:
    """How many ships to expect on each square, taking each ship by itself."""
    wounds, misses, wrecks = _wounds(chart, sea), chart.mask(sea.misses), chart.room(sea.sunk)
    damaged = [berth for berth in chart.berths(1).values() if berth.hull & wounds]
    odds: dict[str, float] = defaultdict(float)
    for length, count in Counter(sea.afloat).items():
        weights = {
            squares: _PER_HIT ** (hull & wounds).bit_count()
            for squares, hull, room in chart.berths(length).values()
            if hull & ~wounds
            and not (hull & misses or room & wrecks)
            and not any(room & hit.room and not hull & hit.hull for hit in damaged)
        }
        share = count / sum(weights.values())
        for squares, weight in weights.items():
            for square in squares:
                odds[square] += weight * share
    return odds
