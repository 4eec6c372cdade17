// Internal: the board of a GUI that knows the rules, where each action is one move.
#pragma once

#include "protocol/xboard/board/board.hpp"

namespace riposte::xboard {

/// For Musketeer, this uses the dialect of Musketeer-Stockfish and its build of WinBoard.
class PlainBoard final : public Board {
public:
    /// The game's set-up must be complete.
    explicit PlainBoard(Game game) : game_(std::move(game)), first_ply_(game_.ply_count()) {}

    const Game& game() const override { return game_; }
    int ply_count() const override { return static_cast<int>(game_.ply_count() - first_ply_); }

    Lines setup_commands() override;
    Lines set_position(std::string_view fen) override;
    bool receive(std::string_view move) override;
    Lines announce(Action action) override;
    void undo() override { game_.undo(); }

    std::string move_text(Action action) const override;
    Action find_action(std::string_view move) const override;
    bool may_claim_result() const override;

private:
    bool has_gate_rows() const { return game_.variant().traits().has_gate_rows; }

    Game game_;
    std::size_t first_ply_;
};

}  // namespace riposte::xboard
