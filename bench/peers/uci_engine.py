"""A UCI engine in a child process, which ends when its input does."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Dict, List, Optional


class UciEngine:
    def __init__(
        self, path: Path, options: Dict[str, str], environment: Optional[Dict[str, str]] = None
    ) -> None:
        self.process = subprocess.Popen(
            [path.resolve()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            bufsize=1,
            env={**os.environ, **(environment or {})},
        )
        self.ask("uci", "uciok")
        for name, value in options.items():
            self.send(f"setoption name {name} value {value}")

    def send(self, command: str) -> None:
        print(command, file=self.process.stdin)

    def ask(self, command: str, last: str) -> List[str]:
        """The answer up to the line that starts with `last`."""
        self.send(command)
        lines = []
        for line in self.process.stdout or []:
            lines.append(line.strip())
            if line.startswith(last):
                return lines
            if line.startswith("info string error"):
                break
        sys.exit(f"{self.process.args!r} failed at '{command}': {lines[-1:]}")

    def read_until(self, last: str) -> List[str]:
        """Like `ask`, but sends nothing and does not stop at an error."""
        lines = []
        for line in self.process.stdout or []:
            lines.append(line.strip())
            if line.startswith(last):
                break
        return lines

    def choices(self, option: str) -> List[str]:
        line = next(line for line in self.ask("uci", "uciok") if f"name {option} type" in line)
        return line.split(" var ")[1:]

    def divide(self, position: str, depth: int) -> Dict[str, int]:
        """The count after each move."""
        self.send(f"position {position}")
        pairs = (line.split(": ") for line in self.ask(f"go perft {depth}", "Nodes")[:-1])
        return {pair[0]: int(pair[1]) for pair in pairs if len(pair) == 2 and " " not in pair[0]}

    def fen(self) -> str:
        return next(line[5:] for line in self.ask("d", "Result") if line.startswith("Fen: "))

    def close(self) -> None:
        self.process.communicate("quit\n")
