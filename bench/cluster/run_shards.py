#!/usr/bin/env python3
"""Run a riposte subcommand that takes --shard I/N and --out DIR on a Dask cluster.

Each shard's folder comes back as DIR/shards/I, so the machines need no shared disk.
The shards of a match are then merged into DIR. The same command resumes a run.

Example:
  run_shards.py --out run -- match --games 1000 --nodes 5000 --engine name=a --engine name=b
"""

import argparse
import concurrent.futures
import contextlib
import ctypes
import json
import logging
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
    """The job cannot continue. The message names the cause."""


@dataclass(frozen=True)
class Job:
    riposte: str
    arguments: list[str]
    shards: int
    # The working directory, on the workers where it exists.
    directory: str


# The content of each file of a folder, by its relative path.
Files = dict[str, bytes]


@dataclass(frozen=True)
class ShardOutput:
    files: Files
    notices: str


def run_child(command: list[str], directory: Optional[str]) -> str:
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


def write_durably(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def read_folder(folder: Path) -> Files:
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        write_durably(folder / name, content)


def run_shard(job: Job, number: int, saved: Files) -> ShardOutput:
    """On a worker: run one shard in a temporary folder that starts with the saved files."""
    with tempfile.TemporaryDirectory(dir=distributed.get_worker().local_directory) as scratch:
        out = Path(scratch, "out").absolute()
        write_folder(out, saved)
        command = [job.riposte, *job.arguments, "--shard", f"{number}/{job.shards}"]
        try:
            notices = run_child([*command, "--out", str(out)],
                                job.directory if os.path.isdir(job.directory) else None)
        except JobError as error:
            raise JobError(str(error).replace(str(out), f"shards/{number}")) from None
        return ShardOutput(read_folder(out), notices)


def save_shard(output: ShardOutput, folder: Path) -> None:
    """Write the shard under another name first, so that its folder is never incomplete."""
    draft = folder.with_suffix(".part")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    write_folder(draft, output.files)
    draft.rename(folder)


def claim_folder(job: Job, shard_root: Path) -> None:
    """Record the job in job.json. Refuse a folder with another job's shards or foreign files."""
    path = shard_root / "job.json"
    wanted = {"format": JOB_FORMAT, "command": job.arguments, "shards": job.shards}
    shards = [entry for entry in shard_root.glob("*") if entry.name.removesuffix(".part").isdigit()]
    text = path.read_bytes() if path.exists() else b""
    if text:
        try:
            found = json.loads(text)
        except ValueError as error:
            raise JobError(f"{path} is damaged, or is not a job file: {error}") from None
        if not isinstance(found, dict) or not wanted.keys() <= found.keys():
            raise JobError(f"{path} is not a job file; choose another --out")
    elif shards:
        raise JobError(f"{shard_root} holds {shards[0].name} but no job.json; choose another --out")
    if not any(shard.name.isdigit() for shard in shards):
        write_durably(path, json.dumps(wanted, indent=2).encode())
        return
    for key, value in wanted.items():
        if found[key] != value:
            raise JobError(f"{path} is of another job: {key} is {found[key]}, not {value}")


def match_hashes(files: Files) -> dict[str, str]:
    """The hashes in a shard of a match. Empty for other subcommands and for format 1."""
    return dict(json.loads(files.get("match.json", b"{}")).get("hashes", {}))


@contextlib.contextmanager
def connect(scheduler: Optional[str], workers: Optional[int]) -> Iterator[distributed.Client]:
    # Dask would log a traceback for each attempt to reach a lost scheduler.
    logging.disable(logging.ERROR)
    with contextlib.ExitStack() as stack:
        address = scheduler or stack.enter_context(distributed.LocalCluster(
            n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
            local_directory=stack.enter_context(tempfile.TemporaryDirectory())))
        try:
            client = stack.enter_context(distributed.Client(address))
        except (OSError, ValueError) as error:
            raise JobError(f"cannot reach the scheduler: {error}") from None
        try:
            yield client
        except Exception as error:
            # Dask raises errors of several types for this, a plain Exception among them.
            is_lost = isinstance(error, concurrent.futures.CancelledError)
            if isinstance(error, JobError) or (client.status == "running" and not is_lost):
                raise
            raise JobError(f"lost the scheduler {scheduler or 'of the local cluster'}. "
                           "The same command resumes the run.") from None


def shard_result(future: distributed.Future, job: Job, number: int) -> ShardOutput:
    try:
        output: ShardOutput = future.result()
    except (JobError, distributed.KilledWorker) as error:
        raise JobError(f"shard {number}/{job.shards}: {error}") from None
    return output


def run_shards(client: distributed.Client, job: Job, folders: dict[int, Path]) -> None:
    """Run and save the shards whose folders do not exist yet."""
    done = [number for number, folder in folders.items() if folder.exists()]
    hashes: dict[str, str] = {}
    if done:
        # Resuming a finished shard plays no game, but makes Riposte compare the programs, the
        # files and the rules. Only a worker is sure to have those.
        newest = max(done, key=lambda number: folders[number].stat().st_mtime)
        saved = read_folder(folders[newest])
        shard_result(client.submit(run_shard, job, newest, saved, pure=False), job, newest)
        hashes = match_hashes(saved)

    numbers = {client.submit(run_shard, job, number, {}, pure=False): number
               for number in folders if number not in done}
    for future in distributed.as_completed(numbers):
        number = numbers.pop(future)
        output = shard_result(future, job, number)
        # A shard that `riposte merge` would refuse is not saved, so that a resumed run replaces it.
        found = match_hashes(output.files)
        hashes = hashes or found
        if changed := sorted(key for key in hashes if found.get(key) != hashes[key]):
            raise JobError(f"shard {number}/{job.shards} differs from the earlier shards in: "
                           f"{', '.join(changed)}. All workers need the same files.")
        save_shard(output, folders[number])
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
                        help="the number of shards; a lost worker costs one (default: 16)")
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
        with connect(options.scheduler, options.workers) as client:
            run_shards(client, job, folders)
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
