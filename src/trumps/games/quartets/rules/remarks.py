"""Where the chosen size of family does not suit the deck."""

from collections.abc import Iterator, Sequence

from trumps.core.deck import Deck
from trumps.core.options import Remark
from trumps.core.words import counted
from trumps.games.quartets.rules.families import Family, own_families
from trumps.games.quartets.rules.options import QuartetsOptions


def remarks(options: QuartetsOptions, deck: Deck, families: Sequence[Family]) -> Iterator[Remark]:
    size, own = options.size, own_families(deck)
    sizes = {len(family.cards) for family in own}
    if own and not {family.cards for family in own} & {family.cards for family in families}:
        if len(sizes) == 1:
            text = (
                f"This deck's families have {counted(min(sizes), 'card')} each, "
                f"so they are not used: the cards are put into new families of {size}."
            )
        else:
            text = f"No family of this deck has {size} cards, so new families are made up."
        yield Remark("size", text)
    if left_out := len(deck.cards) - size * len(families):
        yield Remark("size", f"Families of {size} leave {counted(left_out, 'card')} out of play.")
    if options.families == len(families):
        yield Remark("families", "Families in play changes nothing, because that is all of them.")
