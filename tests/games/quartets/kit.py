from itertools import combinations

from msgspec.structs import replace

import trumps
from tests.games.kit import Kit, SetUp
from tests.support import deck_of
from trumps.games.quartets.rules.pieces import Ask


class QuartetsKit(Kit):
    def set_ups(self, game):
        return [
            SetUp(3, {"families": 3}),
            SetUp(8, {"families": 2}),
            SetUp(4, decks=[deck_of(Speed=range(11))]),
        ]

    def press_on(self, window):
        window.press(".seat.askable", ".slot.missing")

    def check_pieces(self, match):
        state, families = match.state, match.rules.families
        held = [card for hand in state.hands for card in hand]
        down = [card for laid in state.laid for family in laid for card in families[family].cards]
        assert sorted(held + down) == sorted(card for hand in match.opening.deal for card in hand)
        assert not any(set(each.cards) <= set(hand) for each in families for hand in state.hands)

    def check_guess(self, guess):
        hands, families = guess.state.hands, guess.view(None).families
        assert sorted(sum(hands, ())) == sorted(card for each in families for card in each.cards)
        assert not any(set(each.cards) <= set(hand) for each in families for hand in hands)

    def tiny_games(self, game, random):
        deck = deck_of(Speed=range(8))
        deals = [
            (first, second, tuple(set(range(8)) - {*first, *second}))
            for first in combinations(range(8), 3)
            for second in combinations(set(range(8)) - set(first), 3)
        ]
        while game.name == "quartets":
            yield trumps.new_game(deck, game=game.name, seed=random.randrange(999)), deals

    def wrong_moves(self, match):
        turn, hands = match.state.turn, match.state.hands
        held = [Ask((turn + 1) % len(hands), card) for card in hands[turn][:1]]
        return [Ask(turn, 0), Ask(-1, 0), Ask(8, 0), Ask(0, -1), Ask(1, 5000), *held]

    def disguise(self, before, step, after, seat, random):
        hands = _swapped(before.rules, before.state.hands, seat, random, step.move.card)
        return replace(before.state, hands=hands), step.move

    def disguise_deal(self, match, seat, random):
        return _swapped(match.rules, match.opening.deal, seat, random)


def _swapped(rules, hands, seat, random, asked_for=None):
    """Unseen cards change places within their families, so that the same questions are legal."""
    known = {asked_for, *(() if seat is None else hands[seat])}
    swaps = {}
    for family in rules.families:
        unseen = [card for card in family.cards if card not in known]
        swaps.update(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    return tuple(tuple(sorted(swaps.get(card, card) for card in hand)) for hand in hands)


KIT = QuartetsKit()
