"""Compares Riposte's perft with Fairy-Stockfish's on positions from random games."""

import argparse
import random
import sys
import tempfile
from pathlib import Path
from typing import Iterator, List

from uci_engine import UciEngine

EXAMPLES = Path(__file__).resolve().parents[2] / "docs" / "examples" / "variants.ini"
VARIANTS = ["seirawan", "almost", "amazon", "chigorin", "fischerandom", "centaurs"]


def start_engine(path: Path, variant_path: Path, variant: str) -> UciEngine:
    options = {"VariantPath": str(variant_path), "UCI_Variant": variant}
    return UciEngine(path, {**options, "UCI_Chess960": str(variant == "fischerandom").lower()})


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


def random_positions(engine: UciEngine, variant: str, generator: random.Random) -> Iterator[str]:
    while True:
        position = start_position(variant, generator) + " moves"
        # Short games keep their gates and castling rights; long ones reach promotions.
        length = generator.choice([30, 30, 200])
        for _ in range(length):
            moves = sorted(engine.divide(position, 1))
            if generator.random() < 0.2:
                yield position
            if not moves:
                break
            position += " " + generator.choice(moves)


def variants_in_file(arguments: argparse.Namespace) -> List[str]:
    """The variants in the file that Riposte can play."""
    engine = UciEngine(arguments.engine, {})
    built_in = engine.choices("UCI_Variant")
    engine.send(f"setoption name VariantPath value {arguments.variant_path}")
    every = engine.choices("UCI_Variant")
    engine.close()
    return [name for name in every if name not in built_in]


def lenient_chigorin(path: Path) -> UciEngine:
    """Riposte under the rule of Fairy-Stockfish 11, where a pawn may promote into either army."""
    with tempfile.NamedTemporaryFile("w") as file:
        print("[lenient:chigorin]\npromotionPieceTypes = nbrqc", file=file, flush=True)
        engine = start_engine(path, Path(file.name), "lenient")
        engine.ask("isready", "readyok")
        return engine


def count_mismatches(arguments: argparse.Namespace, variant: str) -> int:
    ours = start_engine(arguments.engine, arguments.variant_path, variant)
    peer = start_engine(arguments.peer, arguments.variant_path, variant)
    lenient = lenient_chigorin(arguments.engine) if variant == "chigorin" else ours
    positions = random_positions(ours, variant, random.Random(arguments.seed))
    equal = mismatches = by_promotion = nodes = 0
    while equal + mismatches < arguments.positions:
        position = next(positions)
        counts = ours.divide(position, arguments.depth)
        # The peer gets the moves once and our FEN once, which also checks our notation.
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
    parser.add_argument("--variants", nargs="+", help="by default, all of --variant-path")
    parser.add_argument("--variant-path", type=Path, default=EXAMPLES)
    parser.add_argument("--positions", type=int, default=200, help="of each variant")
    parser.add_argument("--depth", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for program in (arguments.engine, arguments.peer):
        if not program.is_file():
            parser.error(f"there is no program at {program}")
    is_own_file = arguments.variant_path != EXAMPLES
    variants = arguments.variants or (variants_in_file(arguments) if is_own_file else VARIANTS)
    return int(sum(count_mismatches(arguments, variant) for variant in variants) > 0)


if __name__ == "__main__":
    sys.exit(main())
