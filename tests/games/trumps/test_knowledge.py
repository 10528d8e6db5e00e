from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from tests.games.trumps.bot_games import any_game, at_random, events_of
from tests.games.trumps.table import dealt
from tests.support import deck_of
from trumps.games.trumps.bots.knowledge import Chances, Knowledge, Sighting
from trumps.games.trumps.rules import judging, void_calls
from trumps.games.trumps.rules.moves import Call

DECK = deck_of(A=[9, 1, 5, 4, 7, 2], B=[1, 9, 5, 6, 7, None])


def knowledge(match, seat=0):
    return Knowledge(match.rules, seat, events_of(match))


def chances(match, seat=0):
    return knowledge(match, seat).chances(match.view(seat), match.moves(seat))


@pytest.mark.parametrize("looks", [True, False], ids=["as it goes", "from the events alone"])
def test_the_truth_is_always_among_what_it_thinks_possible(looks):
    for seed in range(150):
        match = any_game(seed)
        known, told = Knowledge(match.rules, 0), 0
        for _ in at_random(match, seed):
            events = events_of(match)
            for event in events[told:]:
                known.see(event)
            told, tracker, state = len(events), known.tracker, match.state
            if looks:
                known.seen(match.view(0))
            assert tracker.middle == list(state.middle)
            assert tracker.piles == list(map(list, state.piles))
            for seat, (places, hand) in enumerate(zip(tracker.hands, state.hands, strict=True)):
                if hand and match.view(0).phase != "bidding":
                    assert hand[0] in tracker.on_top(seat), seed
                for place, card in zip(places, hand, strict=True):
                    if seat not in tracker.choosing:
                        assert any(tracker.number(card) in lot for lot in place.lots()), seed


def test_opening_chances_equal_judging_every_possible_deal():
    for seed in range(60):
        match = any_game(seed, pick_from=1, penalty_cards=False, bidding=False)
        setup, state = match.rules.setup, match.state
        seat, *rivals = state.holders()
        hidden = set(range(14)) - {state.top(seat)}
        specials = hidden & set(state.roles.values())
        places = sum(map(len, state.hands)) - 1
        for call, found in chances(match, seat).items():
            total = Counter()
            for tops in permutations(hidden, len(rivals)):
                weight = 1.0  # Special cards are surely dealt, and the others may sit out.
                for drawn in range(len(set(tops) - specials)):
                    weight *= (places - len(specials) - drawn) / (13 - len(specials) - drawn)
                cards = dict(zip(rivals, tops, strict=True)) | {seat: state.top(seat)}
                deal = replace(state, hands=tuple((cards[s],) for s in sorted(cards)))
                best = judging.judge(setup, deal, call.category, cards).best
                result = "win" if best == (seat,) else "tie" if seat in best else "lose"
                total["void" if void_calls.is_void(setup, deal, call.category) else result] += (
                    weight
                )
            expected = [total[each] / total.total() for each in ("win", "tie", "void")]
            assert [found.win, found.tie, found.void] == pytest.approx(expected), seed


def test_a_card_that_comes_round_again_is_known():
    match = dealt(DECK, [[1, 0, 2], [3]], repeat="allowed")
    match.play(Call("A"))  # Seat 1 now holds 1 and 3.
    match.play(Call("A"))
    assert chances(match) == {Call("A"): Chances(win=1), Call("B"): Chances()}
    assert knowledge(match).seen(match.view(0)) == [
        Sighting(2, "hand", (0,), (0,)),
        Sighting(1, "hand", (0,), (1,)),
        Sighting(0, "hand", (0,), (2,)),
        Sighting(3, "hand", (1,), (0,)),
    ]


def test_a_shuffled_pickup_leaves_the_order_open():
    match = dealt(DECK, [[1, 0], [3, 2]], pickup="shuffled")
    match.play(Call("A"))
    assert Sighting(3, "hand", (1,), (1, 2)) in knowledge(match).seen(match.view(0))


def test_a_void_call_gives_away_the_card_with_the_gap():
    match = dealt(DECK, [[3, 0], [5, 2]], missing="skip")
    match.play(Call("B"))
    assert chances(match) == {Call("A"): Chances(win=1)}


def test_a_pick_is_weighed_against_the_value_that_was_announced():
    match = dealt(DECK, [[2, 1, 5], [3, 4]], pick_from=2)
    match.play(Call("A"))
    assert {pick.card: each.win for pick, each in chances(match, 1).items()} == {3: 0, 4: 1}


def test_habits_count_calls_best_calls_and_honest_talk():
    match = dealt(DECK, [[0, 4, 1], [5, 3, 2]], repeat="allowed")
    match.play(Call("A", talk="confident"))
    match.play(Call("B", talk="hesitant"))
    match.play(Call("A", talk="confident"))
    habits = knowledge(match, 1).habits[0]
    assert (habits.calls, habits.favourite) == ({"A": 2, "B": 1}, "A")
    assert (habits.judged, habits.best) == (3, 2)
    assert habits.said == {"confident": 2, "hesitant": 1}
    assert habits.meant == {"confident": 1, "hesitant": 0}
