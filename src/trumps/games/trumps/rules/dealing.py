"""Which cards play, and who gets them."""

from collections import Counter
from typing import cast

from trumps.core.chance import Chance
from trumps.core.deck import SPECIAL_ROLES
from trumps.core.errors import SetupError
from trumps.core.rules import Deal
from trumps.games.trumps.rules import special_cards
from trumps.games.trumps.rules.penalty_cards import PENALTY_CARDS
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.state import Hand, HeldCard


def hand_sizes(setup: Setup) -> list[int]:
    options, seats, size = setup.options, setup.seats, len(setup.deck.cards)
    if options.cards is not None and options.cards > size:
        raise SetupError.coded_plural(
            "trumps.deck-too-small",
            "Cannot play with {count} card: the deck has only {size}.",
            "Cannot play with {count} cards: the deck has only {size}.",
            options.cards,
            size=size,
        )
    penalty_cards = len(PENALTY_CARDS) if options.penalty_cards else 0
    pack = (options.cards or size) + penalty_cards
    extra = [*options.extra_cards, *[0] * (seats - len(options.extra_cards))]
    if sum(extra) > pack:
        raise SetupError.coded_plural(
            "trumps.head-starts-too-big",
            "The head starts need {count} card, and there are only {pack}.",
            "The head starts need {count} cards, and there are only {pack}.",
            sum(extra),
            pack=pack,
        )
    each, left = divmod(pack - sum(extra), seats)
    longer = left if options.leftovers == "deal" else 0
    sizes = [extra[seat] + each + (seat < longer) for seat in range(seats)]
    if not all(sizes):
        if any(extra):
            raise SetupError.coded_plural(
                "trumps.too-few-after-head-starts",
                "With {count} card for {seats} players after the head starts, "
                "someone would start with an empty hand.",
                "With {count} cards for {seats} players after the head starts, "
                "someone would start with an empty hand.",
                pack - sum(extra),
                seats=seats,
            )
        raise SetupError.coded_plural(
            "trumps.too-few-cards",
            "With {count} card for {seats} players, someone would start with an empty hand.",
            "With {count} cards for {seats} players, someone would start with an empty hand.",
            pack - sum(extra),
            seats=seats,
        )
    if sum(sizes) < penalty_cards + len(SPECIAL_ROLES[options.special]):
        raise SetupError.coded(
            "trumps.special-cards-left-out",
            "Too few cards are dealt to include every special and penalty card.",
        )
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
        raise SetupError.coded_plural(
            "trumps.deal-hands",
            "The deal has {count} hand for {seats} players.",
            "The deal has {count} hands for {seats} players.",
            len(hands),
            seats=setup.seats,
        )
    for seat, hand in enumerate(hands):
        if not hand:
            raise SetupError.coded(
                "trumps.deal-empty-hand",
                "The deal gives seat {seat} an empty hand.",
                seat=str(seat),
            )
    size = len(setup.deck.cards)
    for card, times in Counter(card for hand in hands for card in hand).items():
        if card in PENALTY_CARDS:
            if not setup.options.penalty_cards:
                raise SetupError.coded(
                    "trumps.deal-penalty-card",
                    "The deal has card {card}, but penalty_cards is off.",
                    card=repr(card),
                )
        elif not isinstance(card, int) or not 0 <= card < size:
            raise SetupError.coded(
                "trumps.deal-unknown-card",
                "The deal has card {card}; the deck's cards are 0 to {last}.",
                card=repr(card),
                last=str(size - 1),
            )
        if times > 1:
            raise SetupError.coded_plural(
                "trumps.deal-repeated-card",
                "The deal has card {card} {count} time.",
                "The deal has card {card} {count} times.",
                times,
                card=repr(card),
            )
    return cast(tuple[Hand, ...], tuple(tuple(hand) for hand in hands))
