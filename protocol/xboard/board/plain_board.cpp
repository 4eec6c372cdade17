#include "protocol/xboard/board/plain_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/records/xboard/betza_text.hpp"
#include "engine/records/xboard/gui_position.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/xboard/board/piece_images.hpp"

namespace riposte::xboard {
namespace {

bool is_built_into_xboard(const Variant& variant) {
    return variant.base_name() == "chess" || variant.name == "seirawan";
}

/// XBoard sends its second engine the start position without castling rights, if the king castles
/// with a piece other than a rook.
bool is_start_with_lost_rights(const Game& game) {
    const auto& partners = game.variant().castling_partners;
    if (((partners[white] | partners[black]) & ~kind_bit(rook)) == 0) return false;
    const std::string start = Game(game.variant_ptr()).fen();
    const std::size_t board_and_side = start.find(' ') + 2;
    return game.fen().starts_with(start.substr(0, board_and_side));
}

}  // namespace

Lines PlainBoard::setup_commands() {
    const Variant& variant = game_.variant();
    if (is_built_into_xboard(variant)) return {};

    std::string shape = variant.chess960 ? "8x8+0_fischerandom" : "8x8+0_fairy";
    // The holdings have a row for each piece but the king, and at most one for each rank.
    if (variant.traits().has_hand) shape = "8x8+8_seirawan";
    if (has_gate_rows()) shape = "8x10+0_seirawan";
    Lines lines = {fmt::format("setup ({}) {} {}", piece_table(variant), shape,
                               has_gate_rows() ? gui_fen(game_) : game_.fen())};
    for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
        const PieceType& piece = variant.pieces[kind];
        lines.push_back(fmt::format("piece {}& {}", piece.letter, betza_text(piece)));
    }
    // XBoard needs the castling move spelled out on ten ranks, or if the partner is not a rook.
    const KindSet partners = variant.castling_partners[white] | variant.castling_partners[black];
    if (partners != 0 && (has_gate_rows() || partners != kind_bit(rook))) {
        lines.push_back(fmt::format("piece {}& KisO2", variant.pieces[king].letter));
    }
    if (variant.double_steps != Variant().double_steps) {
        // XBoard cannot limit the double step to given ranks, so it is allowed on all or on none.
        lines.push_back(fmt::format("piece {}& fmWfceF{}", variant.pieces[pawn].letter,
                                    variant.double_steps[white] != 0 ? "fmnD" : ""));
    }
    return lines;
}

Lines PlainBoard::set_position(std::string_view fen) {
    const VariantPtr variant = game_.variant_ptr();
    Game game = has_gate_rows() ? game_from_gui_fen(variant, fen) : Game(variant, fen);
    if (game.phase() != Phase::move) throw InputError("the musketeers are not placed");
    game_ = is_start_with_lost_rights(game) ? Game(variant) : std::move(game);
    first_ply_ = 0;
    return {};
}

bool PlainBoard::receive(std::string_view move) {
    const Action action = find_action(move);
    if (action) game_.play(action);
    return static_cast<bool>(action);
}

Lines PlainBoard::announce(Action action) {
    Lines lines = {"move " + move_text(action)};
    game_.play(action);
    return lines;
}

std::string PlainBoard::move_text(Action action) const {
    if (game_.variant().chess960 && action.is_castling() && action.value() == 0) {
        return action.to() > action.from() ? "O-O" : "O-O-O";
    }
    return gated_token(game_, action);
}

Action PlainBoard::find_action(std::string_view move) const {
    try {
        return game_.parse_san(move);
    } catch (const InputError&) {
        return Action{};
    }
}

// Cute Chess resets the fifty-move counter at castling, and a claim that it rejects loses the game.
bool PlainBoard::may_claim_result() const {
    if (game_.outcome().termination != Termination::fifty_moves) return true;
    const std::vector<Ply> plies = game_.record();
    return std::none_of(plies.end() - std::min<int>(plies.size(), fifty_move_limit), plies.end(),
                        [](const Ply& ply) { return ply.action.is_castling(); });
}

}  // namespace riposte::xboard
