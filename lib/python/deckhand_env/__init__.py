"""Gymnasium environments for both games.  See deckhand-python(7).

    env = DeckhandEnv("eights", ["@greedy"], ["--rules", "action-eights"])
    observation, info = env.reset(seed=1)
    action = env.action_space.sample(info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)

gymnasium.make_vec("Deckhand-v0", 256) steps many games in one call, and
deckhand_env.aec has PettingZoo's interface.
"""
from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from deckhand import _library as c

from ._tables import Info, Observation, Tables

RANKS, SUITS = "23456789TJQKAX", "CDHS"
CARDS = [rank + suit for suit in SUITS for rank in RANKS[:-1]] + ["XX"]
CARD = {card: index for index, card in enumerate(CARDS)}
ACTIONS = Tables(1, "eights", ["@random"], [], None).action_names
ACTION = {name: index for index, name in enumerate(ACTIONS)}


def checked_action(action: Any) -> int:
    number = operator.index(action)
    if not 0 <= number < len(ACTIONS):
        raise c.Error(
            f"an action is from 0 to {len(ACTIONS) - 1}, not {number}")
    return number


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise c.Error(f"render_mode is None or 'ansi', not {mode!r}")
    return mode


class DeckhandEnv(gymnasium.Env[Observation, Any]):
    """One table.  An episode is a game, and a step is a learner's choice."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, game: str = "eights",
                 opponents: Sequence[str] = ("@random",),
                 options: Sequence[str] = (), seat: int | None = None,
                 referee: object = None,
                 render_mode: str | None = None) -> None:
        """`options` are the referee's.  With no `seat`, the seats change."""
        self.render_mode = checked_render_mode(render_mode)
        self._tables = Tables(1, game, opponents, options, seat)
        self._playing = self._ended = False
        self.fields = self._tables.fields
        self.observation_space = self._tables.space()
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(self, *, seed: int | None = None,
              options: Info | None = None) -> tuple[Observation, Info]:
        """Starts the match of that seed, or with none the next game."""
        super().reset(seed=seed)
        tables, go_on, cut = self._tables, self._ended, self._playing
        self._playing = self._ended = False
        if seed is not None:
            tables.reset([seed])
        elif go_on:
            tables.step()
        else:
            # A trainer that cuts its games short must not see one deal only.
            seed = int(self.np_random.integers(2**63))
            deal = seed % max(tables.deal_count, 1)
            tables.reset([seed], deal if cut else 0)
        self._playing = True
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Takes an action, or in place of a masked one the first listed."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("no game is on: call reset()")
        tables, status = self._tables, self._tables.status
        tables.actions[0] = checked_action(action)
        tables.step()
        observation, info = self._observe()
        info["masked"] = status.masked
        if not status.over:
            return observation, 0.0, False, False, info
        self._playing, self._ended = False, True
        own = status.own
        info["place"], info["points"] = own.place, own.points
        info["rewards"] = tables.scores["outcome"][0].tolist()
        return observation, own.outcome, True, status.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Tells which actions are legal now."""
        return np.array(self._tables.masks[0], np.bool_)

    def render(self) -> Any:
        """Gives the learner's view as text, which Game.parse() can read."""
        return self._tables.text(c.VIEW) if self.render_mode else None

    def close(self) -> None:
        """Ends the opponents that are programs."""
        self._playing = self._ended = False
        self._tables.close()

    def _observe(self) -> tuple[Observation, Info]:
        tables = self._tables
        return tables.observations[0].copy(), {
            "action_mask": tables.masks[0].copy(),
            "moves": tables.text(c.MOVES).splitlines(),
            "seat": tables.status.seat}


class DeckhandVectorEnv(VectorEnv[Any, Any, Any]):
    """Many tables, which one call into the engine steps."""

    metadata = {**DeckhandEnv.metadata,
                "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, game: str = "eights",
                 opponents: Sequence[str] = ("@random",),
                 options: Sequence[str] = (), seat: int | None = None,
                 referee: object = None,
                 render_mode: str | None = None) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._tables = Tables(num_envs, game, opponents, options, seat)
        self._everywhere = np.broadcast_to(True, num_envs)  # It is read-only.
        self.num_envs, self.fields = num_envs, self._tables.fields
        self.single_observation_space = box = self._tables.space()
        self.single_action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.observation_space = batch_space(box, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | Sequence[int] | None = None,
              options: Info | None = None) -> tuple[Observation, Info]:
        """Starts every table.  With one seed n, table i has the seed n + i."""
        if options:
            raise c.Error("reset() takes no options: it starts every table")
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        elif not isinstance(seed, Sequence):
            super().reset(seed=seed)
        seeds = (seed if isinstance(seed, Sequence)
                 else range(seed, seed + self.num_envs))
        if len(seeds) != self.num_envs:
            raise c.Error(f"{len(seeds)} seeds for {self.num_envs} games")
        self._tables.renew()
        self._tables.reset(seeds)
        return self._tables.observations, self._info()

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        """Takes an action at each table, or starts its next game instead."""
        tables, actions = self._tables, np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise c.Error(f"the actions are {self.num_envs} whole numbers")
        tables.actions[:] = actions
        masks = tables.masks
        tables.renew()
        try:
            tables.step()
        except Exception:
            tables.masks = masks
            raise
        columns, info = tables.columns, self._info()
        over = columns["over"].copy()
        info["_place"] = info["_points"] = info["_rewards"] = over.copy()
        info["place"] = columns["place"].copy()
        info["points"] = columns["points"].copy()
        info["rewards"] = tables.scores["outcome"]
        return (tables.observations, columns["outcome"].copy(), over,
                columns["truncated"].copy(), info)

    def action_masks(self) -> NDArray[np.bool_]:
        """Tells which actions are legal now, at each table."""
        return self._tables.masks.astype(np.bool_)

    def render(self) -> Any:
        """Gives each learner's view as text."""
        return tuple(self._tables.text(c.VIEW, index) for index in
                     range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **options: Any) -> None:
        self._tables.close()

    def _info(self) -> Info:
        """Beside each key, Gymnasium has one that says which tables set it."""
        columns, everywhere = self._tables.columns, self._everywhere
        return {"action_mask": self._tables.masks, "_action_mask": everywhere,
                "seat": columns["seat"].copy(), "_seat": everywhere,
                "masked": columns["masked"].copy(), "_masked": everywhere}


gymnasium.register("Deckhand-v0", f"{__name__}:DeckhandEnv",
                   vector_entry_point=f"{__name__}:DeckhandVectorEnv")
