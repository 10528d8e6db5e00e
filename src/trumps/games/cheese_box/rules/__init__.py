"""Cheese Box: draw lines in turn, and mark each box that you close."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.chance import Chance
from trumps.core.deck import Deck
from trumps.core.messages import Message, coded, coded_plural, msg
from trumps.core.names import Names
from trumps.core.options import Remark
from trumps.core.pencil_games import check_no_cards, first_seat
from trumps.core.rules import Deal, Event, Move, Outcome, Rules
from trumps.core.seats import at_seat
from trumps.games.cheese_box.rules.grid import grid_of
from trumps.games.cheese_box.rules.options import PRESETS, CheeseBoxOptions


class Line(Move, frozen=True, tag="line"):
    line: str


class Began(Event, frozen=True, tag="began"):
    seat: int


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    line: str
    boxes: tuple[int, ...]
    """Those that it closed."""


class Sheet(Struct, frozen=True, dict=True):
    """Both the state and the view, since nothing is hidden."""

    lines: tuple[tuple[str, int], ...]
    """Each with the seat that drew it, oldest first."""
    boxes: tuple[int | None, ...]
    """Each box's owner, in reading order."""
    first: int
    turn: int

    @property
    def scores(self) -> tuple[int, int]:
        return self.boxes.count(0), self.boxes.count(1)


class CheeseBox(Rules[CheeseBoxOptions, Sheet, Sheet]):
    options_type = CheeseBoxOptions
    state_type = Sheet
    move_types = (Line,)
    event_types = (Began, Drew)
    presets = PRESETS
    players = range(2, 3)
    needs_decks = "none"
    has_secrets = False

    def __init__(self, options: CheeseBoxOptions, decks: Sequence[Deck], seats: int) -> None:
        super().__init__(options, decks, seats)
        self.grid = grid_of(options.rows, options.columns)

    def remarks(self) -> list[Remark]:
        if self.options.extra_move or self.options.rows * self.options.columns > 1:
            return []
        return [Remark("extra_move", msg("“Extra move” changes nothing on a sheet of one box."))]

    def start(self, deal: Deal, chance: Chance) -> tuple[Sheet, Sequence[Event]]:
        check_no_cards(deal)
        first = first_seat(self.options.first, self.seats, chance)
        return Sheet((), (None,) * len(self.grid.sides), first, first), [Began(first)]

    def prompts(self, state: Sheet) -> Mapping[int, Sequence[Move]]:
        _, moves = state.__dict__.get("undrawn") or self._undrawn(state)
        return {state.turn: moves} if moves else {}

    def apply(
        self, state: Sheet, seat: int, move: Line, chance: Chance
    ) -> tuple[Sheet, Sequence[Event]]:
        undrawn, moves = state.__dict__.get("undrawn") or self._undrawn(state)
        line, boxes, turn = self.grid.numbers[move.line], state.boxes, 1 - seat
        closed = self.grid.closed_by(line, undrawn)
        for box in closed:
            boxes = at_seat(boxes, box, seat)
            turn = seat if self.options.extra_move else turn
        sheet = Sheet(state.lines + ((move.line, seat),), boxes, state.first, turn)  # noqa: RUF005
        moves = moves.copy()
        del moves[(undrawn & (1 << line) - 1).bit_count()]
        sheet.__dict__["undrawn"] = undrawn ^ 1 << line, moves
        return sheet, (Drew(seat, move.line, tuple(closed)),)

    def _undrawn(self, sheet: Sheet) -> tuple[int, list[Line]]:
        """As bits and as moves. `apply` leaves both on its sheet, outside the saved fields."""
        drawn = dict(sheet.lines)
        return ~self.grid.mask(drawn), [Line(name) for name in self.grid.names if name not in drawn]

    def view(self, state: Sheet, seat: int | None) -> Sheet:
        return state

    def outcome(self, state: Sheet) -> Outcome | None:
        if None in state.boxes:
            return None
        fewer, more = sorted(state.scores)
        winners = tuple(seat for seat, score in enumerate(state.scores) if score == more)
        if more == fewer:
            reason = coded_plural(
                "cheese-box.level", "{count} box each.", "{count} boxes each.", more
            )
        else:
            reason = coded_plural(
                "cheese-box.most-boxes",
                "{count} box to {fewer}.",
                "{count} boxes to {fewer}.",
                more,
                fewer=fewer,
            )
        return Outcome.because(reason, winners, scores=state.scores)

    def sentence(self, event: Began | Drew, names: Names) -> Message:
        if isinstance(event, Began):
            return names.msg(event.seat, "You go first.", "{name} goes first.")
        if not event.boxes:
            return names.msg(
                event.seat, "You draw {line}.", "{name} draws {line}.", line=event.line
            )
        return names.plural(
            event.seat,
            "You draw {line}, closing a box.",
            "You draw {line}, closing {count} boxes.",
            "{name} draws {line}, closing a box.",
            "{name} draws {line}, closing {count} boxes.",
            count=len(event.boxes),
            line=event.line,
        )

    def refusal(self, state: Sheet, seat: int, move: Any) -> Message:
        if move.line in self.grid.numbers:
            return coded("cheese-box.already-drawn", "{line} is drawn already.", line=move.line)
        return coded(
            "cheese-box.unknown-line",
            "There is no line {line}. A line joins two dots that are next to each other, "
            "the top or left one first, such as A1-B1.",
            line=repr(move.line),
        )

    def rematch(self, state: Sheet) -> CheeseBoxOptions:
        return replace(self.options, first=1 - state.first)

    def summary(self, state: Sheet) -> dict[str, Any]:
        return {"boxes": state.boxes}
