#!/usr/bin/env python3
"""Run a riposte subcommand that takes --shard I/N and --out DIR on a Dask cluster.

Each shard's folder comes back as DIR/shards/I, so the machines need no shared disk.
The shards of a match are then merged into DIR. The same command resumes a run.

Example:
  run_shards.py --out run -- match --games 1000 --nodes 5000 --engine name=a --engine name=b
"""

import argparse
import contextlib
import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

import distributed

JOB_FORMAT = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


class JobError(Exception):
    """The job cannot go on. The message names the cause."""


@dataclass(frozen=True)
class Job:
    riposte: str
    arguments: list[str]
    shards: int
    # Where relative paths start, on the workers that have it.
    directory: str


@dataclass(frozen=True)
class ShardOutput:
    files: dict[str, bytes]
    notices: str


def run_tied(command: list[str], directory: Optional[str]) -> str:
    """Run a command that dies if this worker does, and return its standard error."""
    prctl = ctypes.CDLL(None).prctl
    set_parent_death_signal = 1
    try:
        done = subprocess.run(
            command, cwd=directory, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE, text=True, errors="replace", check=False,
            preexec_fn=lambda: prctl(set_parent_death_signal, int(signal.SIGKILL)))
    except OSError as error:
        raise JobError(f"cannot start {command[0]}: {error.strerror}") from None
    if done.returncode != 0:
        raise JobError(done.stderr.strip() or f"{command[0]} ended with status {done.returncode}")
    return done.stderr


def run_shard(job: Job, number: int) -> ShardOutput:
    """On a worker: run one shard from scratch, so that Dask may repeat it anywhere."""
    with tempfile.TemporaryDirectory(dir=distributed.get_worker().local_directory) as scratch:
        out = Path(scratch, "out").absolute()
        notices = run_tied(
            [job.riposte, *job.arguments, "--shard", f"{number}/{job.shards}", "--out", str(out)],
            job.directory if os.path.isdir(job.directory) else None)
        files = [path for path in out.rglob("*") if path.is_file()]
        return ShardOutput({str(p.relative_to(out)): p.read_bytes() for p in files}, notices)


def write_durably(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def save_shard(output: ShardOutput, folder: Path) -> None:
    """The folder appears only once it is whole."""
    draft = folder.with_suffix(".part")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    for name, content in output.files.items():
        write_durably(draft / name, content)
    draft.rename(folder)


def claim_folder(job: Job, shard_root: Path) -> None:
    """Record the job, or refuse a folder that holds shards of another."""
    path = shard_root / "job.json"
    wanted = {"format": JOB_FORMAT, "command": job.arguments, "shards": job.shards}
    if not any(folder.name.isdigit() for folder in shard_root.glob("*")):
        write_durably(path, json.dumps(wanted, indent=2).encode())
        return
    try:
        found = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise JobError(f"{path} is damaged: {error}") from None
    for key, value in wanted.items():
        if found.get(key) != value:
            raise JobError(f"{path} is of another job: {key} is {found.get(key)}, not {value}")


@contextlib.contextmanager
def connect(scheduler: Optional[str], workers: Optional[int]) -> Iterator[distributed.Client]:
    with contextlib.ExitStack() as stack:
        address = scheduler or stack.enter_context(distributed.LocalCluster(
            n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
            local_directory=stack.enter_context(tempfile.TemporaryDirectory())))
        yield stack.enter_context(distributed.Client(address))


def run_shards(client: distributed.Client, job: Job, wanted: dict[int, Path]) -> None:
    numbers = {client.submit(run_shard, job, number, pure=False): number for number in wanted}
    for future in distributed.as_completed(numbers):
        number = numbers.pop(future)
        try:
            output = future.result()
        except (JobError, distributed.KilledWorker) as error:
            raise JobError(f"shard {number}/{job.shards}: {error}") from None
        save_shard(output, wanted[number])
        future.release()
        sys.stderr.write(output.notices)
        if sys.stderr.isatty():
            print(f"{job.shards - len(numbers)}/{job.shards} shards", end="\r", file=sys.stderr)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--shards", type=positive, default=16, metavar="N",
                        help="a lost worker costs one shard's work (default: 16)")
    parser.add_argument("--riposte", default="riposte", metavar="PATH",
                        help="the program, here and on every worker (default: from the PATH)")
    cluster = parser.add_mutually_exclusive_group()
    cluster.add_argument("--scheduler", metavar="ADDRESS",
                         help="a running Dask scheduler (default: start a local cluster)")
    cluster.add_argument("--workers", type=positive, metavar="N",
                         help="the size of the local cluster (default: one for each core)")
    parser.add_argument("command", nargs="+", help="after --: the subcommand and its flags")
    options = parser.parse_args()
    if any(word.partition("=")[0] in ("--out", "--shard") for word in options.command):
        parser.error("leave --out and --shard out of the subcommand: they are set for each shard")
    return options


def main() -> int:
    options = parse_arguments()
    job = Job(options.riposte, options.command, options.shards, os.getcwd())
    folders = {n: options.out / "shards" / str(n) for n in range(1, job.shards + 1)}
    try:
        claim_folder(job, options.out / "shards")
        wanted = {number: folder for number, folder in folders.items() if not folder.exists()}
        if wanted:
            with connect(options.scheduler, options.workers) as client:
                run_shards(client, job, wanted)
        if job.arguments[0] != "match":
            return 0
        merge = [job.riposte, "merge", "--out", options.out.absolute()]
        return subprocess.call(merge + [folder.absolute() for folder in folders.values()])
    except (JobError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        print("Interrupted. The same command resumes the run.", file=sys.stderr)
        return EXIT_INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
