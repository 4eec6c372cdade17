// Internal: the protocol's state machine: whose turn it is, and what the engine does about it.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "protocol/console.hpp"
#include "protocol/xboard/analysis.hpp"
#include "protocol/xboard/automatic_setup.hpp"
#include "protocol/xboard/board.hpp"
#include "protocol/xboard/dialogs.hpp"
#include "protocol/xboard/features.hpp"
#include "protocol/xboard/limit_settings.hpp"
#include "protocol/xboard/resign_policy.hpp"
#include "protocol/xboard/search_driver.hpp"

namespace riposte::xboard {

/// Its methods are the protocol's commands. They run on the thread of `tasks`, and throw an
/// InputError if they cannot be carried out.
class Controller {
public:
    Controller(Engine& engine, Console& console, JobQueue& tasks);

    LimitSettings& limit_settings() { return limit_settings_; }
    int ply_count() const { return board_->ply_count(); }

    void set_option(std::string_view assignment);
    void set_posting(bool posting) { posting_ = posting; }
    void set_pondering(bool pondering);
    /// The GUI reports clicks, so there is a person to ask for picks and armies.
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
    void put(std::string_view square);
    void answer(std::string_view text);
    void hint();

    void analyse();
    void leave_analysis();
    void report_status();
    /// Takes a move, or "all", into the analysis or out of it.
    void include(std::string_view move, bool included);

    /// Runs `task` as soon as the engine owes no move.
    void when_idle(std::function<void()> task);
    void interrupt();

private:
    const Game& game() const { return board_->game(); }
    bool is_deciding() const;
    /// Whether the engine speaks for both sides. Two engines each send their own fix-ups, and a
    /// game that the GUI replays has them already.
    bool is_referee() const { return !opponent_is_engine_ && (side_ || person_is_moving_); }
    void send(const Lines& lines);
    void release_waiting_tasks();

    void open_board(const VariantPtr& variant);
    void restart_setup();

    /// Does whatever comes next. Every change of the game or the mode ends here.
    void proceed();
    void tell_caveat();
    void take_turn();
    void claim_result();
    void start_analysis();
    void start_pondering();
    Limits limits() const;
    void announce(Action action);

    void consult_person();
    /// Does so if the person is to challenge in `game`, and the engine would have to answer.
    bool start_sealing_bid(Game game);
    void ask(const Game& game, const std::vector<Action>& choices);

    void on_line(const Game& searched, const Line& line);
    void on_decision(Purpose purpose, const Decision& decision, Milliseconds spent);
    /// Returns false if it has resigned.
    bool mind_manners(const Decision& decision);
    void carry_out(const Decision& decision);

    Engine& engine_;
    Console& console_;
    SearchDriver search_;
    LimitSettings limit_settings_;
    Settings settings_;
    AutomaticSetup setup_;
    ResignPolicy resign_policy_;

    std::unique_ptr<Board> board_;
    /// False from a bad `setboard` or `variant` until a good one.
    bool has_position_ = true;
    /// The set-up was drawn at random, and a person may still want to make their own.
    bool setup_is_open_ = false;

    /// The engine's side; none in force mode and in analysis.
    std::optional<Color> side_ = black;
    bool analysing_ = false;
    std::string last_caveat_;
    bool opponent_is_engine_ = false;
    bool has_dialogs_ = false;
    bool pondering_ = false;
    bool posting_ = false;
    bool person_is_moving_ = false;
    /// Where a person put a piece down, until the GUI sends that move.
    std::string put_square_;
    bool has_explained_king_turn_ = false;
    /// The square whose click opened the set-up. XBoard keeps it selected behind the dialogs.
    std::string first_click_;

    /// What lasts only while the game stands still.
    struct Turn {
        /// The engine's capture, held back while it fixes its bid on its own clock.
        Action capture{};
        /// The engine's bid, fixed before the person is asked for theirs.
        Action bid{};
        std::optional<Dialog> dialog = {};
        /// The best action known for the side to act.
        Action hint{};
        Analysis analysis = {};
    } turn_;
    std::vector<std::function<void()>> waiting_tasks_;
};

}  // namespace riposte::xboard
