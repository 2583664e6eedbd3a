"""Measures the environments, and the piped bot that the argument names.

A step is a learner's own, with its observation and mask, and takes the first
legal action.  The works take turns, and each is given its best rate.
"""
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np

from deckhand_env import DeckhandEnv

TABLES, TRIES = 256, 3


def piped(bot: str, *options: str) -> None:
    subprocess.run(
        ["referee", "-g", "eights", "-s", "1", "-n", "3000", "--results",
         *options, bot, "@random"], stdout=subprocess.DEVNULL, check=True)


def single(steps: int) -> int:
    with DeckhandEnv("eights", ["@random"]) as env:
        _, info = env.reset(seed=1)
        for _ in range(steps):
            _, _, over, _, info = env.step(info["action_mask"].argmax())
            if over:
                _, info = env.reset()
    return steps


def vector(game: str, opponent: str, calls: int) -> int:
    """The step that starts a table's next game is not counted."""
    envs = gymnasium.make_vec(
        "Deckhand-v0", TABLES, game=game, opponents=[opponent])
    _, info = envs.reset(seed=1)
    steps = calls * TABLES
    for _ in range(calls):
        actions = info["action_mask"].view(bool).argmax(axis=1)
        _, _, over, _, info = envs.step(actions)
        steps -= np.count_nonzero(over)
    envs.close()
    return steps


def in_two_threads(work: Callable[[], int]) -> int:
    with ThreadPoolExecutor() as pool:
        return sum(pool.map(lambda _: work(), range(2)))


def best_rates(*works: Callable[[], int]) -> list[float]:
    def rate(work: Callable[[], int]) -> float:
        start = time.perf_counter()
        return work() / (time.perf_counter() - start)

    return list(map(max, zip(*(map(rate, works) for _ in range(TRIES)))))


def memory_growth() -> float:
    """Compares the peaks after one and ten million steps of one set."""
    envs = gymnasium.make_vec("Deckhand-v0", TABLES)
    _, info = envs.reset(seed=1)
    peaks = []
    for calls in 5000, 45000:
        for _ in range(calls):
            *_, info = envs.step(info["action_mask"].view(bool).argmax(axis=1))
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    return peaks[1] / peaks[0]


def main() -> None:
    bot = shlex.join([sys.executable, sys.argv[1]])
    with tempfile.TemporaryDirectory() as log:
        piped(bot, "--log", log)
        moves = next(Path(log).glob("*.out")).read_text().count("\n") - 1

    def starter() -> int:
        piped(bot)
        return moves

    eights = partial(vector, "eights", "@random", 4000)
    deuces = partial(vector, "deuces", "@greedy", 2000)
    growth = memory_growth()
    threads = best_rates(eights, partial(in_two_threads, eights),
                         deuces, partial(in_two_threads, deuces))
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(*best_rates(starter, eights, deuces, partial(single, 100000)),
          threads[1] / threads[0], threads[3] / threads[2], growth)


if __name__ == "__main__":
    main()
