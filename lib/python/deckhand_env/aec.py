"""Self-play with PettingZoo's AEC interface.  See deckhand-python(7).

    table = env("eights", seats=3)
    table.reset(seed=1)
    for agent in table.agent_iter():
        observation, reward, over, truncated, info = table.last()
        mask = observation["action_mask"]
        table.step(None if over else table.action_space(agent).sample(mask))
"""
from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces

from . import ACTIONS, DeckhandEnv
from ._tables import LEARNER, Info

# PettingZoo's wrappers want its base class, but nothing here needs it.
AECEnv = object
if not TYPE_CHECKING:
    try:
        from pettingzoo import AECEnv
    except ModuleNotFoundError:
        pass


class DeckhandAECEnv(AECEnv):
    """A table at which every seat is an agent, from seat_1 on."""

    metadata = {**DeckhandEnv.metadata, "name": "deckhand_v0",
                "is_parallelizable": False}
    action_spaces: dict[str, spaces.Discrete[np.int64]]
    agent_selection: str
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    _masked: dict[str, bool]  # Each agent's last action was not legal.

    def __init__(self, game: str = "eights", seats: int = 2,
                 options: Sequence[str] = (),
                 render_mode: str | None = None) -> None:
        self._env = DeckhandEnv(game, [LEARNER] * (seats - 1), options, 1,
                                render_mode=render_mode)
        self.render_mode, self.fields = render_mode, self._env.fields
        self.possible_agents = [f"seat_{seat + 1}" for seat in range(seats)]
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS))
                              for agent in self.possible_agents}
        self.observation_spaces = {agent: spaces.Dict(
            observation=self._env._tables.space(),
            action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8))
            for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None,
              options: Info | None = None) -> None:
        _, info = self._env.reset(seed=seed)
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._masked = dict.fromkeys(self.agents, False)
        self._note(info, False, False)

    def step(self, action: Any) -> None:
        """Takes an action.  At the end each agent leaves, with None."""
        if not self.agents or not self.terminations[self.agent_selection]:
            _, _, over, truncated, info = self._env.step(action)
            self._masked[self.agent_selection] = info["masked"]
            self._note(info, over, truncated)
            return
        if action is not None:
            raise ValueError("the game is over, so the only action is None")
        agent = self.agent_selection
        self.agents.remove(agent)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        del self.terminations[agent], self.truncations[agent]
        del self._cumulative_rewards[agent], self.infos[agent]
        if self.agents:
            self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> Info:
        seat = self.possible_agents.index(agent) + 1
        mask = self._env.action_masks() & (agent == self.agent_selection)
        return {"observation": self._env._tables.observe(seat),
                "action_mask": mask.astype(np.int8)}

    def last(self,
             observe: bool = True) -> tuple[Any, float, bool, bool, Info]:
        agent = self.agent_selection
        return (self.observe(agent) if observe else None,
                self._cumulative_rewards[agent], self.terminations[agent],
                self.truncations[agent], self.infos[agent])

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def render(self) -> Any:
        return self._env.render()

    def close(self) -> None:
        self._env.close()

    def _note(self, info: Info, over: bool, truncated: bool) -> None:
        agents, scores = self.agents, self._env._tables.scores[0]
        self.agent_selection = agents[info["seat"] - 1]
        self.terminations = dict.fromkeys(agents, over)
        self.truncations = dict.fromkeys(agents, truncated)
        self.rewards = dict.fromkeys(agents, 0.0)
        self.infos: dict[str, Info] = {
            agent: {"masked": self._masked[agent]} for agent in agents}
        self.infos[self.agent_selection]["moves"] = info["moves"]
        for i, agent in enumerate(agents if over else []):
            self.rewards[agent] = info["rewards"][i]
            self._cumulative_rewards[agent] = info["rewards"][i]
            self.infos[agent].update(
                place=int(scores[i]["place"]), points=int(scores[i]["points"]))


env = DeckhandAECEnv
