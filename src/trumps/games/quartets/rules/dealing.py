"""Which families play, and who gets their cards."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import cast

from trumps.core.chance import Chance
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.families import Family
from trumps.core.messages import all_of
from trumps.core.rules import Deal
from trumps.games.quartets.rules.pieces import Hands


def deal(families: Sequence[Family], wanted: int | None, seats: int, chance: Chance) -> Hands:
    if wanted is not None:
        if wanted > len(families):
            raise SetupError.coded_plural(
                "quartets.too-few-families",
                "Cannot play with {count} family: the deck has only {most}.",
                "Cannot play with {count} families: the deck has only {most}.",
                wanted,
                most=len(families),
            )
        families = chance.shuffled(families)[:wanted]
    pack = chance.shuffled([card for family in families for card in family.cards])
    if len(pack) < seats:
        raise SetupError.coded_plural(
            "quartets.too-many-players",
            "With {count} whole family of {size}, someone would start with an empty hand "
            "at a table of {seats}.",
            "With {count} whole families of {size}, someone would start with an empty hand "
            "at a table of {seats}.",
            len(families),
            size=len(families[0].cards),
            seats=seats,
        )
    return tuple(pack[seat::seats] for seat in range(seats))


def checked(deck: Deck, families: Sequence[Family], seats: int, hands: Deal) -> Hands:
    """A deal that someone wrote may leave out any family, but not part of one."""
    if len(hands) != seats:
        raise SetupError.coded_plural(
            "quartets.deal-hands",
            "The deal has {count} hand for a table of {seats}.",
            "The deal has {count} hands for a table of {seats}.",
            len(hands),
            seats=seats,
        )
    if not all(hands):
        seat = str([*map(len, hands)].index(0))
        raise SetupError.coded(
            "quartets.deal-empty-hand", "The deal gives seat {seat} an empty hand.", seat=seat
        )
    playable = {card for family in families for card in family.cards}
    if sum(map(len, hands)) == len(playable) and playable == {*chain(*hands)}:
        return cast(Hands, hands)
    dealt = Counter(chain(*hands))
    for card, times in dealt.items():
        if card not in playable:
            raise SetupError.coded(
                "quartets.deal-stray-card",
                "The deal has card {card}, which is in no whole family.",
                card=repr(card),
            )
        if times > 1:
            raise SetupError.coded_plural(
                "quartets.deal-repeated-card",
                "The deal has card {card} {count} time.",
                "The deal has card {card} {count} times.",
                times,
                card=str(card),
            )
    for family in families:
        left_out = [str(card) for card in family.cards if card not in dealt]
        if 0 < len(left_out) < len(family.cards):
            raise SetupError.coded_plural(
                "quartets.deal-part-family",
                "The deal leaves out part of a family: card {cards} of {family}.",
                "The deal leaves out part of a family: cards {cards} of {family}.",
                len(left_out),
                cards=all_of(left_out),
                family=family.title(deck),
            )
    return cast(Hands, hands)
