"""A bot of your own. Copy it, change it, and play it:

trumps play --bots examples/own_bot.py
"""

import trumps


class Counter(trumps.TrumpsBot):
    """Calls the figure that beats the most cards."""

    def call(self, view, calls):
        return max(calls, key=lambda call: self.cards_beaten(view, call))

    def cards_beaten(self, view, call):
        deck = self.rules.decks[0]
        card = deck.cards[view.cards[0] if call.card is None else call.card]
        mine = card.values.get(call.category)
        if mine is None:
            return 0
        others = [other.values.get(call.category) for other in deck.cards]
        if call.category in view.lower_wins:
            return sum(value is None or mine < value for value in others)
        return sum(value is None or mine > value for value in others)
