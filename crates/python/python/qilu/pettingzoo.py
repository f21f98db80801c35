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

    `start` is a `Game` with its settings, or a name. By name, draws need no claim, and time is
    called at 1,000 plies. A win gives 1 and a loss -1. An illegal action raises `qilu.RuleError`.
    """

    def __init__(self, start: str | Game = "chess", render_mode: str | None = None) -> None:
        if isinstance(start, str):
            start = Game(start, draws="automatic", time_call=1000)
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
        """Starts again. No game has chance in it, so the seed is not used."""
        self.game = self._start.copy()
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
        """Plays the selected agent's action. Once the game is over, each agent gives `None`."""
        if self.game.outcome:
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


def _observation_space(game: Game) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, game.observation_shape, np.float32),
        action_mask=spaces.Box(0, 1, (game.action_count,), np.int8),
    )
