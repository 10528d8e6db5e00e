"""A game of Trumps, one agent's move at a time."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from trumps.core.chance import RandomChance
from trumps.core.errors import SetupError
from trumps.core.match import Match
from trumps.core.messages import suggestion
from trumps.core.names import Names
from trumps.core.rules import TABLE, Event, Move
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.moves import Stop, Vote
from trumps.rl.actions import move_for
from trumps.rl.observations import Observation, Observer, tricks_on_the_clock
from trumps.rl.sightings import Sightings


class TrumpsEnv(AECEnv):  # type: ignore[misc]
    metadata = {"name": "trumps_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: Trumps, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise SetupError(
                f"There is no render mode {str(render_mode)!r}.",
                hint=suggestion(str(render_mode), ["ansi"]),
            )
        self.render_mode = render_mode
        self.rules = rules
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._random = Random()
        self._observer = observer = Observer(rules.setup)
        self.observation_layout = observer.layout
        self.action_layout = observer.actions.layout
        count = observer.actions.count
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Without a seed, the deal follows from the last seed. `options` may hold a `deal`."""
        seed = self._random.getrandbits(64) if seed is None else int(seed)
        self.match = Match(self.rules, RandomChance(seed), (options or {}).get("deal"))
        self._random.seed(f"{seed} environment")
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._sightings = Sightings(self.rules.setup)
        self._untold: list[Event] = []
        self._hear(self.match.opening.events)
        self._move_on()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = move_for(action, self._legal(agent))
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        self._hear(self.match.play(move, self._seats[agent]))
        self._move_on()

    def observe(self, agent: str) -> Observation:
        view = self.match.view(self._seats[agent])
        return self._observer.observe(view, self._sightings, self._legal(agent))

    def render(self) -> str | None:
        """What has happened since it was last called, as a spectator would be told."""
        if self.render_mode is None:
            return None
        events, self._untold, names = self._untold, [], Names(self.possible_agents)
        return "\n".join(filter(None, (self.rules.tell(event, names) for event in events)))

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants one beside `render`."""

    def _legal(self, agent: str) -> dict[int, Move]:
        seat = self._seats[agent]
        moves = self.match.moves(seat) if agent == self.agent_selection else ()
        return self._observer.actions.numbered(self.match.view(seat), moves)

    def _hear(self, events: tuple[Event, ...]) -> None:
        for event in events:
            self._sightings.see(event)
        if self.render_mode:
            self._untold += events

    def _move_on(self) -> None:
        self._play_for_the_table()
        self._pay()
        # In a quiz the first to be asked has the first chance, so no seat is always first.
        due = self.match.to_act or [self._seats[self.agents[0]]]
        self.agent_selection: str = self.possible_agents[self._random.choice(due)]
        self._deads_step_first()

    def _play_for_the_table(self) -> None:
        """Ring the clock, and abstain for players who are out but are still asked to vote."""
        match, clock = self.match, tricks_on_the_clock(self.rules.options)
        if clock and match.state.tricks >= clock and Stop("clock") in match.position.table_moves():
            self._hear(match.play(Stop("clock"), TABLE))
        for seat in match.to_act:
            if self.rules.is_out(match.state, seat):
                self._hear(match.play(Vote(None), seat))

    def _pay(self) -> None:
        """Each loser pays 1 when their game ends, and the winners share it."""
        outcome = self.match.outcome
        for agent in self.agents:
            seat = self._seats[agent]
            out = self.rules.is_out(self.match.state, seat)
            if outcome and seat in outcome.winners:
                self.rewards[agent] = self.rules.seats / len(outcome.winners) - 1
                self.terminations[agent] = True
            elif outcome and outcome.unfinished and not out:
                self.truncations[agent] = True
            elif outcome or out:
                self.rewards[agent] = -1.0
                self.terminations[agent] = True
        self._accumulate_rewards()
