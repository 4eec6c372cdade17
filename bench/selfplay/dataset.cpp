#include "bench/selfplay/dataset.hpp"

#include <cmath>

#include "bench/openings/random_endings.hpp"
#include "bench/selfplay/stored_games.hpp"
#include "eval/chess/composition.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "eval/network/network.hpp"
#include "movegen/chess/rules.hpp"
#include "movegen/chess2/rules.hpp"
#include "movegen/step.hpp"
#include "movegen/support/error.hpp"

namespace riposte::selfplay {
namespace {

/// The network judges only positions with no threat to meet and no capture to make.
template <GameRules Rules>
bool is_calm(const typename Rules::Position& position, Action best) {
    return position.phase() == Phase::move && !Rules::is_noisy(position, best) &&
           !typename Rules::Turn(position).is_threatened();
}

class Sampler {
public:
    Sampler(VariantPtr variant, const std::vector<Movement>& new_pieces, float hindsight)
        : variant_(std::move(variant)), encoder_(*variant_, new_pieces), hindsight_(hindsight) {}

    const std::vector<Movement>& new_pieces() const { return encoder_.new_pieces(); }
    const VariantPtr& variant() const { return variant_; }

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
        if (!is_calm<chess::Rules<PortableCpu>>(position, best)) return std::nullopt;
        return encoder_.scene(position);
    }

    static std::optional<Scene> calm_scene(const chess2::Position& position, Action best) {
        if (!is_calm<chess2::Rules<PortableCpu>>(position, best)) return std::nullopt;
        return chess2::scene_of(position);
    }

    VariantPtr variant_;
    chess::InputEncoder encoder_;
    float hindsight_;
};

}  // namespace

void Dataset::add(const std::filesystem::path& path, float hindsight) {
    constexpr std::size_t validate_every = 47;  // no divisor of the number of set-ups
    std::optional<Sampler> sampler;
    read_games(path, [&](const VariantPtr& variant, const GameRecord& record) {
        if (family.value_or(variant->family) != variant->family) {
            throw InputError("Chess 2 and the other games cannot train one network");
        }
        family = variant->family;
        if (!sampler || sampler->variant() != variant) {
            new_pieces = sampler.emplace(variant, new_pieces, hindsight).new_pieces();
        }
        sampler->add_game(record, games++ % validate_every == 0 ? validation : training);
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
