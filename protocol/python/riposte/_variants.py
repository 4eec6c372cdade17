"""Questions about variants, and variant files."""

import json
import warnings

from . import _core
from ._game import Game


def variants() -> list[str]:
    """Returns the names of the built-in and the loaded variants."""
    return _core.call("variants").split()


def load_variants(text: str) -> list[str]:
    """Loads the text of a variant file, and returns the names of its variants.

    A variant replaces a loaded one of the same name, but existing games keep their rules. A section
    that cannot be played gives a warning. If none can be played, it raises ValueError.
    """
    loaded = json.loads(_core.call("load_variants", text))
    for note in loaded["notes"]:
        warnings.warn(note, stacklevel=2)
    return list(loaded["names"])


def start_fen(variant: str) -> str:
    """Returns the FEN of the start position. In Chess 2 it shows two Classic armies."""
    return Game(variant).fen()


def fen_error(variant: str, fen: str) -> str | None:
    """Returns what is wrong with a FEN, or None. An unknown variant raises ValueError."""
    game = Game(variant)
    try:
        game._native.call("new", variant, "false", "false", fen)
    except ValueError as error:
        return str(error)
    return None
