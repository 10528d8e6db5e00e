"""Worked examples of the rules that the conformance cases leave out."""

import pytest
from msgspec.structs import replace

import trumps
from tests.games.trumps.table import call, dealt, hands, table, told, values
from tests.support import deck_of
from trumps.core.deck import Category
from trumps.core.rules import TABLE


def test_score_piles_end_the_game_for_all_when_a_hand_is_empty():
    match = table([9, 1], [2, 1, 7], [3, 8, 7], won_cards="score")
    call(match)
    assert (hands(match), match.view(1).piles) == ([[1], [1, 7], [8, 7]], (3, 0, 0))
    call(match)
    assert (match.outcome.scores, match.outcome.winners) == ((3, 0, 3), (0, 2))


def test_a_last_tie_stays_in_the_middle_and_scores_for_nobody():
    match = table([1, 4], [2, 4], won_cards="score", tie="playoff")
    call(match, 2)
    assert (match.outcome.scores, match.outcome.winners) == ((0, 2), (1,))


def test_cards_taken_by_a_penalty_card_go_to_the_hand_not_the_pile():
    match = table(["yellow", 1], [2, 3], won_cards="score", penalty_cards=True)
    assert (hands(match), match.view(0).piles) == ([[1, 2], [3]], (0, 0))


def test_a_shuffled_pickup_mixes_only_the_won_cards():
    orders = set()
    for seed in range(40):
        match = table([9, 7, 8], [1, 5], [2, 6], pickup="shuffled", seed=seed)
        call(match)
        assert hands(match)[0][:2] == [7, 8]
        orders.add(tuple(hands(match)[0][2:]))
    assert len(orders) == 6
    assert {tuple(sorted(order)) for order in orders} == {(1, 2, 9)}


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        ({"extra_cards": [0, 4]}, (5, 9, 5)),
        ({"extra_cards": [0, 4], "leftovers": "deal"}, (6, 9, 5)),
        ({"cards": 10}, (3, 3, 3)),
        ({"cards": 10, "leftovers": "deal"}, (4, 3, 3)),
        ({"cards": 10, "penalty_cards": True, "rounds": 1, "bidding": True}, (4, 4, 4)),
    ],
)
def test_hand_sizes(rules, counts):
    match = trumps.new_game(deck_of(Speed=range(20)), players=3, rules=rules)
    assert match.view(None).counts == counts


def test_a_smaller_deck_is_drawn_at_random_but_holds_every_special_and_penalty_card():
    deck = table(range(10), range(10), roles={3: "mini", 7: "super", 9: "mini"}).rules.decks[0]
    rules = {"cards": 5, "special": "mini", "penalty_cards": True}
    seen = set()
    for seed in range(100):
        match = trumps.new_game(deck, rules=rules, seed=seed)
        cards = {card for hand in match.opening.deal for card in hand}
        assert len(cards) == 6
        assert cards >= {3, 7, "yellow", "red"}
        assert match.state.roles == {"super": 7, "mini": 3}
        seen |= cards
    assert len(seen) == 22


@pytest.mark.parametrize(("special", "count"), [("supertrump", 1), ("mini", 2)])
def test_roles_that_no_card_has_are_drawn_from_those_dealt_and_announced(special, count):
    drawn = set()
    for seed in range(30):
        match = table([1, 2], [3, 4], spare=range(9), special=special, seed=seed)
        cards = set(match.view(None).roles.values())
        assert len(cards) == count
        assert all(f"Card {card} is the" in told(match, match.opening.events) for card in cards)
        drawn |= cards
    assert drawn == {0, 1, 2, 3}


def test_the_supertrump_falls_to_an_a_card_with_a_line_that_says_why():
    match = table([1, 5], [9, 5], special="supertrump", roles={2: "supertrump"})
    assert "The Supertrump falls to an A card: Card 0 is 1A." in told(match, call(match))
    assert hands(match) == [[5, 1, 9], [5]]


@pytest.mark.parametrize(
    ("better", "rules", "winner"),
    [
        ("higher", {"flip": ["Speed"]}, 0),
        ("lower", {"flip": ["Speed"]}, 1),
        ("lower", {"smallest": True}, 0),
        ("lower", {"smallest": True, "flip": ["Speed"]}, 0),
    ],
)
def test_directions(better, rules, winner):
    deck = replace(deck_of(Speed=[1, 2]), categories=(Category("Speed", better=better),))
    match = dealt(deck, [[0], [1]], **rules)
    call(match)
    assert match.outcome.winners == (winner,)


@pytest.mark.parametrize(("words", "winners"), [({}, (1,)), ("high:3", (0,)), ("High:2", (0, 1))])
def test_a_word_counts_as_its_agreed_number_and_still_shows_as_the_word(words, winners):
    deck = deck_of(Speed=[None, 2])
    deck = replace(deck, cards=(replace(deck.cards[0], text={"Speed": "High"}), deck.cards[1]))
    match = dealt(deck, [[0], [1]], words=words)
    assert "Ann calls “Speed”: High." in told(match, call(match))
    assert match.outcome.winners == winners


@pytest.mark.parametrize(("by", "rules"), [("agreement", {}), ("clock", {"minutes": 5})])
def test_a_stop_applies_after_the_current_trick(by, rules):
    match = table([9, 1, 1], [2, 8, 1], [3, 1, 1, 1], **rules)
    call(match)
    match.play({"stop": by}, TABLE)
    assert (match.over, match.position.table_moves()) == (False, [])
    call(match)
    assert (match.outcome.scores, match.outcome.winners) == ((4, 4, 2), (0, 1))


def test_only_a_timed_game_has_a_clock():
    timed, untimed = table([1], [2], minutes=5), table([1], [2])
    assert [deadline.seconds for deadline in timed.rules.deadlines(timed.state)] == [300]
    with pytest.raises(trumps.IllegalMoveError):
        untimed.play({"stop": "clock"}, TABLE)


@pytest.mark.parametrize("bids_made", [1, 2])
def test_a_stop_voids_the_bids(bids_made):
    match = table([9, 1], [2, 1], rounds=5, bidding=True)
    for _ in range(bids_made):
        match.play({"bid": 1})
    match.play({"stop": "agreement"}, TABLE)
    call(match)
    assert match.outcome.scores == (3, 1)


def test_a_stop_comes_before_a_playoff():
    match = table([5, 9, 1], [5, 1], tie="playoff")
    match.play({"stop": "agreement"}, TABLE)
    call(match)
    assert (match.outcome.scores, values(match, match.state.middle)) == ((2, 1), [5, 5])


def test_the_last_one_left_in_a_playoff_takes_the_middle_without_a_trick():
    match = table([1, 2], [5], [5, 3], tie="playoff")
    call(match)
    assert (hands(match), match.to_act) == ([[2], [], [3, 1, 5, 5]], [2])
    assert (match.state.tricks, match.state.won) == (1, (0, 0, 0))


def test_table_talk_is_heard_and_changes_nothing():
    plain, bluff = table([1, 2], [3, 4]), table([1, 2], [3, 4])
    call(plain)
    assert "sounding very sure" in told(bluff, bluff.play({"call": "Speed", "talk": "confident"}))
    assert bluff.state == plain.state


@pytest.mark.parametrize("first", [0, 2, "random"])
def test_a_rematch_moves_the_first_call_left(first):
    match = table([1], [2], [3], first=first)
    assert match.rules.rematch(match.state).first == (match.to_act[0] + 1) % 3


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"rounds": 0}, "rounds cannot be 0"),
        ({"repeat": "penalty"}, "needs a round limit"),
        ({"bidding": True}, "needs a round limit"),
        ({"first": 2}, "first names seat 2"),
        ({"first": -1}, "first names seat -1"),
        ({"may_repeat": [5]}, "may_repeat names seat 5"),
        ({"second_call": [2]}, "second_call names seat 2"),
        ({"extra_cards": [0, 0, 1]}, "extra_cards names seat 2"),
        ({"extra_cards": [-1]}, "less than 0"),
        ({"extra_cards": [6]}, "empty hand"),
        ({"extra_cards": [7]}, "need 7 cards"),
        ({"cards": 1}, "empty hand"),
        ({"cards": 7}, "only 6"),
        ({"flip": ["Sped"]}, "Did you mean 'Speed'"),
        ({"words": {"High": 3}}, "the word 'High'"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused_with_the_reason(rules, reason):
    with pytest.raises(trumps.SetupError, match=reason):
        trumps.new_game(deck_of(Speed=range(6)), rules=rules)


def test_a_deck_of_extra_figures_can_be_played_only_with_extras():
    deck = replace(deck_of(Shirt=[1, 2]), categories=(Category("Shirt", extra=True),))
    assert trumps.new_game(deck, rules={"extras": True}).moves()
    with pytest.raises(trumps.SetupError, match="no category to call"):
        trumps.new_game(deck)
