"""Perfect play, by working back from the full sheet through every set of the undrawn lines."""

from trumps.games.cheese_box.rules.grid import Grid

MOST_LINES = 17
"""All those of 2×3 boxes. Each one more doubles the work."""


def margins(grid: Grid, lines: list[int], extra_move: bool) -> dict[int, int]:
    """For each undrawn line, by how many of the open boxes its drawer wins if both play best."""
    import numpy as np

    needs = [
        sum(1 << place for place, line in enumerate(lines) if sides >> line & 1)
        for sides in grid.sides
    ]
    every_set = np.arange(1 << len(lines))
    sizes = np.bitwise_count(every_set)
    worth = np.full(len(every_set), -len(grid.sides), np.int8)
    worth[0] = 0
    latest = {}
    for size in range(1, len(lines) + 1):
        of_this_size = every_set[sizes == size]
        for place, line in enumerate(lines):
            bit = 1 << place
            undrawn = of_this_size[of_this_size & bit > 0]
            closed = np.sum([undrawn & needs[box] == bit for box in grid.beside[line]], axis=0)
            after = worth[undrawn ^ bit]
            margin = closed + np.where((closed > 0) & extra_move, after, -after)
            worth[undrawn] = np.maximum(worth[undrawn], margin)
            latest[line] = int(margin[0])
    return latest
