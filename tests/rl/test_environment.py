import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, seed_test

import trumps
import trumps.rl
from tests.games.trumps.kit import tie_heavy_deck
from tests.support import deck_of, environment
from trumps.games.trumps.rules import picks, quiz
from trumps.games.trumps.rules.events import Shown

TIES = tie_heavy_deck()
SCORED = {"rounds": 12, "bidding": True, "repeat": "penalty", "first": "random"}
TABLES = {
    "plain": ("animals", 2, {"rounds": 40}),
    "special": ("animals", 8, {"preset": "supertrump", "penalty_cards": True, "rounds": 20}),
    "scored": ("space", 3, SCORED | {"pick_from": 3, "cards": 9, "special": "mini"}),
    "quiz": (TIES, 4, {"crowd": "quiz", "tie": "playoff", "pickup": "shuffled", "rounds": 25}),
    "task": (TIES, 7, {"crowd": "task", "crowd_on": "any", "minutes": 2}),
    "piles": (TIES, 3, {"preset": "little", "missing": "pass", "second_call": [0, 1]}),
    "muddle": (
        TIES,
        3,
        {"pick_from": 5, "missing": "skip", "penalty_cards": True, "pickup": "shuffled"}
        | {"tie": "playoff", "extra_cards": [2], "smallest": True, "rounds": 40},
    ),
}
every_table = pytest.mark.parametrize("table", TABLES)


def make(table, **more):
    deck, players, rules = TABLES[table]
    return trumps.rl.env(deck, players=players, rules=rules, **more)


def dealt(deck, *hands, **rules):
    env = trumps.rl.env(deck, players=len(hands), rules={"repeat": "allowed"} | rules)
    env.reset(seed=0, options={"deal": hands})
    return env


def part(env, name, seat=0):
    return env.observe(f"player_{seat}")["observation"][env.observation_layout[name]].tolist()


def turns(env, seed):
    """Plays at random, and gives each agent's `last()` before it acts."""
    env.reset(seed=seed)
    random = Random(seed)
    for agent in env.agent_iter():
        observation, _, ended, cut_short, _ = last = env.last()
        yield agent, *last
        legal = np.flatnonzero(observation["action_mask"])
        env.step(None if ended or cut_short else random.choice(legal))


@every_table
@pytest.mark.filterwarnings("error::UserWarning")
def test_it_passes_the_tests_of_pettingzoo(table):
    api_test(make(table, render_mode="ansi"), num_cycles=200)
    seed_test(lambda: make(table))


@every_table
def test_masks_hold_every_legal_move_and_rewards_sum_to_nothing(table):
    env = make(table)
    for seed in range(8):
        paid = {}
        for agent, observation, reward, ended, _, _ in turns(env, seed):
            seat = env.possible_agents.index(agent)
            moves = () if ended else env.match.moves(seat)
            assert observation["action_mask"].sum() == len(moves)
            assert ended or (moves and not reward)
            paid[seat] = reward
        assert sum(paid.values()) == pytest.approx(0)
        assert {seat for seat in paid if paid[seat] >= 0} == set(env.match.outcome.winners)
        assert len(paid) == env.max_num_agents


@every_table
def test_the_card_that_a_rival_plays_next_is_always_among_its_next_cards(table):
    env, known = make(table), 0
    for seed in range(8):
        for _ in turns(env, seed):
            state = env.match.state
            if env.match.view(0).phase != "calling":
                continue
            rivals = np.reshape(part(env, "next_cards"), (len(state.hands) - 1, -1))
            for chances, hand in zip(rivals, state.hands[1:], strict=True):
                playable = picks.visible(env.rules.setup, hand)
                assert all(chances[card] > 0 for card in playable if isinstance(card, int))
                assert chances.sum() == pytest.approx(1 if hand else 0)
                known += np.count_nonzero(chances) in (1, 2, 3)
    assert known or table == "piles"


@every_table
def test_cards_that_a_seat_cannot_know_do_not_change_its_observation(table):
    """The same moves are played on a second deal, whose unseen cards have changed places."""
    env, twin, random, compared = make(table), make(table), Random(0), 0
    size = len(env.rules.decks[0].cards)
    for seed in range(24):
        actions, seat = [], seed % env.max_num_agents
        env.reset(seed=seed)
        known = set(env.match.view(seat).cards) | set(env.match.state.roles.values())
        while len(actions) < seed // 4 and not env.terminations[env.agent_selection]:
            mask = env.last()[0]["action_mask"]
            actions.append(random.choice(np.flatnonzero(mask)))
            env.step(actions[-1])
            known |= set(env.match.view(seat).cards)
        events = [event for step in env.match.steps for event in step.events]
        known |= {c for e in events if isinstance(e, Shown) for c in e.trick.cards.values()}
        unseen = [card for card in range(size) if card not in known]
        swaps = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
        deal = env.match.opening.deal
        other = [[swaps.get(card, card) for card in hand] for hand in deal]
        mine, theirs = (replayed(twin, hands, seed, actions, seat) for hands in (deal, other))
        # Some swaps do show, as when a call is void for want of a value.
        if mine and theirs and mine[:2] == theirs[:2] and mine[2] != theirs[2]:
            np.testing.assert_equal(mine[3], theirs[3])
            compared += 1
    assert compared >= (1 if env.rules.options.special != "none" else 3)


def replayed(env, deal, seed, actions, seat):
    """What the seat was told, its cards, everyone's hands, and its observation."""
    env.reset(seed=seed, options={"deal": deal})
    for action in actions:
        if not env.last()[0]["action_mask"][action]:
            return None
        env.step(action)
    match = env.match
    events = [step.events for step in (match.opening, *match.steps)]
    return events, match.view(seat).cards, match.state.hands, env.observe(f"player_{seat}")


LADDER = deck_of(Speed=[1, 2, 3, 4, 5, 6], Age=[9, 9, 7, 7, None, 1])


@pytest.mark.parametrize(
    ("kind", "deck", "rules", "lead_up"),
    [
        ("bid", LADDER, {"bidding": True, "rounds": 3}, []),
        ("pick", LADDER, {"pick_from": 2}, [0]),
        ("vote", replace(deck_of(Age=[1] * 6), prompts=("Bark",)), {"crowd": "task"}, [0]),
    ],
)
def test_a_secret_choice_does_not_reach_the_next_seat(kind, deck, rules, lead_up):
    seen = []
    for choice in (0, 1):
        env = dealt(deck, [0, 1], [2, 3], [4, 5], **rules)
        for action in [*lead_up, env.action_layout[kind].start + choice]:
            env.step(action)
        seen.append((env.agent_selection, env.last(), env.match.state))
    np.testing.assert_equal(seen[0][:2], seen[1][:2])
    assert seen[0][2] != seen[1][2]


def test_an_observation_worked_by_hand():
    env = dealt(LADDER, [2, 0, 5], [3, 1])
    assert part(env, "percentile") == pytest.approx([2 / 5, 2.5 / 5])
    assert part(env, "win_chance") == pytest.approx([2 / 5, 2 / 5])
    assert part(env, "tie_chance") == pytest.approx([0, 1 / 5])
    assert part(env, "counts", seat=1) == pytest.approx([2 / 5, 3 / 5])
    env.step(1)
    assert part(env, "in_middle") == part(env, "seen") == [0, 0, 1, 1, 0, 0]
    assert part(env, "middle") == pytest.approx([2 / 5])
    assert part(env, "held") == [1, 0, 0, 0, 0, 0]
    env.step(0)
    assert part(env, "next_cards") == [0, 0, 1, 0, 0, 0]
    assert part(env, "win_chance") == [1, 0]
    assert part(env, "caller") == [0, 1]


def test_those_who_pick_know_the_value_that_was_called():
    env = dealt(LADDER, [0, 2, 4], [3, 5], pick_from=2)
    env.step(1)
    assert part(env, "next_cards", seat=1) == [0.5, 0.5, 0, 0, 0, 0]
    assert part(env, "called", seat=1) == [0, 1]


def test_quizzes_favour_no_seat_and_can_be_answered_from_the_observation():
    env, first = make("quiz"), Counter()
    for seed in range(12):
        for agent, observation, *_ in turns(env, seed):
            phase = env.match.state.phase
            if observation["action_mask"][env.action_layout["answer"]].any():
                first[agent] += not phase.wrong
                best = np.argmax(observation["observation"][env.observation_layout["answers"]])
                right = quiz.right_answer(env.rules.setup, phase.question)
                assert phase.question.cards[best] == right
    assert len(+first) == 4


def test_a_player_who_is_knocked_out_leaves_at_once():
    env = dealt(LADDER, [5, 4], [0], [1, 2])
    env.step(0)
    assert (env.agent_selection, *env.last()[1:4]) == ("player_1", -1, True, False)
    env.step(None)
    assert env.agents == ["player_0", "player_2"]
    env.step(0)
    assert env.rewards == {"player_0": 2, "player_2": -1}


def test_an_unfinished_game_is_truncated(monkeypatch):
    monkeypatch.setattr("trumps.games.trumps.rules.ending.TRICK_LIMIT", 1)
    env = dealt(LADDER, [5, 4], [0], [1, 2])
    env.step(0)
    assert list(env.truncations.values()) == [True, False, True]
    assert list(env.terminations.values()) == [False, True, False]
    assert list(env.rewards.values()) == [0, -1, 0]


def test_a_time_limit_is_counted_in_tricks():
    env = trumps.rl.env(rules={"minutes": 2})
    list(turns(env, 0))
    assert env.match.state.tricks == 16


@pytest.mark.parametrize("action", [2, -1, None, 0.0, "Speed"])
def test_an_illegal_action_changes_nothing(action):
    env = dealt(LADDER, [0, 1], [2, 3])
    with pytest.raises(trumps.IllegalMoveError, match=r"mask allows: \[0, 1\]"):
        env.step(action)
    assert not env.match.steps


def test_a_seed_deals_as_new_game_does_and_settles_the_later_deals():
    deals = []
    for env in (trumps.rl.env(), trumps.rl.env()):
        for seed in (np.int64(7), None):
            env.reset(seed=seed)
            deals.append(env.match.opening.deal)
    assert trumps.new_game(seed=7).opening.deal == deals[0] == deals[2] != deals[1] == deals[3]


def test_render_tells_each_event_once():
    env = make("plain", render_mode="ansi")
    env.reset(seed=0)
    env.step(0)
    assert "player_0 calls “Weight”" in env.render()
    assert env.render() == ""


@every_table
def test_a_seated_policy_gets_the_observations_that_it_was_trained_on(table):
    env, given = make(table), []

    class Lowest(trumps.rl.PolicyBot):
        def act(self, observation):
            given.append(observation)
            return observation["action_mask"].argmax()

    env.reset(seed=3)
    match = trumps.new_game(
        TABLES[table][0], players=env.num_agents, rules=TABLES[table][2], seed=3
    )
    bots = trumps.seat_bots(match, [Lowest] * env.num_agents)
    while not any(env.terminations.values()) and len(given) < 12:
        assert bots.pause(env.possible_agents.index(env.agent_selection)) >= 0
        bots.move(env.possible_agents.index(env.agent_selection))
        np.testing.assert_equal(given[-1], env.last()[0])
        env.step(given[-1]["action_mask"].argmax())
    assert given


def test_a_policy_that_ignores_its_mask_is_named():
    class Wild(trumps.rl.PolicyBot):
        def act(self, observation):
            return 99

    with pytest.raises(trumps.BotError, match=r"Wild \(test_environment.py, line \d+\).*action 99"):
        trumps.seat_bots(trumps.new_game(), [Wild, Wild]).play_on()


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import trumps.rl"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=environment())
    assert b'pip install "trumps[rl] @ git+URL"' in done.stderr
