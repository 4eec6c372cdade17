// Internal: what a human does at the GUI besides sending moves: clicks, and answers to dialogs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/console.hpp"
#include "protocol/xboard/board/dialogs.hpp"
#include "protocol/xboard/board/gui_game.hpp"

namespace riposte::xboard {

class HumanInput {
public:
    HumanInput(GuiGame& gui, Console& console) : gui_(gui), console_(console) {}

    /// Whether the last move came from the mouse, and not from a game that the GUI replays.
    bool is_playing() const { return is_playing_; }
    void set_playing(bool playing) { is_playing_ = playing; }

    /// A piece is picked up. If one was put down but no move followed, the GUI has rejected it.
    void begin_lift(std::string_view square);
    /// Highlights where the piece on `square` can go, or nothing unless `may_move`.
    void highlight(std::string_view square, bool may_move);
    /// Highlights the piece whose click opened the set-up dialogs. XBoard has kept it selected.
    void resume_first_click();
    void put(std::string_view square);
    /// Whether a piece was put down, and the GUI has yet to send that move.
    bool has_put() const { return !put_square_.empty(); }
    void forget_put() { put_square_.clear(); }

    /// Opens a dialog in which the actor of `game` chooses one of these actions.
    void ask(const Game& game, const std::vector<Action>& choices);
    /// The action that `text` chooses. For a bad answer it asks again and returns none. Throws an
    /// InputError if no dialog is open.
    Action read_answer(std::string_view text);
    /// Explains how to play a king-turn, the first time only. Returns whether it did.
    bool explain_king_turn();

    void close_dialog() { dialog_.reset(); }
    void forget_clicks();

private:
    GuiGame& gui_;
    Console& console_;

    bool is_playing_ = false;
    bool has_explained_king_turn_ = false;
    /// Where a piece was put down, until the GUI sends that move.
    std::string put_square_;
    std::string first_click_;
    std::optional<Dialog> dialog_;
};

}  // namespace riposte::xboard
