"""Looking ahead through the last safe lines, to see who will have to open which chain."""

from trumps.games.cheese_box.bots.chains import chains, each_line, run, safe_lines
from trumps.games.cheese_box.rules.grid import Grid

_MOST_SAFE_LINES = 14
_EFFORT = 60_000
"""Positions times boxes. It is a count, not a time, so that a seed always gives the same game."""


class TooDeepError(Exception):
    """It is too early in the game to see to its end."""


class Control:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._known = {0: 0}

    def margins(self, undrawn: int) -> dict[int, int]:
        """The lines worth a thought, each with the lead in open boxes that it should bring.

        Nothing may be waiting to be taken, except a handout.
        """
        grid = self._grid
        boxes, after, _, handout = run(grid, undrawn)
        if handout:
            rest = self._worth(after)
            return {handout.take: boxes + rest, handout.leave: -boxes - rest}
        safe = {line: -self._worth(undrawn ^ 1 << line) for line in self._safe(undrawn)}
        openings = [chain.opening for chain in chains(grid, undrawn)]
        return safe | {line: self._opened(undrawn, line) for line in openings}

    def _worth(self, undrawn: int) -> int:
        """The lead that the player in turn should gain, where there is nothing to take."""
        if undrawn not in self._known:
            if len(self._known) * len(self._grid.sides) > _EFFORT:
                raise TooDeepError
            if safe := self._safe(undrawn):
                worth = max(-self._worth(undrawn ^ 1 << line) for line in safe)
            else:
                shortest = {c.is_loop: c.opening for c in reversed(chains(self._grid, undrawn))}
                worth = max(self._opened(undrawn, line) for line in shortest.values())
            self._known[undrawn] = worth
        return self._known[undrawn]

    def _opened(self, undrawn: int, line: int) -> int:
        """The other player takes the lot and moves, or leaves a handout and need not."""
        boxes, after, _, handout = run(self._grid, undrawn ^ 1 << line)
        rest = self._worth(after)
        return -boxes - (max(rest, -2 * handout.boxes - rest) if handout else rest)

    def _safe(self, undrawn: int) -> list[int]:
        safe = safe_lines(self._grid, undrawn)
        if safe.bit_count() > _MOST_SAFE_LINES:
            raise TooDeepError
        return list(each_line(safe))
