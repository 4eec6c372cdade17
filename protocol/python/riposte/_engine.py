"""The engine."""

from __future__ import annotations

import atexit
import json
import operator
import os
import threading
import weakref
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _core
from ._game import Game

OptionValue = str | int | bool | os.PathLike[str]


@dataclass(frozen=True)
class Line:
    """One line of an analysis. Scores are for the actor."""

    score: int
    """In centipawns. It is beyond 30000 or -30000 if `mate` is set."""
    mate: int | None
    """The winner's turns until a forced win, negative if the actor loses, or None."""
    pv: list[str]
    depth: int
    nodes: int
    odds: dict[str, float]
    """If the engine draws its action at random, as for a bid, the chance of each action."""


def _limit_text(name: str, value: Any) -> str:
    if name == "searchmoves":
        if isinstance(value, str):
            raise TypeError("searchmoves must be a list of tokens, not a str")
        return " ".join(value)
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    return str(operator.index(value))


def _option_text(name: str, value: OptionValue) -> str:
    if isinstance(value, (str, os.PathLike)):
        return os.fspath(value)
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a str, an int or a bool, not {type(value).__name__}")
    return str(value)


class Engine:
    """Searches games of any variant.

    A search releases the GIL, and Ctrl-C interrupts it. Threads that share an engine take turns.
    The limits are those of UCI's `go`, with times in milliseconds. The search ends at the first
    limit that it meets, or after a second if it has none.
    """

    def __init__(self, options: Mapping[str, OptionValue] | None = None) -> None:
        """Takes UCI options, as in {"Hash": 16, "UCI_LimitStrength": True}."""
        if options is not None and not isinstance(options, Mapping):
            raise TypeError(f"the options must be a mapping, not {type(options).__name__}")
        self._lock = threading.Lock()
        self._options: dict[str, str] = {}
        self._searcher: _core.Searcher | None = None
        for name, value in (options or {}).items():
            self.set_option(name, value)
        _engines.add(self)

    def set_option(self, name: str, value: OptionValue = "") -> None:
        """Sets a UCI option. A button, such as "Clear Hash", needs no value."""
        text = _option_text(name, value)
        with self._lock:
            self._open().set_option(name, text)
            self._options.pop(name, None)
            self._options[name] = text

    def play(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        mate: int | None = None,
        wtime: int | None = None,
        btime: int | None = None,
        winc: int | None = None,
        binc: int | None = None,
        movestogo: int | None = None,
        searchmoves: Iterable[str] | None = None,
    ) -> str:
        """Returns the token that the engine would play. It never looks at a sealed choice.

        The game is not changed. Raises ValueError if it has no legal action.
        """
        clocks = dict(wtime=wtime, btime=btime, winc=winc, binc=binc, movestogo=movestogo)
        limits = dict(nodes=nodes, depth=depth, movetime=movetime, mate=mate, **clocks)
        return str(self._search(game, False, searchmoves=searchmoves, **limits)["action"])

    def analyse(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        mate: int | None = None,
        multipv: int | None = None,
        searchmoves: Iterable[str] | None = None,
    ) -> list[Line]:
        """Returns up to `multipv` lines at full strength, best first.

        There is one line for an army or in a duel, and none if the game has no legal action.
        """
        limits = dict(nodes=nodes, depth=depth, movetime=movetime, mate=mate, multipv=multipv)
        found = self._search(game, True, searchmoves=searchmoves, **limits)
        return [Line(**fields) for fields in found["lines"]]

    def stop(self) -> None:
        """Makes another thread's running search return what it has found so far."""
        if searcher := self._searcher:
            searcher.stop()

    def close(self) -> None:
        """Frees the engine's memory and threads now. A later search allocates them again."""
        with self._lock:
            self._searcher = None

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[type[Engine], tuple[dict[str, str]]]:
        """A copy has the same options, and an empty transposition table."""
        return type(self), (dict(self._options),)

    def _open(self) -> _core.Searcher:
        if self._searcher is None:
            searcher = _core.Searcher()
            for name, text in self._options.items():
                searcher.set_option(name, text)
            self._searcher = searcher
        return self._searcher

    def _search(self, game: Game, is_analysis: bool, **limits: object) -> Any:
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        arguments = []
        for name, value in limits.items():
            if value is not None:
                arguments += [name, _limit_text(name, value)]
        position = game._native.copy()
        with self._lock:
            searcher = self._open()
            try:
                searcher.start(position, is_analysis, *arguments)
                while not searcher.wait():
                    pass
            finally:
                searcher.stop()
            return json.loads(searcher.finish())


_engines: weakref.WeakSet[Engine] = weakref.WeakSet()


@atexit.register
def _stop_daemon_searches() -> None:
    """A search must not outlive the networks. The lock stays held, so that no other starts."""
    for engine in list(_engines):
        if engine._lock.locked():
            while not engine._lock.acquire(timeout=0.01):
                engine.stop()


def _restart_in_child() -> None:
    """A forked process lacks the searchers' threads, so it can neither use nor destroy them."""
    for engine in _engines:
        _core.leak(engine._searcher)
        engine._searcher = None
        engine._lock = threading.Lock()


os.register_at_fork(after_in_child=_restart_in_child)
