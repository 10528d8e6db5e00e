"""Cheese Box as numbers."""

from trumps.core.encoding import Encoding, Parts, ones, rows
from trumps.games.cheese_box.rules import CheeseBox, Line, Sheet


class CheeseBoxEncoding(Encoding[CheeseBox]):
    def actions(self) -> dict[str, int]:
        return {"line": len(self.rules.grid.names)}

    def number(self, view: Sheet, move: Line) -> int:
        return self.rules.grid.numbers[move.line]

    def parts(self) -> dict[str, int]:
        grid = self.rules.grid
        boxes = len(grid.sides)
        return {"lines": len(grid.names), "sides": boxes, "boxes": 2 * boxes, "turn": 2}

    def observe(self, view: Sheet) -> Parts:
        grid = self.rules.grid
        drawn = grid.mask(dict(view.lines))
        yield "lines", ones(grid.numbers[line] for line, _ in view.lines)
        yield (
            "sides",
            {box: (sides & drawn).bit_count() / 4 for box, sides in enumerate(grid.sides)},
        )
        owned = (ones(b for b, owner in enumerate(view.boxes) if owner == s) for s in self.seats)
        yield "boxes", rows(len(view.boxes), owned)
        yield "turn", self.marking([view.turn])


ENCODING = CheeseBoxEncoding
