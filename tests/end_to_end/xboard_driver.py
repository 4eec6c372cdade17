"""Starts real XBoard with Riposte and reads what the two make of a game."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import List, Sequence

SETTINGS = Path(__file__).resolve().parents[2] / "protocol" / "xboard" / "settings"

# XBoard's letters for the pieces of Chess 2, and the armies that its stone counters stand for.
ARMY_PIECES = str.maketrans("IMWGAHTEJimwgahtej", "PQQRQNBRQpqqrqnbrq")
COUNTER_ARMIES = dict(zip("cdflsu", "cnerka"))


def start_xboard(
    engine: Path, variant: str, folder: Path, flags: Sequence[str]
) -> "subprocess.Popen[bytes]":
    """XBoard with any shipped settings. It writes debug.log and final.fen in `folder`."""
    program = shutil.which("xboard", path=os.environ["PATH"] + ":/usr/games")
    if program is None:
        raise SystemExit("xboard is not installed")
    settings = [f"@{path}" for path in SETTINGS.glob(f"{variant}.xop")]
    command = [program, *settings, "-fcp", str(engine), "-scp", str(engine)]
    command += ["-debug", "-nameOfDebugFile", "debug.log", "-savePositionFile", "final.fen"]
    command += ["-soundProgram", "", "-popupExitMessage", "false", "-xponder", *flags]
    with (folder / "xboard.err").open("wb") as errors:
        return subprocess.Popen(
            command, cwd=folder, env={**os.environ, "HOME": str(folder)}, stderr=errors
        )


def squares(row: str) -> str:
    return re.sub(r"\d", lambda digit: "." * int(digit[0]), row).replace("*", ".")


def shown_position(variant: str, xboard_fen: str) -> List[str]:
    """The ranks that XBoard shows, then what stands behind each back rank."""
    behind_black, *ranks, behind_white = map(squares, xboard_fen.split()[0].split("/"))
    if variant == "musketeer":
        return [*ranks, behind_white, behind_black]
    ledges = [
        f"{COUNTER_ARMIES[ledge.strip('.').lower()]}{(len(ledge.rstrip('.'))) % 8}"
        for ledge in (behind_white, behind_black)
    ]
    return [rank.translate(ARMY_PIECES) for rank in ranks] + ledges


def engine_position(variant: str, fen: str) -> List[str]:
    """As `shown_position`, from the engine's own FEN."""
    fields = fen.split()
    board, _, bracket = fields[0].partition("[")
    ranks = [squares(rank) for rank in board.split("/")]
    if variant == "chess2":
        return ranks + [army + stones for army, stones in zip(fields[6], fields[7])]
    for side in (bracket[:4], bracket[4:8]):
        waiting = dict(zip(side[1::2], side[::2]))
        ranks.append("".join(waiting.get(file, ".") for file in "abcdefgh"))
    return ranks


def saved_fens(folder: Path) -> List[str]:
    """XBoard's last position of each game."""
    lines = (folder / "final.fen").read_text().splitlines()
    return [line for line in lines if line.count("/") == 9]
