import pytest

import trumps
from tests.support import deck_of
from tests.terminal.playing import play
from trumps.catalog import GAMES
from trumps.core.chance import RecordedChance
from trumps.core.errors import IllegalMoveError, SetupError
from trumps.core.names import Names
from trumps.games.solo.rules.imaginary import Call
from trumps.games.solo.rules.odds import Odds


def dealt(each, rules=None, **columns):
    """The player has the deck's first cards, and the opponent the next."""
    deck = deck_of(**columns)
    unshuffled = RecordedChance([tuple(range(len(deck.cards) - each))])
    rules = GAMES["imaginary"].set_up(rules or {}, [deck], 1)
    return trumps.Match(rules, unshuffled, (tuple(range(each)),))


@pytest.mark.parametrize(
    ("values", "headline", "own", "theirs"),
    [
        ([9, 5, 9, 2], "You win!", (0, 2, 1, 3), ()),
        ([1, 2, 3, 4], "The opponent wins", (), (0, 2, 1, 3)),
        ([7, 7], "A draw", (), ()),
        ([9, 5, 1, 5], "You win!", (0, 2, 1, 3), ()),
        ([1, 5, 9, 5], "The opponent wins", (), (0, 2, 1, 3)),
    ],
)
def test_it_is_two_player_trumps_with_one_caller(values, headline, own, theirs):
    match = dealt(len(values) // 2, Speed=values)
    while not match.over:
        match.play(Call("Speed"))
    assert match.outcome.headline(Names(["Ann"], 0)) == headline
    assert (match.state.own, match.state.theirs) == (own, theirs)


def test_the_odds_count_the_cards_that_the_player_has_not_seen():
    match = dealt(2, Speed=[5, 9, 1, 5, 2, None], Age=[8, 1, 9, 2, 3, 4])
    (first,) = match.play(Call("Age"))
    assert first.trick.odds == {"Speed": Odds(3, 1, 1, 60), "Age": Odds(4, 0, 1, 80)}
    assert (first.trick.result, first.trick.best) == ("lost", ("Age",))
    with pytest.raises(IllegalMoveError, match="last trick"):
        match.play(Call("Age"))
    (second,) = match.play(Call("Speed"))
    assert second.trick.odds == {"Speed": Odds(3, 0, 0, 100), "Age": Odds(0, 0, 3, 0)}
    (third,) = match.play(Call("Age"))
    assert third.trick.seen_before
    assert third.trick.odds == {"Speed": Odds(1, 0, 0, 100), "Age": Odds(0, 0, 1, 0)}
    assert third.trick.best == ("Age",), "Speed could not be called"


def test_only_certainty_is_shown_as_0_or_100_percent():
    (played,) = dealt(1, Speed=[1, 2, *[0] * 300], Age=[1, 0, *[2] * 300]).play(Call("Age"))
    assert [odds.percent for odds in played.trick.odds.values()] == [99, 1]


def test_repeating_can_be_allowed():
    match = dealt(2, {"repeat": "allowed"}, Speed=[4, 3, 2, 1], Age=[1, 2, 3, 4])
    match.play(Call("Speed"))
    match.play(Call("Speed"))
    assert match.outcome.reason == "Calls with the best odds: 2 of 2."


def test_an_endless_game_stops_unfinished():
    match = dealt(2, Speed=[4, 1, 2, 3])
    assert trumps.seat_bots(match, ["odds"]).play_on().unfinished
    assert match.state.tricks == 5000


def test_a_small_deck_is_cut_in_half_and_one_card_is_refused():
    view = trumps.new_game(deck_of(Speed=range(5)), game="imaginary").view(0)
    assert (view.own, view.theirs) == (2, 2)
    with pytest.raises(SetupError, match="two cards or more"):
        trumps.new_game(deck_of(Speed=[1]), game="imaginary")


def test_the_terminal_shows_the_odds_of_every_category():
    shown = play(dealt(1, Speed=[5, 1, 9], Age=[3, 1, 2]), "speed")
    for words in ("Card 0 (5) beats Card 1 (1)", "the 2 unseen cards", " 50%", "100% ★ best"):
        assert words in shown
