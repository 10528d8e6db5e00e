from itertools import permutations

from msgspec.structs import replace

import trumps
from tests.games.kit import Kit, SetUp
from tests.support import deck_of
from trumps.games.solo.rules.imaginary import Call
from trumps.games.solo.rules.sort import Choose, Lift, Put, Sort

TIES = [deck_of(Speed=[1, 2, 2, None, 2, 3, None], Age=[1, 1, 1, 2, 1, 2, 2], Fur=[3, 1] * 3 + [2])]


class SoloKit(Kit):
    has_secrets = False  # Sort has none. The imaginary opponent's cards are disguised all the same.

    def set_ups(self, game):
        return [SetUp(1), SetUp(1, {"cards": 2, "smallest": True}), SetUp(1, decks=TIES)]

    def press_on(self, window):
        window.press("#board button.figure", "#board button.button[data-key]")

    def check_pieces(self, match):
        state, (dealt,) = match.state, match.opening.deal
        if isinstance(match.rules, Sort):
            assert sorted(state.order) == sorted(dealt)
        else:
            cards = [*state.own, *state.theirs, *state.middle]
            assert len(cards) == len({*cards, *dealt}) == 2 * len(dealt)

    def check_guess(self, guess):
        if not isinstance(guess.rules, Sort):
            cards = [*guess.state.own, *guess.state.theirs, *guess.state.middle]
            assert len(cards) == len(set(cards))

    def tiny_games(self, game, random):
        deck, rules = deck_of(Speed=[1, 2, 2, 3, 4], Age=[3, 1, 1, 2, 1]), {"cards": 2}
        while game.name == "imaginary":
            match = trumps.new_game(deck, game=game.name, rules=rules, seed=random.randrange(999))
            yield match, [(hand,) for hand in permutations(range(5), 2)]

    def wrong_moves(self, match):
        return [Choose("No such category"), Lift(-1), Put(-1), Put(5000), Call("No such category")]

    def disguise(self, before, step, after, seat, random):
        state = before.state
        if isinstance(before.rules, Sort):
            return state, step.move
        known = {*after.state.seen, *state.own[:2]}
        unseen = [card for card in range(len(before.rules.deck.cards)) if card not in known]
        swaps = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
        own, theirs = (tuple(swaps.get(c, c) for c in hand) for hand in (state.own, state.theirs))
        return replace(state, own=own, theirs=theirs), step.move


KIT = SoloKit()
