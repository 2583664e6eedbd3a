"""The engine's environments, with the arrays that they fill in."""
from __future__ import annotations

import argparse
import ctypes
import fcntl
import os
import re
import threading
import warnings
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

import gymnasium
import numpy as np
from numpy.typing import NDArray

from deckhand import _library as c

Observation = NDArray[np.float32]
Info = dict[str, Any]

LEARNER = "@learner"
NUMBER, MARK = np.dtype(np.float32), np.dtype(np.int8)
SCORE = np.dtype(c.Score)
NAME_SIZE = 60  # This leaves a record's limit room for a suffix.


class Options(argparse.ArgumentParser):
    """Those of the referee's options that have a meaning for a learner."""

    def __init__(self) -> None:
        super().__init__(add_help=False)
        self.add_argument("-g", "--game")
        self.add_argument("-r", "--round", type=int)
        self.add_argument("--rule", dest="rules", action="append", default=[])
        self.add_argument("--rules", action="append", type=read_rules)
        self.add_argument("-d", "--deal", type=read_deals, default=[])
        self.add_argument("--from", dest="first", type=int, default=1)
        self.add_argument("--timeout", type=milliseconds, default="2")
        self.add_argument("--startup", type=milliseconds, default="15")
        for name in "--output", "--log", "--names", "--seating":
            self.add_argument(name)
        for name in "--results", "--comments":
            self.add_argument(name, action="store_true")
        self.add_argument("-n", "--games")  # The caller decides when to stop.

    def error(self, message: str) -> NoReturn:
        raise c.Error(f"options: {message}")


def read_rules(name: str) -> str:
    """Gives the lines of a rule file, or else the name of a set."""
    if os.path.isfile(name) or re.search(r"[/.]", name):
        return read_text(name)
    return name


def read_deals(path: str) -> list[str]:
    games = re.split(r"(?im)^(?=\s*game\s)", read_text(path))
    deals = [game for game in games if re.search(r"(?m)^\s*[^#\s]", game)]
    if not deals:
        raise argparse.ArgumentTypeError(f"{path}: there is no deal in it")
    return deals


def read_text(path: str) -> str:
    data = Path(path).read_bytes()
    wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = data.decode("utf-16" if wide else "utf-8-sig", "surrogateescape")
    return "\n".join(text.splitlines()) + "\n"


def open_output(path: str) -> BinaryIO:
    """Opens a file of whole games.  Environments may share it, but the lock
    keeps a referee out."""
    file = open(path, "a+b", buffering=0)
    try:
        fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        size = os.fstat(file.fileno()).st_size
        end = size and os.pread(file.fileno(), 4096, max(size - 4096, 0))
        if not end or re.search(rb"(^|\n)result .*\n\Z", end):
            return file
        trouble = "it does not end with a whole game"
    except BlockingIOError:
        trouble = "another run is writing to it"
    file.close()
    raise c.Error(f"--output cannot add to {path}: {trouble}")


def milliseconds(seconds: str) -> int:
    if not 0 <= float(seconds) < 2**31 // 1000:
        raise argparse.ArgumentTypeError(f"it cannot be {seconds} seconds")
    return int(np.ceil(float(seconds) * 1000))


def names_of(players: Sequence[str]) -> list[str]:
    """Names the players as the referee does, where a learner is @stdio."""
    names: list[str] = []
    for player in players:
        name = re.sub(r"^(@|\./)", "", player.replace(LEARNER, "@stdio"))
        name = re.sub(r"[\s:#]", "_", name)
        name = stem = name.encode()[:NAME_SIZE].decode(errors="ignore")
        for suffix in range(2, len(players) + 1):
            if name in names:
                name = f"{stem}.{suffix}"
        names.append(name)
    return names


def strings(texts: Sequence[str]) -> Any:
    return (ctypes.c_char_p * (len(texts) + 1))(*map(c.text, texts))


def address(array: NDArray[Any]) -> int:
    """Gives array.ctypes.data, in a third of the time."""
    return ctypes.addressof(ctypes.c_char.from_buffer(array.data))


class Tables:
    """So many tables of one kind.  Each array has a row for each table."""

    _handles: Any = ()
    _file: BinaryIO | None = None

    def __init__(self, count: int, game: str, opponents: Sequence[str],
                 options: Sequence[str], seat: int | None) -> None:
        if isinstance(opponents, str) or isinstance(options, str):
            raise TypeError("opponents and options are lists, not strings")
        self._arguments = count, game, [*opponents], [*options], seat
        self.seats = len(opponents) + 1
        if seat is not None and not 1 <= seat <= self.seats:
            raise c.Error(f"seat must be from 1 to {self.seats}, not {seat}")
        if count < 1:
            raise c.Error(f"the number of games cannot be {count}")
        given = Options().parse_args([os.fspath(word) for word in options])
        if seat and given.seating not in (None, "fixed"):
            raise c.Error(f"--seating {given.seating} would change the seat")
        players = list(opponents)
        players.insert(seat - 1 if seat else 0, LEARNER)
        if given.log:
            if count > 1:
                raise c.Error("--log is for a single environment")
            os.makedirs(given.log, exist_ok=True)
        self._first = c.whole(given.first, "--from", 64)
        self._output = given.output and os.path.abspath(given.output)
        self._results_only = given.results
        self.deal_count = len(given.deal)
        self._setup = c.setup(
            given.game or game, self.seats, given.rules, given.round,
            given.names.split(",") if given.names else names_of(players))
        self._match = c.Match(
            strings(players),
            c.text(given.seating or ("fixed" if seat else "mixed")),
            strings(given.deal), bool(given.output), given.comments,
            given.timeout, given.startup, c.text(given.log or ""))
        self.has_reports = bool(given.output) or any(
            not player.startswith("@") for player in players)
        self._open(count)
        self._file = self._output and open_output(self._output)

    def _open(self, count: int, source: Tables | None = None) -> None:
        self._owner, self._lock = os.getpid(), threading.RLock()
        self._handles = (ctypes.c_void_p * count)()
        self._reason = c.Reason()
        self._reason_at = ctypes.byref(self._reason)
        self._fill(source)
        lines = [line.split() for line in self.text(c.FIELDS).splitlines()]
        ends = [0, *accumulate(int(size) for _, size in lines)]
        self.fields = {name: slice(*ends[i:i + 2])
                       for i, (name, _) in enumerate(lines)}
        self.bounds = np.empty(ends[-1], np.float32)
        c.env_bounds(self._handles[0], address(self.bounds))
        self.action_names = self.text(c.ACTION_NAMES).splitlines()
        self.actions = np.zeros(count, np.int64)
        self.statuses = rows = np.zeros(count, np.dtype(c.Status))
        self.status = c.Status.from_buffer(rows.data)  # This is the first.
        self.columns = {
            **{key: rows[key] for key in rows.dtype.names or ()},
            **{key: rows["own"][key] for key in SCORE.names or ()}}
        self._shapes = ((count, len(self.bounds)),
                        (count, len(self.action_names)), (count, self.seats))
        self._results = c.Results(statuses=address(rows))
        self.renew()
        self.masks[:] = 0
        self._step = (self._handles, count, address(self.actions),
                      ctypes.byref(self._results), self._reason_at)

    def _fill(self, source: Tables | None = None) -> None:
        for i, handle in enumerate(self._handles):
            if source is not None and source._handles[i]:
                handle = c.call(c.env_copy, source._handles[i])
            self._handles[i] = handle or c.call(
                c.env_new, ctypes.byref(self._setup),
                ctypes.byref(self._match))

    def renew(self) -> None:
        """Leaves the observations, masks and scores to whoever has them."""
        results, shapes = self._results, self._shapes
        self.observations = np.empty(shapes[0], NUMBER)
        self.masks = np.empty(shapes[1], MARK)
        self.scores = np.empty(shapes[2], SCORE)
        results.observations = address(self.observations)
        results.masks = address(self.masks)
        results.scores = address(self.scores)

    def reset(self, seeds: Sequence[int], skip: int = 0) -> None:
        """Starts a match at each table, so many games in, even if closed."""
        count = len(self.actions)
        array = (ctypes.c_uint64 * count)(*map(c.seed_or_any, seeds))
        with self._lock:
            if self._owner != os.getpid():
                self.close()
                self._owner = os.getpid()
            self._fill()
            if self._output and not self._file:
                self._file = open_output(self._output)
            c.call(c.env_reset, self._handles, count, array,
                   self._first + skip, ctypes.byref(self._results))

    def step(self) -> None:
        """Takes the `actions`.  A game that is over gives way to the next."""
        with self._lock:
            if not c.env_step(*self._step):
                if self._reason.code == b"reset-needed" or not all(
                        self._handles):
                    raise gymnasium.error.ResetNeeded("call reset() first")
                raise self._reason.exception()
        if self.has_reports:
            for index in self.columns["over"].nonzero()[0]:
                self._report(int(index))

    def _report(self, index: int) -> None:
        for fault in self.text(c.FAULTS, index).splitlines():
            warnings.warn(fault, RuntimeWarning, stacklevel=4)
        if self._file:
            record = self.text(c.RECORD, index)
            if self._results_only:
                record = record.splitlines(keepends=True)[-1]
            data = c.text(record)
            while data:
                data = data[self._file.write(data):]

    def text(self, kind: int, index: int = 0) -> str:
        with self._lock:
            data = c.env_text(self._handles[index], kind, self._reason_at)
            if data is None:
                raise self._reason.exception()
        return str(data, "utf-8", "surrogateescape")

    def observe(self, seat: int) -> Observation:
        """Gives what any seat of the first table observes."""
        observation = np.empty_like(self.bounds)
        with self._lock:
            c.call(c.env_observe, self._handles[0], seat,
                   address(observation))
        return observation

    def space(self) -> gymnasium.spaces.Box:
        return gymnasium.spaces.Box(np.zeros_like(self.bounds), self.bounds)

    def close(self, free: Any = c.env_free, getpid: Any = os.getpid) -> None:
        """Ends the programs, but after a fork leaves them to their owner."""
        if self._file:
            self._file.close()
            self._file = None
        for i, handle in enumerate(self._handles):
            with self._lock:
                self._handles[i] = None
                if self._owner == getpid():
                    free(handle)

    __del__ = close

    def __deepcopy__(self, memo: object) -> Tables:
        """A copy tries things out, and so adds nothing to the output."""
        twin = Tables.__new__(Tables)
        twin.__dict__.update(self.__dict__, _output=None, _file=None,
                             _handles=())
        with self._lock:
            twin._open(len(self.actions), self)
        twin.statuses[:], twin.scores[:] = self.statuses, self.scores
        twin.masks[:] = self.masks
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        if self.status.seat:
            raise TypeError("an environment cannot be pickled after a reset")
        return Tables, self._arguments
