"""The flat shape that folds into a box for the cards, in millimetres from its top left corner.

From the left: a side, the front with a lid at each end, a side, the back, and a tab to glue.
"""

from math import cos, pi, sin

from trumps.core.messages import coded, msg, number
from trumps.printing.card_faces import set_label
from trumps.printing.choices import Choices, PrintError
from trumps.printing.pages import Line, Net, Page, Piece, Point
from trumps.printing.sheets import UNPRINTABLE
from trumps.printing.sizes import PAPERS

_PLAY = 1.5
"""Added to the deck's width, height and thickness, so that it slides in."""
_LEAST_DEPTH = 7
_TUCK = 13
_TAB = 9
_NOTCH = (9, 3.5)
_NOTE_MARGIN = 13
_CURVE_STEPS = 8

_NOTE = msg("Cut round the outline, fold at the dashes, and glue the tab inside.")


class TuckBox:
    def __init__(self, choices: Choices, cards: int) -> None:
        layers = 2 if choices.backs == "fold" else 1
        self.width, self.height = (side + _PLAY for side in choices.card)
        self.depth = max(cards * layers * choices.thickness + _PLAY, _LEAST_DEPTH)
        self._tab = min(_TAB, self.depth - 1)
        self._lid = self.depth + _TUCK
        self._size = (2 * (self.width + self.depth) + self._tab, self.height + 2 * self._lid)
        self._paper = self._paper_for(choices)

    def pages(self, box: Piece, sides: int) -> list[Page]:
        """On paper that is printed on both sides, a blank page keeps the inside clean."""
        x = (self._paper[0] - self._size[0]) / 2
        y = (self._paper[1] - self._size[1] - _NOTE_MARGIN + UNPRINTABLE) / 2 + self._lid
        net = Net(
            front=box.front,
            back=box.back,
            set_label=set_label(box.set),
            glue=coded("print.glue", "Glue"),
            at=(x, y),
            size=(self.width, self.height, self.depth),
            tab=self._tab,
            outline=self._outline(),
            folds=self._folds(),
        )
        return [Page([], _NOTE, paper=self._paper, net=net), Page([], paper=self._paper)][:sides]

    def _paper_for(self, choices: Choices) -> Point:
        wide, tall = self._size[0] + 2 * UNPRINTABLE, self._size[1] + UNPRINTABLE + _NOTE_MARGIN
        if choices.paper == "card":
            return wide, tall
        short, long = PAPERS[choices.paper]
        for paper in ((short, long), (long, short)):
            if wide <= paper[0] and tall <= paper[1]:
                return paper
        raise PrintError.coded(
            "print.box-too-large",
            "A box {depth} mm deep needs paper of {width} × {height} mm.",
            depth=number(self.depth),
            width=number(wide),
            height=number(tall),
            hint=msg("Box fewer cards, or print one card to a page, which has any size of paper."),
        )

    def _outline(self) -> list[Point]:
        """Clockwise, measured from the top of the first side. Both ends are cut alike."""
        width, height, depth = self.width, self.height, self.depth
        left, right, back = depth, depth + width, 2 * depth + width
        flap, radius = min(_TUCK + depth / 2, width / 2 - 1), 0.6 * _TUCK
        corner = [(radius * (1 - cos(a)), radius * (1 - sin(a)) - self._lid) for a in _arc(pi / 2)]
        end = [(0, 0), (0.5, -2), (2, -flap), (left - 1.5, -flap), (left - 0.5, -2), (left, 0)]
        end += [(left, -depth), *((left + 0.5 + x, y) for x, y in corner)]
        end += [(back - x, y) for x, y in reversed(end)]
        middle, far = back + width / 2, 2 * right
        notch = [(middle - _NOTCH[0] * cos(a), _NOTCH[1] * sin(a)) for a in _arc(pi)]
        tab = [(far, 0), (far + self._tab, 3), (far + self._tab, height - 3), (far, height)]
        return [*end, *notch, *tab, *((x, height - y) for x, y in reversed(end))]

    def _folds(self) -> list[Line]:
        width, height, depth = self.width, self.height, self.depth
        left, right, back = depth, depth + width, 2 * depth + width
        folds: list[Line] = [(x, 0, x, height) for x in (left, right, back, back + width)]
        folds += [(0, y, back, y) for y in (0, height)]
        return folds + [(left, y, right, y) for y in (-depth, height + depth)]


def _arc(turn: float) -> list[float]:
    return [turn * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
