"""Train a policy with NumPy alone, save it as a bot, and measure it on fresh deals.

    python examples/train_policy.py --out trained_bot.py
    trumps play --bots trained_bot.py

The policy gives each call a score, a weighted sum of a few features, and starts knowing nothing.
It plays itself, and learns by REINFORCE from the cards that each call wins or loses.
"""

import argparse
import runpy
from pathlib import Path

import numpy as np

import trumps
import trumps.rl

FEATURES = ("percentile", "win_chance", "tie_chance")
LEARNING_RATE = 0.5

BOT = '''"""Written by train_policy.py."""

import numpy as np

import trumps.rl

WEIGHTS = {weights}


class Trained(trumps.rl.PolicyBot):
    """Makes the call with the highest score. Any other move is random."""

    def act(self, observation):
        numbers, layout = observation["observation"], self.observation_layout
        scores = sum(weight * numbers[layout[name]] for name, weight in WEIGHTS.items())
        legal = np.flatnonzero(observation["action_mask"])
        if legal[0] >= len(scores):
            return self.random.choice(legal)
        return legal[scores[legal].argmax()]
'''


def train(deck, calls, seed):
    env = trumps.rl.env(deck, rules={"rounds": 50})
    env.reset(seed=seed)
    layout, random = env.observation_layout, np.random.default_rng(seed)
    weights, usual_reward = np.zeros(len(FEATURES)), 0.0
    for _ in range(calls):
        if env.match.over:
            env.reset()
        agent = env.agent_selection
        observation = env.observe(agent)
        numbers, legal = observation["observation"], np.flatnonzero(observation["action_mask"])
        features = np.stack([numbers[layout[name]][legal] for name in FEATURES], axis=1)
        scores = features @ weights
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        choice = random.choice(len(legal), p=chances)
        env.step(legal[choice])

        # A win comes too late to say which call earned it, but every trick moves cards.
        before = numbers[layout["counts"]]
        after = env.observe(agent)["observation"][layout["counts"]]
        reward = np.sign((after[0] - after[1]) - (before[0] - before[1]))
        usual_reward += (reward - usual_reward) / 100
        weights += LEARNING_RATE * (reward - usual_reward) * (features[choice] - chances @ features)
    return dict(zip(FEATURES, weights.round(3).tolist(), strict=True))


def wins_against_random(bot, deck, games, first_seed):
    """The policy takes each seat in turn. A draw is not a win."""
    wins = 0
    for seed in range(first_seed, first_seed + games):
        match, seat = trumps.new_game(deck, seed=seed), seed % 2
        bots = [bot, "random"] if seat == 0 else ["random", bot]
        wins += trumps.seat_bots(match, bots, seed=seed).play_on().winners == (seat,)
    return wins


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deck", default="animals", help="a deck's name or file")
    parser.add_argument("--out", type=Path, default=Path("trained_bot.py"), help="the bot's file")
    parser.add_argument("--calls", type=int, default=5000, help="how many calls to learn from")
    parser.add_argument("--games", type=int, default=500, help="how many games to measure")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()

    deck = trumps.load_deck(asked.deck)
    weights = train(deck, asked.calls, asked.seed)
    asked.out.write_text(BOT.format(weights=weights))
    print(f"Learnt {weights}, and saved it as {asked.out}")

    bot = runpy.run_path(str(asked.out))["Trained"]
    wins = wins_against_random(bot, deck, asked.games, asked.seed + 1)
    print(f"It beat random in {wins} of {asked.games} fresh deals.")


if __name__ == "__main__":
    main()
