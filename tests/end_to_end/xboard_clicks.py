"""Plays whole games against Riposte in real XBoard by mouse and keyboard, through xdotool.

A second Riposte advises the clicks, which favour the special moves. It needs a display of its own,
as from `xvfb-run -a -s "-screen 0 1600x900x24"`, and depends too much on timing for CI.
`.ci/platforms xboard_clicks` runs it.
"""

import argparse
import random
import re
import subprocess
import time
from collections import Counter
from pathlib import Path
from typing import List, Optional

from xboard_driver import engine_position, saved_fens, shown_position, squares, start_xboard

PITCH = 50
PAUSE = 0.15
TOPICS = {
    "musketeer|add a": "pick",
    "file": "place",
    "army": "army",
    "promote": "promotion",
    "takes your": "defend",
    "challenged": "attack",
    "bluff": "bluff",
}


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


def board_of(fen: str) -> str:
    return "".join(squares(row) for row in reversed(re.split(r"[ \[]", fen)[0].split("/")))


def index_of(square: str) -> int:
    return "abcdefgh".index(square[0]) + 8 * int(square[1]) - 8


def piece_on(fen: str, square: str) -> str:
    return board_of(fen)[index_of(square)]


class Person:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments = arguments
        self.folder: Path = arguments.out
        self.is_white = arguments.side == "white"
        self.random = random.Random(arguments.seed)
        self.seen: "Counter[str]" = Counter()
        self.read_so_far = 0

    def engine_lines(self) -> List[str]:
        log = self.folder / "debug.log"
        return re.findall(r"<first *: (.*)\n", log.read_text()) if log.exists() else []

    def wait_for(self, pattern: str) -> str:
        """The last new line that matches, once the engine has fallen silent."""
        before: List[str] = []
        for _ in range(200):
            time.sleep(PAUSE)
            lines = self.engine_lines()
            matches = [line for line in lines[self.read_so_far:] if re.match(pattern, line)]
            if matches and lines == before:
                self.read_so_far = len(lines)
                return next((line for line in matches if line[0].isdigit()), matches[-1])
            before = lines
        self.photograph("stall")
        raise SystemExit(f"nothing matched {pattern}; see {self.folder}")

    def photograph(self, event: str) -> None:
        self.seen[event] += 1
        if self.seen[event] == 1:
            time.sleep(PAUSE)
            subprocess.run(["import", "-window", "root", self.folder / f"{event}.png"], check=True)

    def click(self, square: str) -> None:
        column, row = "abcdefgh".index(square[0]), 9 - int(square[1])
        if not self.is_white:
            column, row = 7 - column, 9 - row
        xdotool("mousemove", 27 + PITCH * column, 113 + PITCH * row, "click", 1)
        time.sleep(PAUSE)

    def clear_notes(self) -> None:
        """Without a window manager, every window opens on top of the board."""
        for window in xdotool("search", "--onlyvisible", "--name", "^Note$").split():
            xdotool("windowmove", window, 440, 150)

    def answer(self, question: str) -> None:
        keys = [entry[0] for entry in re.findall(r"\((.*)\)", question)[0].split(", ")]
        topic = next(name for words, name in TOPICS.items() if re.search(words, question))
        key = self.arguments.army if topic == "army" else self.random.choice(keys)
        if topic == "promotion" and self.arguments.variant == "musketeer":
            key = keys[-1]
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "query$").split()[0]
        xdotool("windowmove", window, 440, 20, "windowfocus", "--sync", window)
        xdotool("mousemove", 500, 55, "click", 1, "type", key)
        self.clear_notes()
        self.photograph(topic)
        xdotool("key", "Return")

    def advice(self, fen: str, command: str) -> str:
        script = f"setoption name UCI_Variant value {self.arguments.variant}\nposition fen {fen}\n"
        return subprocess.run(
            [self.arguments.engine], input=script + command, capture_output=True, text=True
        ).stdout

    def special_kind(self, fen: str, move: str) -> Optional[str]:
        if move == "0000":
            return "pass"
        board, start, end = board_of(fen), index_of(move), index_of(move[2:])
        if start == end:
            return "whirlwind"
        if len(move) == 5:
            return "promote"
        if self.arguments.variant == "musketeer":
            waiting = engine_position("musketeer", fen)[8 if self.is_white else 9]
            return "gate" if move[1] in "18" and waiting[start % 8] != "." else None
        if fen.split()[1] in "Kk":
            return "king-turn"
        if self.arguments.army == "A" and board[start] in "Bb" and board[end] != ".":
            return "tiger"
        step = (1 if end > start else -1) * (8 if move[0] == move[2] else 1)
        if self.arguments.army == "A" and board[start] in "Rr":
            return "rampage" if board[start + step:end + step or None:step].strip(".") else None
        return None

    def choose(self, fen: str) -> str:
        legal = re.findall(r"Legal: (.*)", self.advice(fen, "d\n"))[0].split()
        for move in legal:
            kind = self.special_kind(fen, move)
            if kind and not self.seen[kind] and int(fen.split()[5]) > 8:
                return move
        advice = self.advice(fen, "go depth 5\n")
        scores = re.findall(r"score (\w+) (-?\d+)", advice)
        is_winning = bool(scores) and (scores[-1][0] == "mate" or int(scores[-1][1]) > 700)
        pushes = [move for move in legal if move != "0000" and piece_on(fen, move) in "Pp"]
        if pushes and is_winning and not self.seen["promote"]:
            return (max if self.is_white else min)(pushes, key=lambda move: move[3])
        return re.findall(r"bestmove (\S+)", advice)[0]

    def move(self, fen: str, lit: str) -> None:
        move = self.choose(fen)
        kind = self.special_kind(fen, move)
        self.clear_notes()
        if kind == "pass":
            self.photograph(kind)
            xdotool("mousemove", 320 if self.is_white else 100, 38, "click", 1)
            return
        if lit != move[:2]:
            self.click(move[:2])
            self.wait_for("highlight")
        rows = [line for line in self.engine_lines() if line.startswith("highlight")][-1][10:]
        marks = {
            f"{file}{9 - index}": mark
            for index, row in enumerate(rows.split("/"))
            for file, mark in zip("abcdefgh", squares(row))
        }
        if kind:
            self.photograph(kind)
        if kind == "whirlwind":
            self.click(next(square for square, mark in marks.items() if mark == "C"))
            self.wait_for("highlight")
        target = move[2:4]
        while kind == "rampage" and marks[target] != "R":
            target = "".join(chr(ord(a) + (b > a) - (b < a)) for a, b in zip(target, move))
        self.click(target)

    def play(self) -> None:
        self.wait_for("pong")
        self.read_so_far = 0
        time.sleep(1)
        lit = "e2" if self.is_white else ""
        if lit:
            self.click(lit)
        own_turn = r"# position \S+ " + ("[wK]" if self.is_white else "[bk]")
        while True:
            line = self.wait_for(rf"askuser|1-0|0-1|1/2|Illegal|Error|tellusererror|{own_turn}")
            if line.startswith("askuser"):
                self.answer(line)
            elif not line.startswith("# position"):
                self.photograph("end")
                print(line, dict(self.seen))
                return
            elif self.engine_lines()[-1].startswith(("#", "highlight", "telluser")):
                self.move(line.removeprefix("# position "), lit)
                lit = ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=lambda text: Path(text).resolve())
    parser.add_argument("variant", choices=["musketeer", "chess2"])
    parser.add_argument("out", type=Path, help="a new folder for the log and the screenshots")
    parser.add_argument("--side", choices=["white", "black"], default="white")
    parser.add_argument("--army", choices=list("CNERKA"), default="A")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.out.mkdir()
    flags = ["-size", "49", "-searchDepth", "1", "-timeControl", "60"]
    flags += ["-firstOptions", f"Seed={arguments.seed}"]
    flags += ["-initialMode", "MachineWhite"] if arguments.side == "black" else []
    xboard = start_xboard(arguments.engine, arguments.variant, arguments.out, flags)
    person = Person(arguments)
    try:
        person.play()
    finally:
        xboard.terminate()
        xboard.wait()
    fen = [line for line in person.engine_lines() if line.startswith("# position")][-1][11:]
    shown = saved_fens(arguments.out)[0]
    if shown_position(arguments.variant, shown) != engine_position(arguments.variant, fen):
        raise SystemExit(f"XBoard shows {shown}, but the engine has {fen}")
    print("XBoard's final board equals the engine's")


if __name__ == "__main__":
    main()
