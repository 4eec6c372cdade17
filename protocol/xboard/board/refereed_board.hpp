// Internal: the board for Musketeer and Chess 2, where the engine is the referee because stock
// XBoard knows neither game.
#pragma once

#include <optional>

#include "engine/records/xboard/gui_move_log.hpp"
#include "protocol/xboard/board/board.hpp"

namespace riposte::xboard {

class RefereedBoard final : public Board {
public:
    /// While the set-up is incomplete, `sync_gui` replaces XBoard's position after each step.
    explicit RefereedBoard(const Game& game);

    const Game& game() const override { return log_.game(); }
    Color side_to_move() const override { return gui_board().side_to_move; }
    int ply_count() const override { return log_.ply_count(); }
    const GuiBoard& gui_board() const { return log_.gui_board(); }

    Lines setup_commands() override;
    Lines set_position(std::string_view fen) override;
    bool receive(std::string_view move) override;
    Lines announce(Action action) override;
    void undo() override { log_.undo(); }

    std::string move_text(Action action) const override;
    Action find_action(std::string_view move) const override;
    bool may_claim_result() const override { return true; }

    bool has_pending_fixups() const override { return log_.has_pending_fixups(); }
    Lines sync_gui() override;
    Lines retract_to_turn_of(Color color) override;
    Lines start_clock_of(Color color) override;
    std::vector<Action> dialog_choices() const override;

    Lines lift(std::string_view square, bool may_move) override;
    Lines put(std::string_view square) override;
    Lines on_rejection() const override;

private:
    bool is_setting_up() const;
    GuiMove gui_move_for(Action action) const;
    bool rewind_to(const GuiBoard& shown, std::optional<std::int64_t> move_number);
    std::string setup_line(std::string_view parent) const;

    GuiMoveLog log_;
    /// XBoard's number for the log's first ply.
    int first_ply_ = 0;
    bool must_replace_position_ = false;

    /// The piece that the human has picked up, and the squares highlighted for it.
    GuiSquare lifted_ = GuiMove::nowhere;
    std::optional<GuiBoard> highlights_;
};

}  // namespace riposte::xboard
