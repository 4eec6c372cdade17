"""The installed package's rules. .ci/checks/library.sh runs these."""

import copy
import gzip
import os
import pickle
import random
import re
import resource
import subprocess
import sys
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import riposte
from riposte import Game

ROOT = Path(__file__).resolve().parents[3]
DUEL = "classic classic e2e4 d7d5 e4d5"


def played(variant: str, tokens: str, fen: str | None = None) -> Game:
    game = Game(variant, fen)
    for token in tokens.split():
        game.push(token)
    return game


def facts(game: Game) -> tuple[object, ...]:
    position = game.fen(), game.actor, game.phase, game.duel(), game.stones(), game.waiting()
    return *position, game.legal_actions(), game.outcome(), game.state()


def everything(game: Game) -> tuple[object, ...]:
    texts = game.pgn(), game.svg(), repr(game), str(game), pickle.dumps(game), game.history()
    return *facts(game), *texts, game.armies(), game.can_win("white"), game.copy().pop()


def random_steps(game: Game, seed: int) -> Iterator[str]:
    """Plays and yields tokens. It often reverses a move, so that positions repeat."""
    generator = random.Random(seed)
    tokens = ["", ""]
    while game.outcome() is None and len(tokens) < 250:
        legal = game.legal_actions()
        back = tokens[-2][2:4] + tokens[-2][:2]
        reverses = back in legal and generator.random() < 0.4
        tokens.append(back if reverses else generator.choice(legal))
        game.push(tokens[-1])
        yield tokens[-1]


class StateTest(unittest.TestCase):
    def test_the_reference_games_replay_through_a_state_at_every_step(self) -> None:
        lines = gzip.decompress((ROOT / "tests/data/chess2-games.txt.gz").read_bytes()).splitlines()
        self.assertGreater(len(lines), 10_000)
        game = Game()
        for line in lines:
            token, fen, legal, result = (field.strip() for field in line.decode().split("|"))
            if token == "start":
                game = Game("chess2", fen)
            else:
                game.push(token)
            game = Game.from_state("chess2", game.state())
            self.assertEqual(sorted(game.legal_actions()), sorted(legal.split()))
            self.assertEqual("duel" if game.duel() else game.fen(), fen)
            outcome = game.outcome()
            self.assertEqual(outcome.result if outcome and outcome.winner else "*", result)

    def test_a_game_that_is_restored_at_every_step_plays_like_the_original(self) -> None:
        riposte.load_variants((ROOT / "docs/examples/variants.ini").read_text())
        seen: set[str] = set()
        for variant in riposte.variants():
            for seed in range(60 if variant == "chess2" else 6):
                game, restored = Game(variant), Game(variant)
                for token in random_steps(game, seed):
                    restored.push(token)
                    restored = Game.from_state(variant, restored.state())
                    self.assertEqual(facts(restored), facts(game))
                    seen.add(game.phase)
                seen.add(getattr(game.outcome(), "reason", ""))
                self.assertEqual(pickle.loads(pickle.dumps(game)), game)
                self.assertEqual(next(riposte.read_pgn(game.pgn())).history(), game.history())
        phases = {"pick", "place", "army", "king_turn", "challenge", "answer", "bluff"}
        self.assertLessEqual(phases | {"threefold repetition", "midline invasion"}, seen)

    def test_a_random_start_is_stored_with_its_armies_still_to_pick(self) -> None:
        riposte.load_variants((ROOT / "docs/examples/variants.ini").read_text())
        game = Game.random_start("noduels", 1)
        self.assertEqual(game, Game.random_start("noduels", 1))
        self.assertNotEqual(game.fen(), Game.random_start("noduels", 2).fen())
        self.assertEqual(Game.random_start("chess2"), Game("chess2"))
        self.assertRaises(ValueError, Game.random_start, "noduels", -1)
        for token in "twokings", "classic":
            self.assertEqual(Game.from_state("noduels", game.state()), game)
            self.assertEqual(pickle.loads(pickle.dumps(game)), game)
            game.push(token)
        self.assertTrue(game.fen().endswith("kc 00"))

    def test_a_state_holds_the_second_duel_of_a_rampage(self) -> None:
        game = played("chess2", "a1a4 decline bid1", "4k3/8/8/8/p7/p7/8/R3K3 w - - 0 1 ac 33")
        restored = Game.from_state("chess2", game.state())
        self.assertEqual(restored.duel(), riposte.Duel("a1", "a4", 1))
        for each in game, restored:
            each.push("bid0")
        self.assertEqual(facts(restored), facts(game))

    def test_a_state_leaves_out_the_moves_that_no_longer_matter(self) -> None:
        game = played("chess", "g1f3 g8f6 e2e4")
        self.assertEqual(game.state(), f"riposte1 chess fen {game.fen()}")

    def test_a_state_holds_counters_that_fen_cannot(self) -> None:
        game = played("chess", "h7h6 e1e2 h6h5", "4k3/7p/8/8/8/8/8/4K3 b - - 0 1000000")
        self.assertEqual(Game.from_state("chess", game.state()).move_number, 1_000_002)

    def test_states_of_the_first_version_are_read(self) -> None:
        for line in (ROOT / "tests/data/format-1/library-states.txt").read_text().splitlines():
            state, legal = line.split("|")
            game = Game.from_state(state.split()[1], state)
            self.assertEqual(game.legal_actions(), legal.split())

    def test_nothing_that_a_side_sees_depends_on_a_choice_sealed_from_it(self) -> None:
        for before, choices in ("", "classic twokings animals"), (DUEL, "bid0 bid1 bid2"):
            games = [played("chess2", f"{before} {choice}") for choice in choices.split()]
            views = [game.seen_by(game.actor) for game in games]
            for game, view in zip(games, views):
                self.assertEqual(everything(view), everything(views[0]))
                self.assertEqual(facts(Game.from_state("chess2", view.state())), facts(view))
                self.assertEqual(game.seen_by("white" if game.actor == "black" else "black"), game)
                self.assertEqual(next(riposte.read_pgn(view.pgn())).history(), before.split())
                self.assertRaisesRegex(ValueError, "sealed", view.push, view.legal_actions()[0])


class GameTest(unittest.TestCase):
    def test_moves_are_described(self) -> None:
        game = played("chess", "e2e4 f7f5")
        self.assertEqual(game.san_line(["e4f5", "g7g5", "d1h5"]), ["exf5", "g5", "Qh5#"])
        self.assertEqual((game.is_capture("e4f5"), game.is_capture("d1h5")), (True, False))
        self.assertEqual((game.gives_check("e4f5"), game.gives_check("d1h5")), (False, True))
        self.assertEqual(game.push_san("Qh5"), "d1h5")
        self.assertTrue(game.is_check())
        self.assertEqual((game.pop(), game.is_check()), ("d1h5", False))

    def test_gating_tells_two_pieces_apart_in_seirawan_san(self) -> None:
        game = Game("seirawan", "4k3/8/8/8/8/2N5/8/4K1N1[H] w G - 0 1")
        self.assertEqual((game.san("g1e2"), game.san("g1e2h")), ("Nge2", "Ne2/H"))
        self.assertEqual({game.parse_san(san) for san in ("Ne2/H", "Nge2/H")}, {"g1e2h"})

    def test_draws_are_described(self) -> None:
        game = played("chess", "e1e2", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80")
        self.assertEqual(game.outcome(), riposte.Outcome("1/2-1/2", "fifty-move rule", None, True))
        self.assertTrue(game.can_claim_draw())
        self.assertIsNone(game.outcome(claim_draw=False))
        self.assertFalse(game.has_insufficient_material("white"))
        self.assertTrue(game.has_insufficient_material("black"))

    def test_the_board_is_described(self) -> None:
        game = played("musketeer", "L C L@b0")
        self.assertEqual(game.pieces()["e8"], "k")
        self.assertIn(riposte.WaitingPiece("L", "b1"), game.waiting())
        self.assertIn(riposte.WaitingPiece("c", None), game.waiting())
        self.assertEqual(len(ElementTree.fromstring(game.svg()).findall(".//{*}circle")), 4)

    def test_a_copy_is_independent(self) -> None:
        game = played("chess", "e2e4")
        for other in game.copy(), copy.copy(game), copy.deepcopy(game):
            other.tags["White"] = other.pop()
            self.assertEqual((game.history(), game.tags), (["e2e4"], {}))

    def test_a_game_keeps_its_rules_when_its_variant_is_replaced_or_unknown(self) -> None:
        riposte.load_variants("\ufeff[own:chess]\r\npromotionPieceTypes = n\r\n")
        game = Game("own", "7k/P7/8/8/8/8/r7/6rK w - - 0 1", chess960=True)
        for token in "h1g1", "h8h7":
            game.push(token)
        riposte.load_variants("[own:chess]\npromotionPieceTypes = q\n")
        self.assertIn("a7a8q", Game("own", game.fen()).legal_actions())
        code = "import pickle, sys; print(*pickle.load(sys.stdin.buffer).legal_actions())"
        output = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(game))
        self.assertEqual([token for token in output.split() if b"a7" in token], [b"a7a8n"])

    def test_a_bad_section_gives_a_warning_and_names_its_cause_on_use(self) -> None:
        with self.assertWarnsRegex(UserWarning, "line 3"):
            self.assertEqual(riposte.load_variants("[good]\n[bad]\nmaxRank = 9\n"), ["good"])
        self.assertRaisesRegex(ValueError, "line 3", Game, "bad")

    def test_reading_pgn_keeps_tags_and_goes_on_after_a_bad_game(self) -> None:
        games = riposte.read_pgn('1. e5 *\n\n[White "Zoë \\"Z\\""]\n\n1. e4 1-0\n')
        self.assertRaisesRegex(ValueError, "line 1.*e5", next, games)
        (game,) = games
        self.assertEqual(game.tags, {"White": 'Zoë "Z"', "Result": "1-0"})
        self.assertIn("1. e4 1-0", game.pgn())

    def test_bad_input_raises_and_changes_nothing(self) -> None:
        game = played("chess2", DUEL)
        before = everything(game), riposte.variants()
        calls: list[Callable[[Any], object]] = [
            *(game.push, game.push_san, game.san, game.is_capture, game.seen_by, game.can_win),
            *(game.svg, Game, riposte.load_variants, lambda text: game.san_line(["decline", text])),
            lambda text: Game.from_state("chess2", text),
            lambda text: Game("chess", text),
            lambda text: list(riposte.read_pgn(text)),
        ]
        for call in calls:
            for text in "bid?", "bid0\0x", "\ud800", "é" * 99_999, "bid0 bid0", "é/8/8/8/8/8/8/8 w":
                self.assertRaises(ValueError, call, text)
            for value in 7, b"decline", ["decline"]:
                self.assertRaises(TypeError, call, value)
        self.assertEqual((everything(game), riposte.variants()), before)
        self.assertRaisesRegex(IndexError, "nothing to take back", Game().pop)
        self.assertRaisesRegex(ValueError, "not of chess$", Game.from_state, "chess", game.state())
        self.assertRaisesRegex(ValueError, "Chess960", Game, "chess2", chess960=True)
        self.assertIn("no white king", riposte.fen_error("chess", "k7/8/8/8/8/8/8/8 w") or "")
        self.assertIsNone(riposte.fen_error("seirawan", riposte.start_fen("seirawan")))

    def test_memory_stays_flat_while_games_are_dropped(self) -> None:
        # In a process of its own, because an earlier search may still be generating a tablebase.
        code = (
            "import riposte\n"
            f"for count in 1000, {os.environ.get('RIPOSTE_GAMES', 100_000)}:\n"
            "    for _ in range(count): riposte.Game('chess2').push('classic')\n"
            "    print(open('/proc/self/statm').read().split()[1])"
        )
        before, after = map(int, subprocess.check_output([sys.executable, "-c", code]).split())
        self.assertLess((after - before) * resource.getpagesize(), 1_000_000)

    def test_the_manual_s_examples_run(self) -> None:
        page = (ROOT / "docs/programmers/library.md").read_text()
        examples = re.findall(r"^```python\n(.*?)^```", page, flags=re.M | re.S)
        self.assertTrue(examples)
        for example in examples:
            subprocess.run([sys.executable, "-c", example], check=True, stdout=subprocess.DEVNULL)
