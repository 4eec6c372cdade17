#include "bench/selfplay/dataset.hpp"

#include <fmt/format.h>

#include <cmath>

#include "bench/selfplay/generation.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "movegen/chess/rules.hpp"
#include "movegen/chess2/rules.hpp"
#include "movegen/step.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text_file.hpp"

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
    Sampler(VariantPtr variant, float hindsight)
        : variant_(std::move(variant)), encoder_(*variant_), hindsight_(hindsight) {}

    void add_game(const GameRecord& record, train::Samples& samples) const {
        struct Moment {
            std::optional<Scene> scene;
            Color actor;
            Score score;
        };
        std::vector<Moment> moments;
        Game game(variant_, record.start_fen);
        for (const ScoredAction& step : record.actions) {
            const std::vector<Action> legal = game.legal_actions();
            if (std::find(legal.begin(), legal.end(), step.action) == legal.end()) {
                throw InputError(fmt::format("game {} holds an illegal action", record.index));
            }
            const auto scene =
                std::visit([&](const auto& position) { return calm_scene(position, step.action); },
                           game.steps().back().position);
            moments.push_back(
                {is_decisive(step.score) ? std::nullopt : scene, game.actor(), step.score});
            game.play(step.action);
        }
        // Backwards from the result, so that each target also holds what the next moves found out.
        float for_white = record.result == Result::draw         ? 0.5F
                          : record.result == Result::white_wins ? 1.0F
                                                                : 0.0F;
        for (; !moments.empty(); moments.pop_back()) {
            const Moment& moment = moments.back();
            const auto score =
                static_cast<float>(moment.actor == white ? moment.score : -moment.score);
            const float searched = 1 / (1 + std::exp(-score / Network::score_per_logit));
            for_white = searched + hindsight_ * (for_white - searched);
            if (moment.scene) {
                samples.add(*moment.scene, moment.actor,
                            moment.actor == white ? for_white : 1 - for_white);
            }
        }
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

void add_file(Dataset& dataset, const std::filesystem::path& path, float hindsight) {
    constexpr std::size_t validate_every = 47;  // no divisor of the number of set-ups
    const std::string bytes = read_file(path);
    try {
        RecordReader reader(bytes);
        const VariantPtr variant = builtin_variant(reader.header().variant);
        if (dataset.family.value_or(variant->family) != variant->family) {
            throw InputError("Chess 2 and the other games cannot train one network");
        }
        dataset.family = variant->family;
        const Sampler sampler(variant, hindsight);
        for (GameRecord record; reader.next(record); ++dataset.games) {
            const bool validates = dataset.games % validate_every == 0;
            sampler.add_game(record, validates ? dataset.validation : dataset.training);
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace

void Dataset::add(const std::filesystem::path& path, float hindsight) {
    if (!std::filesystem::is_directory(path)) return add_file(*this, path, hindsight);
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
        if (entry.path().filename() == games_file_name) files.push_back(entry.path());
    }
    if (files.empty())
        throw InputError(fmt::format("{} holds no {}", path.string(), games_file_name));
    std::sort(files.begin(), files.end());
    for (const std::filesystem::path& file : files) add_file(*this, file, hindsight);
}

}  // namespace riposte::selfplay
