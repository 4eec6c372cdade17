"""Compares Riposte's perft with Fairy-Stockfish's on positions from random games."""

import argparse
import random
import subprocess
import sys
import tempfile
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


def lenient_chigorin(path: Path) -> UciEngine:
    """Riposte under the rule of Fairy-Stockfish 11, where a pawn may promote into either army."""
    with tempfile.NamedTemporaryFile("w") as file:
        print("[lenient:chigorin]\npromotionPieceTypes = nbrqc", file=file, flush=True)
        engine = UciEngine(path, Path(file.name), "lenient")
        engine.ask("isready", "readyok")
        return engine


def count_mismatches(arguments: argparse.Namespace, variant: str) -> int:
    ours = UciEngine(arguments.engine, arguments.variant_path, variant)
    peer = UciEngine(arguments.peer, arguments.variant_path, variant)
    lenient = lenient_chigorin(arguments.engine) if variant == "chigorin" else ours
    generator = random.Random(arguments.seed)
    equal = mismatches = by_promotion = nodes = 0
    while equal + mismatches < arguments.positions:
        position = random_position(ours, variant, generator)
        counts = ours.divide(position, arguments.depth)
        # The peer gets the moves once and our FEN once, which checks how we write both.
        theirs = [peer.divide(text, arguments.depth) for text in (position, f"fen {ours.fen()}")]
        if theirs == [counts] * 2:
            equal += 1
            nodes += sum(counts.values())
        elif theirs == [lenient.divide(position, arguments.depth)] * 2:
            by_promotion += 1
        else:
            mismatches += 1
            print(f"{variant}: {position}: {[counts.items() ^ each.items() for each in theirs]}")
    print(f"{variant}: {equal} equal ({nodes} nodes), {mismatches} mismatches", flush=True)
    if by_promotion:
        print(f"{variant}: {by_promotion} more are equal only with the peer's wider promotions")
    for engine in {ours, peer, lenient}:
        engine.close()
    return mismatches


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="Riposte")
    parser.add_argument("peer", type=Path, help="Fairy-Stockfish")
    parser.add_argument("--variants", nargs="+", default=VARIANTS)
    parser.add_argument("--variant-path", type=Path, default=EXAMPLES)
    parser.add_argument("--positions", type=int, default=200, help="of each variant")
    parser.add_argument("--depth", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for program in (arguments.engine, arguments.peer):
        if not program.is_file():
            parser.error(f"there is no program at {program}")
    return int(sum(count_mismatches(arguments, variant) for variant in arguments.variants) > 0)


if __name__ == "__main__":
    sys.exit(main())
