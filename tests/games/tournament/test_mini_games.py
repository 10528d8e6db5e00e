import pytest
from msgspec.structs import replace

import trumps
from tests.games.tournament.rigged import call, dealing, of, play, rigged
from tests.support import deck_of
from trumps.core.deck import Category
from trumps.core.errors import IllegalMoveError, SetupError
from trumps.games.tournament.rules.events import DuelBegan, Shown, Spun
from trumps.games.tournament.rules.moves import Call, Challenge, ChooseDeck, Guess

LOW, HIGH = [(1, 1)] * 3, [(9, 9)] * 3


def test_a_duel_discards_the_loser_and_the_winner_goes_under_and_calls():
    match = rigged("head-to-head", dealing(LOW, HIGH))
    call(match, "A")
    assert match.state.hands == ((2, 4), (3, 5, 1))
    assert match.to_act == [1]
    call(match, "A")
    call(match, "A")
    assert match.outcome.winners == (1,)


def test_a_tie_bars_its_category_until_a_card_is_discarded():
    match = rigged("head-to-head", dealing([(5, 9), *LOW[1:]], [(5, 1), *LOW[1:]]))
    call(match, "A")
    assert match.state.hands == ((0, 2, 4), (1, 3, 5))
    assert match.position.prompts == {0: [Call("B")]}
    with pytest.raises(IllegalMoveError, match="barred until a card is discarded"):
        call(match, "A")
    call(match, "B")
    assert match.moves() == [Call("A"), Call("B")]


def test_the_spinner_picks_the_winner_once_every_category_is_barred():
    match = rigged("head-to-head", dealing(LOW, LOW))
    call(match, "A")
    assert of(Spun, call(match, "B", 1)) == [Spun("winner", (0, 1), 1)]
    assert match.state.hands == ((2, 4), (3, 5, 1))
    assert match.position.prompts == {1: [Call("A"), Call("B")]}


def test_head_to_head_spins_for_starter_and_deck_and_deals_to_the_two_alone():
    decks = [deck_of(A=range(9)), deck_of(B=range(9))]
    match = rigged("head-to-head", decks, 3, spins=[2, 1])
    assert match.position.prompts == {2: [Challenge(0), Challenge(1)]}
    play(match, {"challenge": 0})
    assert match.state.hands == ((0, 2, 4), (), (1, 3, 5))
    assert match.position.prompts == {2: [Call("B")]}
    assert match.rules.is_out(match.state, 1)


def test_my_pack_sends_the_survivor_to_their_own_left_with_the_cards_they_have_left():
    deck = dealing([(5, 0), (1, 0), (1, 0)], LOW, [(2, 0), (8, 0), (8, 0)], LOW)
    match = rigged("my-pack", [deck_of(C=range(12)), deck], 4)
    assert match.moves() == [ChooseDeck(0), ChooseDeck(1)]
    play(match, {"deck": 1})
    assert [len(hand) for hand in match.state.hands] == [3] * 4
    play(match, {"challenge": 2})
    for _ in range(3):
        call(match, "A")
    assert of(DuelBegan, call(match, "A")) == [DuelBegan(2, 3)]
    assert [len(hand) for hand in match.state.hands] == [0, 3, 2, 3]
    events = [event for _ in range(6) for event in call(match, "A")]
    assert of(DuelBegan, events) == [DuelBegan(2, 1)]
    assert match.outcome.winners == (2,)


def test_shoot_out_gives_new_cards_to_those_who_tie_and_keeps_the_category():
    match = rigged("shoot-out", deck_of(A=[3, 7, 7, 4, 4, 1, 2, 0, 0]), 3)
    shown = [event.cards for event in of(Shown, call(match, "A"))]
    assert shown == [{0: 0, 1: 1, 2: 2}, {1: 3, 2: 4}, {1: 5, 2: 6}]
    assert match.outcome.winners == (2,)


@pytest.mark.parametrize(("cards", "tricks"), [(9, 4), (10, 4), (11, 5)])
def test_the_spinner_settles_a_shoot_out_that_the_deck_cannot_serve(cards, tricks):
    match = rigged("shoot-out", deck_of(A=[0, *[7] * (cards - 1)]), 3)
    events = call(match, "A", 0)
    assert len(of(Shown, events)) == tricks
    assert of(Spun, events) == [Spun("winner", (1, 2), 1)]
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("values", "rules", "winner"),
    [
        ([1, 2], {}, 1),
        ([1, 2], {"smallest": True}, 0),
        ([1, 2], {"flip": "A"}, 0),
        ([None, -2], {}, 1),
        ([None, 2], {"smallest": True}, 1),
    ],
)
def test_directions_apply_and_a_missing_value_is_lowest(values, rules, winner):
    match = rigged("shoot-out", [deck_of(B=range(6)), deck_of(A=values * 3)], 2, [0, 1], **rules)
    call(match, "A")
    assert match.outcome.winners == (winner,)


@pytest.mark.parametrize(("extras", "categories"), [(False, "A"), (True, "AB")])
def test_extra_figures_need_their_rule(extras, categories):
    deck = replace(dealing(LOW, LOW), categories=(Category("A"), Category("B", extra=True)))
    assert rigged("shoot-out", deck, extras=extras).moves() == list(map(Call, categories))


@pytest.mark.parametrize("smallest", [False, True])
@pytest.mark.parametrize(
    ("row", "ways", "won"),
    [
        ([5, 9, 7], ["higher", "lower"], True),
        ([5, 9, 7], ["higher", "higher"], False),
        ([5, 9, 7], ["lower"], False),
        ([5, 5, 5], ["higher", "lower"], True),
        ([5, None, 1], ["lower", "higher"], True),
        ([None, 1, None], ["higher", "higher"], True),
    ],
)
def test_hi_lo_compares_each_number_with_the_one_before(row, ways, won, smallest):
    match = rigged("hi-lo", deck_of(A=row), 1, smallest=smallest)
    for way in ways:
        match.play({"guess": way, "category": "A"})
    assert match.outcome.winners == ((0,) if won else ())


def test_hi_lo_starts_with_a_category_that_has_a_number_and_stays_with_it():
    match = rigged("hi-lo", deck_of(A=[None] * 6, B=range(6), C=range(6)), spins=[1])
    assert match.view(0).mini.hands == ((), (0, None, None))
    assert {move.category for move in match.moves(1)} == {"B", "C"}
    for move, why in [(Guess("higher", "A"), "no number"), (Guess("higher"), "needs a category")]:
        with pytest.raises(IllegalMoveError, match=why):
            match.play(move)
    match.play(Guess("higher", "B"))
    with pytest.raises(IllegalMoveError, match="same category: B"):
        match.play(Guess("higher", "C"))


@pytest.mark.parametrize("game", ["my-pack", "head-to-head", "shoot-out"])
def test_a_deal_shows_each_player_their_top_card_and_no_other(game):
    match = rigged(game, dealing(LOW, HIGH))
    for seat, known in [(0, {0}), (1, {1}), (None, set())]:
        assert {card for hand in match.view(seat).mini.hands for card in hand} - {None} == known


@pytest.mark.parametrize(
    ("seats", "rules", "why"),
    [
        (3, {}, "My deck has 8 cards, and needs 9"),
        (7, {}, "2 to 6 players"),
        (2, {"flip": "Nose"}, "no category 'Nose'"),
        (2, {"pegs": 0}, "pegs cannot be 0"),
        (2, {"missing": "tie"}, "no rule 'missing'"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(seats, rules, why):
    decks = [deck_of(A=range(30)), deck_of(B=range(8))]
    with pytest.raises(SetupError, match=why):
        trumps.new_game(decks, game="tournament", players=seats, rules=rules)


def test_a_record_cannot_dictate_the_deal():
    with pytest.raises(SetupError, match='no "deal"'):
        trumps.Match(rigged("shoot-out", dealing(LOW, LOW)).rules, deal=((0,), (1,)))
