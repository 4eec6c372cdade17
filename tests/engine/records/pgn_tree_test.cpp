#include "engine/records/pgn/pgn.hpp"
#include "engine/records/variant_detection.hpp"
#include "movegen/support/random.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

pgn::Annotation random_annotation(Random& random) {
    constexpr std::array<std::string_view, 7> comments = {"good\n\n% better",
                                                          "1. e4 (1. d4) 1-0",
                                                          "[Event \"x\"]",
                                                          "% ; $1 *",
                                                          "Zoë ±",
                                                          "[%eval -0.31]",
                                                          "--"};
    pgn::Annotation annotation;
    if (random.below(4) == 0) annotation.comment = random.pick(comments);
    while (random.below(6) == 0) annotation.glyphs.push_back(static_cast<int>(random.below(256)));
    if (random.below(4) == 0)
        annotation.clock = std::chrono::milliseconds(random.below(4000) * 2010);
    return annotation;
}

/// Plays up to `length` actions on `game`, and at least one.
pgn::Variation random_line(Game& game, Random& random, std::size_t length, int depth) {
    pgn::Variation line{{}, {random_annotation(random)}};
    while (line.actions.size() < length && !game.legal_actions().empty()) {
        pgn::Annotation& annotation = line.annotations.emplace_back(random_annotation(random));
        while (depth < 3 && random.below(8) == 0) {
            Game branch = game;
            annotation.variations.push_back(
                random_line(branch, random, 1 + random.below(6), depth + 1));
        }
        game.play(line.actions.emplace_back(random.pick(game.legal_actions())));
    }
    return line;
}

std::string movetext_of(std::string_view text) {
    const std::string written = pgn::write(pgn::read(text).at(0));
    return join(split_words(written.substr(written.find("\n\n"))));
}

/// Lists the tokens and notes of each game, or its error.
std::string summary_of(pgn::Scanner scanner) {
    std::vector<std::string> games;
    while (const auto text = scanner.next()) {
        try {
            const pgn::Record record = replay(*text, {});
            games.push_back(join(record.game.tokens()));
            for (const std::string& note : record.notes) games.back() += " <" + note + ">";
        } catch (const std::exception& error) {
            games.push_back(std::string("!") + error.what());
        }
    }
    return join(games, " | ");
}

std::string summary_of(std::string_view text) { return summary_of(pgn::Scanner(text)); }

}  // namespace

TEST_CASE("A random game tree of each variant survives a round trip through PGN") {
    Random random(16);
    for (const std::string& name : VariantCatalog().names()) {
        for (int count = 0; count < 12; ++count) {
            Game game(builtin_variant(name));
            if (game.variant().gating == Gating::musketeer && count % 2 == 0) {
                game = Game(with_rule(game.variant_ptr(), &Variant::check_forfeits_gate, true));
            }
            if (count % 3 == 0) {
                random_line(game, random, 30, 3);
                game = Game(game.variant_ptr(), game.fen());
            }
            const pgn::Variation line = random_line(game, random, random.below(150), 0);
            const pgn::Record record{
                game, {}, static_cast<Result>(random.below(4)), line.annotations};
            const std::string text = pgn::write(record);
            INFO(text);
            for (const std::string_view row : split(text, '\n')) {
                if (!row.starts_with("[FEN ")) REQUIRE(row.size() < 80);
            }
            const std::vector<pgn::Record> read = pgn::read(text + text);
            REQUIRE(read.size() == 2);
            CHECK(read[1].game.variant().name == name);
            CHECK(read[1].game.actions() == line.actions);
            CHECK(read[1].game.fen() == game.fen());
            CHECK(read[1].result == record.result);
            CHECK((read[1].annotations == record.annotations));
        }
    }
}

TEST_CASE("Signs become glyphs, and a time in a comment becomes the clock") {
    CHECK(
        movetext_of("1.e4!? e5?? 2.Nf3± (2.f4 +/= (2.d4∞)) 2...Nc6+- 3.Bb5 −+ a6, 1 - 0 {flag}") ==
        "1. e4 $5 1... e5 $4 2. Nf3 $16 (2. f4 $14 (2. d4 $13)) 2... Nc6 $18 3. Bb5 $19 3... a6 "
        "{flag} 1-0");
    const pgn::Annotation timed = pgn::read("e4 {a [%clk 1:02:03.5] b}").at(0).annotations.at(1);
    CHECK(timed.clock == std::chrono::milliseconds(3'723'500));
    CHECK(timed.comment == "a b");
    CHECK(movetext_of("e4 {[%clk soon]}") == "1. e4 {[%clk soon]} *");
    CHECK_THAT(pgn::write(pgn::read("[PlyCount \"9\"] e4 *").at(0)), contains("[PlyCount \"1\"]"));
}

TEST_CASE("A remark in parentheses after the result is a comment of its own game") {
    CHECK(movetext_of("1. e4 e5 1-0 (won (on time))\n") == "1. e4 e5 {won (on time)} 1-0");
    const auto records = pgn::read("1. e4 1-0 (time)\n\n[Event \"b\"]\n\n1. d4 *");
    CHECK(records.at(0).annotations.at(1).comment == "time");
    CHECK_THAT(pgn::write(records.at(1)), !contains("time"));
}

TEST_CASE("Moves that cannot be played are kept as a comment, with a note") {
    CHECK(movetext_of("1. e4 -- 2. d4 {x} *") == "1. e4 {-- d4 x} *");
    CHECK(movetext_of("1. e4 (1. d4 Z0 2. c4) e5") == "1. e4 (1. d4 {Z0 c4}) 1... e5 *");
    CHECK(movetext_of("1. e4 (1. e5 d4) e5") == "1. e4 {e5 d4} 1... e5 *");
    CHECK_THAT(summary_of("1. e4\n(1. e5) e5"), contains("e7e5 <line 2: a variation ends early"));
}

TEST_CASE("A recorded result is kept even if the rules give another") {
    const std::string repetition = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 ";
    for (const char* result : {"0-1", "*"})
        CHECK(movetext_of(repetition + result) == repetition + result);
    CHECK(movetext_of("f3 e5 g4 Qh4").ends_with("Qh4# 0-1"));
    CHECK_THAT(summary_of("f3 e5 g4 Qh4 1-0"), contains("1-0 stands, though the game ends 0-1"));
}

TEST_CASE("A bad game does not block the next, and one that is cut short is named") {
    for (const char* bad : {"1. e4 e4 *", "1. e4 ) e5 *", "1. e4 (1. d4", "1. e4 {oh",
                            "[Variant \"shogi\"] *", "1. e4 N"}) {
        const std::string summary =
            summary_of(std::string("[Event \"1\"]\n") + bad + "\n\n[Event \"2\"]\n1. d4 {x} *");
        CHECK((summary.starts_with("!line ") && summary.ends_with(" | d2d4")));
    }
    const std::string whole =
        "[Result \"1-0\"]\n[Event \"a\"]\n\n1. e4 {best} (1. d4) e5 2. Nf3 1-0";
    for (std::size_t size = 1; size < whole.size(); ++size) {
        CHECK_THAT(summary_of("d4 *\n\n" + whole.substr(0, size)),
                   contains("d2d4 | ") && contains("cut short"));
    }
    CHECK(summary_of(whole) == "e2e4 e7e5 g1f3");
}

TEST_CASE("Games without results are told apart, with a note where that is a guess") {
    CHECK(summary_of("1. e4 e5\n1. d4 d5\n\n1.c4") == "e2e4 e7e5 | d2d4 d7d5 | c2c4");
    CHECK(summary_of("1. e4\n\n1... e5\n\n2. d4") == "e2e4 e7e5 d2d4");
    CHECK(summary_of("1. e4\n1. ... e5") == "e2e4 e7e5");
    CHECK_THAT(summary_of("1. e4 e5 1. d4"), contains("e7e5 d2d4 <line 1: move 1 comes again"));
    CHECK_THAT(summary_of("e4 e5\n\nd4"), contains("e7e5 d2d4 <line 3: the moves after a blank"));
    CHECK_THAT(summary_of("e4 {oh\n\nd4 {x} *"), contains("may hide a game"));
    CHECK(summary_of("e4\ne5{a/b/c/d}") == "e2e4 e7e5");
    const std::string fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    CHECK(summary_of("[FEN \"" + fen + "\"]\n\n[Event \"b\"]\n1. d4") == " | d2d4");
    CHECK(summary_of("[White \"a\"]\n[FEN \"" + fen + "\"]\n\n[Site \"?\"]\n[White \"b\"]\nd4") ==
          " | d2d4");
    CHECK(summary_of("[Event \"a\"]\n\n[White \"b\"]\n\n\n1. d4") == "d2d4");
    CHECK(summary_of(fen + "\n# remark\n" + fen + "\n1. Kd1\n" + fen) == " | e1d1 | ");
    CHECK(movetext_of(fen + " bm e4; id \"a;b\";") == "{bm e4; id a;b} *");
}

TEST_CASE("A FEN is read as Chess960 only if a Chess960 start explains its castling rights") {
    const auto variant_of = [](const std::string& fen) {
        return pgn::read(fen).at(0).game.variant().name;
    };
    CHECK(variant_of("r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 0 1") == "chess");
    CHECK(variant_of("r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1") == "chess");
    CHECK(variant_of("r3k2r/8/8/8/8/8/8/R3K2R w \u2013 \u2013 0 1") == "chess");
    CHECK(variant_of("r4k1r/8/8/8/8/8/8/R4K1R w KQkq - 0 1") == "chess960");
    CHECK(variant_of("1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1") == "chess960");
    const Game odd(builtin_variant("chess"), "1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1");
    CHECK(variant_of(pgn::write({odd})) == "chess");
}

TEST_CASE(
    "The letters of a VariantMen tag are translated, or refused if no piece has those moves") {
    const std::string tags = "[Variant \"musketeer\"][VariantMen \"H:NB;F:B3DfNbN;U:mRcpR\"] ";
    CHECK_THAT(summary_of(tags + "H F H@b0 *"), contains("A F A@b0 <"));
    CHECK_THAT(summary_of(tags + "U *"), contains("gives U the moves 'mRcpR'"));
}

TEST_CASE("A record that names no gates is read by the default rule, with a note") {
    const std::string game =
        "[Variant \"musketeer\"] H U H@e0 H@b9 U@b0 U@g9 d4 e5 dxe5 Nc6 e4 Qe7 Nc3 Qxe5 Nb5 Qxe4+ "
        "Kd2 Nf6 ";
    CHECK_THAT(summary_of(game), contains("which is taken to enter"));
    CHECK_THAT(summary_of(game + "Qe1"), contains("which is taken to be lost"));
}

TEST_CASE("An ambiguous move saved by XBoard is resolved by XBoard's rules and by later plies") {
    const auto saved = [](const std::string& variant, const std::string& fen, const char* plies) {
        return summary_of("[Variant \"" + variant + "\"][FEN \"" + fen + " w - - 0 1\"] " + plies);
    };
    // To XBoard, the cannon pins the knight on f3 through the pawn.
    CHECK(saved("musketeer", "********/k4c2/5p2/8/8/8/5N2/5K2/1N5R/*******M",
                "Nd2 Ka7 Rh2 -- Mh1") == "b1d2 a8a7 h1h2");
    // It does not know that the knight on a1 has the rook's moves.
    CHECK(saved("chess2", "2c3**/4k3/8/8/8/8/8/R1N5/N6K/2F3**", "Ne1") == "c2e1");
    const std::string unicorns = "********/k7/8/8/8/8/8/7K/1U3U1R/*******M";
    CHECK(saved("musketeer", unicorns, "Ud2 Ka7 Ua4 Ka8 Rg1 -- Mh1").starts_with("f1d2 "));
    CHECK_THAT(saved("musketeer", unicorns, "Ud2 Ka7 Rg1 -- Mh1"), contains("'Ud2' is ambiguous"));
}

TEST_CASE("A stream gives the same games wherever its blocks end") {
    std::string text;
    for (int game = 0; game < 3; ++game) {
        text += "[Event \"a\"]\n\n1. e4 {" + std::string(5000, 'x') + "} e5 1-0\n\n1. d4 {\n\n";
    }
    for (const std::size_t block : {1, 7, 4099}) {
        std::size_t given = 0;
        CHECK(summary_of(text) == summary_of(pgn::Scanner([&](std::string& buffer) {
                  buffer += text.substr(given, block);
                  return (given += block) < text.size();
              })));
    }
}

}  // namespace riposte::test
