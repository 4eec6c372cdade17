"""Plays whole games between two copies of Riposte in real XBoard, which needs a display.

Each game must end by the rules, with XBoard's board equal to the engine's.
"""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

from xboard_driver import engine_position, saved_fens, shown_position, start_xboard

MATCHES = [
    ("musketeer", ""),
    ("chess2", ",WhiteArmy=classic,BlackArmy=animals"),
    ("chess2", ",WhiteArmy=nemesis,BlackArmy=twokings"),
    ("chess2", ",WhiteArmy=empowered,BlackArmy=reaper"),
]
COMPLAINT = re.compile(r"^\d+ <\w+ *: (?:Illegal|Error|tellusererror|askuser).*|Forfeit .*", re.M)


def check_game(variant: str, log: str, xboard_fen: str) -> str:
    """Returns the result."""
    if complaint := COMPLAINT.search(log):
        raise SystemExit(f"{variant}: {complaint[0]}")
    result = re.findall(r">first *: result (.*)", log)[0]
    # XBoard has room for 1000 plies, and may run out between a move and its fix-ups.
    if "Game too long" in result:
        return result
    claim = re.search(r"<(\w+) *: " + re.escape(result), log)
    if not claim:
        raise SystemExit(f"{variant}: neither engine claimed {result}")
    fen = re.findall(rf"<{claim[1]} *: # position (.*)", log[:claim.start()])[-1]
    if shown_position(variant, xboard_fen) != engine_position(variant, fen):
        raise SystemExit(f"XBoard shows {xboard_fen}, but the engine has {fen}")
    return result


def play_game(engine: Path, variant: str, options: str, seed: int, depth: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        flags = ["-matchGames", "1", "-searchDepth", str(depth), "-timeControl", "600"]
        flags += ["-matchPause", "10", "-size", "tiny", "-firstOptions", f"Seed={seed}{options}"]
        xboard = start_xboard(engine, variant, folder, flags + ["-secondOptions", f"Seed={seed}"])
        try:
            xboard.wait(timeout=120)
            return check_game(variant, (folder / "debug.log").read_text(), saved_fens(folder)[0])
        except (SystemExit, subprocess.TimeoutExpired):
            xboard.kill()
            lines = re.findall(r"^\d+ [<>].*", (folder / "debug.log").read_text(), re.M)
            print(*lines[-40:], sep="\n")
            raise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path)
    parser.add_argument("--games", type=int, default=2, help="for each of the four pairings")
    parser.add_argument("--depth", type=int, default=2)
    arguments = parser.parse_args()
    for variant, options in MATCHES:
        finished = 0
        for seed in range(1, arguments.games + 10):
            result = play_game(arguments.engine.resolve(), variant, options, seed, arguments.depth)
            print(f"{variant}{options}, seed {seed}: {result}", flush=True)
            finished += "Game too long" not in result
            if finished == arguments.games:
                break
        else:
            raise SystemExit(f"{variant}{options}: too many games did not finish")


if __name__ == "__main__":
    main()
