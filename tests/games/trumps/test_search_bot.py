import subprocess
import sys
from textwrap import dedent

import numpy as np
import pytest

import trumps
from tests.games.trumps.bot_games import any_game, events_of, made_up_deck
from tests.games.trumps.table import dealt
from tests.support import deck_of, environment
from trumps.games.trumps.bots.knowledge import Knowledge, played
from trumps.games.trumps.bots.search.guesses import Guesses
from trumps.games.trumps.bots.search.rollouts.forward import play_forward
from trumps.games.trumps.rules.moves import Bid

ALWAYS_BEST = [1.0, 0.0, 0.0, 0.0]


def test_rollouts_end_as_the_readable_engine_does():
    """With every card laid bare and `odds` in every seat, there is only one way to play on."""
    for seed in range(300):
        match = any_game(seed, pickup="ordered", crowd="off", pick_from=1, bidding=False)
        if match.over or match.rules.options.repeat == "penalty":  # A rollout never pays that.
            continue
        seats, seat = match.rules.seats, match.to_act[0]
        known, view = Knowledge(match.rules, seat, events_of(match)), match.view(seat)
        for each, hand in enumerate(match.state.hands):
            known.tracker.look(each, hand)
        guesses = Guesses(known, view, [ALWAYS_BEST] * seats, horizon=25)
        outcome = trumps.seat_bots(match, ["odds"] * seats).play_on()
        category, card = played(view, match.steps[0].move)
        move = view.categories.index(category), card, False
        values, won = guesses.play([move], np.zeros(1, np.int64), budget=100, seed=0)
        assert won[0] == match.state.won[seat], seed
        if len(outcome.winners) == 1:
            assert (values[0, 0] > 0.5) == (outcome.winners == (seat,)), seed
    assert len(play_forward.dispatcher.signatures) == 1


def test_it_throws_a_trick_that_memory_would_win_and_so_wins_the_game():
    deck, thrown = made_up_deck(3, 16), 0
    for seed in range(40):
        games = {
            bot: trumps.new_game(deck, rules="classic", seed=seed) for bot in ("memory", "search")
        }
        for bot, match in games.items():
            trumps.seat_bots(match, [bot, "odds"], seed=seed).play_on()
        if [match.outcome.winners for match in games.values()] == [(1,), (0,)]:
            steps = games["search"].steps
            thrown += any(step.seat == 0 and step.move.talk == "confident" for step in steps)
    assert thrown


def test_it_loses_the_last_trick_to_make_its_bid():
    deck = deck_of(A=[9, 5, 5, 5, 5, 5], B=[1, 5, 5, 5, 5, 5])
    for bot in ("memory", "search"):
        match = dealt(deck, [[0, 1, 2], [3, 4, 5]], rounds=1, bidding=True, bid_bonus=10)
        match.play(Bid(0), 0)
        match.play(Bid(0), 1)
        assert trumps.seat_bots(match, [bot, None], seed=0).play_on().winners == (0,)


@pytest.mark.parametrize(("top", "bid"), [(0, 1), (5, 0)])
def test_it_bids_by_its_card(top, bid):
    match = dealt(deck_of(A=[9, 5, 4, 3, 2, 1]), [[top, 1], [2, 3]], rounds=1, bidding=True)
    assert trumps.seat_bots(match, ["search", None], seed=0).move().move == Bid(bid)


def test_a_seed_repeats_a_game():
    def moves():
        match = trumps.new_game(made_up_deck(4), players=3, seed=1)
        trumps.seat_bots(match, ["search", "search", "random"], seed=1).play_on()
        return [step.move for step in match.steps]

    assert moves() == moves()


def test_it_plays_the_largest_deck():
    rules = {"rounds": 6, "pickup": "shuffled", "penalty_cards": True, "special": "supertrump"}
    match = trumps.new_game(made_up_deck(1, 5000), players=8, rules=rules, seed=1)
    assert trumps.seat_bots(match, ["search"] * 8, seed=1).play_on()


def test_only_at_a_live_table_does_it_move_without_its_rollouts():
    script = """
        import sys, threading
        from concurrent.futures import ThreadPoolExecutor
        import trumps
        from trumps.core.bots.bot import at_a_live_table
        from trumps.games.trumps.bots.search import readiness

        seated = trumps.seat_bots(trumps.new_game(seed=1), ["search", None])
        assert "numpy" not in sys.modules
        asked = threading.Event()
        get_ready = readiness._get_ready
        readiness._get_ready = lambda: (asked.set(), threading.Event().wait())
        at_a_live_table.set(True)
        assert seated.move()
        assert asked.wait(60)

        readiness._get_ready = get_ready
        assert ThreadPoolExecutor().submit(readiness.is_ready).result()
    """
    subprocess.run([sys.executable, "-c", dedent(script)], check=True, env=environment())
