#include "bench/human/samples.hpp"

#include <algorithm>
#include <cmath>

#include "engine/game_search.hpp"
#include "movegen/support/text.hpp"

namespace riposte::human {
namespace {

PackedFeatures pack(const rated::DescribedMove& move) {
    PackedFeatures packed{};
    std::ranges::transform(move.features, packed.begin(), [](float feature) {
        return static_cast<std::int8_t>(std::lround(feature * feature_scale));
    });
    return packed;
}

Sample sample_of(const Game& game, Action played, int rating, const NetworkChoice& networks,
                 Workspace& workspace) {
    SearchTask task;
    task.networks = networks;
    task.limits.candidates = game.legal_actions();
    workspace.clear();
    const rated::Search search = [&](const SearchTask& subtask) {
        return search_position(game, subtask, workspace);
    };
    Sample sample;
    for (const rated::DescribedMove& move :
         rated::describe_moves(game, task.networks, rated::shallow_scores(search, task), rating)) {
        sample.moves.push_back(pack(move));
    }
    sample.played =
        std::ranges::find(task.limits.candidates, played) - task.limits.candidates.begin();
    return sample;
}

}  // namespace

std::optional<int> rating_of(const pgn::Record& record, Color color) {
    const auto tag = pgn::find_tag(record.tags, color == white ? "WhiteElo" : "BlackElo");
    const auto rating = to_integer(trim(tag.value_or("")));
    if (!rating || *rating < 100 || *rating > 4000) return std::nullopt;
    return static_cast<int>(*rating);
}

std::vector<Sample> samples_of(const pgn::Record& record, const NetworkChoice& networks,
                               std::uint64_t seed) {
    // A GUI may send a position without its moves, so the model must also do without them.
    constexpr double share_without_history = 0.12;
    Random random(seed);
    Workspace workspace(1);
    std::vector<Sample> samples;
    Game game = record.game.after_plies(0);
    for (const Action played : record.game.actions()) {
        const std::optional<int> rating = rating_of(record, game.actor());
        if (rating && game.phase() == Phase::move && game.legal_actions().size() > 1) {
            const bool drops_history = random.unit() < share_without_history;
            samples.push_back(sample_of(drops_history ? Game(game.variant_ptr(), game.fen()) : game,
                                        played, *rating, networks, workspace));
        }
        game.play(played);
    }
    return samples;
}

}  // namespace riposte::human
