#include "protocol/xboard/engine_player.hpp"

#include <algorithm>
#include <utility>

namespace riposte::xboard {
namespace {

constexpr Milliseconds hint_time{300};
/// No clock runs during the set-up, so this limit keeps the opponent from waiting long.
constexpr Milliseconds max_setup_time{500};
/// Most captures are not challenged, so a sealed bid gets only a fraction of a move's time.
constexpr int sealed_bid_time_divisor = 6;

}  // namespace

EnginePlayer::EnginePlayer(SearchDriver& search, GuiGame& gui, Console& console,
                           const Settings& settings, std::function<void(Action)> announce)
    : search_(search),
      gui_(gui),
      console_(console),
      announce_(std::move(announce)),
      resign_policy_(settings) {}

bool EnginePlayer::is_deciding() const {
    return search_.purpose() == Purpose::decide || search_.purpose() == Purpose::seal_bid;
}

Limits EnginePlayer::limits() const {
    Limits limits = limit_settings_.limits(side_.value_or(white), gui_.board().ply_count());
    if (is_setup(game().phase())) {
        limits.move_time = std::min(limits.move_time.value_or(max_setup_time), max_setup_time);
    }
    return limits;
}

void EnginePlayer::set_pondering(bool pondering) {
    ponders_ = pondering;
    if (!pondering && search_.purpose() == Purpose::ponder) search_.cancel();
}

void EnginePlayer::start_pondering(bool show_hint) {
    if (!ponders_ || !hint_ || search_.purpose() != Purpose::none) return;
    Game expected = game();
    expected.play(hint_);
    if (expected.actor() != side_ || expected.phase() != Phase::move) return;
    if (expected.outcome().is_over()) return;
    if (show_hint) console_.send("Hint: " + gui_.board().move_text(hint_));
    search_.start(Purpose::ponder, expected, limits());
}

void EnginePlayer::start_turn() {
    if (search_.try_ponder_hit(game())) return;
    console_.send_all(gui_.board().start_clock_of(game().actor()));
    Limits turn_limits = limits();
    if (game().phase() == Phase::move) turn_limits.candidates = gui_.board().dialog_choices();
    search_.start(Purpose::decide, game(), turn_limits);
}

void EnginePlayer::on_decision(Purpose purpose, const Decision& decision, Milliseconds spent,
                               bool seals_bids) {
    limit_settings_.spend(spent);
    if (purpose == Purpose::seal_bid) {
        if (held_capture_) announce_(held_capture_);
        sealed_bid_ = decision.action;
    } else if (resigns(decision)) {
        side_.reset();
    } else if (!seals_bids || !hold_for_duel(decision.action)) {
        play(decision);
    }
}

bool EnginePlayer::resigns(const Decision& decision) {
    if (game().phase() != Phase::move) return false;
    const Intent intent =
        resign_policy_.on_score(*side_, game().move_number(), decision.assessment);
    if (intent == Intent::offer_draw) console_.send("offer draw");
    if (intent == Intent::resign) console_.send("resign");
    return intent == Intent::resign;
}

bool EnginePlayer::hold_for_duel(Action action) {
    Game next = game();
    next.play(action);
    if (next.phase() == Phase::answer) {
        sealed_bid_ = action;
        return true;
    }
    if (game().phase() != Phase::move || !start_sealing_bid(std::move(next))) return false;
    held_capture_ = action;
    return true;
}

void EnginePlayer::play(const Decision& decision) {
    announce_(decision.action);
    const std::vector<Action> replies = game().legal_actions();
    if (game().phase() == Phase::move && !is_to_act() &&
        std::count(replies.begin(), replies.end(), decision.ponder_move) != 0) {
        hint_ = decision.ponder_move;
    }
}

bool EnginePlayer::start_sealing_bid(Game game) {
    if (game.phase() != Phase::challenge || ~game.actor() != side_ || !game.can_seal())
        return false;
    game.play(game.parse("bid?"));
    search_.start(Purpose::seal_bid, game, fraction_of(limits(), sealed_bid_time_divisor));
    return true;
}

void EnginePlayer::give_hint() {
    if (!gui_.is_valid() || !gui_.board().dialog_choices().empty() || is_to_act()) return;
    if (hint_) {
        console_.send("Hint: " + gui_.board().move_text(hint_));
    } else if (search_.purpose() == Purpose::none && !game().legal_actions().empty()) {
        Limits hint_limits;
        hint_limits.move_time = hint_time;
        search_.start(Purpose::hint, game(), hint_limits);
    }
}

void EnginePlayer::forget_position() { held_capture_ = sealed_bid_ = hint_ = Action{}; }

}  // namespace riposte::xboard
