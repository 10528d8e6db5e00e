"""What the games for one have in common."""

from collections.abc import Sequence
from typing import Annotated, cast

from typing_extensions import TypeVar

from trumps.core.comparison import Comparison
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import Message, msg, verbatim
from trumps.core.names import Names
from trumps.core.options import About, Options, Remark
from trumps.core.remarks import on_directions, on_extras
from trumps.core.rules import Deal, Outcome, Rules, StateT, ViewT

Cards = tuple[int, ...]


class SoloOptions(Options, frozen=True, kw_only=True):
    smallest: Annotated[
        bool,
        About("flag", msg("Smallest wins"), msg("The lowest value is the best in every category.")),
    ] = False
    extras: Annotated[
        bool,
        About(
            "flag", msg("Extra figures"), msg("The deck's unofficial figures can be chosen too.")
        ),
    ] = False


class SoloOutcome(Outcome, frozen=True):
    """There is no other seat to name as the winner, so it brings its own headline."""

    title: str = ""

    def verdict(self, names: Names) -> Message:
        return verbatim(self.title) if self.title else super().verdict(names)


OptionsT = TypeVar("OptionsT", bound=SoloOptions)


class Solo(Rules[OptionsT, StateT, ViewT]):
    players = range(1, 2)
    has_secrets = False

    def __init__(self, options: OptionsT, decks: Sequence[Deck], seats: int) -> None:
        super().__init__(options, decks, seats)
        self.deck = decks[0]
        if len(self.deck.cards) < 2:
            raise SetupError(f"This game needs two cards or more, and {self.deck.name} has one.")
        self.comparison = Comparison(self.deck, smallest=options.smallest, extras=options.extras)

    def remarks(self) -> list[Remark]:
        options = self.options
        return [
            *on_directions(self.decks, smallest=options.smallest, extras=options.extras),
            *on_extras(self.decks, extras=options.extras),
        ]

    def own_hand(self, deal: Deal, least: int, most: int) -> Cards:
        """The one hand of a deal, which someone may have written."""
        if len(deal) != 1 or not least <= len(deal[0]) <= most:
            raise SetupError(f'The "deal" must be one hand, of {least} to {most} cards.')
        size, seen = len(self.deck.cards), set()
        for card in deal[0]:
            if not isinstance(card, int) or not 0 <= card < size:
                raise SetupError(f"The deal has card {card!r}, and they run from 0 to {size - 1}.")
            if card in seen:
                raise SetupError(f"The deal has card {card} more than once.")
            seen.add(card)
        return cast(Cards, deal[0])
