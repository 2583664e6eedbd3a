"""The declarations of deckhand.h, and the checks that C cannot make."""
import ctypes
import operator
import os
from collections.abc import Iterable
from ctypes import (POINTER, c_bool, c_char, c_char_p, c_double, c_int,
                    c_int32, c_int64, c_uint64, c_void_p)
from typing import Any, SupportsIndex

ACTION_NAMES, FIELDS, MOVES, VIEW, RECORD, FAULTS = range(6)


class Error(ValueError):
    """The engine has refused something, for the reason that `code` names."""

    def __init__(self, message: str, code: str = "bad-input") -> None:
        super().__init__(message)
        self.code = code


class IllegalMove(Error):
    """A move cannot be read, or is against the rules."""


class Reason(ctypes.Structure):
    _fields_ = [("code", c_char * 32), ("message", c_char * 640)]

    def exception(self, kind: type[Error] = Error) -> Exception:
        if self.code == b"no-memory":
            return MemoryError()
        return kind(self.message.decode(errors="replace"), self.code.decode())


class Setup(ctypes.Structure):
    _fields_ = [("game", c_char_p), ("rules", c_char_p), ("seats", c_int),
                ("round", c_int), ("names", c_char_p)]


class Match(ctypes.Structure):
    _fields_ = [("players", POINTER(c_char_p)), ("seating", c_char_p),
                ("deals", POINTER(c_char_p)), ("records", c_bool),
                ("comments", c_bool), ("timeout", c_int), ("startup", c_int),
                ("log", c_char_p)]


class Score(ctypes.Structure):
    _fields_ = [("outcome", c_double), ("points", c_int64), ("place", c_int64)]


class Status(ctypes.Structure):
    _fields_ = [("seat", c_int32), ("over", c_bool), ("truncated", c_bool),
                ("masked", c_bool), ("faulted", c_bool), ("own", Score)]


class Results(ctypes.Structure):
    _fields_ = [("observations", c_void_p), ("masks", c_void_p),
                ("statuses", c_void_p), ("scores", c_void_p)]


_library = ctypes.CDLL(
    os.path.join(os.path.dirname(__file__), "libdeckhand.so.1"))


def _declare(name: str, result: Any, *arguments: Any) -> Any:
    function = getattr(_library, f"deckhand_{name}")
    function.restype, function.argtypes = result, arguments
    return function


_P, _TEXT, _SEED = c_void_p, c_char_p, c_uint64
version = _declare("version", _TEXT)
new = _declare("new", _P, _P, _SEED, c_uint64, _P)
parse = _declare("parse", _P, _TEXT, _SEED, _P)
copy = _declare("copy", _P, _P, _P)
free = _declare("free", None, _P)
seats = _declare("seats", c_int, _P)
seat = _declare("seat", c_int, _P)
moves = _declare("moves", _TEXT, _P, _P)
play = _declare("play", c_bool, _P, _TEXT, _P)
view = _declare("view", _TEXT, _P, c_int, _P)
record = _declare("record", _TEXT, _P, _P)
place = _declare("place", c_int, _P, c_int)
points = _declare("points", c_int64, _P, c_int)
suggest = _declare("suggest", _TEXT, _P, _TEXT, _P)
sample = _declare("sample", _P, _P, c_int, _SEED, _P)
playout = _declare("playout", c_bool, _P, _TEXT, c_int, _SEED, _P, _P)
env_new = _declare("env_new", _P, _P, _P, _P)
env_copy = _declare("env_copy", _P, _P, _P)
env_free = _declare("env_free", None, _P)
env_bounds = _declare("env_bounds", c_int, _P, _P)
env_reset = _declare("env_reset", c_bool, _P, c_int, _P, c_uint64, _P, _P)
env_step = _declare("env_step", c_bool, _P, c_int, _P, _P, _P)
env_observe = _declare("env_observe", c_bool, _P, c_int, _P, _P)
env_text = _declare("env_text", _TEXT, _P, c_int, _P)


def call(function: Any, *arguments: Any, raises: type[Error] = Error) -> Any:
    """Calls a function whose last parameter is an error."""
    reason = Reason()
    result = function(*arguments, ctypes.byref(reason))
    if result is None or result is False:
        raise reason.exception(raises)
    return result


def text(value: str) -> bytes:
    """Encodes text for C, which would stop at a NUL."""
    if not isinstance(value, str):
        raise TypeError(f"expected text, not {type(value).__name__}")
    if "\0" in value:
        raise Error("the text has a NUL character")
    return value.encode(errors="surrogateescape")


def whole(value: SupportsIndex, name: str, bits: int = 31) -> int:
    """Checks a number for C, which would wrap it round."""
    number = operator.index(value)
    if not 0 <= number < 2**bits:
        raise Error(f"{name} cannot be {number}")
    return number


def seed_or_any(seed: SupportsIndex | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8), "little")
    return whole(seed, "a seed", 64)


def setup(game: str | None, seats: int, rules: str | Iterable[str],
          round: int | None, names: Iterable[str] | None) -> Setup:
    if round == 0:
        raise Error("rounds count from 1")
    if isinstance(names, str):
        raise TypeError("names are a list, not a string")
    names = None if names is None else list(names)
    for name in names or ():
        if len(name.split()) != 1:
            raise Error(f"a name is one word, not {name!r}")
    return Setup(
        None if game is None else text(game),
        text(rules if isinstance(rules, str) else "\n".join(rules)),
        whole(seats, "the number of seats"), whole(round or 0, "the round"),
        None if names is None else text(" ".join(names)))
