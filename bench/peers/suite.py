#!/usr/bin/env python3
"""Run another UCI engine on an orthodox EPD suite, and count as `riposte solve` does.

Lines need `bm` with moves, or `bm #N` for a mate.

Example:
  suite.py /usr/games/stockfish matetrack.epd --nodes 100000
"""

import argparse
import re
import sys
from pathlib import Path

from uci_engine import UciEngine


def is_move(fen: str, move: str, san: str) -> bool:
    """Whether a legal move, as UCI writes it, has this SAN."""
    rows = re.sub(r"\d", lambda run: "." * int(run[0]), fen.split()[0]).split("/")
    piece = rows[8 - int(move[1])][ord(move[0]) - ord("a")].upper()
    if san.startswith("O-O"):
        return piece == "K" and move[0] + move[2] == ("ec" if san.startswith("O-O-O") else "eg")
    parts = re.match(r"([NBRQK]?)([a-h]?\d?)x?([a-h]\d)=?([NBRQ]?)", san)
    if parts is None:
        sys.exit(f"cannot read the move {san}")
    return ((parts[1] or "P") == piece and parts[2] in move[:2]
            and parts[3] + parts[4].lower() == move[2:])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("engine", type=Path)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--nodes", type=int, default=100_000)
    options = parser.parse_args()
    for path in (options.engine, options.suite):
        if not path.is_file():
            sys.exit(f"there is no {path}")

    problems = re.findall(r"^(.*?) bm ([^;\n]*)", options.suite.read_text("latin-1"), re.MULTILINE)
    engine = UciEngine(options.engine, {"Hash": "16"})
    solved = slow_mates = 0
    for fen, best in problems:
        engine.send("ucinewgame")
        engine.send(f"position fen {fen}")
        answer = engine.ask(f"go nodes {options.nodes}", "bestmove")
        if not best.startswith("#"):
            solved += any(is_move(fen, answer[-1].split()[1], san) for san in best.split())
            continue
        scores = re.findall(r"score (\w+) (-?\d+) (?!lower|upper)", "\n".join(answer))
        wanted = int(best[1:])
        if scores and scores[-1][0] == "mate" and int(scores[-1][1]) * wanted > 0:
            is_shortest = abs(int(scores[-1][1])) <= abs(wanted)
            solved += is_shortest
            slow_mates += not is_shortest
    engine.close()
    print(f"Missed, but with another mate: {slow_mates}\nSolved: {solved} of {len(problems)}")


if __name__ == "__main__":
    main()
