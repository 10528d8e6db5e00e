from tests.games.kit import Kit, SetUp
from trumps.games.cheese_box.rules import Line


class CheeseBoxKit(Kit):
    has_secrets = False

    def set_ups(self, game):
        return [
            SetUp(2, {"preset": "pocket"}),
            SetUp(2, {"rows": 1, "columns": 1}),
            SetUp(2, {"rows": 2, "columns": 4, "extra_move": False, "first": "random"}),
        ]

    def press_on(self, window):
        window.press("[aria-label=Lines] [aria-disabled=false]")

    def check_pieces(self, match):
        grid, names = match.rules.grid, [name for name, _ in match.state.lines]
        assert len(names) == len(set(names))
        closed = [sides & grid.mask(names) == sides for sides in grid.sides]
        assert [owner is not None for owner in match.state.boxes] == closed

    def wrong_moves(self, match):
        return [Line("A1-B2"), Line("A1-C1"), Line("")]


KIT = CheeseBoxKit()
