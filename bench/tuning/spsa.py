#!/usr/bin/env python3
"""Tune every RIPOSTE_TUNABLE in the sources by SPSA, and write the new values into them.

Each round plays one opening with both colours, between an engine with every number a step up or
down at random and one with the opposite steps. All numbers then move a little towards the winner's.
The same command resumes. The result is a candidate: keep it only if a match says so.

Example:
  spsa.py --log run/rounds.jsonl --rounds 5000 build-tuning/riposte
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

LOG_FORMAT = 1
DECLARATION = re.compile(r"^RIPOSTE_TUNABLE\((\w+), (-?\d+), (\d+), (\d+), (\d+)\);",
                         re.MULTILINE)
# As many as the 45 piece pairs and the 36 match-ups both divide.
OPENINGS = 180
# In steps for each game of lead. It falls in a straight line.
FIRST_RATE, LAST_RATE = 0.008, 0.002

Values = dict[str, float]
# For each name, the least and the most.
Ranges = dict[str, tuple[int, int]]


class TuningError(Exception):
    """Tuning cannot go on. The message names the cause."""


@dataclass(frozen=True)
class Round:
    number: int
    # For each name: 1 if the first engine had a step more, and -1 if a step less.
    signs: dict[str, int]
    # The first engine's wins less its losses.
    lead: int


class Tuning:
    def __init__(self, start: Values, steps: Values, ranges: Ranges, rounds: int) -> None:
        self.values = dict(start)
        self.steps = steps
        self.ranges = ranges
        self.rounds = rounds

    def bounded(self, name: str, value: float) -> float:
        least, most = self.ranges[name]
        return min(max(value, least), most)

    def shifted(self, signs: dict[str, int], direction: int) -> dict[str, int]:
        return {name: round(self.bounded(name, value + direction * signs[name] * self.steps[name]))
                for name, value in self.values.items()}

    def learn(self, played: Round) -> None:
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * min(played.number / self.rounds, 1)
        for name, sign in played.signs.items():
            change = rate * played.lead * sign * self.steps[name]
            self.values[name] = self.bounded(name, self.values[name] + change)


def tunable_sources(root: Path) -> list[Path]:
    headers = sorted([*root.glob("eval/**/*.hpp"), *root.glob("search/*.hpp")])
    return [path for path in headers if DECLARATION.search(path.read_text())]


def read_declarations(root: Path) -> tuple[Values, Values, Ranges]:
    """The values, the steps and the ranges of those that have a step."""
    rows = [row for path in tunable_sources(root) for row in DECLARATION.findall(path.read_text())
            if int(row[2]) > 0]
    if not rows:
        raise TuningError(f"no RIPOSTE_TUNABLE under {root}")
    return ({row[0]: int(row[1]) for row in rows}, {row[0]: int(row[2]) for row in rows},
            {row[0]: (int(row[3]), int(row[4])) for row in rows})


def write_declarations(root: Path, values: Values) -> None:
    def rewritten(match: re.Match[str]) -> str:
        name, old, *rest = match.groups()
        return f"RIPOSTE_TUNABLE({name}, {round(values.get(name, int(old)))}, {', '.join(rest)});"

    for path in tunable_sources(root):
        path.write_text(DECLARATION.sub(rewritten, path.read_text()))


def run(command: list[str]) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise TuningError(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout


def assignments(values: dict[str, int]) -> list[str]:
    return [f"RIPOSTE_{name}={value}" for name, value in values.items()]


def require_tuning_build(riposte: str, names: list[str]) -> None:
    bench = [riposte, "bench", "--depth", "4"]
    usual, changed = (run(command).splitlines()[-1].split()[0] for command in
                      [bench, ["env", *assignments(dict.fromkeys(names, 1)), *bench]])
    if usual == changed:
        raise TuningError(f"{riposte} ignores the margins; build it with -DRIPOSTE_TUNING=ON")


def play(options: argparse.Namespace, number: int, sides: list[dict[str, int]]) -> int:
    """The first side's wins less its losses."""
    variants = options.variants.split(",")
    opening = number // len(variants) % OPENINGS + 1
    with tempfile.TemporaryDirectory() as folder:
        command = [options.riposte, "match", "--variant", variants[number % len(variants)],
                   "--games", str(2 * OPENINGS), "--shard", f"{opening}/{OPENINGS}",
                   "--seed", str(number + 1), "--nodes", str(options.nodes), "--out", folder,
                   "--resign", "movecount=2,score=1000", "--maxmoves", "150",
                   "--each", "option.Hash=1"]
        for index, values in enumerate(sides):
            words = [*assignments(values), options.riposte]
            command += ["--engine", f"name={index},cmd=env" + "".join(f",arg={w}" for w in words)]
        run(command)
        summary = json.loads(Path(folder, "summary.json").read_text())
    return int(summary["wins"] - summary["losses"])


def open_log(log: Path, header: dict[str, object], steps: Values) -> tuple[Values, list[Round]]:
    """The values that the run began with, which the sources lose when it ends, and its rounds."""
    if not log.exists():
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(json.dumps(header) + "\n")
    text = log.read_text()
    whole = text[:text.rfind("\n") + 1]
    try:
        stored, *rows = map(json.loads, whole.splitlines())
        for key in header.keys() - {"start"}:
            # A run goes on with its own numbers, even if the sources have since gained others.
            is_part = key == "steps" and dict(stored[key]).items() <= steps.items()
            if stored[key] != header[key] and not is_part:
                raise TuningError(f"{log} is of a run with other '{key}'; give a new --log")
        found = stored["start"], [Round(**row) for row in rows]
    except (ValueError, KeyError, TypeError) as error:
        raise TuningError(f"{log} is not a log of tuning: {error}") from error
    with log.open("r+") as file:
        file.truncate(len(whole))  # a line that was cut short is played again
    return found


def tune(options: argparse.Namespace) -> Values:
    values, steps, ranges = read_declarations(options.sources)
    require_tuning_build(options.riposte, list(values))
    header = {"format": LOG_FORMAT, "variants": options.variants, "nodes": options.nodes,
              "steps": steps, "start": values}
    start, rounds = open_log(options.log, header, steps)
    tuning = Tuning(start, steps, ranges, options.rounds)
    for played in rounds:
        tuning.learn(played)
    left = sorted(set(range(options.rounds)) - {played.number for played in rounds}, reverse=True)
    running: dict[Future[int], tuple[int, dict[str, int]]] = {}
    with ThreadPoolExecutor(options.concurrency) as pool, options.log.open("a") as log:
        while left or running:
            while left and len(running) < options.concurrency:
                number = left.pop()
                coin = random.Random(number)
                signs = {name: coin.choice((1, -1)) for name in start}
                sides = [tuning.shifted(signs, 1), tuning.shifted(signs, -1)]
                running[pool.submit(play, options, number, sides)] = number, signs
            for game in wait(running, return_when=FIRST_COMPLETED).done:
                played = Round(*running.pop(game), game.result())
                tuning.learn(played)
                print(json.dumps(vars(played)), file=log, flush=True)
    for name, value in tuning.values.items():
        print(f"{name}: {start[name]} -> {round(value)}")
    return tuning.values


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("riposte", help="a build with -DRIPOSTE_TUNING=ON")
    parser.add_argument("--log", type=Path, required=True, help="the rounds, to resume from")
    parser.add_argument("--rounds", type=positive, default=5000, help="of two games (default 5000)")
    parser.add_argument("--nodes", type=positive, default=3000, help="a decision (default 3000)")
    parser.add_argument("--variants", default="musketeer,chess2", help="played in turn")
    parser.add_argument("--concurrency", type=positive, default=1, help="rounds at once")
    parser.add_argument("--sources", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the project's root")
    options = parser.parse_args()
    try:
        write_declarations(options.sources, tune(options))
    except (TuningError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("interrupted; the same command resumes")


if __name__ == "__main__":
    main()
