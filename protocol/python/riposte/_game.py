"""A game of any variant, and PGN."""

from __future__ import annotations

import json
import operator
import random
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, cast

from . import _core

Color = Literal["white", "black"]
Phase = Literal["move", "pick", "place", "army", "king_turn", "challenge", "answer", "bluff"]
GameT = TypeVar("GameT", bound="Game")


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    result: str
    """One of "1-0", "0-1" and "1/2-1/2"."""
    reason: str
    """For example "checkmate" or "midline invasion"."""
    winner: Color | None
    claimable: bool
    """A draw by repetition or by the fifty-move rule, which a player would have to claim."""


@dataclass(frozen=True)
class WaitingPiece:
    """A piece that has yet to enter the board."""

    piece: str
    """Its letter in FEN."""
    gate: str | None
    """The square that it waits behind, or None while it is in hand."""


@dataclass(frozen=True)
class Duel:
    """A capture that is being challenged. Both pieces are still on their squares."""

    attacker: str
    victim: str
    fee: int
    """The stones that the defender pays to challenge."""


def _flag(name: str, value: bool) -> str:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be a bool, not {type(value).__name__}")
    return "true" if value else "false"


class Game:
    """A game with its history.

    Every decision is an action: a move, a pick, a placement, an army or a bid. An action is written
    as a token, such as "e2e4", "L@b0", "animals" or "bid1". A game can be copied and pickled.
    """

    def __init__(
        self,
        variant: str = "chess",
        fen: str | None = None,
        *,
        chess960: bool = False,
        check_forfeits_gate: bool = False,
    ) -> None:
        """Starts from `fen`, or else from the start position before any pick."""
        rules = _flag("chess960", chess960), _flag("check_forfeits_gate", check_forfeits_gate)
        self._start("new", variant, *rules, *(() if fen is None else (fen,)))

    def _start(self: GameT, constructor: str, *arguments: str) -> GameT:
        native = _core.Game()
        native.call(constructor, *arguments)
        self._native = native
        self.tags: dict[str, str] = {}
        """The tags that `pgn` writes, such as White and Event."""
        return self

    @classmethod
    def random_start(cls: type[GameT], variant: str, seed: int | None = None) -> GameT:
        """Returns a game before any pick, with random back ranks if the variant shuffles them."""
        seed = random.getrandbits(63) if seed is None else operator.index(seed)
        return cls.__new__(cls)._start("random_start", variant, str(seed))

    @classmethod
    def from_state(cls: type[GameT], variant: str, state: str) -> GameT:
        """Returns the game that `state` describes. Its history starts where the state does."""
        return cls.__new__(cls)._start("from_state", variant, state)

    def state(self) -> str:
        """Returns one line with all that the rest of the game depends on, even a sealed choice."""
        return self._native.call("state")

    def seen_by(self: GameT, color: Color) -> GameT:
        """Returns a copy in which a choice that is sealed from `color` is "army?" or "bid?".

        The copy lists the legal answers and can be searched, but no answer can be pushed on it.
        """
        seen = self.copy()
        seen._native.call("hide_from", color)
        return seen

    def copy(self: GameT) -> GameT:
        """Returns an independent copy, with the history."""
        other = type(self).__new__(type(self))
        vars(other).update(vars(self), _native=self._native.copy(), tags=dict(self.tags))
        return other

    @property
    def variant(self) -> str:
        """The variant's name."""
        return self._native.call("variant")

    @property
    def actor(self) -> Color:
        """The side that decides next. In a duel this may be the defender."""
        return cast(Color, self._native.call("actor"))

    @property
    def phase(self) -> Phase:
        """What the actor must decide."""
        return cast(Phase, self._native.call("phase"))

    @property
    def move_number(self) -> int:
        """The move number, as in FEN."""
        return int(self._native.call("move_number"))

    def legal_actions(self) -> list[str]:
        """Returns the legal tokens. There are none after a win or a stalemate."""
        return self._native.call("legal_actions").split()

    def history(self) -> list[str]:
        """Returns the tokens that have been played."""
        return self._native.call("history").split()

    def push(self, token: str) -> None:
        """Plays an action. Raises ValueError if it is illegal."""
        self._native.call("push", token)

    def push_san(self, san: str) -> str:
        """Plays an action in SAN, and returns its token."""
        return self._native.call("push_san", san)

    def pop(self) -> str:
        """Takes back the last action, and returns its token. Raises IndexError if there is none."""
        try:
            return self._native.call("pop")
        except ValueError as error:
            raise _EmptyHistoryError(*error.args) from None

    def san(self, token: str) -> str:
        """Returns the SAN of a legal action."""
        return self._native.call("san", token)

    def san_line(self, tokens: Iterable[str]) -> list[str]:
        """Returns the SAN of each action of a line that starts here."""
        if isinstance(tokens, str):
            raise TypeError("expected a list of tokens, not a str")
        return self._native.call("san_line", *tokens).split()

    def parse_san(self, san: str) -> str:
        """Returns the token of a legal action in SAN."""
        return self._native.call("parse_san", san)

    def fen(self) -> str:
        """Returns the FEN. In a duel it is that before the capture, so store `state` instead."""
        return self._native.call("fen")

    def is_check(self) -> bool:
        """Returns whether a king of the actor is attacked."""
        return self._native.call("is_check") == "true"

    def gives_check(self, token: str) -> bool:
        """Returns whether a legal action gives check, if it loses no duel."""
        return self._native.call("gives_check", token) == "true"

    def is_capture(self, token: str) -> bool:
        """Returns whether a legal action removes a piece from the board."""
        return self._native.call("is_capture", token) == "true"

    def has_sealed_choice(self) -> bool:
        """Returns whether the actor must answer an army or a bid without seeing it."""
        return self._native.call("has_sealed_choice") == "true"

    def outcome(self, *, claim_draw: bool = True) -> Outcome | None:
        """Returns how the game ended, or None.

        Repetition and the fifty-move rule count once they can be claimed, unless `claim_draw` is
        false.
        """
        fields = json.loads(self._native.call("outcome"))
        return Outcome(**fields) if fields and (claim_draw or not fields["claimable"]) else None

    def can_claim_draw(self) -> bool:
        """Returns whether repetition or the fifty-move rule allows a draw to be claimed now."""
        outcome = self.outcome()
        return outcome is not None and outcome.claimable

    def has_insufficient_material(self, color: Color) -> bool:
        """Returns whether the material of `color` rules out every win."""
        return self._native.call("has_insufficient_material", color) == "true"

    def can_win(self, color: Color) -> bool:
        """Returns False if no legal play lets `color` win, so that a win on time is a draw."""
        return self._native.call("can_win", color) == "true"

    def _view(self, part: str) -> Any:
        return json.loads(self._native.call("view"))[part]

    def pieces(self) -> dict[str, str]:
        """Returns the FEN letter on each occupied square, as in {"e1": "K"}."""
        return dict(self._view("pieces"))

    def waiting(self) -> list[WaitingPiece]:
        """Returns the pieces that wait behind a square or in hand."""
        return [WaitingPiece(**fields) for fields in self._view("waiting")]

    def stones(self) -> dict[Color, int]:
        """Returns each side's stones, which are 0 outside Chess 2. A sealed bid is not deducted."""
        return dict(self._view("stones"))

    def armies(self) -> dict[Color, str] | None:
        """Returns each side's army, or None until both are known."""
        return cast("dict[Color, str] | None", self._view("armies"))

    def duel(self) -> Duel | None:
        """Returns the duel in progress, or None."""
        fields = self._view("duel")
        return Duel(**fields) if fields else None

    def pgn(self) -> str:
        """Returns the game as PGN, with `tags`. A Result tag there overrides the outcome."""
        return self._native.call("pgn", *(text for tag in self.tags.items() for text in tag))

    def svg(self, bottom: Color = "white") -> str:
        """Returns a picture of the board, with the side `bottom` at the bottom."""
        return self._native.call("svg", bottom)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self._native.call("diagram")

    def __repr__(self) -> str:
        return f"Game.from_state({self.variant!r}, {self.state()!r})"

    def __eq__(self, other: object) -> bool:
        """Games are equal if they have the same rules, start and history."""
        if not isinstance(other, Game):
            return NotImplemented
        return self._native.call("save") == other._native.call("save")

    def __copy__(self: GameT) -> GameT:
        return self.copy()

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        attributes = dict(vars(self))
        return attributes.pop("_native").call("save"), attributes

    def __setstate__(self, saved: tuple[str, dict[str, Any]]) -> None:
        text, attributes = saved
        vars(self._start("restore", text)).update(attributes)


class _EmptyHistoryError(IndexError, ValueError):
    """An IndexError as for a list, and a ValueError like every other refusal."""


class _PgnIterator(Iterator[Game]):
    """Not a generator, because that could not go on after a bad game."""

    def __init__(self, text: str) -> None:
        self._reader = _core.PgnReader(text)

    def __next__(self) -> Game:
        record = json.loads(self._reader.next())
        if record is None:
            raise StopIteration
        if "error" in record:
            raise ValueError(record["error"])
        for note in record["notes"]:
            warnings.warn(note, stacklevel=2)
        game = Game.__new__(Game)._start("restore", record["game"])
        game.tags = record["tags"]
        return game


def read_pgn(text: str) -> Iterator[Game]:
    """Returns an iterator of the games in a text, each with its tags and its main line.

    A bad game raises ValueError, and the iterator can then go on to the next.
    """
    return _PgnIterator(text)
