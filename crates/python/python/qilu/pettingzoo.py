"""Every game as a PettingZoo environment. It needs the extra `qilu[pettingzoo]`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._core import Game

__all__ = ["Env"]

Observation = dict[str, NDArray[Any]]


class Env(AECEnv[str, Any, Any]):
    """The sides of a game as agents that move in turn.

    `start` is a `Game` with its settings, or a name. By name, draws need no claim, time is
    called at 1,000 plies, and each game of Chess960 has a start that the seed draws. A win gives 1
    and a loss -1. An illegal action raises `qilu.RuleError`.
    """

    def __init__(self, start: str | Game = "chess", render_mode: str | None = None) -> None:
        self._draws_start = isinstance(start, str)
        self._rng = np.random.default_rng()
        if isinstance(start, str):
            start = _by_name(start)
        if start.outcome:
            raise ValueError("the game is over at its start")
        self.metadata = {"name": f"qilu_{start.name}", "render_modes": ["ansi", "human"]}
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"unknown render mode {render_mode!r}")
        self.render_mode = render_mode
        self._start = start.copy()
        self.possible_agents = list(start.sides)
        self.action_spaces = {side: spaces.Discrete(start.action_count) for side in start.sides}
        self.observation_spaces = {side: _observation_space(start) for side in start.sides}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts again. A seed decides this start and those of the resets without one after it."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self.game = self._start.copy()
        if self._draws_start and self.game.start_count > 1:
            self.game = _by_name(self.game.name, int(self._rng.integers(self.game.start_count)))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.game.turn

    def observe(self, agent: str) -> Observation:
        mask = self.game.action_mask() & (agent == self.game.turn)
        return {"observation": self.game.observe(agent), "action_mask": mask.view(np.int8)}

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action. One that is done, also by a wrapper, gives `None`."""
        agent = self.agent_selection
        if self.game.outcome or self.terminations[agent] or self.truncations[agent]:
            return self._was_dead_step(action)
        if action is None:
            raise TypeError("the game is not over, so it needs an action")
        self.game.play_action(action)
        self.agent_selection = self.game.turn
        if outcome := self.game.outcome:
            ended = self.truncations if outcome.reason == "ply-limit" else self.terminations
            for agent in self.agents:
                ended[agent] = True
                self.infos[agent] = {"reason": outcome.reason}
                if outcome.winner:
                    self.rewards[agent] = 1.0 if agent == outcome.winner else -1.0
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def _by_name(name: str, number: int | None = None) -> Game:
    return Game(name, number, draws="automatic", time_call=1000)


def _observation_space(game: Game) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, game.observation_shape, np.float32),
        action_mask=spaces.Box(0, 1, (game.action_count,), np.int8),
    )
