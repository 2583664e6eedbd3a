#!/usr/bin/env python3
"""Learns to beat @random at Crazy Eights.  See deckhand-python(7).

    python3 learn.py [SEED]

The policy is a softmax over the legal actions, each scored by a weighted sum
of its features.  The weights start at zero, and each lesson moves them toward
the choices of the games that were won, by the natural policy gradient.
"""
import argparse
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from deckhand_env import ACTIONS, CARD, RANKS, SUITS

Array = NDArray[Any]

TABLES, LESSONS, GAMES, TRIALS, RATE, FEATURES = 512, 16, 25, 50, 8, 10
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
        np.ones(len(action)), eight, eight * held / 2, eight * (held == 0),
        plain * held / 2, plain * (held == 0), plain * (mates > 0),
        pile.sum(axis=2)[table, suit] / 4, pile.sum(axis=1)[table, rank] / 2,
        passed.max(axis=2)[table, suit]], axis=1)
    return np.where(PLAY[action, None], rows, 0)


def play(envs: Any, weights: Array, games: int,
         noise: float) -> tuple[Array, Array]:
    """Plays so many games at each table, and gives their gradients and
    rewards."""
    observations, info = envs.reset()
    gradients = np.zeros((TABLES, FEATURES))
    left, finished, results = np.full(TABLES, games), [], []
    while left.any():
        mask = info["action_mask"].view(bool)
        table, action = np.divmod(np.flatnonzero(mask), len(ACTIONS))
        rows = features({name: observations[:, field] for name, field
                         in envs.fields.items()}, table, action)
        scores = rows @ weights
        # Gumbel noise of size 1 makes the best score a sample of the softmax.
        tried = scores + envs.np_random.gumbel(0, noise, len(rows))
        best = np.full(TABLES, -np.inf)
        np.maximum.at(best, table, tried)
        chosen = tried == best[table]
        actions = np.zeros(TABLES, int)
        actions[table[chosen]] = action[chosen]

        odds = np.exp(scores - best[table])
        odds /= np.bincount(table, odds)[table]
        playing, starts = np.unique(table, return_index=True)
        gradients[playing] += np.add.reduceat(
            rows * (chosen - odds)[:, None], starts)

        observations, rewards, over, _, info = envs.step(actions)
        counted = over & (left > 0)
        left -= counted
        finished.append(gradients[counted])
        results.append(rewards[counted])
        gradients[over] = 0
    return np.concatenate(finished), np.concatenate(results)


def measure(envs: Any, weights: Array) -> str:
    """The policy plays its best, with only enough noise to break ties."""
    _, rewards = play(envs, weights, TRIALS, 1e-9)
    return f"wins {np.mean(rewards > 0):.1%} of {len(rewards)} games"


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn Crazy Eights.")
    parser.add_argument("seed", nargs="?", type=int, default=1)
    seed = parser.parse_args().seed
    envs = gymnasium.make_vec(
        "Deckhand-v0", TABLES, game="eights", opponents=["@random"])
    envs.reset(seed=seed)
    weights = np.zeros(FEATURES)
    print("before:", measure(envs, weights))
    for _ in range(LESSONS):
        gradients, rewards = play(envs, weights, GAMES, 1)
        # The natural gradient is the best linear fit of reward to gradient.
        weights += RATE * np.linalg.lstsq(
            gradients, rewards - rewards.mean(), rcond=0.01)[0]
    print("after:", measure(envs, weights))


if __name__ == "__main__":
    main()
