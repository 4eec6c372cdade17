#!/usr/bin/env python3
"""Count how many won endings the engine wins without tablebases, against perfect defence.

Example:
  riposte tables KBNvK KQvKR --out tables
  conversion.py build/riposte tables KBNvK KQvKR
"""

import argparse
import random
import re
from pathlib import Path

from uci_engine import UciEngine


def random_fen(ending: str, generator: random.Random) -> str:
    whites, blacks = ending.split("v")
    pieces = whites + blacks.lower()
    cells = list(pieces.ljust(64, "1"))
    generator.shuffle(cells)
    board = "/".join("".join(cells[start:start + 8]) for start in range(0, 64, 8))
    return re.sub("1+", lambda run: str(len(run[0])), board) + " w - - 0 1"


def is_won(perfect: UciEngine, fen: str) -> bool:
    perfect.send(f"position fen {fen}\ngo depth 1")
    lines = perfect.read_until("bestmove")
    return any(re.search(r"score mate [1-9]", line) for line in lines)


def wins(player: UciEngine, perfect: UciEngine, fen: str, nodes: int) -> bool:
    player.send("ucinewgame")
    position = f"position fen {fen} moves"
    while True:
        for engine, limit in ((player, f"nodes {nodes}"), (perfect, "depth 4")):
            engine.send(position)
            result = engine.ask("d", "Result")[-1].split()[1]
            if result != "*":
                return result == "1-0"
            position += " " + engine.ask(f"go {limit}", "bestmove")[-1].split()[1]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("riposte", type=Path)
    parser.add_argument("tables")
    parser.add_argument("endings", nargs="+")
    parser.add_argument("--variant", default="chess")
    parser.add_argument("--variant-path", help="a file of custom variants")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    variant = {"VariantPath": options.variant_path} if options.variant_path else {}
    variant["UCI_Variant"] = options.variant
    player = UciEngine(options.riposte, variant)
    perfect = UciEngine(options.riposte, {**variant, "TablePath": options.tables})
    perfect.ask("isready", "readyok")
    for ending in options.endings:
        generator = random.Random(options.seed)
        fens = (random_fen(ending, generator) for _ in range(100 * options.games))
        won = (fen for fen in fens if is_won(perfect, fen))
        results = [wins(player, perfect, fen, options.nodes)
                   for _, fen in zip(range(options.games), won)]
        print(f"{ending}: won {sum(results)} of {len(results)}", flush=True)
    player.close()
    perfect.close()


if __name__ == "__main__":
    main()
