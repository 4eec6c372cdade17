"""Compares the library with python-chess: list the legal moves, push one, and read the FEN.

Both must be importable. They play the same random games in alternating rounds, by CPU time.
"""

import argparse
import importlib
import random
import time
from typing import Any

Games = list[list[str]]


def random_games(riposte: Any, count: int) -> Games:
    generator = random.Random(1)
    games = []
    for _ in range(count):
        game = riposte.Game("chess")
        while game.outcome() is None and game.move_number <= 60:
            game.push(generator.choice(sorted(game.legal_actions())))
        games.append(game.history())
    return games


def time_riposte(riposte: Any, games: Games) -> float:
    start = time.process_time()
    for tokens in games:
        game = riposte.Game("chess")
        for token in tokens:
            game.legal_actions()
            game.push(token)
            game.fen()
    return time.process_time() - start


def time_python_chess(chess: Any, games: Games) -> float:
    """Its moves are parsed beforehand and pushed without a check, which favours it."""
    parsed = [[chess.Move.from_uci(token) for token in tokens] for tokens in games]
    start = time.process_time()
    for moves in parsed:
        board = chess.Board()
        for move in moves:
            list(board.generate_legal_moves())
            board.push(move)
            board.fen()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=5, help="the fastest one counts")
    options = parser.parse_args()
    # By name, so that this folder can be type-checked without them.
    riposte, chess = map(importlib.import_module, ("riposte", "chess"))
    games = random_games(riposte, options.games)
    rounds = [
        (time_riposte(riposte, games), time_python_chess(chess, games))
        for _ in range(options.rounds)
    ]
    ours, theirs = (min(times) * 1e6 / sum(map(len, games)) for times in zip(*rounds))
    print(f"Riposte {ours:.1f} us a move, python-chess {chess.__version__} {theirs:.1f} us")
    print(f"Riposte is {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    main()
