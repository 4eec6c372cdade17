"""Times Riposte against other engines, on one thread, and prints the ratios.

Example: speed.py build/riposte --stockfish /usr/games/stockfish --musketeer-stockfish PATH
"""

import argparse
import os
import subprocess
import sys
import time
from functools import partial
from itertools import zip_longest
from pathlib import Path
from statistics import geometric_mean, median
from typing import Callable, Dict, List, Optional, Tuple

from uci_engine import UciEngine

# A FEN and a perft depth.
Position = Tuple[str, int]
# Gives the nodes of one run.
Measure = Callable[[UciEngine, Position], int]
# Gives the nodes of one run, and the nodes a second.
Timer = Callable[[Position], Tuple[int, float]]

PIECES = Path(__file__).resolve().parents[2] / "tests" / "data" / "pieces"
# The six standard perft positions of the Chess Programming Wiki.
CHESS: List[Position] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 6),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5),
]
MUSKETEER: List[Position] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[CbLgcblg] w KQkq - 0 1", 6),
    ("r1bqkb1r/pp2pppp/2np1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R[HcUfhcud] w KQkq - 3 6", 5),
    ("r1b1k2r/ppq1bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R[DdAedcae] w KQkq - 4 8", 5),
    ("r2q1rk1/1pp1bppp/p1nsbe2/3pp3/4P3/1BPPSN1P/PP2EPP1/R1BQ1RK1[E-S-e-s-] w - - 2 13", 5),
    ("2r2rk1/pb2qppp/1pf1pm2/3p4/2PP4/1P1BMF2/P3QPPP/2R2RK1[M-F-m-f-] b - - 1 18", 5),
]
CHESS2: List[Position] = [
    (f"r3k2r/pnb{queen}1bnp/8/8/8/8/PNB{queen.upper()}1BNP/R3K2R w KQkq - 0 1 {army * 2} 33", depth)
    for army, queen, depth in zip("cnerka", "qqqqkq", [5, 5, 5, 4, 6, 5])
]
GAMES = [("chess", CHESS), ("musketeer", MUSKETEER), ("chess2", CHESS2)]


def perft(engine: UciEngine, position: Position) -> int:
    return int(engine.ask(f"go perft {position[1]}", "Nodes")[-1].split()[-1])


def search(engine: UciEngine, _: Position) -> int:
    words = " ".join(engine.ask("go nodes 1000000", "bestmove")).split()
    return max(int(count) for word, count in zip(words, words[1:]) if word == "nodes")


def speed(engine: UciEngine, measure: Measure, position: Position) -> Tuple[int, float]:
    """The nodes, and the nodes a second."""
    engine.send(f"ucinewgame\nposition fen {position[0]}")
    engine.ask("isready", "readyok")
    start = time.perf_counter()
    nodes = measure(engine, position)
    return nodes, nodes / (time.perf_counter() - start)


def ellxor_speed(path: Path, position: Position) -> Tuple[int, float]:
    """Uses its own timing, which excludes start-up. Pins it to one core, or it would use all."""
    core = min(os.sched_getaffinity(0))
    command = ["taskset", "--cpu-list", str(core), str(path), position[0], str(position[1])]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    fields = dict(line.split(":") for line in lines if ":" in line)
    nodes = int(fields["Result"])
    return nodes, nodes / float(fields["Time taken"].split()[0])


def compare(
    title: str, measure: Measure, rounds: int, *sides: Tuple[UciEngine, List[Position]]
) -> None:
    timers = [(partial(speed, engine, measure), positions) for engine, positions in sides]
    compare_timers(title, measure is perft, rounds, *timers)


def compare_timers(
    title: str, must_agree: bool, rounds: int, *sides: Tuple[Timer, List[Position]]
) -> None:
    """The sides take turns at each position, so that background load slows both."""
    means: List[Tuple[float, float]] = []
    by_position: List[List[float]] = []
    for _ in range(rounds):
        speeds: List[List[float]] = [[], []]
        counts: Dict[Position, int] = {}
        for pair in zip_longest(*(positions for _, positions in sides)):
            for rates, (timer, _), position in zip(speeds, sides, pair):
                if position is None:
                    continue
                nodes, rate = timer(position)
                rates.append(rate / 1e6)
                if must_agree and counts.setdefault(position, nodes) != nodes:
                    sys.exit(f"the engines disagree on {position}")
        means.append((geometric_mean(speeds[0]), geometric_mean(speeds[1])))
        by_position.append([first / second for first, second in zip(*speeds)])
    ours, theirs = map(median, zip(*means))
    ratios = [first / second for first, second in means]
    print(f"{title}: {ours:.2f} against {theirs:.2f} million nodes a second, "
          f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})")
    if sides[0][1] == sides[1][1]:
        print("  by position:", *(f"{median(column):.2f}x" for column in zip(*by_position)))


def start(path: Optional[Path], name: str, variant: Optional[str]) -> Optional[UciEngine]:
    if path is None or not path.is_file():
        print(f"{name} is missing, so it is left out", file=sys.stderr)
        return None
    return UciEngine(path, {"Hash": "16", **({"UCI_Variant": variant} if variant else {})})


def compare_new_pieces(engine: Path, peer: Path, rounds: int) -> None:
    rows = [line.split(" | ") for line in (PIECES / "counts.txt").read_text().splitlines()]
    for variant in dict.fromkeys(row[0] for row in rows):
        positions = [(row[1].split(" ;")[0], 4) for row in rows if row[0] == variant][::5]
        options = {"VariantPath": str(PIECES / "pieces.ini"), "UCI_Variant": variant}
        sides = [(UciEngine(path, options), positions) for path in (engine, peer)]
        compare(f"Perft with {variant}", perft, rounds, *sides)


def compare_builds(engine: Path, earlier: Path, rounds: int) -> None:
    for variant, positions in GAMES:
        options = {"UCI_Variant": variant}
        sides = [(UciEngine(path, options), positions) for path in (engine, earlier)]
        for measure in (perft, search):
            compare(f"{variant} {measure.__name__}, against the earlier", measure, rounds, *sides)


def compare_cpu_paths(engine: Path, rounds: int) -> None:
    for path in ("avx2", "pext", "best"):
        sides = [
            (UciEngine(engine, {"UCI_Variant": "musketeer"}, {"RIPOSTE_CPU": name}), MUSKETEER)
            for name in (path, "portable")
        ]
        for measure in (perft, search):
            compare(f"{path} {measure.__name__}, against portable", measure, rounds, *sides)


def compare_with_ellxor(engine: Path, peer: Path, rounds: int) -> None:
    timers: List[Timer] = [
        partial(speed, UciEngine(engine, {"UCI_Variant": "chess"}), perft),
        partial(ellxor_speed, peer.resolve()),
    ]
    compare_timers("Orthodox perft, against ellxor", True, rounds,
                   *((timer, CHESS) for timer in timers))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="Riposte")
    parser.add_argument("--stockfish", type=Path)
    parser.add_argument("--musketeer-stockfish", type=Path)
    parser.add_argument("--fairy-stockfish", type=Path)
    parser.add_argument("--ellxor", type=Path, help="the program of ellxor/perft")
    parser.add_argument("--cpu-paths", action="store_true", help="compare the CPU paths")
    parser.add_argument("--earlier", type=Path, help="another build of Riposte")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    stockfish = start(arguments.stockfish, "Stockfish", None)
    rival = start(arguments.musketeer_stockfish, "Musketeer-Stockfish", "musketeer")
    fairy = start(arguments.fairy_stockfish, "Fairy-Stockfish", None)
    earlier = start(arguments.earlier, "An earlier build", None)
    others = (stockfish, rival, fairy, earlier, arguments.ellxor, arguments.cpu_paths)
    if not arguments.engine.is_file() or not any(others):
        parser.error("give Riposte's path and at least one peer's")
    if arguments.ellxor:
        if not arguments.ellxor.is_file():
            parser.error(f"{arguments.ellxor} is not a file")
        compare_with_ellxor(arguments.engine, arguments.ellxor, arguments.rounds)
    if arguments.cpu_paths:
        compare_cpu_paths(arguments.engine, arguments.rounds)
    if fairy:
        compare_new_pieces(arguments.engine, arguments.fairy_stockfish, arguments.rounds)
    if earlier:
        compare_builds(arguments.engine, arguments.earlier, arguments.rounds)
    for title, measure, variant, positions, peer, peer_positions in [
        ("Musketeer perft", perft, "musketeer", MUSKETEER, rival, MUSKETEER),
        ("Musketeer search", search, "musketeer", MUSKETEER, rival, MUSKETEER),
        ("Orthodox perft", perft, "chess", CHESS, stockfish, CHESS),
        ("Chess 2 perft, against orthodox", perft, "chess2", CHESS2, stockfish, CHESS),
    ]:
        if peer:
            ours = UciEngine(arguments.engine, {"UCI_Variant": variant})
            compare(title, measure, arguments.rounds, (ours, positions), (peer, peer_positions))


if __name__ == "__main__":
    main()
