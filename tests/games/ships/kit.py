from itertools import combinations

from msgspec.structs import replace

from tests.games.kit import Kit, SetUp
from trumps.core.seats import at_seat
from trumps.games.ships.rules.pieces import Fire, Lift, Place, Ready, Scatter

POCKET = {"preset": "pocket"}


class ShipsKit(Kit):
    def set_ups(self, game):
        return [
            SetUp(2, POCKET),
            SetUp(3, POCKET | {"size": 4, "touching": False, "fire_again": True}),
            SetUp(8, POCKET | {"size": 3, "twos": 0, "ones": 1, "first": "random"}),
        ]

    def press_on(self, window):
        window.press("Random")

    def check_pieces(self, match):
        chart = match.rules.chart
        for sea in match.state.seas:
            covered = [square for ship in sea.ships for square in chart.berth(ship).squares]
            assert len(covered) == len(set(covered))
            rooms = [chart.berth(ship).room for ship in sea.ships]
            assert not any(one & other for one, other in combinations(rooms, 2))
            assert len({*sea.hits, *sea.misses}) == len(sea.hits) + len(sea.misses)
            assert set(sea.hits) <= set(covered)
            assert not set(sea.misses) & set(covered)
            wrecks = {s for s in sea.ships if set(chart.berth(s).squares) <= set(sea.hits)}
            assert set(sea.sunk) == wrecks
            if sea.ready:
                assert sorted(s.length for s in sea.ships) == sorted(match.rules.options.lengths)

    def wrong_moves(self, match):
        return [Place("Z1", 3), Place("A1", 9), Lift("Z1"), Fire("A0", 1), Fire("A1", 99)]

    def disguise(self, before, step, after, seat, random):
        """Each other player's last undamaged ship sails off to water that nobody has tried."""
        state, move, chart = before.state, step.move, before.rules.chart
        if after.outcome:
            return state, move
        for owner, (sea, later) in enumerate(zip(state.seas, after.state.seas, strict=True)):
            tried = chart.mask(later.hits + later.misses)
            sound = [ship for ship in sea.ships if not chart.berth(ship).hull & tried]
            if owner == seat or not sound:
                continue
            others = tuple(ship for ship in sea.ships if ship != sound[-1])
            places = [
                place.ship
                for place in before.rules.fleet.moves(others)
                if isinstance(place, Place)
                and place.length == sound[-1].length
                and not chart.berth(place.ship).hull & tried
            ]
            moved = replace(sea, ships=(*others, random.choice(places)))
            state = replace(state, seas=at_seat(state.seas, owner, moved))
        if step.seat != seat and isinstance(move, Place | Lift):
            moves = before.rules.prompts(state)[step.seat]
            move = random.choice([m for m in moves if not isinstance(m, Ready | Scatter)])
        return state, move


KIT = ShipsKit()
