#include "protocol/xboard/controller.hpp"

#include <fmt/format.h>

#include <utility>

#include "movegen/support/error.hpp"
#include "protocol/xboard/board/dialogs.hpp"
#include "protocol/xboard/thinking_output.hpp"

namespace riposte::xboard {

Controller::Controller(Engine& engine, Console& console, JobQueue& tasks)
    : engine_(engine),
      console_(console),
      search_(engine, tasks,
              {[this](const Game& searched, const PvLine& line) { on_line(searched, line); },
               [this](Purpose purpose, const Decision& decision, Milliseconds spent) {
                   on_decision(purpose, decision, spent);
               }}),
      gui_(engine, console, settings_),
      player_(search_, gui_, console, settings_, [this](Action action) { announce(action); }),
      human_(gui_, console) {}

void Controller::set_option(std::string_view assignment) {
    const std::string name = xboard::set_option(engine_, settings_, assignment);
    if (name == "Seed") gui_.setup().reseed();
    if (name == "VariantPath") console_.send(variants_feature(engine_.options()));
    if (analysing_) start_analysis();
}

void Controller::set_pondering(bool pondering) {
    engine_.set_option("Ponder", pondering ? "true" : "false");
    player_.set_pondering(pondering);
}

void Controller::new_game() {
    interrupt();
    opponent_is_engine_ = false;
    player_.set_side(analysing_ ? std::nullopt : std::optional(black));
    player_.limit_settings().new_game();
    engine_.set_option("VaryOpening", "false");
    set_variant("chess");
}

void Controller::set_variant(std::string_view name) {
    interrupt();
    player_.resign_policy().reset();
    gui_.set_variant(name);
    if (analysing_) start_analysis();
}

void Controller::set_position(std::string_view fen) {
    interrupt();
    player_.resign_policy().reset();
    const int plies_before = ply_count();
    gui_.set_position(fen);
    // XBoard reports a human's pass as a position that is one ply further on.
    human_.set_playing(ply_count() == plies_before + 1);
    if (!player_.side()) proceed();
}

void Controller::end_game(std::string_view result) {
    force();
    if (result.find("{Xboard: Forfeit") != std::string_view::npos ||
        result.find("{False ") != std::string_view::npos) {
        console_.send_all(board().on_rejection());
    }
}

void Controller::force() {
    interrupt();
    player_.set_side(std::nullopt);
    opponent_is_engine_ = false;
    human_.set_playing(false);
    // The GUI may now send moves, which need a complete set-up.
    while (is_setup(game().phase())) announce(gui_.setup().choose(game()));
    proceed();
}

void Controller::go() {
    if (!gui_.is_valid()) throw InputError("there is no valid position");
    // XBoard may send `go` twice at the start of a match game, after we have already moved.
    if (opponent_is_engine_ && player_.side()) return;
    interrupt();
    analysing_ = false;
    player_.set_side(board().side_to_move());
    offer_manual_setup();
    // A claimed draw ends the game only if the GUI agrees, so we send a move as well.
    if (game().outcome().is_over() && !game().legal_actions().empty() &&
        !board().has_pending_fixups()) {
        claim_result();
        start_engine_turn();
    } else {
        proceed();
    }
}

void Controller::play_other() {
    interrupt();
    analysing_ = false;
    player_.set_side(~board().side_to_move());
}

void Controller::move_now() {
    if (player_.is_deciding()) search_.move_now();
}

bool Controller::receive(std::string_view move) {
    const bool was_clicked = human_.has_put();
    human_.forget_put();
    if (player_.is_deciding() || !gui_.receive(move)) return false;
    forget_position();
    human_.set_playing(was_clicked);
    proceed();
    return true;
}

void Controller::take_back(int plies) {
    if (!gui_.is_valid() || ply_count() < plies) throw InputError("there is no move to take back");
    interrupt();
    human_.set_playing(false);
    player_.resign_policy().reset();
    for (int ply = 0; ply < plies; ++ply) board().undo();
    const std::optional<Color> side = player_.side();
    if (!side) {
        proceed();
    } else if (plies == 2) {
        console_.send_all(board().retract_to_turn_of(~*side));
        if (ply_count() == 0) proceed();
    }
}

void Controller::consider_draw() {
    if (player_.side() && player_.resign_policy().accepts_draw()) console_.send("offer draw");
}

void Controller::lift(std::string_view square) {
    if (!gui_.is_valid()) return;
    human_.begin_lift(square);
    offer_manual_setup();
    const bool is_waiting = board().has_pending_fixups() || !board().dialog_choices().empty();
    const bool may_move = !is_waiting && !player_.is_to_act();
    human_.highlight(square, may_move);
    // A click also reopens a dialog that the human has closed.
    if (!may_move) proceed();
}

void Controller::answer(std::string_view text) {
    const Action action = human_.read_answer(text);
    if (!action) return;
    // The defender's bid comes first in the game, whichever was chosen first.
    const Action own_bid = player_.sealed_bid();
    const bool engine_defends = player_.is_to_act();
    if (own_bid && engine_defends) announce(own_bid);
    announce(action);
    if (own_bid && !engine_defends && game().phase() == Phase::answer) announce(own_bid);
    proceed();
}

void Controller::analyse() {
    // python-chess excludes moves before it starts the analysis, so the exclusions must survive.
    Analysis analysis = std::move(analysis_);
    force();
    analysis_ = std::move(analysis);
    analysing_ = true;
    start_analysis();
}

void Controller::leave_analysis() {
    analysing_ = false;
    force();
}

void Controller::report_status() {
    if (search_.purpose() != Purpose::analyse) return;
    console_.send(status_text(game(), analysis_.best_line, search_.elapsed()));
}

void Controller::include(std::string_view move, bool included) {
    // A human excludes a move by dragging it, and the GUI then sends no move.
    human_.forget_put();
    const std::vector<Action> actions =
        move == "all" ? game().legal_actions() : std::vector{board().find_action(move)};
    for (const Action action : actions) {
        if (!action) throw InputError("no such move");
        analysis_.include(action, included);
    }
    if (analysing_) start_analysis();
}

void Controller::when_idle(std::function<void()> task) {
    waiting_tasks_.push_back(std::move(task));
    run_waiting_tasks();
}

void Controller::interrupt() {
    search_.cancel();
    forget_position();
    human_.forget_clicks();
    run_waiting_tasks();
}

void Controller::proceed() {
    if (!gui_.is_valid() || player_.is_deciding()) return;
    if (search_.purpose() == Purpose::hint) search_.cancel();
    if (is_referee()) console_.send_all(board().sync_gui());
    while (const Action army = gui_.setup().preset_army(game())) announce(army);
    if (analysing_) start_analysis();
    if (board().has_pending_fixups()) return;
    // This goes to XBoard's debug log, where it can be compared with XBoard's own position.
    if (has_dialogs_) console_.send("# position " + game().fen());

    if (game().outcome().is_over() && board().may_claim_result()) {
        if (!analysing_) search_.cancel();
        if (!analysing_ && (player_.side() || human_.is_playing())) claim_result();
    } else if (player_.is_to_act() && !player_.sealed_bid()) {
        start_engine_turn();
    } else if (is_referee() && !board().dialog_choices().empty()) {
        ask_human();
    } else {
        const bool is_king_turn = is_referee() && game().phase() == Phase::king_turn;
        if (!is_king_turn || !human_.explain_king_turn()) human_.resume_first_click();
    }
}

void Controller::start_engine_turn() {
    send_warnings();
    player_.start_turn();
}

void Controller::start_analysis() {
    search_.cancel();
    if (const auto limits = analysis_.limits(game()); limits && gui_.is_valid()) {
        send_warnings();
        search_.start(Purpose::analyse, game(), *limits);
    }
}

void Controller::ask_human() {
    if (player_.is_to_act()) {
        // The engine defends, and has sealed its bid.
        Game challenged = game();
        challenged.play(player_.sealed_bid());
        human_.ask(challenged, challenged.legal_actions());
    } else if (player_.sealed_bid() || !player_.start_sealing_bid(game())) {
        human_.ask(game(), board().dialog_choices());
    }
}

void Controller::offer_manual_setup() {
    if (!gui_.is_setup_replaceable()) return;
    if (opponent_is_engine_ || !has_dialogs_) return gui_.keep_setup();
    interrupt();
    gui_.restart_setup();
}

void Controller::claim_result() {
    if (!board().may_claim_result()) return;
    const Outcome outcome = game().outcome();
    console_.send(fmt::format("{} {{{}}}", result_text(outcome.result), outcome.reason));
}

void Controller::send_warnings() {
    const Variant& variant = game().variant();
    std::vector<std::string> warnings;
    if (!variant.definition.empty()) warnings = engine_.options().catalog.file_notes();
    warnings.insert(warnings.end(), variant.notes.begin(), variant.notes.end());
    const std::string evaluation_note = engine_.options().networks.evaluation_note(variant);
    if (!evaluation_note.empty()) warnings.push_back(evaluation_note);
    if (std::exchange(sent_warnings_, warnings) == warnings) return;
    for (const std::string& warning : warnings) {
        // In a match of engines there is nobody to close a pop-up.
        console_.send(fmt::format("{} {}", opponent_is_engine_ ? "#" : "telluser", warning));
    }
}

void Controller::announce(Action action) {
    const bool is_in_duel = is_duel(game().phase());
    console_.send_all(board().announce(action));
    forget_position();
    if (!is_in_duel || opponent_is_engine_) return;
    if (const auto report = duel_report(game())) console_.send("telluser " + *report);
}

void Controller::forget_position() {
    player_.forget_position();
    human_.close_dialog();
    analysis_ = {};
}

void Controller::run_waiting_tasks() {
    if (player_.is_deciding() || search_.purpose() == Purpose::hint) return;
    for (const auto& task : std::exchange(waiting_tasks_, {})) task();
}

void Controller::on_line(const Game& searched, const PvLine& line) {
    if (line.bound != Bound::exact || line.actions.empty()) return;
    if (analysing_ && line.rank == 1) {
        analysis_.best_line = line;
        player_.set_hint(line.actions.front());
    }
    const bool is_public = !is_setup(searched.phase()) && !is_duel(searched.phase());
    if (analysing_ || (posting_ && is_public && search_.purpose() != Purpose::hint)) {
        // XBoard reads a score as being for its side to move. Between fix-up moves, that side is
        // not the actor.
        const Color viewer = analysing_ ? board().side_to_move() : searched.actor();
        console_.send(thinking_text(searched, line, viewer, analysing_));
    }
}

void Controller::on_decision(Purpose purpose, const Decision& decision, Milliseconds spent) {
    if (purpose == Purpose::hint) {
        player_.set_hint(decision.action);
        player_.give_hint();
    } else if (purpose == Purpose::decide || purpose == Purpose::seal_bid) {
        player_.on_decision(purpose, decision, spent, is_referee());
        proceed();
        if (!game().outcome().is_over()) player_.start_pondering(posting_);
    }
    run_waiting_tasks();
}

}  // namespace riposte::xboard
