"""Sort: put cards in order with their values hidden."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.chance import Chance
from trumps.core.deck import MAX_CARDS
from trumps.core.messages import msg
from trumps.core.names import Names
from trumps.core.options import About, Preset, Remark
from trumps.core.rules import Deal, Event, Move, Outcome
from trumps.core.words import counted, unknown
from trumps.games.solo.rules.alone import Cards, Solo, SoloOptions, SoloOutcome
from trumps.games.solo.rules.marking import Marks, marked

WINNING_PERCENT = 75


class SortOptions(SoloOptions, frozen=True, kw_only=True):
    cards: Annotated[
        int | None,
        About(
            "number",
            msg("Cards to sort"),
            msg("They are drawn at random. A smaller deck is sorted whole."),
            least=2,
            most=MAX_CARDS,
            unset="all",
        ),
    ] = 8


class Choose(Move, frozen=True, tag="category"):
    category: str


class Lift(Move, frozen=True, tag="lift"):
    """Lifting and putting are two moves, so that there are never more to list than cards."""

    lift: int


class Put(Move, frozen=True, tag="put"):
    put: int
    """The place, from 0, that the lifted card is to have."""


class Reveal(Move, frozen=True, tag="reveal"):
    pass


class Dealt(Event, frozen=True, tag="dealt"):
    count: int


class Chosen(Event, frozen=True, tag="chosen"):
    category: str


class Placed(Event, frozen=True, tag="placed"):
    card: int
    place: int


class Revealed(Event, frozen=True, tag="revealed"):
    marks: Marks


class SortState(Struct, frozen=True):
    order: Cards
    category: str | None = None
    lifted: int | None = None
    revealed: bool = False


class SortView(Struct, frozen=True):
    order: Cards
    categories: tuple[str, ...]
    lower_wins: tuple[str, ...]
    category: str | None
    lifted: int | None
    marks: Marks | None


class Sort(Solo[SortOptions, SortState, SortView]):
    options_type = SortOptions
    state_type = SortState
    move_types = (Choose, Lift, Put, Reveal)
    event_types = (Dealt, Chosen, Placed, Revealed)
    presets = (
        Preset("standard", msg("Eight cards"), msg("A minute or two.")),
        Preset("little", msg("Four cards"), msg("For the youngest."), {"cards": 4}),
        Preset("long", msg("Sixteen cards"), msg("For those who know the deck."), {"cards": 16}),
        Preset(
            "whole", msg("The whole deck"), msg("Every card, from best to worst."), {"cards": None}
        ),
    )

    def remarks(self) -> list[Remark]:
        remarks, size = super().remarks(), len(self.deck.cards)
        if (self.options.cards or 0) > size:
            remarks.append(Remark("cards", f"The deck has only {size:,} cards to sort."))
        return remarks

    def deal(self, chance: Chance) -> Deal:
        return (chance.shuffled(range(len(self.deck.cards)))[: self.options.cards],)

    def start(self, deal: Deal, chance: Chance) -> tuple[SortState, Sequence[Event]]:
        order = self.own_hand(deal, 2, len(self.deck.cards))
        return SortState(order), [Dealt(len(order))]

    def prompts(self, state: SortState) -> Mapping[int, Sequence[Move]]:
        if state.revealed:
            return {}
        if state.category is None:
            return {0: [*map(Choose, self.comparison.categories)]}
        if state.lifted is None:
            return {0: [*map(Lift, state.order), Reveal()]}
        return {0: [*map(Put, range(len(state.order)))]}

    def refusal(self, state: SortState, seat: int, move: Move) -> str:
        if isinstance(move, Choose):
            if state.category is None:
                return unknown("category", move.category, self.comparison.categories)
            return "The category has been chosen."
        if state.category is None:
            return "Choose a category first."
        if isinstance(move, Put):
            return "Lift a card first." if state.lifted is None else "There is no such place."
        return "That card was not dealt." if state.lifted is None else "Put your card down first."

    def apply(
        self, state: SortState, seat: int, move: Move, chance: Chance
    ) -> tuple[SortState, Sequence[Event]]:
        match move:
            case Choose(category):
                return replace(state, category=category), [Chosen(category)]
            case Lift(card):
                return replace(state, lifted=card), []
            case Put(place) if state.lifted is not None:
                order = [card for card in state.order if card != state.lifted]
                order.insert(place, state.lifted)
                return SortState(tuple(order), state.category), [Placed(state.lifted, place)]
        return replace(state, revealed=True), [Revealed(self._marks(state))]

    def view(self, state: SortState, seat: int | None) -> SortView:
        return SortView(
            order=state.order,
            categories=self.comparison.categories,
            lower_wins=self.comparison.lower_wins,
            category=state.category,
            lifted=state.lifted,
            marks=self._marks(state) if state.revealed else None,
        )

    def outcome(self, state: SortState) -> Outcome | None:
        if not state.revealed:
            return None
        marks = self._marks(state)
        won = marks.percent >= WINNING_PERCENT
        title = "Perfect!" if marks.percent == 100 else f"{marks.percent}% in order{'!' * won}"
        reason = _tally(marks) + ("" if won else f" It takes {WINNING_PERCENT}% to win.")
        return SoloOutcome((0,) if won else (), reason, (marks.percent,), title=title)

    def summary(self, state: SortState) -> dict[str, Any]:
        if not state.revealed:
            return {"hands": [state.order]}
        marks = self._marks(state)
        return {"hands": [state.order], "right": marks.right, "pairs": marks.pairs}

    def tell(self, event: Event, names: Names) -> str:
        match event:
            case Dealt(count):
                return f"{names.does(0, 'have')} {counted(count, 'card')} to put in order."
            case Chosen(category):
                end = "lowest" if category in self.comparison.lower_wins else "highest"
                return (
                    f"{names.does(0, 'sort')} by {self.deck.category(category).label}, {end} first."
                )
            case Placed(card, place):
                return f"{self.deck.cards[card].name} goes to place {place + 1}."
            case Revealed(marks):
                return _tally(marks)
        return ""

    def _marks(self, state: SortState) -> Marks:
        ranks = self.comparison.ranks[str(state.category)]
        return marked([ranks[card] for card in state.order])


def _tally(marks: Marks) -> str:
    return f"{marks.right:,} of {counted(marks.pairs, 'pair')} in the right order."
