"""The rules of Musketeer Chess, Chess 2 and other chess variants, and an engine for them.

    game = riposte.Game("musketeer")
    game.push(riposte.Engine().play(game, nodes=20_000))

Bad input raises ValueError or TypeError, and changes nothing.
"""

from . import _core
from ._engine import Engine, Line
from ._game import Color, Duel, Game, Outcome, WaitingPiece, read_pgn
from ._variants import fen_error, load_variants, start_fen, variants

__version__ = _core.call("version")

__all__ = [
    "Color",
    "Duel",
    "Engine",
    "Game",
    "Line",
    "Outcome",
    "WaitingPiece",
    "fen_error",
    "load_variants",
    "read_pgn",
    "start_fen",
    "variants",
]

# Pickles then name the public module, which stays when the private ones change.
for _class in Duel, Engine, Game, Line, Outcome, WaitingPiece:
    _class.__module__ = __name__
