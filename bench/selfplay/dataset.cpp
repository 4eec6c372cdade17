#include "bench/selfplay/dataset.hpp"

#include <cmath>

#include "bench/openings/random_endings.hpp"
#include "bench/selfplay/calm.hpp"
#include "bench/selfplay/stored_games.hpp"
#include "eval/chess/composition.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "eval/nnue/network.hpp"
#include "eval/parallel.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"

namespace riposte::selfplay {
namespace {

class Sampler {
public:
    Sampler(VariantPtr variant, const std::vector<Movement>& new_pieces, float hindsight)
        : variant_(std::move(variant)), encoder_(*variant_, new_pieces), hindsight_(hindsight) {}

    const std::vector<Movement>& new_pieces() const { return encoder_.new_pieces(); }

    void add_game(const GameRecord& record, train::Samples& samples) const {
        struct Moment {
            std::optional<Scene> scene;
            Color actor;
            Score score;
        };
        std::vector<Moment> moments;
        replay(variant_, record, [&](const Game& game, ScoredAction step) {
            const auto scene =
                std::visit([&](const auto& position) { return calm_scene(position, step.action); },
                           game.steps().back().position);
            // In an ending, to leave the mates out would leave little but draws.
            const bool is_tactical = is_decisive(step.score) && !openings::is_ending(game);
            moments.push_back({is_tactical ? std::nullopt : scene, game.actor(), step.score});
        });
        // Backwards from the result, so that each target also holds what the next moves found out.
        float for_white = points_of(record.result, white);
        std::vector<train::LabelledScene> labelled;
        for (; !moments.empty(); moments.pop_back()) {
            const Moment& moment = moments.back();
            const auto score =
                static_cast<float>(moment.actor == white ? moment.score : -moment.score);
            const float searched = 1 / (1 + std::exp(-score / Network::score_per_logit));
            for_white = searched + hindsight_ * (for_white - searched);
            if (moment.scene) {
                labelled.push_back({*moment.scene, moment.actor,
                                    moment.actor == white ? for_white : 1 - for_white});
            }
        }
        samples.add_game(labelled);
    }

private:
    std::optional<Scene> calm_scene(const chess::Position& position, Action best) const {
        if (!is_calm(position, best)) return std::nullopt;
        return encoder_.scene(position);
    }

    static std::optional<Scene> calm_scene(const chess2::Position& position, Action best) {
        if (!is_calm(position, best)) return std::nullopt;
        return chess2::scene_of(position);
    }

    VariantPtr variant_;
    chess::InputEncoder encoder_;
    float hindsight_;
};

/// The games that one thread turns into samples at a time.
struct Page {
    std::vector<GameRecord> records;
    train::Samples training;
    train::Samples validation;
};

constexpr std::size_t games_per_page = 32;

std::vector<Page> read_pages(RecordReader& reader, const Variant& variant, DuplicateFilter& filter,
                             std::size_t max_pages) {
    std::vector<Page> pages;
    GameRecord record;
    for (std::size_t game = 0; game < max_pages * games_per_page && reader.next(record);) {
        if (!filter.is_new(variant, record)) continue;
        if (game++ % games_per_page == 0) pages.emplace_back();
        pages.back().records.push_back(record);
    }
    return pages;
}

}  // namespace

void Dataset::add(const std::filesystem::path& path, float hindsight, int threads) {
    constexpr std::size_t validate_every = 47;  // no divisor of the number of set-ups
    for_each_games_file(path, [&](const VariantPtr& variant, RecordReader& reader) {
        const Sampler sampler(variant, new_pieces, hindsight);
        for (;;) {
            std::vector<Page> pages = read_pages(reader, *variant, filter, 16UL * threads);
            if (pages.empty()) return;
            if (family.value_or(variant->family) != variant->family) {
                throw InputError("Chess 2 and the other games cannot train one network");
            }
            family = variant->family;
            new_pieces = sampler.new_pieces();
            for_each_in_parallel(threads, pages.size(), [&](std::size_t index) {
                Page& page = pages[index];
                std::size_t game = games + index * games_per_page;
                for (const GameRecord& record : page.records) {
                    sampler.add_game(
                        record, game++ % validate_every == 0 ? page.validation : page.training);
                }
            });
            for (const Page& page : pages) {
                games += page.records.size();
                training.add_page(page.training);
                validation.add_page(page.validation);
            }
        }
    });
}

std::vector<Recipe> Dataset::recipes() const {
    std::vector<Recipe> all;
    for (const Movement& piece : new_pieces) {
        std::ranges::move(chess::recipes_for(piece), std::back_inserter(all));
    }
    return all;
}

}  // namespace riposte::selfplay
