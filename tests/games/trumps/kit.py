from collections import Counter
from itertools import islice, permutations
from random import Random

from msgspec.structs import replace

import trumps
from tests.games.kit import Kit, SetUp
from tests.games.trumps.random_games import random_deck, random_rules
from tests.support import deck_of
from trumps.games.trumps.rules.events import Shown
from trumps.games.trumps.rules.moves import Answer, Bid, Call, Pick, Vote
from trumps.games.trumps.rules.special_cards import marked
from trumps.games.trumps.rules.state import Bidding, Picking, Quiz, Task


def tie_heavy_deck():
    random = Random(1)
    columns = {
        name: random.choices([1, 2, 2, 2, 3, None], k=20) for name in ("Speed", "Age", "Fur")
    }
    return replace(deck_of(**columns), prompts=("Name three dinosaurs", "Bark"))


class TrumpsKit(Kit):
    def set_ups(self, game):
        ties = [tie_heavy_deck()]
        scored = {"rounds": 12, "bidding": True, "repeat": "penalty", "first": "random"}
        return [
            SetUp(2, {"cards": 12}),
            SetUp(8, {"preset": "supertrump", "penalty_cards": True, "rounds": 12}),
            SetUp(3, scored | {"pick_from": 3, "cards": 9, "special": "mini"}),
            SetUp(4, {"crowd": "quiz", "tie": "playoff", "pickup": "shuffled", "rounds": 15}, ties),
            SetUp(5, {"crowd": "task", "crowd_on": "any", "preset": "little"}, ties),
            SetUp(3, {"missing": "pass", "second_call": [0, 1], "minutes": 5, "rounds": 15}, ties),
        ]

    def press_on(self, window):
        window.press("Next", "button.figure")

    def check_pieces(self, match):
        state = match.state
        places = [*state.hands, *state.piles, state.middle, state.spent]
        dealt = Counter(card for hand in match.opening.deal for card in hand)
        assert Counter(card for place in places for card in place) == dealt
        assert set(dealt.values()) == {1}

    def check_guess(self, guess):
        state = guess.state
        places = [*state.hands, *state.piles, state.middle, state.spent]
        assert set(Counter(card for place in places for card in place).values()) == {1}

    def tiny_games(self, game, random):
        """Every option is drawn, and more often those under which cards move unseen."""
        while True:
            seats, hidden = random.choice([2, 2, 3]), random.random() < 0.4
            rules = random_rules(seats, random, 0.25) | {"penalty_cards": hidden}
            rules |= {"pick_from": random.choice([1, 2, 3, 5]), "cards": None, "first": 1}
            rules |= {"missing": random.choice(["lowest", "tie", "skip", "pass", "pass"])}
            rules |= {"pickup": random.choice(["ordered", "shuffled"])}
            deck = random_deck(
                random,
                random.choice([3, 4]) if hidden else 5,
                random.choice([[1, 2], [1, 2, 3, None]]),
            )
            try:
                match = trumps.new_game(
                    deck, players=seats, rules=rules, seed=random.randrange(999)
                )
            except trumps.SetupError:
                continue
            yield match, _deals(match)

    def wrong_moves(self, match):
        return [Call("No such category"), Pick(-1), Bid(-1), Answer(-1), Vote(99)]

    def disguise(self, before, step, after, seat, random):
        rules, state, move = before.rules, before.state, step.move
        known = {*state.middle, *(card for pile in state.piles for card in pile)}
        known |= {*rules.view(state, seat).cards, *rules.view(after.state, seat).cards}
        for event in step.events:
            known |= set(event.trick.cards.values()) if isinstance(event, Shown) else set()
        if isinstance(state.phase, Quiz | Task):
            known |= set(state.phase.trick.cards.values())
        if isinstance(move, Call | Pick):  # A call gives away its value.
            known |= set(rules.view(state, step.seat).cards)
        if rules.options.missing in ("skip", "pass"):  # So does a call that is void, or is not.
            known |= {hand[0] for hand in state.hands if hand}

        phase = state.phase
        secret = isinstance(phase, Bidding | Task) or (
            isinstance(phase, Picking) and len(phase.waiting) > 1
        )
        if secret and len(before.prompts) > 1 and step.seat in set(before.prompts) - {seat}:
            move = random.choice(before.prompts[step.seat])
            if isinstance(phase, Bidding):
                bids = {s: bid if s == seat else bid + 1 for s, bid in phase.bids.items()}
                phase = Bidding(bids)
        return replace(state, hands=_swapped(rules, state.hands, known, random), phase=phase), move

    def disguise_deal(self, match, seat, random):
        deal = match.opening.deal
        if match.rules.options.special != "none":  # A drawn role is named, and is in the deal.
            return deal
        return _swapped(match.rules, deal, set(match.view(seat).cards), random)


def _deals(match):
    setup, sizes = match.rules.setup, [*map(len, match.opening.deal)]
    penalty_cards = ["yellow", "red"] if setup.options.penalty_cards else []
    never_out = {*penalty_cards, *marked(setup).values()}
    for order in permutations([*range(len(setup.deck.cards)), *penalty_cards], sum(sizes)):
        if never_out <= set(order):
            cards = iter(order)
            yield tuple(tuple(islice(cards, size)) for size in sizes)


def _swapped(rules, hands, known, random):
    """Unseen cards change places, with each other and with those that sit out."""
    unseen = [card for card in range(len(rules.decks[0].cards)) if card not in known]
    swaps = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    return tuple(tuple(swaps.get(card, card) for card in hand) for hand in hands)


KIT = TrumpsKit()
