"""Plays and analyses with Riposte through python-chess, over both protocols."""

import argparse
import logging

import chess
import chess.engine
from chess.engine import Limit, SimpleEngine

MATE_IN_TWO = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 1"


class Complaints(logging.Handler):
    """python-chess only logs what it cannot read."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        # It sends "." as it ends an analysis, but does not expect the protocol's answer.
        if "stat01:" not in record.getMessage():
            self.messages.append(record.getMessage())


def play_game(engine: SimpleEngine, board: chess.Board, limit: Limit, ponder: bool) -> str:
    game = object()
    while not board.is_game_over():
        result = engine.play(board, limit, game=game, ponder=ponder, info=chess.engine.INFO_ALL)
        assert result.move in board.legal_moves, (board.fen(), result)
        board.push(result.move)
    return f"{board.result()} in {board.fullmove_number} moves"


def check_analysis(engine: SimpleEngine) -> None:
    info = engine.analyse(chess.Board(MATE_IN_TWO), Limit(depth=8), game=object())
    assert info["score"].white() == chess.engine.Mate(2), info
    assert info["pv"][0].uci() == "d5f6", info

    only = chess.Move.from_uci("h2h4")
    info = engine.analyse(chess.Board(), Limit(depth=5), root_moves=[only])
    assert info["pv"][0] == only, info

    with engine.analysis(chess.Board()) as analysis:
        assert any(info.get("depth", 0) >= 10 for info in analysis)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    path = parser.parse_args().engine
    complaints = Complaints()
    logging.getLogger("chess.engine").addHandler(complaints)
    clock = Limit(white_clock=1, black_clock=1, white_inc=0.01, black_inc=0.01)
    for start in (SimpleEngine.popen_uci, SimpleEngine.popen_xboard):
        with start(path) as engine:
            engine.configure({"Seed": 1})
            check_analysis(engine)
            for board, limit, ponder in (
                (chess.Board(), Limit(depth=4), False),
                (chess.Board(), Limit(time=0.02), False),
                (chess.Board(), clock, True),
                (chess.Board(), Limit(nodes=2000), False),
                (chess.Board.from_chess960_pos(3), Limit(depth=4), False),
            ):
                print(start.__name__, limit, play_game(engine, board, limit, ponder), flush=True)
    assert not complaints.messages, complaints.messages[:5]


if __name__ == "__main__":
    main()
