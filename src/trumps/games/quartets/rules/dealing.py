"""Which families play, and who gets their cards."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from trumps.core.chance import Chance
from trumps.core.errors import SetupError
from trumps.core.rules import Deal
from trumps.core.words import counted, listed
from trumps.games.quartets.rules.families import Family
from trumps.games.quartets.rules.pieces import Hands


def deal(families: Sequence[Family], wanted: int | None, seats: int, chance: Chance) -> Hands:
    if wanted is not None:
        if wanted > len(families):
            raise SetupError(
                f"Cannot play with {wanted} families: the deck has only {len(families)}."
            )
        families = chance.shuffled(families)[:wanted]
    pack = chance.shuffled([card for family in families for card in family.cards])
    if len(pack) < seats:
        raise SetupError(
            f"With {counted(len(families), 'whole family', 'whole families')} ({len(pack)} cards) "
            f"for {seats} players, someone would start with an empty hand."
        )
    return tuple(pack[seat::seats] for seat in range(seats))


def checked(families: Sequence[Family], seats: int, hands: Deal) -> Hands:
    """A deal that someone wrote may leave out any family, but not part of one."""
    if len(hands) != seats:
        raise SetupError(f"The deal has {counted(len(hands), 'hand')} for {seats} players.")
    if not all(hands):
        raise SetupError(f"The deal gives seat {[*map(len, hands)].index(0)} an empty hand.")
    dealt = Counter(card for hand in hands for card in hand)
    playable = {card for family in families for card in family.cards}
    for card, times in dealt.items():
        if card not in playable:
            raise SetupError(f"The deal has card {card!r}, which is in no whole family.")
        if times > 1:
            raise SetupError(f"The deal has card {card} {times} times.")
    for family in families:
        left_out = [f"card {card}" for card in family.cards if card not in dealt]
        if 0 < len(left_out) < len(family.cards):
            raise SetupError(
                f"The deal leaves out part of a family: {listed(left_out)} of {family.name}."
            )
    return cast(Hands, hands)
