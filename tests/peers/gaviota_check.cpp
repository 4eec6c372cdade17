// Compares every position of orthodox tables with Gaviota's.
// Usage: gaviota_check GAVIOTA_FOLDER OUR_FOLDER ENDING...
#include <fmt/format.h>
#include <gtb-probe.h>

#include "bench/tables/builder.hpp"
#include "eval/tablebase/moves.hpp"

namespace riposte {
namespace {

Score gaviota_score(const tablebase::Material& material, Color actor,
                    const tablebase::Squares& squares) {
    std::array<std::array<unsigned, tablebase::max_pieces>, 2> places{};
    std::array<std::array<unsigned char, tablebase::max_pieces>, 2> kinds{};
    std::array<int, 2> counts{};
    const auto add = [&](Color color, Kind kind, Square square) {
        places[color][counts[color]] = square;
        kinds[color][counts[color]++] = tb_PAWN + static_cast<int>(kind);
        places[color][counts[color]] = tb_NOSQUARE;
    };
    for (const Color color : colors) add(color, king, squares[color]);
    for (int slot = 2; slot < material.piece_count(); ++slot) {
        const tablebase::MaterialPiece& piece = material.pieces()[slot - 2];
        add(piece.color, piece.rules->kind, squares[slot]);
    }
    unsigned info = tb_UNKNOWN;
    unsigned plies = 0;
    if (tb_probe_hard(actor, tb_NOSQUARE, tb_NOCASTLE, places[white].data(), places[black].data(),
                      kinds[white].data(), kinds[black].data(), &info, &plies) == 0) {
        return no_score;
    }
    if (info != tb_WMATE && info != tb_BMATE) return info == tb_DRAW ? draw_score : no_score;
    return score_of(win_for(info == tb_WMATE ? white : black), actor, static_cast<int>(plies));
}

/// Compares every position of the table, which is every position up to symmetry.
bool agrees(const tablebase::Material& material, const tablebase::Table& table) {
    const tablebase::Moves moves(material);
    std::uint64_t positions = 0;
    std::uint64_t differences = 0;
    for (const Color actor : colors) {
        for (std::size_t index = 0; index < table.layout().size(); ++index) {
            const tablebase::Squares squares = table.layout().squares_at(index);
            const Bitboard occupied = moves.occupied(squares);
            if (count(occupied) != material.piece_count() ||
                moves.is_in_check(~actor, squares, occupied))
                continue;
            ++positions;
            differences +=
                table.at(actor, squares) != gaviota_score(material, actor, squares) ? 1 : 0;
        }
    }
    fmt::print("{}: {} positions, {} differ\n", material.name(), positions, differences);
    return differences == 0;
}

int check(std::span<const char* const> arguments) {
    if (arguments.size() < 4) throw std::runtime_error("give two folders and at least one endgame");
    const char** const paths = tbpaths_add(tbpaths_init(), arguments[1]);
    tb_init(0, tb_CP4, paths);
    tbcache_init(std::size_t{128} << 20, 0);
    const tablebase::TableSetPtr tables = tablebase::load_tables(arguments[2]);
    const VariantPtr chess = builtin_variant("chess");
    bool all_agree = true;
    for (const char* const name : arguments.subspan(3)) {
        const tablebase::Material material = tables::endgames_named(*chess, name).front().material;
        const tablebase::TablePtr table = tables->find(material.signature());
        if (!table) throw std::runtime_error(fmt::format("the folder has no table {}", name));
        all_agree &= agrees(material, *table);
    }
    return all_agree ? 0 : 1;
}

}  // namespace
}  // namespace riposte

int main(int argc, char** argv) {
    try {
        return riposte::check({argv, static_cast<std::size_t>(argc)});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
