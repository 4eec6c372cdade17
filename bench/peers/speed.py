"""Times Riposte against other engines, on one thread, and prints the ratios.

Example: speed.py build/riposte --stockfish /usr/games/stockfish --musketeer-stockfish PATH
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import zip_longest
from pathlib import Path
from statistics import geometric_mean, median
from typing import Callable, Dict, List, NamedTuple, Optional, Tuple

from uci_engine import UciEngine

# A FEN and a perft depth.
Position = Tuple[str, int]
# Gives the nodes of one run.
Measure = Callable[[UciEngine, Position], int]
# Gives the nodes of one run, and the nodes a second.
Timer = Callable[[Position], Tuple[int, float]]


class Method(NamedTuple):
    rounds: int
    # Both sides run at once on one core and are timed by CPU time, so load slows them alike.
    shared_core: bool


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
# A search solves the Two Kings position at once, which leaves nothing to time.
CHESS2_SEARCHES: List[Position] = [
    *(position for position in CHESS2 if " kk " not in position[0]),
    ("r1bk1b1r/ppp1kppp/2np1n2/4p3/3PP3/2N2N2/PPP2PPP/R1BQKB1R w - - 2 6 ek 33", 0),
]
# The positions for perft, and those for the search.
GAMES = [
    ("chess", CHESS, CHESS),
    ("musketeer", MUSKETEER, MUSKETEER),
    ("chess2", CHESS2, CHESS2_SEARCHES),
]


def perft(engine: UciEngine, position: Position) -> int:
    return int(engine.ask(f"go perft {position[1]}", "Nodes")[-1].split()[-1])


def search(engine: UciEngine, _: Position) -> int:
    words = " ".join(engine.ask("go nodes 1000000", "bestmove")).split()
    return max(int(count) for word, count in zip(words, words[1:]) if word == "nodes")


def cpu_seconds(pid: int) -> float:
    """The time that the threads of a running process have spent on a CPU. It needs Linux."""
    files = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def speed(
    engine: UciEngine, measure: Measure, shared_core: bool, position: Position
) -> Tuple[int, float]:
    """The nodes, and the nodes a second."""

    def clock() -> float:
        return cpu_seconds(engine.process.pid) if shared_core else time.perf_counter()

    engine.send(f"ucinewgame\nposition fen {position[0]}")
    engine.ask("isready", "readyok")
    start = clock()
    nodes = measure(engine, position)
    return nodes, nodes / (clock() - start)


def ellxor_speed(path: Path, shared_core: bool, position: Position) -> Tuple[int, float]:
    """Pins it to one core, or it would use all. Its own timing excludes start-up, but its CPU time
    does not."""
    core = min(os.sched_getaffinity(0))
    command = ["taskset", "--cpu-list", str(core), str(path), position[0], str(position[1])]
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    cpu_time = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    fields = dict(line.split(":") for line in lines if ":" in line)
    nodes = int(fields["Result"])
    return nodes, nodes / (cpu_time if shared_core else float(fields["Time taken"].split()[0]))


def compare(
    title: str, measure: Measure, method: Method, *sides: Tuple[UciEngine, List[Position]]
) -> None:
    timers = [
        (partial(speed, engine, measure, method.shared_core), positions)
        for engine, positions in sides
    ]
    compare_timers(title, measure is perft, method, *timers)


def compare_timers(
    title: str, must_agree: bool, method: Method, *sides: Tuple[Timer, List[Position]]
) -> None:
    """Times both sides at each position before the next, so that background load slows both."""
    means: List[Tuple[float, float]] = []
    by_position: List[List[float]] = []
    for _ in range(method.rounds):
        speeds: List[List[float]] = [[], []]
        counts: Dict[Position, int] = {}
        for pair in zip_longest(*(positions for _, positions in sides)):
            with ThreadPoolExecutor(len(sides) if method.shared_core else 1) as pool:
                runs = [
                    (rates, position, pool.submit(timer, position))
                    for rates, (timer, _), position in zip(speeds, sides, pair)
                    if position is not None
                ]
            for rates, position, run in runs:
                nodes, rate = run.result()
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


def compare_new_pieces(engine: Path, peer: Path, method: Method) -> None:
    rows = [line.split(" | ") for line in (PIECES / "counts.txt").read_text().splitlines()]
    for variant in dict.fromkeys(row[0] for row in rows):
        positions = [(row[1].split(" ;")[0], 4) for row in rows if row[0] == variant][::5]
        options = {"VariantPath": str(PIECES / "pieces.ini"), "UCI_Variant": variant}
        sides = [(UciEngine(path, options), positions) for path in (engine, peer)]
        compare(f"Perft with {variant}", perft, method, *sides)


def compare_builds(engine: Path, earlier: Path, method: Method) -> None:
    for variant, *position_lists in GAMES:
        engines = [UciEngine(path, {"UCI_Variant": variant}) for path in (engine, earlier)]
        for measure, positions in zip((perft, search), position_lists):
            sides = [(side, positions) for side in engines]
            compare(f"{variant} {measure.__name__}, against the earlier", measure, method, *sides)


def compare_cpu_paths(engine: Path, method: Method) -> None:
    for path in ("avx2", "pext", "best"):
        sides = [
            (UciEngine(engine, {"UCI_Variant": "musketeer"}, {"RIPOSTE_CPU": name}), MUSKETEER)
            for name in (path, "portable")
        ]
        for measure in (perft, search):
            compare(f"{path} {measure.__name__}, against portable", measure, method, *sides)


def compare_with_ellxor(engine: Path, peer: Path, method: Method) -> None:
    timers: List[Timer] = [
        partial(speed, UciEngine(engine, {"UCI_Variant": "chess"}), perft, method.shared_core),
        partial(ellxor_speed, peer.resolve(), method.shared_core),
    ]
    compare_timers("Orthodox perft, against ellxor", True, method,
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
    parser.add_argument("--shared-core", action="store_true",
                        help="for a busy machine: run both sides at once on one core, by CPU time")
    arguments = parser.parse_args()
    method = Method(arguments.rounds, arguments.shared_core)
    if method.shared_core:
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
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
        compare_with_ellxor(arguments.engine, arguments.ellxor, method)
    if arguments.cpu_paths:
        compare_cpu_paths(arguments.engine, method)
    if fairy:
        compare_new_pieces(arguments.engine, arguments.fairy_stockfish, method)
    if earlier:
        compare_builds(arguments.engine, arguments.earlier, method)
    for title, measure, variant, positions, peer, peer_positions in [
        ("Musketeer perft", perft, "musketeer", MUSKETEER, rival, MUSKETEER),
        ("Musketeer search", search, "musketeer", MUSKETEER, rival, MUSKETEER),
        ("Orthodox perft", perft, "chess", CHESS, stockfish, CHESS),
        ("Chess 2 perft, against orthodox", perft, "chess2", CHESS2, stockfish, CHESS),
    ]:
        if peer:
            ours = UciEngine(arguments.engine, {"UCI_Variant": variant})
            compare(title, measure, method, (ours, positions), (peer, peer_positions))


if __name__ == "__main__":
    main()
