"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), for any game.

trumps ladder --game my-pack --bots random --add examples/ismcts.py --against random
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import trumps

EXPLORATION = 0.7


class Node:
    """A line of play. One tree serves every guess, so a move is not open in all of them."""

    def __init__(self) -> None:
        self.children = defaultdict[tuple[int, trumps.Move], Node](Node)
        self.wins, self.visits, self.times_open = 0.0, 0, 0

    def promise(self) -> float:
        doubt = math.sqrt(math.log(self.times_open) / self.visits) if self.visits else math.inf
        return self.wins / (self.visits or 1) + EXPLORATION * doubt


class TreeSearch(trumps.Bot):
    """Plays games forward from guesses at what it cannot see."""

    playouts = 200
    horizon = 200
    """The moves after which a playout is given up, and counts for nobody."""

    def choose(self, view: Any, moves: Sequence[trumps.Move]) -> trumps.Move:
        root = Node()
        for _ in range(self.playouts if len(moves) > 1 else 0):
            self.play_out(root, self.determinize())
        tried = {move: root.children[self.seat, move] for move in self.shuffled(moves)}
        return max(tried, key=lambda move: (tried[move].visits, tried[move].wins))

    def play_out(self, node: Node, game: trumps.Match) -> None:
        path: list[tuple[int, Node]] = []
        while not game.over and (not path or node.visits):
            seat = self.random.choice(game.to_act) if path else self.seat
            choices = {move: node.children[seat, move] for move in self.shuffled(game.moves(seat))}
            for child in choices.values():
                child.times_open += 1
            move, node = max(choices.items(), key=lambda choice: choice[1].promise())
            game.play(move, seat)
            path.append((seat, node))
        while not game.over and len(game.steps) < self.horizon:
            seat = self.random.choice(game.to_act)
            game.play(self.random.choice(game.moves(seat)), seat)
        winners = game.outcome.winners if game.outcome else ()
        for seat, node in path:
            node.visits += 1
            node.wins += 1 / len(winners) if seat in winners else 0

    def shuffled(self, moves: Sequence[trumps.Move]) -> list[trumps.Move]:
        return self.random.sample(moves, len(moves))
