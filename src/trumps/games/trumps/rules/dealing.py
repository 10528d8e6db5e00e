"""Which cards play, and who gets them."""

from collections import Counter
from typing import cast

from trumps.core.chance import Chance
from trumps.core.deck import SPECIAL_ROLES
from trumps.core.errors import SetupError
from trumps.core.rules import Deal
from trumps.core.words import counted
from trumps.games.trumps.rules import special_cards
from trumps.games.trumps.rules.penalty_cards import PENALTY_CARDS
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.state import Hand, HeldCard


def hand_sizes(setup: Setup) -> list[int]:
    options, seats, size = setup.options, setup.seats, len(setup.deck.cards)
    if options.cards is not None and options.cards > size:
        raise SetupError(f"Cannot play with {options.cards} cards: the deck has only {size}.")
    penalty_cards = len(PENALTY_CARDS) if options.penalty_cards else 0
    pack = (options.cards or size) + penalty_cards
    extra = [*options.extra_cards, *[0] * (seats - len(options.extra_cards))]
    if sum(extra) > pack:
        raise SetupError(f"The head starts need {sum(extra)} cards, and there are only {pack}.")
    each, left = divmod(pack - sum(extra), seats)
    longer = left if options.leftovers == "deal" else 0
    sizes = [extra[seat] + each + (seat < longer) for seat in range(seats)]
    if not all(sizes):
        after = " after the head starts" if any(extra) else ""
        raise SetupError(
            f"With {counted(pack - sum(extra), 'card')} for {seats} players{after}, "
            "someone would start with an empty hand."
        )
    if sum(sizes) < penalty_cards + len(SPECIAL_ROLES[options.special]):
        raise SetupError("Too few cards are dealt to include every special and penalty card.")
    return sizes


def deal(setup: Setup, chance: Chance) -> tuple[Hand, ...]:
    sizes = hand_sizes(setup)
    never_out: list[HeldCard] = [*special_cards.marked(setup).values()]
    if setup.options.penalty_cards:
        never_out += PENALTY_CARDS
    others = [card for card in range(len(setup.deck.cards)) if card not in never_out]
    drawn = chance.shuffled(others)[: sum(sizes) - len(never_out)]
    # The pack is in random order, so cutting it into hands is as fair as dealing it round.
    pack = iter(chance.shuffled([*never_out, *drawn]))
    return tuple(tuple(next(pack) for _ in range(size)) for size in sizes)


def checked(setup: Setup, hands: Deal) -> tuple[Hand, ...]:
    """A deal that someone wrote is taken as it is, provided that its cards exist."""
    if len(hands) != setup.seats:
        raise SetupError(f"The deal has {counted(len(hands), 'hand')} for {setup.seats} players.")
    for seat, hand in enumerate(hands):
        if not hand:
            raise SetupError(f"The deal gives seat {seat} an empty hand.")
    size = len(setup.deck.cards)
    for card, times in Counter(card for hand in hands for card in hand).items():
        if card in PENALTY_CARDS:
            if not setup.options.penalty_cards:
                raise SetupError(f"The deal has the {card} card, but penalty_cards is off.")
        elif not isinstance(card, int) or not 0 <= card < size:
            raise SetupError(f"The deal has card {card!r}; the deck's cards are 0 to {size - 1}.")
        if times > 1:
            raise SetupError(f"The deal has card {card!r} {times} times.")
    return cast(tuple[Hand, ...], tuple(tuple(hand) for hand in hands))
