"""The set-up, which is fixed for a whole game, and the context of one move."""

from collections.abc import Sequence
from typing import TypeVar

from trumps.core.chance import Chance
from trumps.core.comparison import Comparison, check_flipped
from trumps.core.deck import Deck
from trumps.core.deck_words import deck_name
from trumps.core.errors import SetupError
from trumps.core.rules import Event
from trumps.games.tournament.rules.events import Segment, Spun, Wheel
from trumps.games.tournament.rules.options import MiniOptions
from trumps.games.tournament.rules.programme import HAND

Choice = TypeVar("Choice", bound=Segment)


class Setup:
    def __init__(self, options: MiniOptions, decks: Sequence[Deck], seats: int) -> None:
        check_flipped(decks, options.flip)
        self.decks = decks
        self.seats = seats
        self.comparisons = tuple(_comparison(options, deck, seats) for deck in decks)


def _comparison(options: MiniOptions, deck: Deck, seats: int) -> Comparison:
    if len(deck.cards) < HAND * seats:
        raise SetupError.coded_plural(
            "tournament.too-few-cards",
            "{deck} has {count} card, and needs {needed}: {hand} for each player.",
            "{deck} has {count} cards, and needs {needed}: {hand} for each player.",
            len(deck.cards),
            deck=deck_name(deck),
            needed=HAND * seats,
            hand=HAND,
        )
    flip = [category.name for category in deck.categories if category.name in options.flip]
    try:
        return Comparison(deck, smallest=options.smallest, extras=options.extras, flip=flip)
    except SetupError as error:
        raise error.at(deck_name(deck)) from None


class Host:
    """Runs one move: it works the spinner, and announces what happens."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self.setup = setup
        self.chance = chance
        self.events: list[Event] = []
        self.announce = self.events.append

    def spin(self, wheel: Wheel, choices: Sequence[Choice]) -> Choice:
        """With one choice there is nothing to spin for."""
        if len(choices) == 1:
            return choices[0]
        landed = self.chance.pick(choices)
        self.announce(Spun(wheel, tuple(choices), landed))
        return landed

    def spin_for_seat(self, wheel: Wheel) -> int:
        return self.spin(wheel, range(self.setup.seats))

    def spin_for_deck(self) -> int:
        return self.spin("deck", range(len(self.setup.decks)))
