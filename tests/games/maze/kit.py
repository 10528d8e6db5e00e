from itertools import pairwise

from tests.browser.window import ARROWS
from tests.games.kit import Kit, SetUp
from trumps.games.maze.rules import Draw


class MazeKit(Kit):
    has_secrets = False

    def set_ups(self, game):
        return [
            SetUp(1, {"rows": 4, "columns": 4}),
            SetUp(3, {"rows": 5, "columns": 4}),
            SetUp(8, {"rows": 2, "columns": 2}),
        ]

    def press_on(self, window):
        window.type(ARROWS)

    def check_pieces(self, match):
        maze = match.state.maze
        for trail in match.state.trails:
            assert trail[0] == maze.entrance
            assert len(trail) == len(set(trail))
            assert all(to in maze.ways(square).values() for square, to in pairwise(trail))

    def wrong_moves(self, match):
        return [Draw(""), Draw("N"), Draw("U" * 9)]


KIT = MazeKit()
