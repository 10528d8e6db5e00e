"""What the cards say once they are face up.

A category's label is any phrase that someone typed, so it stands before a sentence, never in it.
"""

from trumps.core.messages import Message, all_of, msg, sentences
from trumps.games.tournament.rules.events import Shown, Turned
from trumps.games.tournament.rules.setup import Setup


def on_trick(setup: Setup, shown: Shown) -> Message:
    deck = setup.decks[shown.deck]
    category = deck.category(shown.category)
    best = [deck.cards[shown.cards[seat]] for seat in shown.best]
    cards = all_of(card.name for card in best)
    if best[0].values.get(category.name) is None:
        return msg(
            "{category}: {cards} have no number, so they tie.", category=category.label, cards=cards
        )
    facts = {"category": category.label, "figure": str(best[0].figure(category))}
    lowest = category.name in setup.comparisons[shown.deck].lower_wins
    if best[1:] and lowest:
        return msg("{category}: {cards} tie for lowest, with {figure}.", cards=cards, **facts)
    if best[1:]:
        return msg("{category}: {cards} tie for highest, with {figure}.", cards=cards, **facts)
    if lowest:
        return msg("{category}: {card} is lowest, with {figure}.", card=best[0].name, **facts)
    return msg("{category}: {card} is highest, with {figure}.", card=best[0].name, **facts)


def on_guess(setup: Setup, turned: Turned) -> Message:
    return sentences(msg("Right!") if turned.right else msg("Wrong!"), _compared(setup, turned))


def _compared(setup: Setup, turned: Turned) -> Message:
    deck = setup.decks[turned.deck]
    category = deck.category(turned.category)
    old, new = (deck.cards[card] for card in turned.cards[-2:])
    before, after = (card.values.get(category.name) for card in (old, new))
    if before is None or after is None:
        lacking = new if after is None else old
        return msg("{card} has no number, and that counts.", card=lacking.name)
    facts = {"card": new.name, "figure": str(new.figure(category))}
    if before == after:
        return msg("{card} has {figure} too, and that counts.", **facts)
    previous = str(old.figure(category))
    if after > before:
        return msg("{card} has {figure}, higher than {previous}.", previous=previous, **facts)
    return msg("{card} has {figure}, lower than {previous}.", previous=previous, **facts)
