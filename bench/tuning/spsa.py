#!/usr/bin/env python3
"""Tune every RIPOSTE_TUNABLE in the sources by SPSA, and write the new values into them.

Each round plays one opening with both colours. One engine has each parameter moved a step up or
down at random, and the other has the opposite steps. All parameters then move slightly towards the
winner's. Run the same command to resume. Keep the new values only if they pass an SPRT.

Example:
  spsa.py --log run/rounds.jsonl --rounds 5000 build-tuning/riposte
"""

import argparse
import fcntl
import hashlib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

LOG_FORMAT = 2
ROUND_START = b'{"number": '
DECLARATION = re.compile(r"^RIPOSTE_TUNABLE\((\w+), (-?\d+), (\d+), (\d+), (\d+)\);",
                         re.MULTILINE)
# The least common multiple of the 45 piece pairs and the 36 match-ups.
OPENINGS = 180
# The learning rate, in steps per game of lead. It decays linearly.
FIRST_RATE, LAST_RATE = 0.008, 0.002

Values = dict[str, float]
# Each parameter's minimum and maximum.
Ranges = dict[str, tuple[int, int]]


class TuningError(Exception):
    """Tuning cannot go on. The message names the cause."""


@dataclass(frozen=True)
class Round:
    number: int
    # For each parameter: 1 if the first engine's value was raised, and -1 if it was lowered.
    signs: dict[str, int]
    # The first engine's wins minus its losses.
    lead: int


class Tuning:
    def __init__(self, start: Values, steps: Values, ranges: Ranges, rounds: int) -> None:
        self.values = dict(start)
        self.steps = steps
        self.ranges = ranges
        self.rounds = rounds

    def clamped(self, name: str, value: float) -> float:
        low, high = self.ranges[name]
        return min(max(value, low), high)

    def shifted(self, signs: dict[str, int], direction: int) -> dict[str, int]:
        return {name: round(self.clamped(name, value + direction * signs[name] * self.steps[name]))
                for name, value in self.values.items()}

    def learn(self, played: Round) -> None:
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * min(played.number / self.rounds, 1)
        for name, sign in played.signs.items():
            change = rate * played.lead * sign * self.steps[name]
            self.values[name] = self.clamped(name, self.values[name] + change)


def tunable_sources(root: Path) -> list[Path]:
    headers = sorted([*root.glob("eval/**/*.hpp"), *root.glob("search/**/*.hpp")])
    return [path for path in headers if DECLARATION.search(path.read_text("utf-8"))]


def read_declarations(root: Path) -> tuple[Values, Values, Ranges]:
    """The values, the steps and the ranges of the parameters whose step is not 0."""
    rows = [row for path in tunable_sources(root)
            for row in DECLARATION.findall(path.read_text("utf-8")) if int(row[2]) > 0]
    if not rows:
        raise TuningError(f"no RIPOSTE_TUNABLE under {root}")
    return ({row[0]: int(row[1]) for row in rows}, {row[0]: int(row[2]) for row in rows},
            {row[0]: (int(row[3]), int(row[4])) for row in rows})


def replace_file(path: Path, content: bytes) -> None:
    """Atomic, so that a full disk cannot leave a source file empty."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        temporary = Path(folder, path.name)
        temporary.write_bytes(content)
        shutil.copymode(path, temporary)
        temporary.replace(path)


def write_declarations(root: Path, values: Values) -> None:
    def rewritten(match: re.Match[str]) -> str:
        name, old, *rest = match.groups()
        return f"RIPOSTE_TUNABLE({name}, {round(values.get(name, int(old)))}, {', '.join(rest)});"

    for path in tunable_sources(root):
        old_text = path.read_bytes().decode()
        new_text = DECLARATION.sub(rewritten, old_text)
        if new_text != old_text:
            replace_file(path.resolve(), new_text.encode())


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
        raise TuningError(f"{riposte} ignores the parameters; build it with -DRIPOSTE_TUNING=ON")


def play(options: argparse.Namespace, number: int, sides: list[dict[str, int]]) -> int:
    """The first side's wins minus its losses."""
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


def hash_program(riposte: str) -> str:
    return hashlib.sha256(Path(shutil.which(riposte) or riposte).read_bytes()).hexdigest()


def lock_log(log: BinaryIO) -> None:
    try:
        fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise TuningError(f"{log.name} is in use by a run that has not ended") from error


def append_line(log: BinaryIO, row: dict[str, object]) -> None:
    log.write(json.dumps(row).encode() + b"\n")
    log.flush()


def upgrade_format_1(header: dict[str, Any], rows: list[dict[str, Any]], program: object) -> None:
    """Format 1 has older parameter names and no hash of the program. Its file is not rewritten."""
    names = json.loads(Path(__file__).with_name("format_1_names.json").read_text())
    for row, key in [(header, "steps"), (header, "start"), *((row, "signs") for row in rows)]:
        row[key] = {names.get(name, name): value for name, value in dict(row[key]).items()}
    header.update(format=LOG_FORMAT, program=program)


def drop_removed_parameters(header: dict[str, Any], rows: list[dict[str, Any]],
                            steps: Values) -> None:
    """Keeps only the parameters that the sources still tune, if there are any."""
    if steps.keys().isdisjoint(header["steps"]):
        return
    for row, key in [(header, "steps"), (header, "start"), *((row, "signs") for row in rows)]:
        row[key] = {name: value for name, value in dict(row[key]).items() if name in steps}


def read_log(log: BinaryIO, header: dict[str, object], steps: Values) -> tuple[Values, list[Round]]:
    """The run's starting values and its finished rounds. An empty log is given the header."""
    if log.tell() == 0:
        append_line(log, header)
    log.seek(0)
    complete, newline, tail = log.read().rpartition(b"\n")
    try:
        stored, *rows = map(json.loads, complete.splitlines())
        if stored["format"] == 1:
            upgrade_format_1(stored, rows, header["program"])
        drop_removed_parameters(stored, rows, steps)
        for key in ("format", "variants", "nodes", "steps", "program"):
            # Parameters that were added to the sources after the run began are not tuned.
            is_subset = key == "steps" and dict(stored[key]).items() <= steps.items()
            if stored[key] != header[key] and not is_subset:
                raise TuningError(f"{log.name} is from a run with a different '{key}': "
                                  f"{stored[key]} instead of {header[key]}; choose another --log")
        start = stored["start"]
        rounds = {row["number"]: Round(**row) for row in rows}
        if not ROUND_START.startswith(tail.rstrip(b"\0")[:len(ROUND_START)]):
            raise ValueError("its last line is not a round")
    except (ValueError, KeyError, TypeError) as error:
        raise TuningError(f"{log.name} is not a tuning log: {error}") from error
    # A round whose line was cut short is played again.
    log.truncate(len(complete + newline))
    return start, list(rounds.values())


def play_rounds(options: argparse.Namespace, tuning: Tuning, numbers: set[int], program: str,
                log: BinaryIO) -> None:
    left = sorted(numbers, reverse=True)
    running: dict[Future[int], tuple[int, dict[str, int]]] = {}
    with ThreadPoolExecutor(options.concurrency) as pool:
        while left or running:
            while left and len(running) < options.concurrency:
                number = left.pop()
                generator = random.Random(number)
                signs = {name: generator.choice((1, -1)) for name in tuning.values}
                sides = [tuning.shifted(signs, 1), tuning.shifted(signs, -1)]
                running[pool.submit(play, options, number, sides)] = number, signs
            for game in wait(running, return_when=FIRST_COMPLETED).done:
                played = Round(*running.pop(game), game.result())
                # Each round starts the program anew, so a rebuild would go unnoticed.
                if hash_program(options.riposte) != program:
                    raise TuningError(f"{options.riposte} changed during the run")
                tuning.learn(played)
                append_line(log, vars(played))


def tune(options: argparse.Namespace) -> None:
    values, steps, ranges = read_declarations(options.sources)
    require_tuning_build(options.riposte, list(values))
    program = hash_program(options.riposte)
    header = {"format": LOG_FORMAT, "variants": options.variants, "nodes": options.nodes,
              "program": program, "steps": steps, "start": values}
    if options.log.exists() and not options.log.is_file():
        raise TuningError(f"{options.log} is not a regular file; choose another --log")
    options.log.parent.mkdir(parents=True, exist_ok=True)
    with options.log.open("a+b") as log:
        lock_log(log)
        start, rounds = read_log(log, header, steps)
        tuning = Tuning(start, steps, ranges, options.rounds)
        for played in rounds:
            tuning.learn(played)
        left = set(range(options.rounds)) - {played.number for played in rounds}
        play_rounds(options, tuning, left, program, log)
    write_declarations(options.sources, tuning.values)
    report = "".join(f"{name}: {start[name]} -> {round(value)}\n"
                     for name, value in tuning.values.items())
    if sys.stdout is None:
        raise TuningError("cannot write to standard output: it is closed")
    # Unbuffered, so that a failed write is reported here and not again at exit.
    os.write(sys.stdout.fileno(), report.encode())


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("riposte", help="a build with -DRIPOSTE_TUNING=ON")
    parser.add_argument("--log", type=Path, required=True, help="the file that records the rounds")
    parser.add_argument("--rounds", type=positive, default=5000, help="game pairs (default 5000)")
    parser.add_argument("--nodes", type=positive, default=3000, help="per move (default 3000)")
    parser.add_argument("--variants", default="musketeer,chess2", help="the variants to alternate")
    parser.add_argument("--concurrency", type=positive, default=1, help="rounds at once")
    parser.add_argument("--sources", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the project's root")
    options = parser.parse_args()
    try:
        tune(options)
    except (TuningError, OSError) as error:
        parser.exit(2, f"error: {error}\n")
    except KeyboardInterrupt:
        sys.exit("interrupted; run the same command to resume")


if __name__ == "__main__":
    main()
