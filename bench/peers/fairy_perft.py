"""Compares Riposte's perft with Fairy-Stockfish's on positions from random games."""

import argparse
import random
import subprocess
import sys
from pathlib import Path
from typing import Dict, List

EXAMPLES = Path(__file__).resolve().parents[2] / "docs" / "examples" / "variants.ini"
VARIANTS = ["seirawan", "almost", "amazon", "chigorin", "fischerandom", "centaurs"]


class UciEngine:
    def __init__(self, path: Path, variant_path: Path, variant: str) -> None:
        self.process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        self.ask("uci", "uciok")
        self.send(f"setoption name VariantPath value {variant_path}")
        self.send(f"setoption name UCI_Variant value {variant}")
        self.send(f"setoption name UCI_Chess960 value {str(variant == 'fischerandom').lower()}")

    def send(self, command: str) -> None:
        print(command, file=self.process.stdin)

    def ask(self, command: str, last: str) -> List[str]:
        """The answer up to the line that starts with `last`."""
        self.send(command)
        lines = []
        for line in self.process.stdout or []:
            lines.append(line.strip())
            if line.startswith(last):
                return lines
            if line.startswith("info string error"):
                break
        sys.exit(f"{self.process.args!r} failed at '{command}': {lines[-1:]}")

    def divide(self, position: str, depth: int) -> Dict[str, int]:
        """The count after each move."""
        self.send(f"position {position}")
        pairs = (line.split(": ") for line in self.ask(f"go perft {depth}", "Nodes")[:-1])
        return {pair[0]: int(pair[1]) for pair in pairs if len(pair) == 2 and " " not in pair[0]}

    def fen(self) -> str:
        return next(line[5:] for line in self.ask("d", "Result") if line.startswith("Fen: "))

    def close(self) -> None:
        self.process.communicate("quit\n")


def start_position(variant: str, generator: random.Random) -> str:
    if variant != "fischerandom":
        return "startpos"
    while True:
        rank = "".join(generator.sample("rnbqkbnr", 8))
        rooks = [rank.find("r"), rank.rfind("r")]
        if rooks[0] < rank.find("k") < rooks[1] and (rank.find("b") + rank.rfind("b")) % 2 == 1:
            files = "".join("abcdefgh"[file] for file in reversed(rooks))
            board = f"{rank}/pppppppp/8/8/8/8/PPPPPPPP/{rank.upper()}"
            return f"fen {board} w {files.upper()}{files} - 0 1"


def random_position(engine: UciEngine, variant: str, generator: random.Random) -> str:
    position = start_position(variant, generator) + " moves"
    # Short games keep their gates and castling rights; long ones reach promotions.
    for _ in range(generator.randrange(generator.choice([30, 200]))):
        moves = sorted(engine.divide(position, 1))
        if moves:
            position += " " + generator.choice(moves)
    return position


def count_mismatches(arguments: argparse.Namespace, variant: str) -> int:
    ours = UciEngine(arguments.engine, arguments.variant_path, variant)
    peer = UciEngine(arguments.peer, arguments.variant_path, variant)
    generator = random.Random(arguments.seed)
    mismatches = nodes = 0
    for _ in range(arguments.positions):
        position = random_position(ours, variant, generator)
        counts = ours.divide(position, arguments.depth)
        nodes += sum(counts.values())
        # The peer gets the moves once and our FEN once, which checks how we write both.
        for text in (position, f"fen {ours.fen()}"):
            difference = counts.items() ^ peer.divide(text, arguments.depth).items()
            if difference:
                print(f"{variant}: {text}: {sorted(difference)}")
                mismatches += 1
                break
    print(f"{variant}: {arguments.positions} positions, {nodes} nodes, {mismatches} mismatches")
    ours.close()
    peer.close()
    return mismatches


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="Riposte")
    parser.add_argument("peer", type=Path, help="Fairy-Stockfish")
    parser.add_argument("--variants", nargs="+", default=VARIANTS)
    parser.add_argument("--variant-path", type=Path, default=EXAMPLES)
    parser.add_argument("--positions", type=int, default=200, help="of each variant")
    parser.add_argument("--depth", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for program in (arguments.engine, arguments.peer):
        if not program.is_file():
            parser.error(f"there is no program at {program}")
    return int(sum(count_mismatches(arguments, variant) for variant in arguments.variants) > 0)


if __name__ == "__main__":
    sys.exit(main())
