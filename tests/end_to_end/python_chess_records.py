"""Annotates random game trees, and checks that python-chess reads the result as Riposte does.

Each tree must come back with all that it had, and Riposte must write the same text again from
python-chess's own export.
"""

import argparse
import io
import random
import subprocess

import chess.pgn


def grow(node: chess.pgn.GameNode, plies: int, chance: random.Random, depth: int = 0) -> None:
    for _ in range(plies):
        moves = list(node.board().legal_moves)
        chance.shuffle(moves)
        if not moves:
            return
        parent, node = node, node.add_variation(moves.pop())
        if chance.random() < 0.2:
            node.comment = "a remark; (with) 1-0 $2"
            node.set_clock(chance.randrange(70000) / 10)
            node.nags.add(chance.randrange(10, 140))
        while moves and depth < 3 and chance.random() < 0.1:
            grow(parent.add_variation(moves.pop()), chance.randrange(5), chance, depth + 1)


def check_kept(before: chess.pgn.GameNode, after: chess.pgn.GameNode) -> int:
    """Returns how many variations were added."""
    moves = [child.move for child in after.variations[:len(before.variations)]]
    comment = " ".join(after.comment.split())
    if (
        moves != [child.move for child in before.variations]
        or not before.nags <= after.nags
        or before.clock() != after.clock()
        or ("a remark" in before.comment) != ("a remark; (with) 1-0 $2" in comment)
    ):
        raise SystemExit(f"the trees differ at {before.board().fen()}")
    added = len(after.variations) - len(before.variations)
    return added + sum(map(check_kept, before.variations, after.variations))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("--games", type=int, default=30)
    arguments = parser.parse_args()

    def riposte(text: str, *words: str) -> str:
        command = [arguments.engine, *words, "-"]
        return subprocess.check_output(command, input=text, text=True)

    added = 0
    for seed in range(arguments.games):
        game = chess.pgn.Game()
        grow(game, 60, random.Random(seed))
        text = riposte(str(game), "annotate", "--nodes", "500")
        annotated = chess.pgn.read_game(io.StringIO(text))
        if annotated is None or annotated.errors:
            raise SystemExit(f"python-chess cannot read\n{text}")
        added += check_kept(game, annotated)
        if any(node.eval() is None for node in annotated.mainline() if not node.is_end()):
            raise SystemExit(f"python-chess misses a score in\n{text}")
        if riposte(str(annotated), "convert") != text:
            raise SystemExit(f"python-chess sees another tree in\n{text}")
    print(f"{arguments.games} games with {added} better lines: the same trees")


if __name__ == "__main__":
    main()
