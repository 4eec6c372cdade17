"""Tests of bench/tuning/spsa.py, on a mock engine. RIPOSTE names a build without tuning."""

import fcntl
import os
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[3] / "bench/tuning/spsa.py"
sys.path.insert(0, str(SCRIPT.parent))
import spsa  # noqa: E402

DATA = SCRIPT.parents[2] / "tests/data"
MARGINS = "RIPOSTE_TUNABLE(gap, 1000, 500, 0, 9000);\nRIPOSTE_TUNABLE(fixed, 6, 0, 0, 9);\n"
# The engine with the larger gap wins both games. The sample of format 2 has the hash of this text.
MOCK = r"""#!/bin/bash
[[ $1 == bench ]] && echo "${RIPOSTE_gap:-0} nodes" && exit
[[ $* =~ --out\ ([^ ]+).*RIPOSTE_gap=([0-9]+).*RIPOSTE_gap=([0-9]+) ]]
wins=$((BASH_REMATCH[2] > BASH_REMATCH[3] ? 2 : 0))
echo "{\"wins\": $wins, \"losses\": $((2 - wins))}" > "${BASH_REMATCH[1]}/summary.json"
"""


class SpsaTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.log = self.root / "run/rounds.jsonl"
        self.margins = self.root / "search/parameters.hpp"
        self.margins.parent.mkdir()
        self.margins.write_text(MARGINS)
        self.mock = self.root / "mock"
        self.mock.write_text(MOCK)
        self.mock.chmod(0o755)

    def tune(self, *flags: str, engine: str = "") -> str:
        """Runs the script and returns its standard error."""
        done = subprocess.run(
            [sys.executable, SCRIPT, "--log", self.log, "--sources", self.root, "--rounds", "10",
             *flags, engine or self.mock], capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode != 0, done.stderr != "")
        return done.stderr

    def test_finds_the_best_values_through_the_noise_of_games(self) -> None:
        best = {"low": 60, "high": 130, "right": 100}
        tuning = spsa.Tuning(dict.fromkeys(best, 100), dict.fromkeys(best, 30),
                             dict.fromkeys(best, (0, 1000)), 8000)
        chance = random.Random(1)
        for number in range(tuning.rounds):
            signs = {name: chance.choice((1, -1)) for name in best}
            first, second = (-sum(10 * ((value - best[name]) / 30) ** 2 for name, value
                                  in tuning.shifted(signs, side).items()) for side in (1, -1))
            odds = 1 / (1 + 10 ** ((second - first) / 400))
            lead = sum(1 if chance.random() < odds else -1 for _ in range(2))
            tuning.learn(spsa.Round(number, signs, lead))
        for name, value in best.items():
            self.assertAlmostEqual(tuning.values[name], value, delta=12)

    def test_rewrites_the_sources_and_resumes_after_a_truncated_line(self) -> None:
        self.assertEqual(self.tune(), "")
        tuned = MARGINS.replace("1000", "1053")  # 2 games, 500 a step, rates that sum to 0.053
        self.assertEqual(self.margins.read_text(), tuned)
        whole = self.log.read_text()
        self.log.write_text(whole[:-70])
        self.assertEqual(self.tune(), "")
        self.assertEqual(self.log.read_text(), whole)
        self.assertEqual(self.margins.read_text(), tuned)

    def test_keeps_a_value_within_its_range(self) -> None:
        self.margins.write_text(MARGINS.replace("9000", "1020"))
        self.assertEqual(self.tune(), "")
        self.assertIn("(gap, 1020, 500, 0, 1020)", self.margins.read_text())

    def test_resumes_a_log_from_before_a_parameter_was_added(self) -> None:
        self.tune()
        added = "RIPOSTE_TUNABLE(later, 7, 2, 0, 9);\n"
        self.margins.write_text(MARGINS + added)
        self.assertEqual(self.tune(), "")
        self.assertEqual(self.margins.read_text(), MARGINS.replace("1000", "1053") + added)

    def test_refuses_another_runs_log_and_leaves_it_alone(self) -> None:
        self.tune()
        whole = self.log.read_text()
        self.assertIn("different 'nodes': 3000 instead of 5", self.tune("--nodes", "5"))
        self.assertEqual(self.log.read_text(), whole)
        for text in "notes", "notes\n", "[1]\n", MARGINS, whole + "notes":
            self.log.write_text(text)
            self.assertIn("not a tuning log", self.tune())
            self.assertEqual(self.log.read_text(), text)

    def test_refuses_another_program_behind_the_same_path(self) -> None:
        self.tune()
        self.mock.write_text(MOCK + "# rebuilt\n")
        self.assertIn("different 'program'", self.tune("--rounds", "12"))

    def test_stops_if_the_program_changes_during_the_run(self) -> None:
        self.mock.write_text(MOCK + 'echo "# rebuilt" >> "$0"\n')
        self.assertIn("changed during the run", self.tune())
        self.assertEqual(len(self.log.read_text().splitlines()), 1)

    def test_refuses_a_log_that_another_run_holds(self) -> None:
        self.tune()
        with self.log.open() as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            self.assertIn("in use", self.tune())

    def test_resumes_a_released_log_and_counts_a_repeated_round_once(self) -> None:
        released = (DATA / "format-1/tuning.jsonl").read_text()
        self.log.parent.mkdir()
        self.log.write_text(released + released.splitlines(keepends=True)[-1])
        self.assertEqual(self.tune(), "")
        self.assertEqual(self.margins.read_text(), MARGINS.replace("1000", "1053"))

    def test_resumes_a_log_of_format_1_whose_parameter_was_renamed(self) -> None:
        self.log.parent.mkdir()
        self.log.write_text((DATA / "format-1/tuning.jsonl").read_text()
                            .replace("gap", "first_window"))
        self.margins.write_text(MARGINS.replace("gap", "aspiration_window"))
        self.mock.write_text(MOCK.replace("gap", "aspiration_window"))
        for _ in range(2):
            self.assertEqual(self.tune(), "")
            self.assertIn("(aspiration_window, 1053,", self.margins.read_text())

    def test_resumes_a_log_that_has_a_parameter_since_removed(self) -> None:
        released = (DATA / "format-1/tuning.jsonl").read_text()
        self.log.parent.mkdir()
        self.log.write_text(released.replace('{"gap"', '{"removed": 1, "gap"'))
        self.assertEqual(self.tune(), "")
        self.assertEqual(self.margins.read_text(), MARGINS.replace("1000", "1053"))

    def test_resumes_a_log_of_format_2(self) -> None:
        self.log.parent.mkdir()
        self.log.write_text((DATA / "format-2/tuning.jsonl").read_text())
        self.assertEqual(self.tune(), "")
        self.assertEqual(self.margins.read_text(), MARGINS.replace("1000", "1053"))

    def test_keeps_the_line_ends_of_the_sources(self) -> None:
        self.margins.write_bytes(MARGINS.replace("\n", "\r\n").encode())
        self.assertEqual(self.tune(), "")
        self.assertIn(b"(gap, 1053, 500, 0, 9000);\r\n", self.margins.read_bytes())

    def test_refuses_a_build_without_tuning(self) -> None:
        self.assertIn("-DRIPOSTE_TUNING=ON", self.tune(engine=os.environ["RIPOSTE"]))
        self.assertEqual(self.margins.read_text(), MARGINS)


if __name__ == "__main__":
    unittest.main()
