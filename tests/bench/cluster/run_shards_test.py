"""Drives bench/cluster/run_shards.py as a user does. RIPOSTE names the program."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Callable

import distributed
import psutil

RIPOSTE = os.path.abspath(os.environ["RIPOSTE"])
DRIVER = Path(__file__).resolve().parents[3] / "bench" / "cluster" / "run_shards.py"
STORED = Path(__file__).resolve().parents[2] / "data" / "format-1"
MATCH = ["match", "--variant", "musketeer", "--games", "24", "--nodes", "400",
         "--engine", "name=a", "--engine", "name=b,nodes=200"]
SHORT_GAMES = ["--games", "4", "--nodes", "50", "--maxmoves", "2", "--plies", "0",
               "--engine", "name=a", "--engine", "name=b"]

# Forwards commands to an engine. Once, in the third game of a shard, it writes the process id of
# its runner to a file and stalls.
TRAP = """
while read -r line; do
    [ "$line" = ucinewgame ] && games=$((games + 1))
    case "$games $line" in
        "3 go "*) mv armed trapped && echo $PPID > trapped && sleep 300 ;;
    esac
    echo "$line"
    [ "$line" = quit ] && break
done | "$1"
"""


def games_in(folder: Path) -> str:
    """The text of games.pgn without dates and times."""
    return " ".join(re.sub(r"\[Date .*|\d+\.\d+s", "", (folder / "games.pgn").read_text()).split())


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        time.sleep(0.02)


def has_ended(process: psutil.Process) -> bool:
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class RunShardsTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.out = self.scratch / "out"

    def driver(self, *arguments: str) -> list[str]:
        return [sys.executable, str(DRIVER), "--riposte", RIPOSTE, "--out", str(self.out),
                *arguments]

    def run_driver(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(self.driver(*arguments), capture_output=True, text=True, timeout=300)

    def test_a_killed_worker_changes_no_game(self) -> None:
        (self.scratch / "trap.sh").write_text(TRAP)
        match = [*MATCH[:-1], f"{MATCH[-1]},cmd=sh,arg=trap.sh,arg={RIPOSTE},dir={self.scratch}",
                 "--each", "timeout=200"]
        single = self.scratch / "single"
        subprocess.run([RIPOSTE, *match, "--out", single], check=True, capture_output=True)

        armed, trapped = self.scratch / "armed", self.scratch / "trapped"
        armed.touch()
        with distributed.LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1",
                                      dashboard_address=None, silence_logs=50,
                                      local_directory=str(self.scratch)) as cluster:
            command = self.driver("--scheduler", cluster.scheduler_address, "--shards", "6",
                                  "--", *match)
            with subprocess.Popen(command, stdout=subprocess.DEVNULL) as driver:
                wait_until(lambda: trapped.exists() and trapped.read_text())
                runner = psutil.Process(int(trapped.read_text()))
                victims = [runner, *runner.children(recursive=True)]
                self.assertIn(runner.ppid(), [worker.pid for worker in cluster.workers.values()])
                runner.parent().kill()
                self.assertEqual(driver.wait(timeout=300), 0)
        wait_until(lambda: all(map(has_ended, victims)))
        self.assertEqual(games_in(self.out), games_in(single))
        self.assertEqual((self.out / "summary.json").read_text(),
                         (single / "summary.json").read_text())

    def test_a_local_run_resumes_and_refuses_other_settings(self) -> None:
        local = ["--workers", "1", "--shards", "2", "--"]
        failed = self.run_driver(*local, *MATCH, "--pieces", "XY")
        self.assertEqual(failed.returncode, 2)
        self.assertIn("'XY' is not a piece pair", failed.stderr)

        self.assertEqual(self.run_driver(*local, *MATCH).returncode, 0)
        games = (self.out / "games.pgn").read_text()
        self.assertEqual(games.count("[GameNumber "), 24)
        self.assertEqual(self.run_driver(*local, *MATCH).returncode, 0)
        self.assertEqual((self.out / "games.pgn").read_text(), games)

        refused = self.run_driver(*local, *MATCH, "--seed", "2")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("of another job: command", refused.stderr)

    def test_a_finished_run_is_refused_after_its_rules_change(self) -> None:
        variants = self.scratch / "v.ini"
        command = ["--workers", "1", "--shards", "2", "--", "match", "--variant", "v",
                   "--variant-path", str(variants), *SHORT_GAMES]
        variants.write_text("[v:chess]\ncustomPiece1 = n:Z\n")
        self.assertEqual(self.run_driver(*command).returncode, 0)
        variants.write_text("[v:chess]\ncustomPiece1 = n:QN\n")
        refused = self.run_driver(*command)
        self.assertEqual((refused.returncode, refused.stdout), (2, ""))
        self.assertIn("the rules of v differ", refused.stderr)

    def test_a_shard_of_another_engine_is_not_saved(self) -> None:
        # The engine's script changes as it quits, so no two shards have the same one.
        (self.scratch / "engine.sh").write_text(f'{RIPOSTE}\necho "#" >> engine.sh\n')
        refused = self.run_driver("--workers", "1", "--shards", "2", "--", "match", *SHORT_GAMES,
                                  "--each", f"cmd=sh,arg=engine.sh,dir={self.scratch}")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("differs from the earlier shards in: engine 1 arg 1", refused.stderr)
        self.assertEqual(len(list(self.out.glob("shards/*/games.pgn"))), 1)

    def test_foreign_files_in_the_folder_are_kept(self) -> None:
        for name in "job.json", "1.part/notes":
            foreign = self.out / "shards" / name
            foreign.parent.mkdir(parents=True, exist_ok=True)
            foreign.write_text('{"mine": 1}')
            self.assertEqual(self.run_driver("--", "match", *SHORT_GAMES).returncode, 2)
            self.assertEqual(foreign.read_text(), '{"mine": 1}')
            foreign.unlink()

    def test_a_lost_scheduler_is_reported_in_one_line(self) -> None:
        with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None,
                                      silence_logs=50, local_directory=str(self.scratch)) as lost:
            command = self.driver("--scheduler", lost.scheduler_address, "--", *MATCH)
            environment = {**os.environ, "DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "5s"}
            driver = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment)
            self.addCleanup(driver.kill)
            wait_until(lambda: lost.scheduler.tasks)
        self.assertRegex(driver.communicate(timeout=300)[1], r"\Aerror: lost the scheduler .*\n\Z")
        self.assertEqual(driver.returncode, 2)

    def test_a_run_stored_in_format_1_is_kept(self) -> None:
        shutil.copytree(STORED / "musketeer-match", self.out / "shards" / "1")
        shutil.copy(STORED / "job.json", self.out / "shards")
        command = json.loads((STORED / "job.json").read_text())["command"]
        self.assertEqual(self.run_driver("--shards", "1", "--", *command).returncode, 0)
        self.assertEqual((self.out / "games.pgn").read_text(),
                         (STORED / "musketeer-match" / "games.pgn").read_text())


if __name__ == "__main__":
    unittest.main()
