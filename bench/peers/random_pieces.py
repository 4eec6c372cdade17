"""Prints a variant file of randomly composed pieces, to compare with a peer or to train on."""

import argparse
import random
import re
from typing import List

LEAPERS = "WWFFDDNNNAAHCZGK"
OBLIQUE_DIRECTIONS = ["f", "b", "v", "s", "fh", "bh", "fs", "bs", "ffbs", "fsbb", "lh", "hr", "fl",
                      "lf"]
ORTHOGONAL_DIRECTIONS = ["f", "b", "v", "s", "fs", "bs", "fl", "vr", "r"]
DIAGONAL_DIRECTIONS = ["f", "b", "fh", "l", "fl", "frbl", "v"]
KING_DIRECTIONS = ["f", "b", "v", "s", "fs", "fh", "bh", "bs"]
BACK_RANK = "rnbqkbnr"


def random_atom(generator: random.Random, family: str) -> str:
    """Includes modifiers and range. Limited to what Fairy-Stockfish plays as documented."""
    if family == "leap":
        return generator.choice(LEAPERS)
    if family == "slide":
        return generator.choice("RRBBQ") + generator.choice(["", "", "2", "3", "4"])
    if family == "hop":
        return generator.choice(["pR", "pR", "pB", "pQ", "gR", "gB", "gQ", "gQ", "pR3", "pB4"])
    if family == "lame":
        return "n" + generator.choice("NNADZ")
    return generator.choice(["NN", "NN", "N2"])


def random_directions(generator: random.Random, atom: str) -> str:
    letter = next(letter for letter in atom if letter.isupper())
    for letters, directions in (("WDHR", ORTHOGONAL_DIRECTIONS), ("FAGB", DIAGONAL_DIRECTIONS),
                                ("KQ", KING_DIRECTIONS)):
        if letter in letters:
            return generator.choice(directions)
    return generator.choice(OBLIQUE_DIRECTIONS)


def random_piece(generator: random.Random, first_moves: bool) -> str:
    # Fairy-Stockfish mixes up the moves of these families if one piece has two of them.
    special = generator.choice(["slide", "slide", "slide", "hop", "hop", "lame", "ride"])
    is_divergent = generator.random() < 0.3
    terms: List[str] = []
    for mode in ["m", "c"] if is_divergent else [""]:
        if is_divergent:
            special = generator.choice(["slide", "slide", "hop", "lame", "ride"])
        families = generator.choice([[special], [special, "leap"], ["leap"], ["leap", "leap"]])
        for family in families:
            atom = random_atom(generator, family)
            directions = random_directions(generator, atom) if generator.random() < 0.3 else ""
            terms.append(directions + mode + atom)
    # It also lets a pawn take en passant after a capture that only looks like a first move.
    if first_moves and not is_divergent and generator.random() < 0.2:
        terms.append("i" + generator.choice(["D", "fnD", "fH", "A", "N", "fR"]))
    return "".join(terms)


def single_piece_section(name: str, betza: str) -> str:
    """Chess with the piece in place of the knights."""
    rank = BACK_RANK.replace("n", "y")
    return (
        f"[{name}:chess]\ncustomPiece1 = y:{betza}\npromotionPieceTypes = ybrq\n"
        f"startFen = {rank}/pppppppp/8/8/8/8/PPPPPPPP/{rank.upper()} w KQkq - 0 1\n"
    )


def mixed_section(name: str, pool: List[str], generator: random.Random) -> str:
    """Two pieces of the pool, as musketeers or in armies that differ, so that trades happen."""
    first, second = generator.sample(pool, 2)
    pieces = f"customPiece1 = y:{first}\ncustomPiece2 = z:{second}\n"
    if generator.random() < 0.15:
        known = generator.choice("lcudmaehfs")
        return f"[{name}:musketeer]\n{pieces}musketeerPieceTypes = yz{known}\n"
    ranks = []
    for _ in range(2):
        rank = list(BACK_RANK)
        for letter in generator.sample("yyzz", generator.choice([1, 2, 2, 3])):
            rank[generator.choice([0, 1, 1, 1, 2, 2, 3, 5, 5, 6, 6, 6, 7])] = letter
        ranks.append("".join(rank))
    if generator.random() < 0.5:
        ranks[1] = ranks[0]
    fen = f"{ranks[0]}/pppppppp/8/8/8/8/PPPPPPPP/{ranks[1].upper()} w KQkq - 0 1"
    return f"[{name}:chess]\n{pieces}startFen = {fen}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, default=100)
    parser.add_argument("--mixed", type=int, help="write this many variants of two pieces each")
    parser.add_argument("--without", nargs="*", default=[], help="pieces to exclude")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    generator = random.Random(arguments.seed)
    pool: List[str] = []
    while len(pool) < arguments.pieces:
        betza = random_piece(generator, first_moves=not arguments.mixed)
        # A doubled atom is a rider, and the only one that Fairy-Stockfish has is the nightrider.
        is_comparable = not re.search(r"([DAHCZG])\1", betza)
        if betza not in pool + arguments.without and (is_comparable or arguments.mixed):
            pool.append(betza)
    if arguments.mixed:
        for number in range(arguments.mixed):
            print(mixed_section(f"random{number}", pool, generator))
    else:
        for number, betza in enumerate(pool):
            print(single_piece_section(f"random{number}", betza))


if __name__ == "__main__":
    main()
