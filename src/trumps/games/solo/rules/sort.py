"""Sort: put cards in order with their values hidden."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.chance import Chance
from trumps.core.deck import MAX_CARDS
from trumps.core.deck_words import card_name, label_of
from trumps.core.guesser import Guesser
from trumps.core.messages import Message, coded, coded_plural, msg, percent, plural
from trumps.core.names import Names
from trumps.core.options import About, Preset, Remark
from trumps.core.rules import Deal, Event, Move, Outcome
from trumps.games.solo.rules.base import Cards, Solo, SoloOptions, SoloOutcome
from trumps.games.solo.rules.marks import Marks, marked

WINNING_PERCENT = 75


class SortOptions(SoloOptions, frozen=True, kw_only=True):
    cards: Annotated[
        int | None,
        About(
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


class SortGuesser(Guesser[SortState, SortView]):
    def guess(self, random: Random) -> SortState:
        view = self.sight.view
        return SortState(view.order, view.category, view.lifted, view.marks is not None)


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
            text = plural(
                "The deck has only {count} card to sort.",
                "The deck has only {count} cards to sort.",
                size,
            )
            remarks.append(Remark("cards", text))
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

    def refusal(self, state: SortState, seat: int, move: Move) -> Message:
        match move:
            case Choose(category) if state.category is None:
                return self.no_such_category(category)
            case Choose():
                return coded("sort.already-chosen", "The category has been chosen.")
            case _ if state.category is None:
                return coded("sort.no-category", "Choose a category first.")
            case Put() if state.lifted is None:
                return coded("sort.nothing-lifted", "Lift a card first.")
            case Put():
                return coded("sort.unknown-place", "There is no such place.")
        if state.lifted is None:
            return coded("sort.not-dealt", "That card was not dealt.")
        return coded("sort.already-lifted", "Put your card down first.")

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

    def guesser(self, seat: int | None) -> SortGuesser:
        return SortGuesser()

    def outcome(self, state: SortState) -> Outcome | None:
        return self._judged(self._marks(state)) if state.revealed else None

    def _judged(self, marks: Marks) -> Outcome:
        if marks.percent >= WINNING_PERCENT:
            reason = coded_plural(
                "sort.won",
                "{right} of {count} pair in the right order.",
                "{right} of {count} pairs in the right order.",
                marks.pairs,
                right=marks.right,
            )
            return SoloOutcome.because(reason, (0,), scores=(marks.percent,))
        reason = coded_plural(
            "sort.lost",
            "{right} of {count} pair in the right order. It takes {needed} to win.",
            "{right} of {count} pairs in the right order. It takes {needed} to win.",
            marks.pairs,
            right=marks.right,
            needed=percent(WINNING_PERCENT / 100),
        )
        return SoloOutcome.because(reason, (), scores=(marks.percent,))

    def summary(self, state: SortState) -> dict[str, Any]:
        if not state.revealed:
            return {"hands": [state.order]}
        marks = self._marks(state)
        return {"hands": [state.order], "right": marks.right, "pairs": marks.pairs}

    def sentence(self, event: Dealt | Chosen | Placed | Revealed, names: Names) -> Message:
        match event:
            case Dealt(count):
                return names.plural(
                    0,
                    "You have {count} card to put in order.",
                    "You have {count} cards to put in order.",
                    "{name} has {count} card to put in order.",
                    "{name} has {count} cards to put in order.",
                    count=count,
                )
            case Chosen(category):
                return self._sorting_by(category, names)
            case Placed(card, place):
                return msg(
                    "{card} goes to place {place}.",
                    card=card_name(self.deck, card),
                    place=str(place + 1),
                )
        return self._judged(event.marks).message

    def _sorting_by(self, category: str, names: Names) -> Message:
        label, lowest = label_of(self.deck, category), category in self.comparison.lower_wins
        if names.is_you(0):
            if lowest:
                return msg("You sort by “{category}”, lowest first.", category=label)
            return msg("You sort by “{category}”, highest first.", category=label)
        name = names.name(0)
        if lowest:
            return msg("{name} sorts by “{category}”, lowest first.", name=name, category=label)
        return msg("{name} sorts by “{category}”, highest first.", name=name, category=label)

    def _marks(self, state: SortState) -> Marks:
        ranks = self.comparison.ranks[str(state.category)]
        return marked([ranks[card] for card in state.order])
