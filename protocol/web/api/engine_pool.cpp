#include "protocol/web/api/engine_pool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"

namespace riposte::web {
namespace {

constexpr std::size_t max_idle_engines = 2;

/// Merges a new PV into the list. An unfinished iteration replaces only some of the old ones.
void add_line(std::vector<PvLine>& lines, const PvLine& line) {
    if (line.bound != Bound::exact || line.actions.empty()) return;
    std::erase_if(lines, [&](const PvLine& old) { return old.actions[0] == line.actions[0]; });
    lines.insert(lines.begin() + std::min<std::size_t>(line.rank - 1, lines.size()), line);
}

}  // namespace

EngineLease::EngineLease(std::shared_ptr<EngineSlot> slot, ProgressCallback on_progress)
    : slot_(std::move(slot)),
      on_progress_(std::move(on_progress)),
      lease_number_(++slot_->lease_count),
      lock_(slot_->in_use) {}

bool EngineLease::is_wanted(std::string_view progress) const {
    return slot_->lease_count == lease_number_ && (!on_progress_ || on_progress_(progress));
}

SearchResult EngineLease::search(SearchRequest request) {
    SearchResult result;
    SearchListener listener;
    listener.on_line = [&](const Game&, const PvLine& line) { add_line(result.lines, line); };
    listener.on_strategy = [&](const Game&, const MixedStrategy& odds) { result.odds = odds; };
    listener.on_decision = [&](const Game&, const Decision& made) { result.decision = made; };
    engine().set_option("UCI_LimitStrength", request.rating ? "true" : "false");
    if (request.rating) engine().set_option("UCI_Elo", std::to_string(*request.rating));
    engine().set_option("VaryOpening", request.varies_opening ? "true" : "false");
    engine().set_option("MultiPV", std::to_string(request.line_count));
    engine().set_game(std::move(request.game));
    engine().go(std::move(request.limits), std::move(listener));
    engine().wait([this] {
        if (!is_wanted()) engine().stop();
    });
    result.lines.resize(std::min<std::size_t>(result.lines.size(), request.line_count));
    return result;
}

EngineLease EnginePool::lease(const std::string& owner, ProgressCallback on_progress) {
    std::shared_ptr<EngineSlot> slot;
    {
        const std::lock_guard lock(mutex_);
        const auto found = std::find_if(slots_.begin(), slots_.end(),
                                        [&](const auto& each) { return each->owner == owner; });
        if (found != slots_.end()) {
            slots_.splice(slots_.begin(), slots_, found);
        } else {
            keep_idle(max_idle_engines);
            if (slots_.size() >= max_searches) keep_idle(0);
            if (slots_.size() >= max_searches) {
                throw InputError(fmt::format("{} searches are running already", max_searches));
            }
            slots_.push_front(std::make_shared<EngineSlot>(owner, options_));
        }
        slot = slots_.front();
    }
    return {std::move(slot), std::move(on_progress)};
}

void EnginePool::release_idle() {
    const std::lock_guard lock(mutex_);
    keep_idle(0);
}

void EnginePool::keep_idle(std::size_t count) {
    std::size_t idle = 0;
    slots_.remove_if([&](const auto& slot) { return slot.use_count() == 1 && ++idle > count; });
}

}  // namespace riposte::web
