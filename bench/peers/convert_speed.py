"""Times `riposte convert` against python-chess, and measures memory use on long files and books.

Times are CPU time. The long files repeat the first eight plies of the sample's games.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Sequence

PYTHON_CHESS = """
import sys, chess.pgn
file = open(sys.argv[1])
while game := chess.pgn.read_game(file):
    print(game if sys.argv[2] == "pgn" else game.end().board().fen())
"""
FIRST_PLIES = """
import sys, chess.pgn
file = open(sys.argv[1])
while game := chess.pgn.read_game(file):
    line = game.board().variation_san(list(game.mainline_moves())[:8])
    print('[Event "?"]\\n[White "a"]\\n[Black "b"]\\n[Result "*"]\\n\\n' + line + " *\\n\\f")
"""


def measure(name: str, command: Sequence[object]) -> float:
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{name} failed")
    seconds: float = usage.ru_utime + usage.ru_stime
    print(f"{name}: {seconds:.2f} s, {usage.ru_maxrss / 1024:.0f} MB", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("riposte")
    parser.add_argument("sample", help="a PGN file of orthodox games from the start position")
    parser.add_argument("--python", default=sys.executable, help="a Python that has python-chess")
    arguments = parser.parse_args()
    riposte, sample, python = arguments.riposte, arguments.sample, arguments.python
    if subprocess.run([python, "-c", "import chess"], capture_output=True).returncode != 0:
        raise SystemExit(f"{python} has no python-chess")

    for form in ("pgn", "fen"):
        ours = measure(f"convert to {form}", [riposte, "convert", sample, "--to", form])
        theirs = measure(f"python-chess to {form}", [python, "-c", PYTHON_CHESS, sample, form])
        print(f"{theirs / ours:.1f} times as fast")

    openings = subprocess.check_output([python, "-c", FIRST_PLIES, sample], text=True).split("\f")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "book.pgn"
        for count in (100_000, 1_000_000):
            with path.open("w") as file:
                file.writelines(itertools.islice(itertools.cycle(openings[:-1]), count))
            measure(f"convert of {count} games", [riposte, "convert", path])
            match = ["match", "--openings", path, "--out", Path(folder) / str(count), "--games", 2]
            match += ["--depth", 1, "--maxmoves", 1, "--engine", "name=a", "--engine", "name=b"]
            measure(f"a book of {count} games", [riposte, *match])


if __name__ == "__main__":
    main()
