// Checks each rule of endgame knowledge against the tablebase generator, on random fairy pieces.
#include "eval/chess/endgame.hpp"

#include <fmt/format.h>

#include "eval/tablebase/generator.hpp"
#include "movegen/chess/mating_material.hpp"
#include "movegen/chess/text/fen.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

using chess::Endgame;

/// Directions and first moves make a table up to eight times as slow.
std::string random_betza(Random& random, bool is_symmetric, int max_terms = 2) {
    constexpr std::array leaps = {"W", "F", "D", "A", "N", "C", "Z", "H", "G"};
    constexpr std::array others = {"B", "B2", "R2", "NN", "DD", "nN", "pB", "pR", "gB", "gNN"};
    constexpr std::array modes = {"", "", "", "", "m", "c"};
    constexpr std::array directions = {"", "", "f", "b", "v", "i"};
    std::string betza;
    for (auto terms = 1 + random.below(max_terms); terms > 0; --terms) {
        std::string term = random.pick(modes);
        if (!is_symmetric) term += random.pick(directions);
        // A first move cannot capture.
        if (term == "ci") term = "i";
        term += random.below(3) == 0 ? random.pick(others) : random.pick(leaps);
        // A letter that is written twice would make a rider.
        if (!betza.ends_with(term.front())) betza += term;
    }
    return betza;
}

/// Chess with two more pieces, Y and Z. An empty `z` never moves.
VariantPtr variant_with(const std::string& y, const std::string& z = "N") {
    return parse_variants(fmt::format("[own:chess]\npromotionPieceTypes = q\n"
                                      "customPiece1 = y:{}\n{}",
                                      y, z.empty() ? "immobile = z" : "customPiece2 = z:" + z))
        .find("own");
}

/// Compares what the rules claim for White with the tablebase, on random positions of one endgame.
class ClaimChecker {
public:
    /// `letters` are the pieces other than the kings, as in a FEN.
    ClaimChecker(VariantPtr variant, std::string_view letters)
        : variant_(std::move(variant)),
          values_(chess::piece_values(*variant_)),
          colorbound_(chess::colorbound_kinds(*variant_)) {
        for (const char letter : letters) {
            pieces_.push_back(
                make_piece(letter < 'a' ? white : black, *variant_->find_kind(letter)));
        }
    }

    /// Of the sampled positions for which a rule makes its claim.
    struct Tally {
        int claims = 0;
        int wins = 0;
        /// Too long for even a shallow search to see the mate.
        int long_wins = 0;
    };

    template <class Claim>
    Tally tally(const Claim& claim) {
        Tally found;
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const chess::Position position = random_position(random);
            Endgame endgame(position, values_, colorbound_, prober_);
            if (!claim(position, endgame)) continue;
            const Score score = score_for_white(position);
            ++found.claims;
            found.wins += int{is_win(score)};
            found.long_wins += int{is_win(score) && plies_to_end(score) > 6};
        }
        return found;
    }

    Tally scaled_to_a_draw() {
        return tally([](const chess::Position&, Endgame& endgame) {
            return endgame.scale_factor(white) <= Endgame::drawn_scale;
        });
    }

private:
    chess::Position random_position(Random& random) const {
        std::vector<Piece> all = {make_piece(white, king), make_piece(black, king)};
        all.insert(all.end(), pieces_.begin(), pieces_.end());
        for (;;) {
            chess::Setup setup{.actor = random.pick(colors), .reserves = {}};
            for (const Piece piece : all) {
                // The only rule about pawns is for those on a rook file.
                const Square square = kind_of(piece) == pawn
                                          ? make_square(7 * random.below(2), 1 + random.below(6))
                                          : static_cast<Square>(random.below(64));
                setup.squares[square] = piece;
            }
            if (std::ranges::count(setup.squares, no_piece) != 64 - std::ssize(all)) continue;
            const chess::Position position(*variant_, setup);
            if (position.checkers(~setup.actor) == 0) return position;
        }
    }

    /// Generates the tablebase on first use, so an endgame without claims costs nothing.
    Score score_for_white(const chess::Position& position) {
        if (!tablebase_) {
            std::vector<tablebase::MaterialPiece> list;
            for (const Piece piece : pieces_) {
                list.push_back({color_of(piece),
                                tablebase::piece_rules(*variant_, kind_of(piece), kind_bit(queen)),
                                0});
            }
            const auto tables = std::make_shared<tablebase::TableSet>();
            generate(tablebase::Material(list), *tables);
            tablebase_.emplace(tables);
        }
        const OptionalScore score = tablebase_->probe(position);
        if (!score) FAIL("no tablebase has " << write_fen(position));
        return position.actor() == white ? *score : -*score;
    }

    static tablebase::TablePtr generate(const tablebase::Material& material,
                                        tablebase::TableSet& tables) {
        if (!tables.find(material.signature())) {
            tables.add(generate_table(
                material, [&](const tablebase::Material& next) { return generate(next, tables); }));
        }
        return tables.find(material.signature());
    }

    VariantPtr variant_;
    chess::PieceValues values_;
    KindSet colorbound_;
    std::vector<Piece> pieces_;
    tablebase::Prober prober_;
    std::optional<tablebase::Prober> tablebase_;
};

int scale_factor(const VariantPtr& variant, std::string_view fen) {
    const Game game(variant, fen);
    const chess::PieceValues values = chess::piece_values(*variant);
    tablebase::Prober prober;
    return Endgame(chess_position(game), values, chess::colorbound_kinds(*variant), prober)
        .scale_factor(white);
}

}  // namespace

TEST_CASE("Material that the rules call insufficient never wins", "[long]") {
    const auto is_insufficient = [](const chess::Position& position, Endgame&) {
        return !position.has_mating_material() || !has_winning_material(position, white);
    };
    Random random(26);
    int claims = 0;
    for (int i = 0; i < 12; ++i) {
        const std::string betza = random_betza(random, false);
        // A fairy piece may take the letter of a minor piece.
        const char letter = "ynb"[i % 3];
        CAPTURE(letter, betza);
        const std::string text = fmt::format("[own:chess]\ncustomPiece1 = {}:{}", letter, betza);
        ClaimChecker endgame(parse_variants(text).find("own"), std::string(1, "YNB"[i % 3]));
        const ClaimChecker::Tally tally = endgame.tally(is_insufficient);
        CHECK(tally.wins == 0);
        claims += tally.claims;
    }
    for (const char* const letters : {"N", "B", "Bb", "BB"}) {
        const ClaimChecker::Tally tally =
            ClaimChecker(variant_with("N"), letters).tally(is_insufficient);
        CHECK(tally.claims > 0);
        CHECK(tally.wins == 0);
    }
    CHECK(claims > 0);
}

TEST_CASE("Random pieces that are scaled to a draw have no long forced win", "[long]") {
    const auto [letters, is_symmetric, samples] = GENERATE(table<std::string, bool, int>(
        {{"Y", false, 12}, {"YZ", true, 30}, {"YN", true, 10}, {"Yz", true, 5}, {"Yn", true, 2}}));
    Random random(26);
    int claims = 0;
    for (int i = 0; i < samples; ++i) {
        const std::string y = random_betza(random, is_symmetric);
        const std::string z = random_betza(random, is_symmetric);
        CAPTURE(letters, y, z);
        const ClaimChecker::Tally tally =
            ClaimChecker(variant_with(y, z), letters).scaled_to_a_draw();
        CHECK(tally.long_wins == 0);
        claims += tally.claims;
    }
    // No rule covers a knight with a fairy piece.
    CHECK((claims > 0) == (letters != "YN"));
}

TEST_CASE("Random pairs that always change square colour are a draw only if they cannot win") {
    constexpr std::array pieces = {"W", "N", "Z", "H", "WN", "WZ", "WH", "NZ", "NH", "ZH"};
    Random random(26);
    for (int i = 0; i < 10; ++i) {
        const std::string y = random.pick(pieces);
        const std::string z = random.pick(pieces);
        CAPTURE(y, z);
        CHECK(ClaimChecker(variant_with(y, z), "YZ").scaled_to_a_draw().long_wins == 0);
    }
}

TEST_CASE("Endings that resemble an orthodox draw but can be won are not scaled down") {
    const auto [y, z, fen] = GENERATE(table<std::string, std::string, std::string>({
        // Both pieces change square colour with every move, as two knights do.
        {"NZ", "NZ", "8/8/8/4k3/8/8/8/YZ2K3 w"},
        {"NZ", "N", "8/8/8/4k3/8/8/8/YN2K3 w"},
        // These leave their square colour only by a first move, or by a hop of six squares.
        {"BDiW", "BD", "8/8/8/3k4/8/8/1Y6/Z3K3 w"},
        {"BDgNN", "BD", "8/8/8/3k4/8/8/1Y6/Z3K3 w"},
        {"BiW", "N", "7k/8/7P/8/8/8/2Y5/4K3 w"},
        // A unicorn mates with the help of a piece that shuts its own king in.
        {"NC", "", "kz6/8/8/8/8/8/8/1Y2K3 w"},
        // A leopard is ahead by less than a bishop, and beats a knight.
        {"B2N", "N", "n7/8/8/4k3/8/8/8/1Y2K3 w"},
        // The pawn shuts the king out of the corner.
        {"N", "N", "5k2/8/8/7P/2B5/8/8/4K3 w"},
    }));
    CAPTURE(y, z, fen);
    CHECK(scale_factor(variant_with(y, z), fen) == Endgame::normal_scale);
}

TEST_CASE("A rook pawn and a colourbound piece never break the corner fortress", "[long]") {
    Random random(1);
    std::string betza;
    do {
        betza = random_betza(random, true);
    } while (chess::colorbound_kinds(*variant_with(betza)) == kind_bit(bishop));
    CAPTURE(betza);
    const ClaimChecker::Tally tally = ClaimChecker(variant_with(betza), "YP").scaled_to_a_draw();
    CHECK(tally.claims > 20);
    CHECK(tally.wins == 0);
}

TEST_CASE("Pieces that get the bonus for a known win do force mate", "[long]") {
    // With the move, so that Black cannot start by taking a piece.
    const auto is_known_win = [](const chess::Position& position, Endgame& endgame) {
        return position.actor() == white && endgame.is_known_to_mate(white);
    };
    Random random(26);
    int claims = 0;
    for (int i = 0; i < 20; ++i) {
        const std::string y = random_betza(random, false, 4);
        CAPTURE(y);
        const ClaimChecker::Tally tally = ClaimChecker(variant_with(y), "Y").tally(is_known_win);
        CHECK(tally.wins >= 0.93 * tally.claims);
        claims += tally.claims;
    }
    CHECK(claims > 0);
    for (const char* const z : {"F", "Z", "B"}) {
        CHECK(ClaimChecker(variant_with("D", z), "YZ").tally(is_known_win).claims == 0);
    }
    const ClaimChecker::Tally orthodox = ClaimChecker(variant_with("N"), "BN").tally(is_known_win);
    CHECK(orthodox.wins > 0.98 * orthodox.claims);
}

}  // namespace riposte::test
