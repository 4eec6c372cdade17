#include "eval/tablebase/verifier.hpp"

#include "eval/tablebase/parallel.hpp"
#include "eval/tablebase/probe.hpp"
#include "movegen/chess/fen.hpp"
#include "movegen/chess/rules.hpp"

namespace riposte::endings {
namespace {

/// With the colours as the game has them. Nothing if the position is illegal.
std::optional<chess::Position> position_at(const chess::Position& game, const Material& material,
                                           Color actor, const Squares& squares) {
    const int turn = material.is_flipped() ? 63 : 0;
    const auto real = [&](Color color) { return material.is_flipped() ? ~color : color; };
    chess::Setup setup{.actor = real(actor), .reserves = {.kinds = game.reserves().kinds}};
    for (int place = 0; place < material.men(); ++place) {
        Piece& piece = setup.squares[squares[place] ^ turn];
        if (piece != no_piece) return std::nullopt;
        const Soldier* const soldier = place < 2 ? nullptr : &material.soldiers()[place - 2];
        piece = soldier ? make_piece(real(soldier->color), soldier->man->kind)
                        : make_piece(real(colors[place]), king);
    }
    const chess::Position position(game.variant(), setup);
    return position.checkers(~setup.actor) == 0 ? std::optional(position) : std::nullopt;
}

bool follows_from_successors(const chess::Position& position, Score score, Oracle& oracle) {
    using Rules = chess::Rules<PortableCpu>;
    const Rules::Turn turn(position);
    ActionBuffer actions;
    const std::span legal(actions.data(), turn.generate(Stage::all, actions.data()));
    if (legal.empty()) return score == score_of(turn.result_if_stuck(), position.actor(), 0);
    Score best = -infinite_score;
    for (const Action action : legal) {
        const OptionalScore reply = oracle.look_up(Rules::after(position, action));
        if (!reply) return false;
        best = std::max(best, seen_from_before(*reply));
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
    in_parallel(threads, 0, table->size(), [&](std::size_t index, std::size_t end) {
        for (Oracle oracle(tables); index != end; ++index) {
            const auto position = position_at(game, material, colors[index / layout.size()],
                                              layout.squares_at(index % layout.size()));
            if (!position || follows_from_successors(*position, table->at(index), oracle)) continue;
            const std::lock_guard lock(mutex);
            wrong = write_fen(*position);
            return;
        }
    });
    return wrong;
}

}  // namespace riposte::endings
