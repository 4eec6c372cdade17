"""Riposte with its bids replaced by a fixed policy, as an opponent for `riposte match`."""

import argparse
import random
import subprocess
import sys
from typing import IO, Optional

# The last line of the answer to each command that has one.
ANSWER_ENDS = {"uci": "uciok", "isready": "readyok", "go": "bestmove", "d": "Result:"}


def ask(commands: IO[str], answers: IO[str], command: str) -> list[str]:
    print(command, file=commands, flush=True)
    end = ANSWER_ENDS.get(command.partition(" ")[0])
    lines: list[str] = []
    while end and not (lines and lines[-1].startswith(end)):
        lines.append(answers.readline())
        if not lines[-1]:
            sys.exit("the engine has ended")
    return lines


def choose(policy: str, legal: list[str], generator: random.Random) -> Optional[str]:
    """None leaves the decision to the engine."""
    bids = [token for token in legal if token.startswith("bid")]
    if not bids:
        return None
    if policy == "never":
        return "decline" if "decline" in legal else None
    return max(bids) if policy == "most" else generator.choice(legal)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("riposte")
    parser.add_argument("policy", choices=["never", "most", "random"])
    options = parser.parse_args()
    generator = random.Random(1)
    with subprocess.Popen([options.riposte], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as engine:
        assert engine.stdin and engine.stdout
        for command in map(str.strip, sys.stdin):
            token = None
            if command.startswith("go"):
                legal = ask(engine.stdin, engine.stdout, "d")[-2].split()[1:]
                token = choose(options.policy, legal, generator)
            lines = [f"bestmove {token}\n"] if token else ask(engine.stdin, engine.stdout, command)
            print(*lines, sep="", end="", flush=True)
            if command == "quit":
                break


if __name__ == "__main__":
    main()
