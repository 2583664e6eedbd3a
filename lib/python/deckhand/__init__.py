"""Crazy Eights and Deuces Wild for programs.  See deckhand-python(7).

    game = Game("eights", seats=2, seed=1)
    while game.seat:
        game.play(game.suggest("greedy"))
    print(game.record())
"""
from __future__ import annotations

import ctypes
import threading
from collections.abc import Iterable
from typing import Any

from . import _library as c
from ._library import Error, IllegalMove

__all__ = ["Error", "Game", "IllegalMove"]
__version__: str = c.version().decode()


class Game:
    """A game whose every move is the caller's.  Seats count from 1."""

    _handle = None

    def __init__(self, game: str | None = None, seats: int = 2,
                 seed: int | None = None, rules: str | Iterable[str] = (), *,
                 round: int | None = None, number: int = 1,
                 names: Iterable[str] | None = None) -> None:
        """Deals as the referee does.  A rule is NAME=VALUE, or names a set."""
        setup = c.setup(game, seats, rules, round, names)
        seed = c.seed_or_any(seed)
        self._adopt(c.call(c.new, ctypes.byref(setup), seed,
                           c.whole(number, "a game's number", 64)), seed)

    @classmethod
    def parse(cls, text: str, seed: int | None = None) -> Game:
        """Reads a record, a view, or all that a bot was sent of one game."""
        seed = c.seed_or_any(seed)
        return cls.__new__(cls)._adopt(
            c.call(c.parse, c.text(text), seed), seed)

    @property
    def seats(self) -> int:
        """The number of seats."""
        return self._seats

    @property
    def seat(self) -> int | None:
        """The seat that must choose, or None at the end."""
        with self._lock:
            return c.seat(self._handle) or None

    def moves(self) -> list[str]:
        """Lists the legal moves, in the protocol's order."""
        return self._text(c.moves).splitlines()

    def play(self, move: str) -> None:
        """Makes a move, or raises IllegalMove and changes nothing."""
        self._call(c.play, c.text(move), raises=IllegalMove)

    def view(self, seat: int) -> str:
        """Gives what the seat sees now, in the lines of the protocol."""
        return self._text(c.view, c.whole(seat, "a seat"))

    def sample(self, seat: int, seed: int | None = None) -> Game:
        """Deals afresh what the seat cannot see, in keeping with the play."""
        handle = self._call(
            c.sample, c.whole(seat, "a seat"), c.seed_or_any(seed))
        return self.__new__(type(self))._adopt(handle, self._seed)

    def suggest(self, bot: str = "greedy") -> str:
        """Gives a built-in bot's move, from only what its seat has seen."""
        return self._text(c.suggest, c.text(bot))

    def playout(self, bot: str = "greedy", count: int = 1,
                seed: int | None = None) -> list[float]:
        """Has a bot finish the game so often, and gives the mean outcomes.

        An outcome runs from 1, for first place alone, to -1 for last.
        """
        outcomes = (ctypes.c_double * self._seats)()
        self._call(c.playout, c.text(bot), c.whole(count, "the count"),
                   c.seed_or_any(seed), outcomes)
        return list(outcomes)

    def record(self) -> str:
        """Gives the record so far, as in deckhand-format(5)."""
        return self._text(c.record)

    def places(self) -> list[int]:
        """Gives each seat's place from 1, by the rounds that are over."""
        return self._by_seat(c.place)

    def points(self) -> list[int]:
        """Gives each seat's total from the rounds that are over."""
        return self._by_seat(c.points)

    def copy(self) -> Game:
        """Makes a game that goes on by itself."""
        return self.__new__(type(self))._adopt(self._call(c.copy), self._seed)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # A record does not say how far an offer has gone, but these lines do.
        asked = f"seat {self.seat}\ngo\n" if self.seat else ""
        return self.parse, (self.record() + asked, self._seed)

    def __repr__(self) -> str:
        state = f"seat {self.seat} to choose" if self.seat else "over"
        return f"<Game of {self._seats} seats, {state}>"

    def __del__(self, free: Any = c.free) -> None:
        free(self._handle)

    def _adopt(self, handle: Any, seed: int) -> Game:
        self._handle, self._seed = handle, seed
        self._seats: int = c.seats(handle)
        # Other threads run during a call into C.
        self._lock = threading.Lock()
        return self

    def _call(self, function: Any, *arguments: Any, **keywords: Any) -> Any:
        with self._lock:
            return c.call(function, self._handle, *arguments, **keywords)

    def _text(self, function: Any, *arguments: Any) -> str:
        return str(self._call(function, *arguments), errors="surrogateescape")

    def _by_seat(self, function: Any) -> list[int]:
        with self._lock:
            return [function(self._handle, seat + 1)
                    for seat in range(self._seats)]
