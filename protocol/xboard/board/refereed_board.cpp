#include "protocol/xboard/board/refereed_board.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/records/xboard/action_moves.hpp"
#include "engine/records/xboard/gui_position.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/xboard/board/piece_images.hpp"

namespace riposte::xboard {
namespace {

constexpr char move_highlight = 'Y';
constexpr char capture_highlight = 'R';
/// After a click on this colour, XBoard waits for the next leg of the move.
constexpr char next_leg_highlight = 'C';

constexpr std::string_view wrong_settings =
    "tellusererror XBoard is not following Riposte's moves. Start it with -xlegal "
    "-showTargetSquares true -highlightDragging true, then begin a new game.";

}  // namespace

RefereedBoard::RefereedBoard(const Game& game) : log_(game, gui_board_of(game)) {}

Lines RefereedBoard::setup_commands() { return {setup_line("lion")}; }

// Under the parent variant "lion", XBoard relays passes and lets a human make one.
std::string RefereedBoard::setup_line(std::string_view parent) const {
    const std::string fen = gui_fen(game());
    std::vector<std::string_view> fields = split_words(fen);
    // XBoard reads the files of Chess960 castling only on its eight-rank boards.
    const std::string rights = write_fen_castling(game().draft(), false);
    if (game().variant().chess960) fields[2] = rights;
    return fmt::format("setup ({}) 8x10+0_{} {}", piece_table(game().variant()), parent,
                       join(fields));
}

bool RefereedBoard::is_setting_up() const { return is_setup(game().phase()); }

Lines RefereedBoard::set_position(std::string_view fen) {
    const auto fields = split_words(fen);
    auto shown = fields.size() < 2 ? std::nullopt : GuiBoard::from_rows(fields[0]);
    if (shown) {
        shown->side_to_move = fields[1] == "b" ? black : white;
        if (fields.size() == 6 && rewind_to(*shown, to_integer(fields[5]))) return {};
    }

    const Game start = game_from_gui_fen(game().variant_ptr(), fen);
    if (is_setup(start.phase())) throw InputError("the musketeers or the armies are missing");
    *this = RefereedBoard(start);
    first_ply_ = game().actor() == black ? 1 : 0;
    if (shown && start.actor() == black) log_ = GuiMoveLog(start, *shown);
    // If XBoard loaded this as it started, our first `setup` is about to overwrite it.
    must_replace_position_ = game().actor() == white;
    return sync_gui();
}

// XBoard sends a position in place of a pass made in analysis, and to take back any pass.
bool RefereedBoard::rewind_to(const GuiBoard& shown, std::optional<std::int64_t> move_number) {
    if (!move_number || *move_number < 1 || *move_number > ply_count() + 2) return false;
    const int ply = 2 * static_cast<int>(*move_number - 1) + shown.side_to_move - first_ply_;
    if (ply == ply_count() + 1)
        return shown.gui_squares == gui_board().gui_squares && log_.receive(GuiMove{});
    if (ply < 0 || ply >= ply_count() || shown.gui_squares != log_.gui_board_after(ply).gui_squares)
        return false;
    while (ply_count() > ply) undo();
    return true;
}

GuiMove RefereedBoard::gui_move_for(Action action) const {
    for (const GuiMoveLog::ActionMove& action_move : log_.action_moves()) {
        if (action_move.action == action) return action_move.gui_move;
    }
    throw InputError(fmt::format("{} cannot be played now", game().token(action)));
}

std::string RefereedBoard::move_text(Action action) const { return gui_move_for(action).text(); }

Action RefereedBoard::find_action(std::string_view move) const {
    const auto relayed = parse_gui_move(move);
    for (const GuiMoveLog::ActionMove& action_move : log_.action_moves()) {
        if (relayed && action_move.gui_move.is_relayed_as(*relayed)) return action_move.action;
    }
    return Action{};
}

bool RefereedBoard::receive(std::string_view move) {
    const auto relayed = parse_gui_move(move);
    return relayed && log_.receive(*relayed);
}

Lines RefereedBoard::announce(Action action) {
    if (is_setting_up()) {
        Game next = game();
        next.play(action);
        // Armies are shown only once both are picked.
        must_replace_position_ = next.phase() != Phase::army;
        GuiBoard shown = gui_board_of(next);
        shown.side_to_move = white;
        log_ = GuiMoveLog(std::move(next), shown);
        return sync_gui();
    }
    Lines lines = start_clock_of(game().actor());
    const GuiMove gui_move = gui_move_for(action);
    log_.play({gui_move, action});
    lines.push_back("move " + gui_move.text());
    for (std::string& line : sync_gui()) lines.push_back(std::move(line));
    return lines;
}

Lines RefereedBoard::sync_gui() {
    // XBoard accepts a second position only together with a change of the parent variant.
    if (std::exchange(must_replace_position_, false)) {
        return {setup_line("fairy"), setup_line("lion")};
    }
    Lines lines;
    while (has_pending_fixups()) {
        lines.push_back("move " + log_.pending_fixups().front().text());
        log_.apply_next_fixup();
    }
    return lines;
}

// XBoard's Retract takes back two plies, however many a turn has. It also takes back a ply that the
// engine calls illegal, so we use that for the rest.
Lines RefereedBoard::retract_to_turn_of(Color color) {
    Lines lines;
    while (ply_count() > 0 && (has_pending_fixups() || log_.is_promoting() ||
                               game().phase() != Phase::move || game().actor() != color)) {
        undo();
        lines.emplace_back("Illegal move (part of a retracted turn): @@@@");
    }
    return lines;
}

Lines RefereedBoard::start_clock_of(Color color) {
    if (!is_duel(game().phase()) || side_to_move() == color) return {};
    log_.apply_gui_move(GuiMove{});
    return {"move " + GuiMove{}.text()};
}

std::vector<Action> RefereedBoard::dialog_choices() const {
    if (is_setting_up() || is_duel(game().phase())) return game().legal_actions();
    std::vector<Action> promotions;
    if (log_.is_promoting()) {
        for (const GuiMoveLog::ActionMove& action_move : log_.action_moves())
            promotions.push_back(action_move.action);
    }
    return promotions;
}

Lines RefereedBoard::lift(std::string_view square, bool may_move) {
    const auto gui_square = parse_gui_square(square);
    if (!gui_square) throw InputError("not a square");
    const bool is_second_leg =
        highlights_ && highlights_->gui_squares[*gui_square] == next_leg_highlight;
    if (!is_second_leg && may_move && !gui_board().has_piece(*gui_square)) {
        return {std::string(wrong_settings)};
    }

    highlights_.emplace().gui_squares.fill(GuiBoard::empty);
    if (is_second_leg) {
        highlights_->gui_squares[lifted_] = move_highlight;
    } else if (may_move) {
        lifted_ = *gui_square;
        for (const Action action : game().legal_actions()) {
            const GuiMove clicks = gui_moves_for(game(), action, gui_board()).back();
            if (clicks.from != lifted_) continue;
            if (!clicks.kills.empty()) {
                highlights_->gui_squares[clicks.kills.front()] = next_leg_highlight;
            } else {
                const bool captures = game().describe(action).captured != 0;
                highlights_->gui_squares[clicks.to] = captures ? capture_highlight : move_highlight;
            }
        }
    }
    return {"highlight " + highlights_->rows()};
}

// With the right settings, XBoard accepts a piece only on a highlighted square. Rows 0 and 9,
// behind the back ranks, are not checked.
Lines RefereedBoard::put(std::string_view square) {
    const auto gui_square = parse_gui_square(square);
    if (!gui_square || !highlights_ || highlights_->has_piece(*gui_square) ||
        *gui_square / 8 % 9 == 0)
        return {};
    return {std::string(wrong_settings)};
}

// XBoard rejects a move or a claim only if its legality testing is on, which it must not be.
Lines RefereedBoard::on_rejection() const { return {std::string(wrong_settings)}; }

}  // namespace riposte::xboard
