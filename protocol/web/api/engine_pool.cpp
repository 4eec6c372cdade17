#include "protocol/web/api/engine_pool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"

namespace riposte::web {
namespace {

constexpr std::size_t spare_engines = 2;

/// A search that ends in mid-depth has fewer new lines than old ones, and ranks them anew.
void add_line(std::vector<Line>& lines, const Line& line) {
    if (line.bound != Bound::exact || line.actions.empty()) return;
    std::erase_if(lines, [&](const Line& old) { return old.actions[0] == line.actions[0]; });
    lines.insert(lines.begin() + std::min<std::size_t>(line.rank - 1, lines.size()), line);
}

}  // namespace

Lease::Lease(std::shared_ptr<Seat> seat, Pulse pulse)
    : seat_(std::move(seat)),
      pulse_(std::move(pulse)),
      number_(++seat_->leases),
      lock_(seat_->in_use) {}

bool Lease::is_wanted(std::string_view news) const {
    return seat_->leases == number_ && (!pulse_ || pulse_(news));
}

Thoughts Lease::think(Question question) {
    Thoughts thoughts;
    Listener listener;
    listener.on_line = [&](const Game&, const Line& line) { add_line(thoughts.lines, line); };
    listener.on_odds = [&](const Game&, const Odds& odds) { thoughts.odds = odds; };
    listener.on_decision = [&](const Game&, const Decision& made) { thoughts.decision = made; };
    engine().set_option("Skill Level", std::to_string(question.skill_level));
    engine().set_option("MultiPV", std::to_string(question.line_count));
    engine().set_game(std::move(question.game));
    engine().go(std::move(question.limits), std::move(listener));
    engine().wait([this] {
        if (!is_wanted()) engine().stop();
    });
    thoughts.lines.resize(std::min<std::size_t>(thoughts.lines.size(), question.line_count));
    return thoughts;
}

Lease EnginePool::lease(const std::string& owner, Pulse pulse) {
    std::shared_ptr<Seat> seat;
    {
        const std::lock_guard lock(mutex_);
        const auto found = std::find_if(seats_.begin(), seats_.end(),
                                        [&](const auto& each) { return each->owner == owner; });
        if (found != seats_.end()) {
            seats_.splice(seats_.begin(), seats_, found);
        } else {
            keep_idle(spare_engines);
            if (seats_.size() >= max_searches) keep_idle(0);
            if (seats_.size() >= max_searches) {
                throw InputError(fmt::format("{} searches are running already", max_searches));
            }
            seats_.push_front(std::make_shared<Seat>(owner, options_));
        }
        seat = seats_.front();
    }
    return {std::move(seat), std::move(pulse)};
}

void EnginePool::release_idle() {
    const std::lock_guard lock(mutex_);
    keep_idle(0);
}

void EnginePool::keep_idle(std::size_t count) {
    std::size_t idle = 0;
    seats_.remove_if([&](const auto& seat) { return seat.use_count() == 1 && ++idle > count; });
}

}  // namespace riposte::web
