#include "protocol/xboard/search_driver.hpp"

#include <utility>

namespace riposte::xboard {

Milliseconds SearchDriver::elapsed() const {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - started_);
}

void SearchDriver::start(Purpose purpose, const Game& game, Limits limits) {
    cancel();
    purpose_ = purpose;
    game_ = game;
    started_ = std::chrono::steady_clock::now();
    limits.ponder = purpose == Purpose::ponder;
    limits.infinite = purpose == Purpose::analyse;

    SearchListener listener;
    listener.on_line = [this, search_id = search_id_](const Game& /*searched*/,
                                                      const PvLine& line) {
        tasks_.add([this, search_id, line] {
            if (search_id == search_id_) handlers_.on_line(*game_, line);
        });
    };
    listener.on_decision = [this, search_id = search_id_](const Game& /*searched*/,
                                                          const Decision& decision) {
        tasks_.add([this, search_id, decision] {
            if (search_id != search_id_) return;
            handlers_.on_decision(std::exchange(purpose_, Purpose::none), decision, elapsed());
        });
    };
    engine_.set_game(game);
    engine_.go(std::move(limits), std::move(listener));
}

void SearchDriver::cancel() {
    ++search_id_;
    if (std::exchange(purpose_, Purpose::none) != Purpose::none) engine_.stop();
}

bool SearchDriver::try_ponder_hit(const Game& game) {
    if (purpose_ != Purpose::ponder || game_->tokens() != game.tokens()) return false;
    purpose_ = Purpose::decide;
    started_ = std::chrono::steady_clock::now();
    engine_.ponder_hit();
    return true;
}

}  // namespace riposte::xboard
