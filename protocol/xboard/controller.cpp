// The commands. What the engine does of its own accord is in controller_turns.cpp.
#include "protocol/xboard/controller.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/xboard/plain_board.hpp"
#include "protocol/xboard/refereed_board.hpp"
#include "protocol/xboard/thinking_output.hpp"

namespace riposte::xboard {
namespace {

constexpr Milliseconds hint_time{300};

}  // namespace

Controller::Controller(Engine& engine, Console& console, JobQueue& tasks)
    : engine_(engine),
      console_(console),
      search_(engine, tasks,
              {[this](const Game& searched, const Line& line) { on_line(searched, line); },
               [this](Purpose purpose, const Decision& decision, Milliseconds spent) {
                   on_decision(purpose, decision, spent);
               }}),
      setup_(engine.options(), settings_),
      resign_policy_(settings_),
      board_(std::make_unique<PlainBoard>(Game(builtin_variant("chess")))) {}

void Controller::send(const Lines& lines) {
    for (const std::string& line : lines) console_.send(line);
}

void Controller::set_option(std::string_view assignment) {
    const std::string name = xboard::set_option(engine_, settings_, assignment);
    if (name == "Seed") setup_.reseed();
    if (name == "VariantPath") console_.send(variants_feature(engine_.options()));
    if (analysing_) start_analysis();
}

void Controller::set_pondering(bool pondering) {
    pondering_ = pondering;
    engine_.set_option("Ponder", pondering ? "true" : "false");
    if (!pondering && search_.purpose() == Purpose::ponder) search_.cancel();
}

void Controller::new_game() {
    interrupt();
    opponent_is_engine_ = false;
    side_ = analysing_ ? std::nullopt : std::optional(black);
    limit_settings_.new_game();
    set_variant("chess");
}

void Controller::set_variant(std::string_view name) {
    interrupt();
    has_position_ = false;
    resign_policy_.reset();
    engine_.set_option("UCI_Variant", name);
    const auto variant = std::make_shared<Variant>(*engine_.variant());
    // XBoard would leave the victim of such a capture on its board.
    variant->has_unusual_en_passant = false;
    open_board(variant);
    has_position_ = true;
    if (analysing_) start_analysis();
}

// Nothing tells yet whether a person or a second engine will play. The second engine is sent the
// position without our hearing of it, so the position must be ready for play.
void Controller::open_board(const VariantPtr& variant) {
    const bool is_musketeer = variant->gating == Gating::musketeer;
    const bool needs_referee =
        variant->family == Family::chess2 || (is_musketeer && !settings_.winboard_dialect);
    if (needs_referee && variant->chess960) {
        throw InputError("XBoard cannot show Chess960 castling together with musketeers");
    }
    if (ply_count() > 0) setup_.next_game();
    auto [game, is_random] = setup_.complete(variant);
    setup_is_open_ = is_random && needs_referee;
    if (needs_referee) {
        board_ = std::make_unique<RefereedBoard>(game);
    } else {
        board_ = std::make_unique<PlainBoard>(std::move(game));
    }
    send(board_->setup_commands());
}

void Controller::restart_setup() {
    if (!std::exchange(setup_is_open_, false) || opponent_is_engine_ || !has_dialogs_) return;
    interrupt();
    board_ = std::make_unique<RefereedBoard>(Game(game().variant_ptr()));
}

void Controller::set_position(std::string_view fen) {
    interrupt();
    has_position_ = false;
    resign_policy_.reset();
    setup_is_open_ = false;
    const int plies_before = ply_count();
    send(board_->set_position(fen));
    has_position_ = true;
    // One more ply means that this was XBoard's way to tell of a person's pass.
    person_is_moving_ = ply_count() == plies_before + 1;
    if (game().ply_count() == 0) {
        for (const std::string& note : game().assumptions()) console_.send("telluser " + note);
    }
    if (!side_) proceed();
}

void Controller::end_game(std::string_view result) {
    force();
    if (result.find("{Xboard: Forfeit") != std::string_view::npos ||
        result.find("{False ") != std::string_view::npos) {
        send(board_->on_rejection());
    }
}

void Controller::force() {
    interrupt();
    side_.reset();
    opponent_is_engine_ = false;
    person_is_moving_ = false;
    // Whoever plays on needs a whole position.
    while (is_setup(game().phase())) announce(setup_.choose(game()));
    proceed();
}

void Controller::go() {
    if (!has_position_) throw InputError("there is no valid position");
    // XBoard may say it twice as a match game starts, when we may have moved already.
    if (opponent_is_engine_ && side_) return;
    interrupt();
    analysing_ = false;
    side_ = board_->side_to_move();
    restart_setup();
    // A draw that could be claimed ends the game only if the GUI agrees. If not, it needs a move.
    if (game().outcome().is_over() && !game().legal_actions().empty() && !board_->is_behind()) {
        claim_result();
        take_turn();
    } else {
        proceed();
    }
}

void Controller::play_other() {
    interrupt();
    analysing_ = false;
    side_ = ~board_->side_to_move();
}

void Controller::move_now() {
    if (is_deciding()) search_.move_now();
}

bool Controller::receive(std::string_view move) {
    const bool was_clicked = !std::exchange(put_square_, "").empty();
    if (!has_position_ || is_deciding() || !board_->receive(move)) return false;
    turn_ = {};
    setup_is_open_ = false;
    person_is_moving_ = was_clicked;
    proceed();
    return true;
}

void Controller::take_back(int plies) {
    if (!has_position_ || ply_count() < plies) throw InputError("there is no move to take back");
    interrupt();
    person_is_moving_ = false;
    resign_policy_.reset();
    for (int ply = 0; ply < plies; ++ply) board_->undo();
    if (!side_) {
        proceed();
    } else if (plies == 2) {
        send(board_->retract_to_turn_of(~*side_));
        if (ply_count() == 0) proceed();
    }
}

void Controller::consider_draw() {
    if (side_ && resign_policy_.accepts_draw()) console_.send("offer draw");
}

void Controller::lift(std::string_view square) {
    if (!has_position_) return;
    person_is_moving_ = true;
    // A piece is put down and lifted on the same square between the legs of a move.
    if (!put_square_.empty() && put_square_ != square) send(board_->on_rejection());
    put_square_.clear();
    restart_setup();
    if (is_setup(game().phase())) first_click_ = square;
    // A click is also how a person gets back a dialog that they closed.
    const bool is_stuck = board_->is_behind() || !board_->dialog_choices().empty();
    const bool may_move = !is_stuck && game().actor() != side_;
    send(board_->lift(square, may_move));
    if (!may_move) proceed();
}

void Controller::put(std::string_view square) {
    put_square_ = square;
    send(board_->put(square));
}

void Controller::answer(std::string_view text) {
    if (!turn_.dialog) throw InputError("nothing was asked");
    Action action = turn_.dialog->find(text);
    if (trim(text).empty() && is_setup(game().phase())) action = setup_.choose(game());

    if (!action) {
        console_.send(fmt::format("askuser answer {} is not on offer. {}", quote(trim(text)),
                                  turn_.dialog->text));
        return;
    }

    const Action own_bid = turn_.bid;
    const bool engine_defends = game().actor() == side_;
    if (own_bid && engine_defends) announce(own_bid);
    announce(action);
    if (own_bid && !engine_defends && game().phase() == Phase::answer) announce(own_bid);
    proceed();
}

void Controller::hint() {
    if (!has_position_ || !board_->dialog_choices().empty() || game().actor() == side_) return;
    if (turn_.hint) {
        console_.send("Hint: " + board_->move_text(turn_.hint));
    } else if (search_.purpose() == Purpose::none && !game().legal_actions().empty()) {
        Limits limits;
        limits.move_time = hint_time;
        search_.start(Purpose::hint, game(), limits);
    }
}

void Controller::analyse() {
    // python-chess names the moves to leave out before it starts the analysis.
    Analysis analysis = std::move(turn_.analysis);
    force();
    turn_.analysis = std::move(analysis);
    analysing_ = true;
    start_analysis();
}

void Controller::leave_analysis() {
    analysing_ = false;
    force();
}

void Controller::report_status() {
    if (search_.purpose() != Purpose::analyse) return;
    console_.send(status_text(game(), turn_.analysis.best_line, search_.elapsed()));
}

void Controller::include(std::string_view move, bool included) {
    put_square_.clear();
    const std::vector<Action> actions =
        move == "all" ? game().legal_actions() : std::vector{board_->find_action(move)};
    for (const Action action : actions) {
        if (!action) throw InputError("no such move");
        turn_.analysis.include(action, included);
    }
    if (analysing_) start_analysis();
}

void Controller::when_idle(std::function<void()> task) {
    waiting_tasks_.push_back(std::move(task));
    release_waiting_tasks();
}

void Controller::release_waiting_tasks() {
    if (is_deciding() || search_.purpose() == Purpose::hint) return;
    for (const auto& task : std::exchange(waiting_tasks_, {})) task();
}

void Controller::interrupt() {
    search_.cancel();
    turn_ = {};
    first_click_.clear();
    put_square_.clear();
    release_waiting_tasks();
}

}  // namespace riposte::xboard
