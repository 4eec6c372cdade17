"""Plays whole games between two copies of Riposte in real XBoard, which needs a display.

Each game must end by the rules, with XBoard's board equal to the engine's, and
`riposte convert` must read the PGN that XBoard saved to that same position.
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


def in_any_order(fen: str) -> str:
    """XBoard's ten ranks do not show which musketeer was picked first."""
    return re.sub(r"\[(.*)]", lambda found: "".join(sorted(re.findall("..", found[1]))), fen)


def check_record(engine: Path, record: Path, fen: str) -> None:
    command = [str(engine), "convert", str(record), "--to", "fen"]
    converted = subprocess.run(command, capture_output=True, text=True)
    if converted.stderr or in_any_order(converted.stdout.strip()) != in_any_order(fen):
        print(record.read_text())
        raise SystemExit(f"the game ended in {fen}, but convert says {converted}")


def check_game(engine: Path, variant: str, folder: Path) -> str:
    """Returns the result."""
    log = (folder / "debug.log").read_text()
    xboard_fen = saved_fens(folder)[0]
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
    check_record(engine, folder / "game.pgn", fen)
    return result


def play_game(engine: Path, variant: str, options: str, seed: int, depth: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        flags = ["-matchGames", "1", "-searchDepth", str(depth), "-timeControl", "600"]
        flags += ["-matchPause", "10", "-size", "tiny", "-firstOptions", f"Seed={seed}{options}"]
        flags += ["-saveGameFile", "game.pgn"]
        xboard = start_xboard(engine, variant, folder, flags + ["-secondOptions", f"Seed={seed}"])
        try:
            xboard.wait(timeout=120)
            return check_game(engine, variant, folder)
        except (SystemExit, subprocess.TimeoutExpired):
            xboard.kill()
            lines = re.findall(r"^\d+ [<>].*", (folder / "debug.log").read_text(), re.M)
            print(*lines[-40:], sep="\n")
            raise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path)
    parser.add_argument("--games", type=int, default=2, help="for each pairing")
    parser.add_argument("--random", action="store_true", help="leave the armies to chance too")
    parser.add_argument("--depth", type=int, default=2)
    arguments = parser.parse_args()
    matches = [("musketeer", ""), ("chess2", "")] if arguments.random else MATCHES
    for variant, options in matches:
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
