#include "bench/selfplay/dataset.hpp"

#include "bench/openings/random_endgames.hpp"
#include "bench/selfplay/quiet_position.hpp"
#include "bench/selfplay/stored_games.hpp"
#include "eval/chess/composition.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "eval/parallel.hpp"
#include "eval/win_rate.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"

namespace riposte::selfplay {
namespace {

class Sampler {
public:
    Sampler(VariantPtr variant, const std::vector<Movement>& custom_pieces, float hindsight)
        : variant_(std::move(variant)), encoder_(*variant_, custom_pieces), hindsight_(hindsight) {}

    const std::vector<Movement>& custom_pieces() const { return encoder_.custom_pieces(); }

    void add_game(const GameRecord& record, train::Samples& samples) const {
        struct PlayedPosition {
            std::optional<ActiveInputs> active_inputs;
            Color actor;
            Score score;
        };
        std::vector<PlayedPosition> positions;
        replay(variant_, record, [&](const Game& game, ScoredAction step) {
            const auto active_inputs = std::visit(
                [&](const auto& position) { return quiet_features(position, step.action); },
                game.steps().back().position);
            // Endgames keep their mate scores, or nearly all their samples would be draws.
            const bool is_tactical = is_decisive(step.score) && !openings::is_endgame(game);
            positions.push_back(
                {is_tactical ? std::nullopt : active_inputs, game.actor(), step.score});
        });
        // TD(lambda), computed backwards from the result.
        float for_white = points_of(record.result, white);
        std::vector<train::LabelledPosition> labelled;
        for (; !positions.empty(); positions.pop_back()) {
            const PlayedPosition& played = positions.back();
            const Score score = played.actor == white ? played.score : -played.score;
            const auto searched = static_cast<float>(nominal_expected_points(score));
            for_white = searched + hindsight_ * (for_white - searched);
            if (played.active_inputs) {
                labelled.push_back({*played.active_inputs, played.actor,
                                    played.actor == white ? for_white : 1 - for_white});
            }
        }
        samples.add_game(labelled);
    }

private:
    std::optional<ActiveInputs> quiet_features(const chess::Position& position, Action best) const {
        if (!is_quiet_position(position, best)) return std::nullopt;
        return encoder_.active_inputs(position);
    }

    static std::optional<ActiveInputs> quiet_features(const chess2::Position& position,
                                                      Action best) {
        if (!is_quiet_position(position, best)) return std::nullopt;
        return chess2::active_inputs_of(position);
    }

    VariantPtr variant_;
    chess::InputEncoder encoder_;
    float hindsight_;
};

/// The unit of work for one thread.
struct Chunk {
    std::vector<GameRecord> records;
    train::Samples training;
    train::Samples validation;
};

constexpr std::size_t games_per_chunk = 32;

std::vector<Chunk> read_chunks(RecordReader& reader, const Variant& variant,
                               DuplicateFilter& filter, std::size_t max_chunks) {
    std::vector<Chunk> chunks;
    GameRecord record;
    for (std::size_t game = 0; game < max_chunks * games_per_chunk && reader.next(record);) {
        if (!filter.is_new(variant, record)) continue;
        if (game++ % games_per_chunk == 0) chunks.emplace_back();
        chunks.back().records.push_back(record);
    }
    return chunks;
}

}  // namespace

void Dataset::add(const std::filesystem::path& path, float hindsight, int threads) {
    constexpr std::size_t validate_every = 47;  // coprime with the numbers of set-ups
    for_each_games_file(path, [&](const VariantPtr& variant, RecordReader& reader) {
        const Sampler sampler(variant, custom_pieces, hindsight);
        for (;;) {
            std::vector<Chunk> chunks = read_chunks(reader, *variant, filter, 16UL * threads);
            if (chunks.empty()) return;
            if (family.value_or(variant->family) != variant->family) {
                throw InputError(
                    "one network cannot be trained on both Chess 2 and other variants");
            }
            family = variant->family;
            custom_pieces = sampler.custom_pieces();
            for_each_in_parallel(threads, chunks.size(), [&](std::size_t index) {
                Chunk& chunk = chunks[index];
                std::size_t game = games + index * games_per_chunk;
                for (const GameRecord& record : chunk.records) {
                    sampler.add_game(
                        record, game++ % validate_every == 0 ? chunk.validation : chunk.training);
                }
            });
            for (const Chunk& chunk : chunks) {
                games += chunk.records.size();
                training.add_chunk(chunk.training);
                validation.add_chunk(chunk.validation);
            }
        }
    });
}

std::vector<Recipe> Dataset::recipes() const {
    std::vector<Recipe> all;
    for (const Movement& piece : custom_pieces) {
        std::ranges::move(chess::recipes_for(piece), std::back_inserter(all));
    }
    return all;
}

}  // namespace riposte::selfplay
