"""Measures the delay from `stop` to `bestmove`, throughout one game of each set-up.

Example: stop_latency.py build/riposte
"""

import argparse
import random
import time
from pathlib import Path
from statistics import median
from typing import List

from uci_engine import UciEngine

SETUPS = [
    ("chess", ""),
    ("musketeer", "D S"),
    ("chess2", "reaper reaper"),
    ("chess2", "reaper animals"),
    ("chess2", "twokings nemesis"),
]


def delays_in_a_game(engine: UciEngine, setup: str, longest_search: float) -> List[float]:
    """In milliseconds, one for each decision."""
    generator = random.Random(1)
    actions = setup.split()
    delays: List[float] = []
    while len(delays) < 100:
        engine.send(f"position startpos moves {' '.join(actions)}\ngo infinite")
        time.sleep(generator.uniform(0, longest_search))
        start = time.perf_counter()
        action = engine.ask("stop", "bestmove")[-1].split()[1]
        delays.append(1000 * (time.perf_counter() - start))
        if action == "(none)":
            break
        actions.append(action)
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="Riposte")
    parser.add_argument("--threads", default="1")
    parser.add_argument("--longest-search", type=float, default=0.1, metavar="SECONDS")
    arguments = parser.parse_args()
    for variant, setup in SETUPS:
        engine = UciEngine(arguments.engine, {"UCI_Variant": variant, "Threads": arguments.threads})
        engine.ask("isready", "readyok")
        delays = delays_in_a_game(engine, setup, arguments.longest_search)
        engine.close()
        print(
            f"{variant} {setup}: {len(delays)} stops, "
            f"median {median(delays):.2f} ms, longest {max(delays):.2f} ms"
        )


if __name__ == "__main__":
    main()
