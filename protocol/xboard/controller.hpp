// Internal: the XBoard protocol's modes, and who acts next after each command.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocol/console.hpp"
#include "protocol/xboard/analysis.hpp"
#include "protocol/xboard/board/gui_game.hpp"
#include "protocol/xboard/board/human_input.hpp"
#include "protocol/xboard/engine_player.hpp"
#include "protocol/xboard/features.hpp"
#include "protocol/xboard/search_driver.hpp"

namespace riposte::xboard {

/// The public methods are the protocol's commands. They run on the thread of `tasks`, and throw an
/// InputError if they cannot be carried out.
class Controller {
public:
    Controller(Engine& engine, Console& console, JobQueue& tasks);

    LimitSettings& limit_settings() { return player_.limit_settings(); }
    int ply_count() const { return gui_.board().ply_count(); }

    void set_option(std::string_view assignment);
    void set_posting(bool posting) { posting_ = posting; }
    void set_pondering(bool pondering);
    /// A GUI that reports clicks has a human who can be asked for picks and armies.
    void allow_dialogs() { has_dialogs_ = true; }
    void set_computer_opponent() { opponent_is_engine_ = true; }

    void new_game();
    void set_variant(std::string_view name);
    void set_position(std::string_view fen);
    void end_game(std::string_view result);

    void force();
    void go();
    void play_other();
    void move_now();
    /// Returns false if the move is illegal.
    bool receive(std::string_view move);
    void take_back(int plies);
    void consider_draw();

    void lift(std::string_view square);
    void put(std::string_view square) { human_.put(square); }
    void answer(std::string_view text);
    void hint() { player_.give_hint(); }

    void analyse();
    void leave_analysis();
    void report_status();
    /// Includes a move, or "all", in the analysis, or excludes it.
    void include(std::string_view move, bool included);

    /// Runs `task` as soon as the engine has no move or hint left to send.
    void when_idle(std::function<void()> task);
    /// Cancels any search and closes any dialog.
    void interrupt();

private:
    const Game& game() const { return gui_.game(); }
    Board& board() { return gui_.board(); }
    /// Whether the engine sends the fix-up moves for both sides. In a match each engine sends its
    /// own, and a game that the GUI replays has them already.
    bool is_referee() const {
        return !opponent_is_engine_ && (player_.side() || human_.is_playing());
    }

    /// Starts whatever comes next. Every change of the game or of the mode ends here.
    void proceed();
    void start_engine_turn();
    void start_analysis();
    void ask_human();
    void offer_manual_setup();
    void claim_result();
    /// Tells the user once of any notes on the variant's file, and of a weaker evaluation.
    void send_warnings();
    /// Plays an action and sends it to the GUI.
    void announce(Action action);
    void forget_position();
    void run_waiting_tasks();

    void on_line(const Game& searched, const PvLine& line);
    void on_decision(Purpose purpose, const Decision& decision, Milliseconds spent);

    Engine& engine_;
    Console& console_;
    Settings settings_;
    SearchDriver search_;
    GuiGame gui_;
    EnginePlayer player_;
    HumanInput human_;
    Analysis analysis_;

    bool analysing_ = false;
    bool opponent_is_engine_ = false;
    bool has_dialogs_ = false;
    bool posting_ = false;
    std::vector<std::string> sent_warnings_;
    std::vector<std::function<void()>> waiting_tasks_;
};

}  // namespace riposte::xboard
