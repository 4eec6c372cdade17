// Internal: the game that the GUI has on its board: its variant, its start, and its set-up.
#pragma once

#include <memory>
#include <string_view>

#include "protocol/console.hpp"
#include "protocol/xboard/automatic_setup.hpp"
#include "protocol/xboard/board/board.hpp"
#include "protocol/xboard/features.hpp"

namespace riposte::xboard {

class GuiGame {
public:
    /// All three must outlive it.
    GuiGame(Engine& engine, Console& console, const Settings& settings);

    Board& board() { return *board_; }
    const Board& board() const { return *board_; }
    const Game& game() const { return board_->game(); }
    AutomaticSetup& setup() { return setup_; }
    /// False after a bad `setboard` or `variant`, until a good one.
    bool is_valid() const { return is_valid_; }

    /// These two throw an InputError for bad input, and the game is then not valid.
    void set_variant(std::string_view name);
    void set_position(std::string_view fen);
    /// Plays a move that the GUI sent. Returns false, and changes nothing, if it is illegal.
    bool receive(std::string_view move);

    /// Whether the set-up was drawn at random and could still be replaced by a human's own.
    bool is_setup_replaceable() const { return setup_is_replaceable_; }
    void keep_setup() { setup_is_replaceable_ = false; }
    /// Goes back to before the first pick or army.
    void restart_setup();

private:
    Engine& engine_;
    Console& console_;
    const Settings& settings_;
    AutomaticSetup setup_;
    std::unique_ptr<Board> board_;
    bool is_valid_ = true;
    bool setup_is_replaceable_ = false;
};

}  // namespace riposte::xboard
