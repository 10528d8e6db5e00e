"""Where cards, backs and cut marks go on the paper, in millimetres from its top left corner."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from trumps.core.messages import Message, msg, sentences
from trumps.printing.card_faces import set_label
from trumps.printing.choices import Choices, PrintError
from trumps.printing.pages import Line, Page, Piece, Placed
from trumps.printing.sizes import PAPERS

UNPRINTABLE = 5
_NOTE_MARGIN = 11
_NOTE_DEPTH = 8.5
_MARK_GAP = 1
_MARK_LENGTH = 6
_LEAST_GUTTER, _MOST_GUTTER = 1, 4


class Sheet:
    """The grid is centred, so that it lies on itself whichever way the paper is turned over."""

    safe = 0

    def __init__(self, choices: Choices) -> None:
        self.choices, self.bleed = choices, choices.bleed
        self.sides = 2 if choices.is_duplex else 1
        short, long = PAPERS[choices.paper]
        is_portrait = choices.orientation == "portrait"
        self.paper = (short, long) if is_portrait else (long, short)
        self.card = width, height = choices.card
        self._turns_sideways = (choices.backs == "long-edge") == is_portrait
        # A front and its back make a shape that lies the same way as the paper.
        fold = "" if choices.backs != "fold" else "bottom" if is_portrait else "right"
        self._fold = fold
        self._cut = (width * (1 + (fold == "right")), height * (1 + (fold == "bottom")))
        columns, rows = self._fitting(0), self._fitting(1)
        if max(self._margin(0, columns), self._margin(1, rows)) < _NOTE_MARGIN:
            columns, rows = (columns - 1, rows) if columns > 1 else (columns, rows - 1)
        if min(columns, rows) < 1:
            raise PrintError.coded(
                "print.card-too-large",
                "A card of that size does not fit on the paper.",
                hint=msg("Try the other layout, other backs, or one card to a page."),
            )
        self.note_at_side = self._margin(0, columns) > self._margin(1, rows)
        self._lefts, self._tops = self._starts(0, columns), self._starts(1, rows)
        self.holds = columns * rows

    def page_count(self, pieces: int) -> int:
        return ceil(pieces / self.holds) * self.sides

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
                note = sentences(note, self.instruction)
                pages.append(Page(backs, note, is_back=True, note_at_side=self.note_at_side))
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
        note = sentences(note, self.instruction)
        return Page(cards, note, cuts=cuts, folds=folds, note_at_side=self.note_at_side)

    def _behind(self, piece: Piece, x: float, y: float) -> Placed:
        if self._turns_sideways:
            x = self.paper[0] - x - self.card[0]
        else:
            y = self.paper[1] - y - self.card[1]
        x, y = x + self.choices.offset_x, y + self.choices.offset_y
        return Placed(piece.back, x, y, upside_down=not self._turns_sideways)

    def _gaps(self, axis: int, starts: list[float]) -> list[tuple[float, float]]:
        """Where a mark may run: around the cards and in any gutters, but never on a bleed."""
        length, bleed = self._cut[axis], self.bleed
        first, last = starts[0] - bleed, starts[-1] + length + bleed
        gap = max(_MARK_GAP - bleed, 0.25)
        low = _NOTE_DEPTH if axis == 0 and self.note_at_side else 0
        high = self.paper[axis] - (_NOTE_DEPTH if axis == 1 and not self.note_at_side else 0)
        gaps = [(max(first - _MARK_LENGTH, low), first - gap)]
        gaps += [(a + length + bleed + 0.05, b - bleed - 0.05) for a, b in pairwise(starts)]
        gaps += [(last + gap, min(last + _MARK_LENGTH, high))]
        return [(start, end) for start, end in gaps if end > start]

    def _pitch(self, axis: int) -> float:
        return self._cut[axis] + 2 * self.bleed

    def _fitting(self, axis: int) -> int:
        """Bleed is cut away, so it may lie where a printer cannot reach."""
        count = int(self._room(axis) / self._pitch(axis) + 1e-9)
        is_cramped = count > 1 and self._gutter(axis, count) < _LEAST_GUTTER - 1e-9
        return count - (is_cramped and self._needs_gutters(axis, count))

    def _room(self, axis: int) -> float:
        return self.paper[axis] - 2 * max(UNPRINTABLE - self.bleed, 0)

    def _needs_gutters(self, axis: int, count: int) -> bool:
        """Cards with a bleed have no outline, so marks must show between them if not beside."""
        is_marked = self.choices.cut_marks or bool(self._fold)
        return is_marked and self.bleed > 0 and self._margin(axis, count) < UNPRINTABLE + 2

    def _gutter(self, axis: int, count: int) -> float:
        if count < 2 or not self._needs_gutters(axis, count):
            return 0
        return min((self._room(axis) - count * self._pitch(axis)) / (count - 1), _MOST_GUTTER)

    def _margin(self, axis: int, count: int) -> float:
        """Without any gutters."""
        return (self.paper[axis] - count * self._pitch(axis)) / 2

    def _starts(self, axis: int, count: int) -> list[float]:
        gutter = self._gutter(axis, count)
        first = self._margin(axis, count) - gutter * (count - 1) / 2 + self.bleed
        return [first + place * (self._pitch(axis) + gutter) for place in range(count)]
