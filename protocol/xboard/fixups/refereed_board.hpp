// Internal: Musketeer and Chess 2 in stock XBoard, which knows neither and trusts the engine.
#pragma once

#include <optional>

#include "protocol/xboard/board.hpp"
#include "protocol/xboard/fixups/canvas.hpp"

namespace riposte::xboard {

/// Each action after the set-up is a lead and its fix-ups, so XBoard's plies are a full record.
class RefereedBoard final : public Board {
public:
    /// If the set-up is not over, `catch_up` replaces XBoard's position as it goes on.
    explicit RefereedBoard(Game game);

    const Game& game() const override { return game_; }
    Color side_to_move() const override { return canvas().side_to_move; }
    int ply_count() const override { return static_cast<int>(history_.size()) - 1; }
    const Canvas& canvas() const { return history_.back().canvas; }

    Lines introduce() override;
    Lines set_position(std::string_view fen) override;
    bool receive(std::string_view move) override;
    Lines announce(Action action) override;
    void undo() override;

    std::string move_text(Action action) const override;
    Action find_action(std::string_view move) const override;
    bool may_claim_result() const override { return true; }

    bool is_behind() const override { return !history_.back().owed.empty(); }
    Lines catch_up() override;
    Lines hand_to(Color color) override;
    std::vector<Action> dialog_choices() const override;

    Lines lift(std::string_view square, bool may_move) override;
    Lines put(std::string_view square) override;
    Lines note_refusal() const override;

private:
    /// How things stand after one of XBoard's plies.
    struct Frame {
        Canvas canvas;
        std::size_t actions_played = 0;
        /// The fix-ups still to come.
        std::vector<Stroke> owed = {};
        /// The move of a pawn that stands on its last rank and has yet to be promoted.
        std::optional<Stroke> promoting = {};
    };

    struct Lead {
        Stroke stroke;
        Action action;
    };

    bool is_setting_up() const;
    /// Every stroke that could name the next action. For each action, the engine's own is first.
    std::vector<Lead> leads() const;
    Stroke lead_for(Action action) const;
    bool rewind_to(const Canvas& shown, std::optional<std::int64_t> move_number);
    bool receive(const Stroke& heard);
    void draw(const Stroke& stroke);
    void draw_owed();
    void play(const Lead& lead);
    std::string setup_line(std::string_view parent) const;

    Game game_;
    std::vector<Frame> history_;
    /// XBoard's number for the first frame's ply.
    int first_ply_ = 0;
    bool must_replace_position_ = false;

    /// The piece in the person's hand, and the squares that were lit for it.
    Cell lifted_ = Stroke::nowhere;
    std::optional<Canvas> marks_;
};

}  // namespace riposte::xboard
