import os
from random import Random

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

import trumps
from tests.games.trumps.table import dealt, table
from tests.support import deck_of
from tests.terminal.playing import own_moves, play
from trumps.core.deck import Card, Category, Deck
from trumps.core.rules import TABLE
from trumps.games.trumps import terminal as terminal_trumps
from trumps.games.trumps.bots.odds import OddsBot
from trumps.games.trumps.rules import crowd
from trumps.games.trumps.rules.moves import Answer, Bid, Call, Pick, Stop, TimeUp, Vote
from trumps.games.trumps.rules.state import Quiz


def two_each(**rules):
    deck = deck_of(Speed=[9, 8, 1, 2], Size=[9, 8, None, 2], Age=[9, 8, 1, 2])
    return dealt(deck, [[0, 1], [2, 3]], **rules)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("3", Call("Age")),
        (" SPE ", Call("Speed")),
        ("age!", Call("Age", talk="confident")),
        ("1 ?", Call("Speed", talk="hesitant")),
        ("b3", Call("Age", 1)),
        ("A speed!", Call("Speed", 0, "confident")),
    ],
)
def test_ways_to_type_a_call(typed, move):
    match = two_each(pick_from=3)
    play(match, typed)
    assert own_moves(match) == [move]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        *((typed, "a number from 1 to 3") for typed in ("0", "4", "!", "²", "z1", "9" * 5000)),
        ("s", "Do you mean Speed or Size?"),
        ("b", "such as b1"),
    ],
    ids=lambda text: text[:10],
)
def test_a_slip_gets_advice_and_costs_nothing(typed, advice):
    match = two_each(pick_from=3)
    assert advice in play(match, typed)
    assert not match.steps


@pytest.mark.parametrize(
    ("rules", "typed", "row", "refusal"),
    [
        ({}, "1", "× Speed (just called)", "may not be repeated"),
        ({"missing": "skip"}, "2", "× Size (barred)", "barred until the next trick"),
        ({"repeat": "penalty", "rounds": 5}, "1", "1 Speed (costs a point)", "You lose a point"),
    ],
)
def test_a_barred_category_looks_barred_and_says_why(rules, typed, row, refusal):
    shown = play(two_each(**rules), typed, typed)
    assert row in shown
    assert refusal in shown


def test_the_card_has_units_and_an_arrow_where_lower_wins():
    deck = replace(deck_of(Sprint=[3.2, 9.8]), categories=(Category("Sprint", "s", "lower"),))
    shown = play(dealt(deck, [[0], [1]]))
    assert all(words in shown for words in ("Sprint ↓", "3.2 s", "lower wins", "your call"))
    assert "9.8" not in shown
    assert "Card 1" not in shown


def test_bids_picks_and_an_agreed_stop():
    match = table([1, 9], [5, 4], first=1, rounds=4, bidding=True, pick_from=3)
    shown = play(match, "many", "5", "2", "stop", "b")
    assert "A bid must be from 0 to 4." in shown
    assert own_moves(match) == [Bid(2), Pick(1)]
    assert (TABLE, Stop("agreement")) in [(step.seat, step.move) for step in match.steps]
    assert match.outcome.scores == (3, 1)


def test_flourishes():
    assert "RED CARD!" in play(table(["red", 1], [2, 3, 4], penalty_cards=True))
    supertrump = table([1, 1], [9, 9], special="supertrump", roles={0: "supertrump"})
    assert "★ SUPERTRUMP ★" in play(supertrump, "1")


def test_a_penalty_card_can_be_seen_while_bidding():
    match = table(["yellow", 1], [2, 3], penalty_cards=True, rounds=2, bidding=True)
    assert "YELLOW CARD" in play(match)


def crowded(**rules):
    return table([5, 1], [5, 2], [5, 3], spare=(10, 20), rounds=1, **rules)


def test_the_player_votes_on_a_task():
    match = crowded(crowd="task", prompts=("Name three dinosaurs",))
    assert "Name three dinosaurs" in play(match, "1", "cy")
    assert (own_moves(match)[1], match.outcome.winners) == (Vote(2), (2,))


def test_a_quick_player_answers_before_the_bots():
    match = crowded(crowd="quiz")
    play(match, "1", "2")
    assert (match.steps[1].seat, type(match.steps[1].move)) == (0, Answer)


@pytest.fixture
def silent_after_a_call():
    reading, writing = os.pipe()
    os.write(writing, b"1\n")
    with os.fdopen(reading, "rb", buffering=0) as keys:
        yield keys
        os.close(writing)


class Buzzer(OddsBot):
    knowledge = 1

    def pause(self, view):
        return 0.1 / self.seat


def test_the_quickest_bot_beats_a_slow_player(silent_after_a_call):
    match = crowded(crowd="quiz")
    assert "Cy is right!" in play(match, bot=Buzzer, keys=silent_after_a_call)


def test_time_runs_out_while_the_player_thinks(silent_after_a_call, monkeypatch):
    monkeypatch.setitem(crowd.SECONDS, Quiz, 0.05)
    match = crowded(crowd="quiz")
    assert "Time is up" in play(match, keys=silent_after_a_call)
    assert match.steps[-1].move == TimeUp()


def test_the_clock_makes_the_next_trick_the_last():
    class Ponderer(OddsBot):
        def pause(self, view):
            return 25

    match = table([1] * 9, [2] * 9, first=1, minutes=1)
    assert "Time is up: this trick is the last" in play(match, bot=Ponderer)
    assert match.state.tricks == 3


def test_a_drawing_can_read_several_moves_from_one_line(monkeypatch):
    class Hasty(terminal_trumps.DRAWING):
        def read(self, typed, view, moves):
            return super().read(typed[0], view, moves)._replace(rest=typed[1:])

    monkeypatch.setattr(terminal_trumps, "DRAWING", Hasty)
    match = table([9] * 5, [1] * 5)
    assert "Type 1" in play(match, "11x1")
    assert match.state.tricks == 2


def test_enter_sets_the_pace():
    match = table([1] * 9, [2] * 9, first=1)
    play(match, "", "rules", "help", "", live=True)
    assert match.state.tricks == 2


def test_once_out_the_player_can_skip_to_the_end():
    match = table([1], [2] * 9, [3] * 9, first=1)
    shown = play(match, "", "skip", live=True)
    assert match.outcome.winners == (2,)
    assert shown.count("★ WINS") == 1


def test_a_short_screen_waits_before_a_trick_scrolls_away():
    def pauses(height):
        return play(two_each(), "1", live=True, height=height).count("Press Enter")

    assert (pauses(40), pauses(15)) == (0, 1)


@pytest.mark.parametrize("width", [50, 80])
def test_eight_players_and_fourteen_categories_fit_and_words_stay_words(width):
    random = Random(0)
    names = [f"[/b]Category {number}" for number in range(14)]
    deck = Deck(
        categories=tuple(Category(name, "km/h") for name in names),
        cards=tuple(
            Card(f"[/x]\x1b[2J\x9b猫 {n} " * 4, {name: random.randrange(10**6) for name in names})
            for n in range(24)
        ),
    )
    match = trumps.new_game(deck, players=8, rules={"rounds": 1, "pick_from": 3}, seed=0)
    shown = play(match, "rules", "c14", width=width)
    assert match.over
    assert max(map(cell_len, shown.splitlines())) <= width
    assert "14 [/b]Category" in shown
    assert not set(shown) & {"\x1b", "\x9b"}
    [trick] = [event.trick for event in match.steps[-1].events if hasattr(event, "trick")]
    for card in trick.cards.values():
        assert str(deck.cards[card].figure(deck.categories[13])) in shown
