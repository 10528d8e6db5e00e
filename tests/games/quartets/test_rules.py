import pytest
from msgspec.structs import replace

import trumps
from tests.support import deck_of
from tests.terminal.playing import own_moves, play
from trumps.catalog import GAMES
from trumps.core.catalogues import find_language
from trumps.core.errors import IllegalMoveError, SetupError
from trumps.core.families import families_of
from trumps.games.quartets.rules.pieces import Ask

TWELVE = deck_of(Speed=range(12))


def dealt(*hands, deck=TWELVE):
    return trumps.Match(GAMES["quartets"].set_up({}, [deck], len(hands)), deal=hands)


def labelled(**columns):
    deck = deck_of(Speed=range(len(next(iter(columns.values())))))
    cards = (
        replace(card, **{key: values[place] for key, values in columns.items()})
        for place, card in enumerate(deck.cards)
    )
    return replace(deck, cards=tuple(cards))


@pytest.mark.parametrize(
    ("columns", "size", "families"),
    [
        ({"family": "abababab", "code": "11112222"}, 4, [(0, 2, 4, 6), (1, 3, 5, 7)]),
        ({"family": ["Cats", "cats ", "Dogs", "CATS", " Cats"]}, 4, [(0, 1, 3, 4)]),
        ({"family": "aaaaabbbbccc"}, 4, [(5, 6, 7, 8)]),
        ({"family": "aaaaa", "code": ["2A", "10A", "10B", "10C", "10D"]}, 4, [(1, 2, 3, 4)]),
        ({"code": ["A1", "B1", "a2", "A-3", "A10"]}, 4, [(0, 2, 3, 4)]),
        ({"family": ["a", "", "", "", ""]}, 4, [(0, 1, 2, 3)]),
        ({"code": "11112222333"}, 5, [(0, 1, 2, 3, 4), (5, 6, 7, 8, 9)]),
    ],
)
def test_families_come_from_the_first_source_that_gives_a_whole_one(columns, size, families):
    assert [family.cards for family in families_of(labelled(**columns), size)] == families


def test_only_a_family_that_the_deck_does_not_name_is_translated():
    decks = labelled(code=["B1", "B2", "B3", "B4"]), labelled(family=["Family B"] * 4)
    titles = [families_of(deck, 4)[0].title(deck) for deck in decks]
    assert list(map(str, titles)) == ["Family B", "Family B"]
    assert [title.to(find_language("de")) for title in titles] == ["Familie B", "Family B"]


def test_a_yes_keeps_the_turn_and_a_no_passes_it_to_whoever_was_asked():
    match = dealt((0, 4), (1, 5, 6), (2, 3, 7))
    match.play(Ask(1, 1))
    assert (match.to_act, match.state.hands) == ([0], ((0, 1, 4), (5, 6), (2, 3, 7)))
    match.play(Ask(2, 5))
    assert (match.to_act, match.state.hands) == ([2], ((0, 1, 4), (5, 6), (2, 3, 7)))


def test_an_empty_hand_moves_play_on_and_the_game_ends_when_all_families_are_down():
    match = dealt((0, 1, 2), (3,), (4, 5), (6, 7))
    match.play(Ask(1, 3))
    assert (match.to_act, match.over) == ([2], False)
    assert {move.ask for move in match.moves()} == {3}
    match.play(Ask(3, 6))
    match.play(Ask(3, 7))
    assert (match.outcome.winners, match.outcome.scores) == ((0, 2), (1, 0, 1, 0))


def test_a_dealt_family_is_laid_down_at_once():
    assert dealt((3, 2, 1, 0), (4, 5), (6, 7)).to_act == [1]
    assert dealt((0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 10, 11)).outcome.winners == (0, 1, 2)


def test_it_stops_unfinished_after_five_thousand_questions():
    match = dealt((0, 4, 5, 6, 7), (1,), (2, 3))
    for question in range(5000):
        match.play(Ask(1 - question % 2, 2))
    assert match.outcome.unfinished
    assert (match.outcome.winners, match.outcome.scores) == ((), (1, 0, 0))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Ask(0, 1), "yourself"),
        (Ask(4, 1), "no seat 4"),
        (Ask(3, 1), "no cards"),
        (Ask(1, 0), "already have Card 0"),
        (Ask(1, 4), "must hold a card of Family 2"),
        (Ask(1, -1), "not in this game"),
    ],
)
def test_a_wrong_question_is_explained(move, why):
    with pytest.raises(IllegalMoveError, match=why):
        dealt((0,), (1, 4, 5), (2, 3, 6, 7), (8, 9, 10, 11)).play(move)


@pytest.mark.parametrize(
    ("hands", "why"),
    [
        (((0,), (1,), (2,)), "part of a family: card 3 of Family 1"),
        (((0, 1), (1, 2), (3,)), "card 1 2 times"),
        (((0, 1), (2, 3), (12,)), "card 12, which is in no whole family"),
        (((0, 1), (2, 3), ("red",)), "'red'"),
        (((0, 1), (2, 3), ()), "seat 2 an empty hand"),
    ],
)
def test_a_bad_deal_is_refused(hands, why):
    with pytest.raises(SetupError, match=why):
        dealt(*hands)


@pytest.mark.parametrize(
    ("cards", "players", "rules", "why"),
    [
        (3, 3, {}, "only 3 cards, and a family needs 4"),
        (7, 5, {}, "empty hand"),
        (8, 3, {"families": 3}, "only 2"),
        (8, 3, {"size": 6}, "4 or 5"),
        (8, 2, {}, "3 to 8 players"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(cards, players, rules, why):
    with pytest.raises(SetupError, match=why):
        trumps.new_game(deck_of(Speed=range(cards)), game="quartets", players=players, rules=rules)


def test_quintets_deals_families_of_five():
    view = trumps.new_game(game="quintets", seed=1).view(0)
    assert view.counts == (12, 12, 11)
    assert {len(family.cards) for family in view.families} == {5}


def test_the_terminal_reads_letters_and_names_and_explains_the_rest():
    match = dealt((0, 4), (1, 5, 6), (2, 3, 7))
    shown = play(match, "z1", "a", "b9", "a1", "cy card 2", "B 1", bot="random")
    assert own_moves(match) == [Ask(1, 1), Ask(2, 2), Ask(2, 3)]
    for words in ("A for Bob or B for Cy", "from 1 to 6", "✓ Card 0", "You lay down Family 1!"):
        assert words in shown
