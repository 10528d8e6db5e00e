"""Sentences that several games of tricks say."""

from collections.abc import Sequence

from trumps.core.deck import Deck
from trumps.core.deck_words import card_name, figure_of, label_of
from trumps.core.messages import Message, all_of, coded, msg
from trumps.core.names import Names


def best_cards(deck: Deck, category: str, best: Sequence[int], *, lowest: bool) -> Message:
    """The card that wins a trick, or those that tie for it."""
    cards = all_of(card_name(deck, card) for card in best)
    facts = {"category": label_of(deck, category), "figure": figure_of(deck, best[0], category)}
    if best[1:] and lowest:
        return msg("{category}: {cards} tie for lowest, with {figure}.", cards=cards, **facts)
    if best[1:]:
        return msg("{category}: {cards} tie for highest, with {figure}.", cards=cards, **facts)
    if lowest:
        return msg("{category}: {card} is lowest, with {figure}.", card=cards, **facts)
    return msg("{category}: {card} is highest, with {figure}.", card=cards, **facts)


def knocked_out(seats: tuple[int, ...], names: Names) -> Message:
    if len(seats) == 1:
        return names.msg(seats[0], "You are out of cards.", "{name} is out of cards.")
    if names.is_you(*seats):
        return coded("trumps.you-are-out", "{names} are out of cards.", names=names.together(seats))
    return msg("{names} are out of cards.", names=names.together(seats))
