#include "protocol/xboard/board/human_input.hpp"

#include <fmt/format.h>

#include <utility>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {

void HumanInput::begin_lift(std::string_view square) {
    is_playing_ = true;
    // Between the legs of one move, a piece is put down and lifted on the same square.
    if (!put_square_.empty() && put_square_ != square) {
        console_.send_all(gui_.board().on_rejection());
    }
    put_square_.clear();
}

void HumanInput::highlight(std::string_view square, bool may_move) {
    if (is_setup(gui_.game().phase())) first_click_ = square;
    console_.send_all(gui_.board().lift(square, may_move));
}

void HumanInput::resume_first_click() {
    if (first_click_.empty()) return;
    console_.send_all(gui_.board().lift(std::exchange(first_click_, ""), true));
}

void HumanInput::put(std::string_view square) {
    put_square_ = square;
    console_.send_all(gui_.board().put(square));
}

void HumanInput::ask(const Game& game, const std::vector<Action>& choices) {
    console_.send_all(gui_.board().start_clock_of(game.actor()));
    dialog_ = dialog_for(game, choices);
    console_.send("askuser answer " + dialog_->text);
}

Action HumanInput::read_answer(std::string_view text) {
    if (!dialog_) throw InputError("nothing was asked");
    if (trim(text).empty() && is_setup(gui_.game().phase()))
        return gui_.setup().choose(gui_.game());
    const Action action = dialog_->find(text);
    if (!action) {
        console_.send(
            fmt::format("askuser answer {} is not on offer. {}", quote(trim(text)), dialog_->text));
    }
    return action;
}

bool HumanInput::explain_king_turn() {
    if (std::exchange(has_explained_king_turn_, true)) return false;
    console_.send(fmt::format("telluser {}", king_turn_help));
    return true;
}

void HumanInput::forget_clicks() {
    first_click_.clear();
    put_square_.clear();
}

}  // namespace riposte::xboard
