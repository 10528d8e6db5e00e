"""Where the chosen size of family does not suit the deck."""

from collections.abc import Iterator, Sequence

from trumps.core.deck import Deck
from trumps.core.families import Family, own_families
from trumps.core.messages import msg, plural
from trumps.core.options import Remark
from trumps.games.quartets.rules.options import QuartetsOptions


def remarks(options: QuartetsOptions, deck: Deck, families: Sequence[Family]) -> Iterator[Remark]:
    size, own = options.size, own_families(deck)
    sizes = {len(family.cards) for family in own}
    if own and not {family.cards for family in own} & {family.cards for family in families}:
        if len(sizes) == 1:
            text = plural(
                "This deck's families have {count} card each, "
                "so they are not used: the cards are put into new families of {size}.",
                "This deck's families have {count} cards each, "
                "so they are not used: the cards are put into new families of {size}.",
                min(sizes),
                size=size,
            )
        else:
            text = plural(
                "No family of this deck has {count} card, so new families are made up.",
                "No family of this deck has {count} cards, so new families are made up.",
                size,
            )
        yield Remark("size", text)
    if left_out := len(deck.cards) - size * len(families):
        text = plural(
            "Families of {size} leave {count} card out of play.",
            "Families of {size} leave {count} cards out of play.",
            left_out,
            size=size,
        )
        yield Remark("size", text)
    if options.families == len(families):
        text = msg("Families in play changes nothing, because that is all of them.")
        yield Remark("families", text)
