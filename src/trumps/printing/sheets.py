"""Where cards, backs and cut marks go on the paper, in millimetres from its top left corner."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from trumps.core.messages import Message, msg, sentences
from trumps.printing.choices import Choices
from trumps.printing.faces import set_label

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
SIZES = {"62x100": (62.0, 100.0), "59x91": (59.0, 91.0), "poker": (63.5, 88.9)}

_UNPRINTABLE = 5
_NOTE_MARGIN = 11
_NOTE_DEPTH = 8.5
_MARK_GAP = 1
_MARK_LENGTH = 6

Line = tuple[float, float, float, float]


class Piece(NamedTuple):
    """One card to cut out. Its sides are positions in the list of faces."""

    front: int
    back: int
    set: int | None


class Placed(Struct):
    face: int
    x: float
    y: float
    set_label: Message | None = None
    upside_down: bool = False
    folded: str = ""
    """The edge that is a fold, and so has no bleed."""


class Page(Struct):
    cards: list[Placed]
    note: Message
    is_back: bool = False
    cuts: Sequence[Line] = ()
    folds: Sequence[Line] = ()


class Sheet:
    """The grid is centred, so that it lies on itself whichever way the paper is turned over."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        short, long = PAPERS[choices.paper]
        is_portrait = choices.orientation == "portrait"
        self.paper = (short, long) if is_portrait else (long, short)
        self.card = width, height = SIZES[choices.size]
        self._turns_sideways = (choices.backs == "long-edge") == is_portrait
        # A front and its back make a shape that lies the same way as the paper.
        fold = "" if choices.backs != "fold" else "bottom" if is_portrait else "right"
        self._fold = fold
        self._cut = (width * (1 + (fold == "right")), height * (1 + (fold == "bottom")))
        columns, rows = self._fitting(0), self._fitting(1)
        if max(self._margin(0, columns), self._margin(1, rows)) < _NOTE_MARGIN:
            columns -= 1
        self.note_at_side = self._margin(0, columns) > self._margin(1, rows)
        self._lefts, self._tops = self._starts(0, columns), self._starts(1, rows)
        self.holds = columns * rows

    def page_count(self, pieces: int) -> int:
        return ceil(pieces / self.holds) * (2 if self.choices.is_duplex else 1)

    def pages(self, pieces: Sequence[Piece]) -> list[Page]:
        pages = []
        corners = [(x, y) for y in self._tops for x in self._lefts]
        starts = range(0, len(pieces), self.holds)
        for number, start in enumerate(starts, start=1):
            placed = list(zip(pieces[start : start + self.holds], corners, strict=False))
            note = msg("Sheet {number} of {sheets}.", number=number, sheets=len(starts))
            pages.append(self._fronts(placed, note))
            if self.choices.is_duplex:
                backs = [self._behind(piece, *corner) for piece, corner in placed]
                note = msg("Sheet {number} of {sheets}, backs.", number=number, sheets=len(starts))
                pages.append(Page(backs, sentences(note, self.instruction), is_back=True))
        return pages

    @property
    def instruction(self) -> Message:
        return {
            "long-edge": msg("Print on both sides, and flip on the long edge."),
            "short-edge": msg("Print on both sides, and flip on the short edge."),
            "fold": msg("Print on one side. Fold at the dashes, glue, then cut."),
            "none": msg("Print on one side."),
        }[self.choices.backs]

    def _fronts(self, placed: list[tuple[Piece, tuple[float, float]]], note: Message) -> Page:
        width, height = self.card
        cards = [
            Placed(piece.front, x, y, set_label(piece.set), folded=self._fold)
            for piece, (x, y) in placed
        ]
        lefts = sorted({x for _, (x, _) in placed})
        tops = sorted({y for _, (_, y) in placed})
        xs = sorted({round(x + end, 3) for x in lefts for end in (0, self._cut[0])})
        ys = sorted({round(y + end, 3) for y in tops for end in (0, self._cut[1])})
        across, down = self._gaps(0, lefts), self._gaps(1, tops)
        cuts = [(x, a, x, b) for x in xs for a, b in down]
        cuts += [(a, y, b, y) for y in ys for a, b in across]
        folds: list[Line] = []
        if self._fold == "right":
            cards += [Placed(p.back, x + width, y, folded="left") for p, (x, y) in placed]
            folds = [(x + width, a, x + width, b) for x in lefts for a, b in down]
        elif self._fold == "bottom":
            cards += [
                Placed(p.back, x, y + height, upside_down=True, folded="bottom")
                for p, (x, y) in placed
            ]
            folds = [(a, y + height, b, y + height) for y in tops for a, b in across]
        cuts = cuts if self.choices.cut_marks else []
        return Page(cards, sentences(note, self.instruction), cuts=cuts, folds=folds)

    def _behind(self, piece: Piece, x: float, y: float) -> Placed:
        if self._turns_sideways:
            x = self.paper[0] - x - self.card[0]
        else:
            y = self.paper[1] - y - self.card[1]
        x, y = x + self.choices.offset_x, y + self.choices.offset_y
        return Placed(piece.back, x, y, upside_down=not self._turns_sideways)

    def _gaps(self, axis: int, starts: list[float]) -> list[tuple[float, float]]:
        """Where a mark may run: outside the cards, and between them if they have a bleed."""
        length = self._cut[axis]
        first, last = starts[0], starts[-1] + length
        reach = self.choices.bleed + _MARK_LENGTH
        low = _NOTE_DEPTH if axis == 0 and self.note_at_side else 0
        high = self.paper[axis] - (_NOTE_DEPTH if axis == 1 and not self.note_at_side else 0)
        gaps = [(max(first - reach, low), first - _MARK_GAP)]
        gaps += [(a + length + _MARK_GAP, b - _MARK_GAP) for a, b in pairwise(starts)]
        gaps += [(last + _MARK_GAP, min(last + reach, high))]
        return [(start, end) for start, end in gaps if end > start]

    def _pitch(self, axis: int) -> float:
        return self._cut[axis] + 2 * self.choices.bleed

    def _fitting(self, axis: int) -> int:
        """Bleed is cut away, so it may lie where a printer cannot reach."""
        margin = max(_UNPRINTABLE - self.choices.bleed, 0)
        return int((self.paper[axis] - 2 * margin) / self._pitch(axis) + 1e-9)

    def _margin(self, axis: int, count: int) -> float:
        return (self.paper[axis] - count * self._pitch(axis)) / 2

    def _starts(self, axis: int, count: int) -> list[float]:
        first = self._margin(axis, count) + self.choices.bleed
        return [first + place * self._pitch(axis) for place in range(count)]
