#include "eval/tablebase/verifier.hpp"

#include "eval/tablebase/parallel.hpp"
#include "eval/tablebase/probe.hpp"
#include "movegen/chess/rules.hpp"
#include "movegen/chess/text/fen.hpp"

namespace riposte::tablebase {
namespace {

/// Undoes the table's colour swap. Empty if the position is illegal.
std::optional<chess::Position> position_at(const chess::Position& game, const Material& material,
                                           Color actor, const Squares& squares) {
    const int flip = material.is_flipped() ? 63 : 0;
    const auto real = [&](Color color) { return material.is_flipped() ? ~color : color; };
    chess::Setup setup{.actor = real(actor), .reserves = {.kinds = game.reserves().kinds}};
    for (int slot = 0; slot < material.piece_count(); ++slot) {
        Piece& square = setup.squares[squares[slot] ^ flip];
        if (square != no_piece) return std::nullopt;
        const MaterialPiece* const piece = slot < 2 ? nullptr : &material.pieces()[slot - 2];
        square = piece ? make_piece(real(piece->color), piece->rules->kind)
                       : make_piece(real(colors[slot]), king);
    }
    const chess::Position position(game.variant(), setup);
    return position.checkers(~setup.actor) == 0 ? std::optional(position) : std::nullopt;
}

bool follows_from_successors(const chess::Position& position, Score score, Prober& prober) {
    using Rules = chess::Rules<PortableCpu>;
    const Rules::MoveGenerator generator(position);
    ActionBuffer actions;
    const std::span legal(actions.data(), generator.generate(Stage::all, actions.data()));
    if (legal.empty())
        return score == score_of(generator.result_without_moves(), position.actor(), 0);
    Score best = -infinite_score;
    for (const Action action : legal) {
        const OptionalScore reply = prober.probe(Rules::after(position, action));
        if (!reply) return false;
        best = std::max(best, parent_score(*reply));
    }
    return score == best;
}

}  // namespace

std::optional<std::string> find_wrong_value(const chess::Position& game, const Material& material,
                                            const TableSetPtr& tables, int threads) {
    const TablePtr table = tables->find(material.signature());
    const Layout& layout = table->layout();
    std::mutex mutex;
    std::optional<std::string> wrong;
    for_each_chunk(threads, 0, table->size(), [&](std::size_t index, std::size_t end) {
        for (Prober prober(tables); index != end; ++index) {
            const auto position = position_at(game, material, colors[index / layout.size()],
                                              layout.squares_at(index % layout.size()));
            if (!position || follows_from_successors(*position, table->at(index), prober)) continue;
            const std::lock_guard lock(mutex);
            wrong = write_fen(*position);
            return;
        }
    });
    return wrong;
}

}  // namespace riposte::tablebase
