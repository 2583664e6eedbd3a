#!/usr/bin/env python3
"""Learns to beat @random at Crazy Eights.  See deckhand-python(7).

    python3 learn.py [SEED]

The policy is a softmax over the legal actions, each scored by a weighted sum
of its features.  The weights start at zero, and REINFORCE moves them toward
the choices of the games that were won.
"""
import sys
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from deckhand_env import ACTIONS, CARD, RANKS, SUITS

Array = NDArray[Any]

TABLES, LESSONS, TRIALS, RATE, FEATURES = 512, 100, 50, 0.02, 20
EIGHT = RANKS.index("8")

# These give each play's rank, and the suit that it leaves in force.
PLAY = np.array([name.startswith("play") and name[5:7] != "XX"
                 for name in ACTIONS])
RANK = np.array([RANKS.index(name[5]) if play else 0
                 for name, play in zip(ACTIONS, PLAY)])
SUIT = np.array([SUITS.index(name[-1]) if play else 0
                 for name, play in zip(ACTIONS, PLAY)])


def features(seen: dict[str, Array], table: Array, action: Array) -> Array:
    """Gives a row for each of these actions, at the table that allows it."""
    rank, suit = RANK[action], SUIT[action]
    plain, eight = rank != EIGHT, rank == EIGHT
    hand, pile, passed = (seen[name][:, :CARD["XX"]].reshape(-1, 4, 13).copy()
                          for name in ("hand", "pile", "passed"))
    hand[:, :, EIGHT] = pile[:, :, EIGHT] = 0
    held = hand.sum(axis=2)[table, suit] - plain
    mates = hand.sum(axis=1)[table, rank] - plain
    rows = np.stack([
        np.ones(len(action)), eight, held / 2, held == 0, eight * held / 2,
        mates, mates > 0,
        pile.sum(axis=2)[table, suit] / 4, pile.sum(axis=1)[table, rank] / 2,
        passed.any(axis=2)[table, suit]], axis=1) * PLAY[action, None]
    # Each feature has a second weight, for when the rival is nearly out.
    return np.hstack([rows, rows / seen["counts"][table, 1:2]])


def play(envs: Any, weights: Array, games: int, rate: float) -> float:
    """Plays so many games at each table, and returns the share won."""
    observations, info = envs.reset()
    gradients = np.zeros((TABLES, FEATURES))
    left, wins = np.full(TABLES, games), 0
    while left.any():
        mask = info["action_mask"].view(bool)
        table, action = np.divmod(np.flatnonzero(mask), len(ACTIONS))
        rows = features({name: observations[:, field] for name, field
                         in envs.fields.items()}, table, action)
        scores = rows @ weights
        # Gumbel noise makes the best score a sample of the softmax.  When the
        # policy is only measured, the noise just breaks ties.
        noise = envs.np_random.gumbel(size=len(rows)) * (1 if rate else 1e-9)
        best = np.full(TABLES, -np.inf)
        np.maximum.at(best, table, scores + noise)
        chosen = scores + noise == best[table]
        actions = np.zeros(TABLES, int)
        actions[table[chosen]] = action[chosen]

        odds = np.exp(scores - best[table])
        odds /= np.bincount(table, odds)[table]
        playing, starts = np.unique(table, return_index=True)
        gradients[playing] += np.add.reduceat(
            rows * (chosen - odds)[:, None], starts)

        observations, rewards, over, _, info = envs.step(actions)
        weights += rate * rewards @ gradients
        gradients[over] = 0
        counted = over & (left > 0)
        left -= counted
        wins += np.count_nonzero(rewards[counted] > 0)
    return wins / (games * TABLES)


def main() -> None:
    envs = gymnasium.make_vec(
        "Deckhand-v0", TABLES, game="eights", opponents=["@random"])
    envs.reset(seed=int(sys.argv[1]) if len(sys.argv) > 1 else 1)
    weights, games = np.zeros(FEATURES), f"{TRIALS * TABLES} games"
    print(f"before: wins {play(envs, weights, TRIALS, 0):.1%} of {games}")
    for lesson in range(1, 5):
        play(envs, weights, LESSONS, RATE / lesson**2)
    print(f"after: wins {play(envs, weights, TRIALS, 0):.1%} of {games}")


if __name__ == "__main__":
    main()
