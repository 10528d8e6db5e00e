"""What the cards say once they are face up.

A category's label is any phrase that someone typed, so it stands before a sentence, never in it.
"""

from trumps.core.deck_words import card_name, figure_of, label_of
from trumps.core.messages import Message, all_of, msg, sentences
from trumps.games.tournament.rules.events import Shown, Turned
from trumps.games.tournament.rules.setup import Setup


def on_trick(setup: Setup, shown: Shown) -> Message:
    deck, category = setup.decks[shown.deck], shown.category
    best = [shown.cards[seat] for seat in shown.best]
    label, cards = label_of(deck, category), all_of(card_name(deck, card) for card in best)
    if deck.cards[best[0]].values.get(category) is None:
        return msg("{category}: {cards} have no number, so they tie.", category=label, cards=cards)
    facts = {"category": label, "figure": figure_of(deck, best[0], category)}
    lowest = category in setup.comparisons[shown.deck].lower_wins
    if best[1:] and lowest:
        return msg("{category}: {cards} tie for lowest, with {figure}.", cards=cards, **facts)
    if best[1:]:
        return msg("{category}: {cards} tie for highest, with {figure}.", cards=cards, **facts)
    if lowest:
        return msg("{category}: {card} is lowest, with {figure}.", card=cards, **facts)
    return msg("{category}: {card} is highest, with {figure}.", card=cards, **facts)


def on_guess(setup: Setup, turned: Turned) -> Message:
    return sentences(msg("Right!") if turned.right else msg("Wrong!"), _compared(setup, turned))


def _compared(setup: Setup, turned: Turned) -> Message:
    deck, category = setup.decks[turned.deck], turned.category
    old, new = turned.cards[-2:]
    before, after = (deck.cards[card].values.get(category) for card in (old, new))
    if before is None or after is None:
        lacking = card_name(deck, new if after is None else old)
        return msg("{card} has no number, and that counts.", card=lacking)
    facts = {"card": card_name(deck, new), "figure": figure_of(deck, new, category)}
    if before == after:
        return msg("{card} has {figure} too, and that counts.", **facts)
    previous = figure_of(deck, old, category)
    if after > before:
        return msg("{card} has {figure}, higher than {previous}.", previous=previous, **facts)
    return msg("{card} has {figure}, lower than {previous}.", previous=previous, **facts)
