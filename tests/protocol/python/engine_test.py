"""The installed package's engine. .ci/checks/library.sh runs these."""

import pickle
import subprocess
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import riposte
from riposte import Engine, Game


def output_of(code: str) -> str:
    start = "import os, signal, threading, time, riposte\n"
    start += "engine, game = riposte.Engine(), riposte.Game()\n"
    return subprocess.check_output([sys.executable, "-c", start + code], text=True, timeout=120)


class EngineTest(unittest.TestCase):
    def test_it_plays_a_whole_game_of_each_variant(self) -> None:
        engine = Engine({"Hash": 1, "Seed": 1})
        for variant in riposte.variants():
            game = Game(variant)
            while game.outcome() is None:
                game.push(engine.play(game.seen_by(game.actor), nodes=300))
            self.assertGreater(game.move_number, 5)

    def test_a_rated_engine_plays_what_people_play_and_repeats_with_its_seed(self) -> None:
        def first_moves() -> list[str]:
            engine = Engine({"UCI_LimitStrength": True, "UCI_Elo": 1200, "Seed": 1})
            return [engine.play(Game("chess")) for _ in range(20)]

        moves = first_moves()
        self.assertEqual(moves, first_moves())
        self.assertGreater(len(set(moves)), 1)
        self.assertEqual(max(moves, key=moves.count), "e2e4")

    def test_an_analysis_has_distinct_lines_with_the_best_first(self) -> None:
        game = Game("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
        lines = Engine({"Skill Level": 0}).analyse(game, nodes=5000, multipv=3)
        self.assertEqual([line.mate for line in lines], [1, None, None])
        self.assertEqual(len({line.pv[0] for line in lines}), 3)
        self.assertEqual(Engine().play(game, depth=2, searchmoves=["e1e2"]), "e1e2")
        game.push("a1a8")
        self.assertEqual(Engine().analyse(game, depth=1), [])
        self.assertRaisesRegex(ValueError, "checkmate", Engine().play, game)

    def test_an_analysis_has_all_its_lines_wherever_the_limit_cuts_it_off(self) -> None:
        for nodes in range(2000, 22_000, 1000):
            scores = [line.score for line in Engine().analyse(Game(), nodes=nodes, multipv=3)]
            self.assertEqual((len(scores), scores), (3, sorted(scores, reverse=True)))

    def test_its_odds_do_not_depend_on_the_sealed_bid(self) -> None:
        state = "riposte1 chess2 startpos moves classic classic e2e4 d7d5 e4d5 "
        games = [Game.from_state("chess2", state + bid) for bid in ("bid0", "bid2", "bid?")]
        first, *others = (Engine().analyse(game, nodes=3000) for game in games)
        self.assertEqual(others, [first, first])
        self.assertAlmostEqual(sum(first[0].odds.values()), 1)

    def test_bad_options_and_limits_raise(self) -> None:
        engine = Engine()
        bad: list[tuple[Any, type[Exception]]] = [(-1, ValueError), (10**30, ValueError)]
        bad += [(1.5, TypeError), ([], TypeError)]
        for value, error in bad:
            self.assertRaisesRegex(error, "Hash", engine.set_option, "Hash", value)
            for name in "nodes", "depth", "movetime", "mate", "multipv":
                self.assertRaisesRegex(error, name, engine.analyse, Game(), **{name: value})
        self.assertRaisesRegex(ValueError, "no option", Engine, {"Hush": 1})
        self.assertRaisesRegex(ValueError, "rules", Engine, {"UCI_Variant": "chess2"})
        self.assertRaisesRegex(TypeError, "Game", engine.play, "e2e4")
        for each in engine, pickle.loads(pickle.dumps(engine)):
            self.assertIn(each.play(Game(), depth=1), Game().legal_actions())

    def test_threads_that_share_an_engine_each_get_their_own_answer(self) -> None:
        engine = Engine()
        tokens = Game().legal_actions()
        with ThreadPoolExecutor(4) as pool:
            found = pool.map(lambda one: engine.play(Game(), depth=3, searchmoves=[one]), tokens)
            self.assertEqual(list(found), tokens)

    def test_another_thread_runs_during_a_search_and_can_stop_it(self) -> None:
        engine = Engine()
        search = threading.Thread(target=lambda: engine.play(Game(), nodes=10**15))
        search.start()
        while search.is_alive():
            engine.stop()
            search.join(0.05)
        self.assertIn(engine.play(Game(), depth=1), Game().legal_actions())

    def test_ctrl_c_interrupts_a_search_and_the_engine_still_works(self) -> None:
        code = (
            "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
            "try:\n"
            "    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()\n"
            "    engine.play(game, nodes=10**15)\n"
            "except KeyboardInterrupt:\n"
            "    print(engine.play(game, depth=1, searchmoves=['a2a3']))"
        )
        self.assertEqual(output_of(code), "a2a3\n")

    def test_python_exits_cleanly_during_a_daemon_thread_s_search(self) -> None:
        code = (
            "def search():\n"
            "    while True: engine.play(game, nodes=10**15)\n"
            "threading.Thread(target=search, daemon=True).start()\n"
            "time.sleep(0.3)"
        )
        self.assertEqual(output_of(code), "")

    def test_an_engine_works_in_a_forked_process(self) -> None:
        code = (
            "engine.play(game, depth=1)\n"
            "if os.fork() == 0: print(engine.play(game, depth=1, searchmoves=['a2a3']))\n"
            "else: assert os.wait()[1] == 0"
        )
        self.assertEqual(output_of(code), "a2a3\n")
