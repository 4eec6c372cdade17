#include "protocol/cli/selfplay/generation_progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

#include "protocol/cli/flags.hpp"

namespace riposte::cli {
namespace {

class ProgressBar {
public:
    explicit ProgressBar(std::int64_t planned) : planned_(planned) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { draw(""); }

    /// Call after each game. `games` includes those of an earlier run.
    void show(std::int64_t games) {
        constexpr std::int64_t width = 30;
        const std::int64_t total = std::max(planned_, games);
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
        const std::int64_t left = std::llround(elapsed.count() / ++played_ * (total - games));
        draw(fmt::format("[{:<{}}] {} of {} games, {}:{:02}:{:02} left",
                         std::string(width * games / total, '#'), width, games, total, left / 3600,
                         left / 60 % 60, left % 60));
    }

private:
    void draw(const std::string& line) const {
        // fmt::print would throw, and so end the run, if the terminal were closed.
        if (is_shown_) std::fprintf(stderr, "\r\x1B[K%s", line.c_str());
    }

    std::int64_t planned_;
    double played_ = 0;
    bool is_shown_ = shows_progress();
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

selfplay::Progress generate_with_progress(const selfplay::GenerationSettings& generation) {
    ProgressBar bar(generation.shard.share_of(generation.games));
    return generate(generation, [&](selfplay::Progress progress) { bar.show(progress.games); });
}

}  // namespace riposte::cli
