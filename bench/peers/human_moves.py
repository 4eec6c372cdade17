"""Compares the rated opponent's odds with the moves that people played.

It uses every tenth game, which `riposte fit` leaves out, from ply 10 on. UCI_Elo is the rating of
the player to move. Stockfish scores every legal move at depth 8, to tell which are mistakes.
Needs python-chess.
"""

import argparse
import gzip
import json
import math
import random
from pathlib import Path
from statistics import mean
from typing import Dict, Iterator, List, NamedTuple

import chess.pgn  # type: ignore[import]  # Debian has no python-chess
from uci_engine import UciEngine

BANDS = [range(1000, 1300), range(1400, 1700), range(1800, 2100)]
# The expected points that a move must lose to count as one.
ERRORS = {"mistakes": 0.10, "blunders": 0.25}
HELD_OUT_EVERY = 10
FIRST_PLY = 10
LEAST_CHANCE = 0.001
ByMove = Dict[str, float]


class Sample(NamedTuple):
    position: str
    rating: int
    played: str


def held_out_samples(path: Path) -> Iterator[Sample]:
    with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as file:
        while all(chess.pgn.skip_game(file) for _ in range(HELD_OUT_EVERY - 1)):
            game = chess.pgn.read_game(file)
            if game is None:
                return
            moves = [move.uci() for move in game.mainline_moves()]
            for ply in range(FIRST_PLY, len(moves)):
                rating = game.headers.get("BlackElo" if ply % 2 else "WhiteElo", "")
                if rating.isdigit() and "FEN" not in game.headers:
                    yield Sample("startpos moves " + " ".join(moves[:ply]), int(rating), moves[ply])


def losses(stockfish: UciEngine, position: str) -> ByMove:
    """The expected points that each move loses against the best."""
    stockfish.send(f"position {position}")
    points = {}
    for words in map(str.split, stockfish.ask("go depth 8", "bestmove")):
        if "pv" in words:
            unit, value = (words[words.index("score") + offset] for offset in (1, 2))
            centipawns = math.copysign(10000, int(value)) if unit == "mate" else int(value)
            points[words[words.index("pv") + 1]] = 1 / (1 + math.exp(-0.00368 * centipawns))
    return {move: max(points.values()) - value for move, value in points.items()}


def odds(riposte: UciEngine, sample: Sample) -> ByMove:
    riposte.send(f"setoption name UCI_Elo value {sample.rating}")
    riposte.send(f"position {sample.position}")
    words = next(line for line in riposte.ask("go", "bestmove") if " odds " in line).split()[3:]
    return dict(zip(words[::2], map(float, words[1::2])))


def measure(sample: Sample, chances: ByMove, lost: ByMove) -> Dict[str, float]:
    figures = {
        "likeliest is played": float(next(iter(chances)) == sample.played),
        "log loss": -math.log(max(chances.get(sample.played, 0), LEAST_CHANCE)),
    }
    for name, least in ERRORS.items():
        figures[f"people's {name}"] = float(lost[sample.played] >= least)
        figures[f"Riposte's {name}"] = sum(p for move, p in chances.items() if lost[move] >= least)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("riposte", type=Path)
    parser.add_argument("stockfish", type=Path)
    parser.add_argument("games", type=Path, help="the PGN that the model was fitted to")
    parser.add_argument("--positions", type=int, default=1500, help="for each band")
    parser.add_argument("--cache", type=Path, help="a JSON file that keeps Stockfish's scores")
    options = parser.parse_args()
    for path in options.riposte, options.stockfish, options.games:
        if not path.is_file():
            parser.error(f"{path} is missing")
    riposte = UciEngine(options.riposte, {"UCI_LimitStrength": "true"})
    stockfish = UciEngine(options.stockfish, {"MultiPV": "256"})
    has_cache = options.cache and options.cache.exists()
    judged: Dict[str, ByMove] = json.loads(options.cache.read_text()) if has_cache else {}

    samples = list(held_out_samples(options.games))
    random.Random(1).shuffle(samples)
    columns: List[Dict[str, float]] = []
    for band in BANDS:
        chosen = [sample for sample in samples if sample.rating in band][: options.positions]
        if not chosen:
            parser.error(f"no held-out game has a player from {band[0]} to {band[-1]}")
        for sample in chosen:
            if sample.position not in judged:
                judged[sample.position] = losses(stockfish, sample.position)
        if options.cache:
            options.cache.write_text(json.dumps(judged))
        rows = [measure(each, odds(riposte, each), judged[each.position]) for each in chosen]
        columns.append({name: mean(row[name] for row in rows) for name in rows[0]})

    print(" " * 20 + "".join(f"{band[0]:>7}-{band[-1]}" for band in BANDS) + f"{'mean':>12}")
    for name in columns[0]:
        values = [column[name] for column in columns]
        print(f"{name:20}" + "".join(f"{value:12.4f}" for value in [*values, mean(values)]))


if __name__ == "__main__":
    main()
