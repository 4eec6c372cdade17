#include "protocol/xboard/board/gui_game.hpp"

#include <fmt/format.h>

#include <utility>

#include "movegen/support/error.hpp"
#include "protocol/xboard/board/plain_board.hpp"
#include "protocol/xboard/board/refereed_board.hpp"

namespace riposte::xboard {
namespace {

bool needs_referee(const Variant& variant, const Settings& settings) {
    const VariantTraits traits = variant.traits();
    return traits.has_extra_actions || (traits.has_gate_rows && !settings.winboard_dialect);
}

}  // namespace

GuiGame::GuiGame(Engine& engine, Console& console, const Settings& settings)
    : engine_(engine),
      console_(console),
      settings_(settings),
      setup_(engine.options(), settings),
      board_(std::make_unique<PlainBoard>(Game(builtin_variant("chess")))) {}

void GuiGame::set_variant(std::string_view name) {
    is_valid_ = false;
    engine_.set_option("UCI_Variant", name);
    const auto variant = std::make_shared<Variant>(*engine_.variant());
    // XBoard would leave the victim of such a capture on its board.
    variant->has_unusual_en_passant = false;
    const bool is_refereed = needs_referee(*variant, settings_);

    // We do not know yet whether the opponent is a human or an engine. XBoard sends a second engine
    // this position without telling us, so the set-up must already be complete.
    if (board_->ply_count() > 0) setup_.next_game();
    auto [start, is_random] = setup_.complete(variant);
    if (is_refereed && start.actor() == black) {
        throw InputError(fmt::format("XBoard cannot start {} with Black to move", variant->name));
    }
    setup_is_replaceable_ = is_random && is_refereed;
    if (is_refereed) {
        board_ = std::make_unique<RefereedBoard>(start);
    } else {
        board_ = std::make_unique<PlainBoard>(std::move(start));
    }
    console_.send_all(board_->setup_commands());
    is_valid_ = true;
}

void GuiGame::set_position(std::string_view fen) {
    is_valid_ = false;
    setup_is_replaceable_ = false;
    console_.send_all(board_->set_position(fen));
    is_valid_ = true;
    if (game().ply_count() == 0) {
        for (const std::string& note : game().assumptions()) console_.send("telluser " + note);
    }
}

bool GuiGame::receive(std::string_view move) {
    if (!is_valid_ || !board_->receive(move)) return false;
    setup_is_replaceable_ = false;
    return true;
}

void GuiGame::restart_setup() {
    setup_is_replaceable_ = false;
    board_ = std::make_unique<RefereedBoard>(Game(game().variant_ptr()));
}

}  // namespace riposte::xboard
