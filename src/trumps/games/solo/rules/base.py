"""What the games for one share: their options, their base class, and how they end."""

from collections.abc import Sequence
from typing import Annotated, cast

from typing_extensions import TypeVar

from trumps.core.comparison import Comparison
from trumps.core.deck import Deck
from trumps.core.deck_words import deck_name
from trumps.core.errors import SetupError
from trumps.core.messages import Message, coded, msg, percent, suggestion
from trumps.core.names import Names
from trumps.core.options import About, Options, Remark
from trumps.core.remarks import on_directions, on_extras
from trumps.core.rules import Deal, Outcome, Rules, StateT, ViewT

Cards = tuple[int, ...]


class SoloOutcome(Outcome, frozen=True):
    """There is no other seat to name as the winner, so the headline follows from the code."""

    def verdict(self, names: Names) -> Message:
        match self.code, self.scores:
            case "sort.won", (100,):
                return msg("Perfect!")
            case "sort.won", (score,):
                return msg("{share} in order!", share=percent(score / 100))
            case "sort.lost", (score,):
                return msg("{share} in order", share=percent(score / 100))
            case "imaginary.lost", _:
                return msg("The opponent wins")
            case "imaginary.drawn", _:
                return msg("A draw")
        return super().verdict(names)

    # msgspec would otherwise hash every field, and `arguments` is a dict.
    __hash__ = Outcome.__hash__


class SoloOptions(Options, frozen=True, kw_only=True):
    smallest: Annotated[
        bool,
        About(msg("Smallest wins"), msg("The lowest value is the best in every category.")),
    ] = False
    extras: Annotated[
        bool,
        About(msg("Extra figures"), msg("The deck's unofficial figures can be chosen too.")),
    ] = False


OptionsT = TypeVar("OptionsT", bound=SoloOptions)


class Solo(Rules[OptionsT, StateT, ViewT]):
    players = range(1, 2)
    has_secrets = False

    def __init__(self, options: OptionsT, decks: Sequence[Deck], seats: int) -> None:
        super().__init__(options, decks, seats)
        self.deck = decks[0]
        if len(self.deck.cards) < 2:
            raise SetupError.coded(
                "solo.one-card",
                "This game needs two cards or more, and {deck} has one.",
                deck=deck_name(self.deck),
            )
        self.comparison = Comparison(self.deck, smallest=options.smallest, extras=options.extras)

    def remarks(self) -> list[Remark]:
        options = self.options
        return [
            *on_directions(self.decks, smallest=options.smallest, extras=options.extras),
            *on_extras(self.decks, extras=options.extras),
        ]

    def no_such_category(self, name: str) -> Message:
        return coded(
            "solo.unknown-category",
            "There is no category {name}. {hint}",
            name=repr(name),
            hint=suggestion(name, self.comparison.categories) or "",
        )

    def own_hand(self, deal: Deal, least: int, most: int) -> Cards:
        """The one hand of a deal, which someone may have written."""
        if len(deal) != 1 or not least <= len(deal[0]) <= most:
            raise SetupError.coded_plural(
                "solo.not-one-hand",
                'The "deal" must be one hand, of {least} to {count} card.',
                'The "deal" must be one hand, of {least} to {count} cards.',
                most,
                least=least,
            )
        size, seen = len(self.deck.cards), set()
        for card in deal[0]:
            if not isinstance(card, int) or not 0 <= card < size:
                raise SetupError.coded(
                    "solo.unknown-card",
                    "The deal has card {card}, and they run from 0 to {last}.",
                    card=repr(card),
                    last=str(size - 1),
                )
            if card in seen:
                raise SetupError.coded(
                    "solo.repeated-card", "The deal has card {card} more than once.", card=str(card)
                )
            seen.add(card)
        return cast(Cards, deal[0])
