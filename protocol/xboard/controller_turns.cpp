// What the engine does of its own accord. The commands are in controller.cpp.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "protocol/xboard/controller.hpp"
#include "protocol/xboard/thinking_output.hpp"

namespace riposte::xboard {
namespace {

/// No clock runs for a person while they make the set-up, so the engine should not keep them long.
constexpr Milliseconds longest_setup_time{500};
/// Most captures are not challenged, so most of the thought on a sealed bid is in vain.
constexpr int sealed_bid_share = 6;

}  // namespace

bool Controller::is_deciding() const {
    return search_.purpose() == Purpose::decide || search_.purpose() == Purpose::seal_bid;
}

void Controller::proceed() {
    if (!has_position_ || is_deciding()) return;
    if (search_.purpose() == Purpose::hint) search_.cancel();
    if (is_referee()) send(board_->catch_up());
    while (const Action army = setup_.preset_army(game())) announce(army);
    if (analysing_) start_analysis();
    if (board_->is_behind()) return;
    // For XBoard's debug log, where it can be held against XBoard's own idea of the position.
    if (has_dialogs_) console_.send("# position " + game().fen());

    if (game().outcome().is_over() && board_->may_claim_result()) {
        if (!analysing_) search_.cancel();
        if (!analysing_ && (side_ || person_is_moving_)) claim_result();
    } else if (game().actor() == side_ && !turn_.bid) {
        take_turn();
    } else if (is_referee() && !board_->dialog_choices().empty()) {
        consult_person();
    } else if (is_referee() && game().phase() == Phase::king_turn && !has_explained_king_turn_) {
        has_explained_king_turn_ = true;
        console_.send(fmt::format("telluser {}", king_turn_help));
    } else if (!first_click_.empty()) {
        send(board_->lift(std::exchange(first_click_, ""), true));
    }
}

void Controller::tell_caveat() {
    const std::string caveat = engine_.options().networks.caveat(game().variant());
    if (std::exchange(last_caveat_, caveat) == caveat || caveat.empty()) return;
    // Nobody is there to close a pop-up in a match of engines.
    console_.send(fmt::format("{} {}", opponent_is_engine_ ? "#" : "telluser", caveat));
}

void Controller::take_turn() {
    tell_caveat();
    if (search_.try_ponder_hit(game())) return;
    send(board_->pass_move_to(game().actor()));
    Limits own_limits = limits();
    if (game().phase() == Phase::move) own_limits.candidates = board_->dialog_choices();
    search_.start(Purpose::decide, game(), own_limits);
}

void Controller::claim_result() {
    if (!board_->may_claim_result()) return;
    const Outcome outcome = game().outcome();
    console_.send(fmt::format("{} {{{}}}", result_text(outcome.result), outcome.reason));
}

void Controller::start_analysis() {
    search_.cancel();
    if (const auto limits = turn_.analysis.limits(game()); limits && has_position_) {
        tell_caveat();
        search_.start(Purpose::analyse, game(), *limits);
    }
}

void Controller::start_pondering() {
    if (!pondering_ || !turn_.hint || search_.purpose() != Purpose::none) return;
    Game expected = game();
    expected.play(turn_.hint);
    if (expected.actor() != side_ || expected.phase() != Phase::move) return;
    if (expected.outcome().is_over()) return;
    if (posting_) console_.send("Hint: " + board_->move_text(turn_.hint));
    search_.start(Purpose::ponder, expected, limits());
}

Limits Controller::limits() const {
    Limits limits = limit_settings_.limits(side_.value_or(white), ply_count());
    if (is_setup(game().phase())) {
        limits.move_time =
            std::min(limits.move_time.value_or(longest_setup_time), longest_setup_time);
    }
    return limits;
}

void Controller::announce(Action action) {
    const bool is_in_duel = is_duel(game().phase());
    send(board_->announce(action));
    turn_ = {};
    if (!is_in_duel || opponent_is_engine_) return;
    if (const auto report = duel_report(game())) console_.send("telluser " + *report);
}

void Controller::consult_person() {
    if (game().actor() == side_) {
        Game challenged = game();
        challenged.play(turn_.bid);
        ask(challenged, challenged.legal_actions());
    } else if (turn_.bid || !start_sealing_bid(game())) {
        ask(game(), board_->dialog_choices());
    }
}

bool Controller::start_sealing_bid(Game game) {
    if (game.phase() != Phase::challenge || ~game.actor() != side_ || !game.can_seal())
        return false;
    game.play(game.parse("bid?"));
    search_.start(Purpose::seal_bid, game, fraction_of(limits(), sealed_bid_share));
    return true;
}

void Controller::ask(const Game& game, const std::vector<Action>& choices) {
    send(board_->pass_move_to(game.actor()));
    turn_.dialog = dialog_for(game, choices);
    console_.send("askuser answer " + turn_.dialog->text);
}

void Controller::on_line(const Game& searched, const Line& line) {
    if (line.bound != Bound::exact || line.actions.empty()) return;
    if (analysing_ && line.rank == 1) {
        turn_.analysis.best_line = line;
        turn_.hint = line.actions.front();
    }
    const bool is_public = !is_setup(searched.phase()) && !is_duel(searched.phase());
    if (analysing_ || (posting_ && is_public && search_.purpose() != Purpose::hint)) {
        // XBoard takes a score for the side that it has to move, which amid fix-ups is not the
        // actor.
        const Color viewer = analysing_ ? board_->side_to_move() : searched.actor();
        console_.send(thinking_text(searched, line, viewer, analysing_));
    }
}

void Controller::on_decision(Purpose purpose, const Decision& decision, Milliseconds spent) {
    if (purpose == Purpose::hint) {
        turn_.hint = decision.action;
        hint();
    } else if (purpose == Purpose::decide || purpose == Purpose::seal_bid) {
        limit_settings_.spend(spent);
        if (purpose == Purpose::decide && !mind_manners(decision)) {
            side_.reset();
        } else if (purpose == Purpose::decide) {
            carry_out(decision);
        } else {
            if (turn_.capture) announce(turn_.capture);
            turn_.bid = decision.action;
        }
        proceed();
        if (!game().outcome().is_over()) start_pondering();
    }
    release_waiting_tasks();
}

bool Controller::mind_manners(const Decision& decision) {
    if (game().phase() != Phase::move) return true;
    const Intent intent =
        resign_policy_.on_score(*side_, game().move_number(), decision.assessment);
    if (intent == Intent::offer_draw) console_.send("offer draw");
    if (intent == Intent::resign) console_.send("resign");
    return intent != Intent::resign;
}

void Controller::carry_out(const Decision& decision) {
    if (is_referee() && game().variant().family == Family::chess2) {
        Game next = game();
        next.play(decision.action);
        if (next.phase() == Phase::answer) {
            turn_.bid = decision.action;
            return;
        }
        if (game().phase() == Phase::move && start_sealing_bid(std::move(next))) {
            turn_.capture = decision.action;
            return;
        }
    }
    announce(decision.action);
    const std::vector<Action> replies = game().legal_actions();
    if (game().phase() == Phase::move && game().actor() != side_ &&
        std::count(replies.begin(), replies.end(), decision.expected_reply) != 0) {
        turn_.hint = decision.expected_reply;
    }
}

}  // namespace riposte::xboard
