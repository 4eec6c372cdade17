#include "bench/selfplay/stored_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/support/content_hash.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/bytes.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/random.hpp"
#include "movegen/variants/variant_file.hpp"

namespace riposte::selfplay {
namespace {

std::vector<std::filesystem::path> games_files(const std::filesystem::path& path) {
    if (!std::filesystem::is_directory(path)) return {path};
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
        if (entry.path().filename() == games_file_name) files.push_back(entry.path());
    }
    if (files.empty()) {
        throw InputError(fmt::format("{} holds no {}", path.string(), games_file_name));
    }
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace

std::uint64_t hash_moves(const GameRecord& record) {
    std::uint64_t hash = hash_bytes(record.start_fen);
    for (const ScoredAction& step : record.actions) hash = derive_seed(hash, step.action.bits());
    return hash;
}

bool DuplicateFilter::is_new(const Variant& variant, const GameRecord& record) {
    std::uint64_t hash = checksum(variant.name + variant.definition + record.start_fen);
    const auto mix = [&hash](std::int64_t value) { hash = derive_seed(hash, value); };
    mix(record.index);
    mix(static_cast<int>(record.result));
    for (const ScoredAction& step : record.actions) {
        mix(step.action.bits());
        mix(step.score);
    }
    if (hashes_.insert(hash).second) return true;
    ++duplicates_;
    return false;
}

VariantPtr variant_of(const FileHeader& header) {
    if (header.definition.empty()) return builtin_variant(header.variant);
    return parse_variants(header.definition).find(header.variant);
}

void for_each_games_file(const std::filesystem::path& path,
                         const std::function<void(const VariantPtr&, RecordReader&)>& on_file) {
    for (const std::filesystem::path& file : games_files(path)) {
        TextSource source = open_file(file);
        try {
            RecordReader reader(std::move(source));
            on_file(variant_of(reader.header()), reader);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", file.string(), error.what()));
        }
    }
}

void read_games(const std::filesystem::path& path, const OnRecord& on_record) {
    for_each_games_file(path, [&](const VariantPtr& variant, RecordReader& reader) {
        for (GameRecord record; reader.next(record);) on_record(variant, record);
    });
}

Game replay(const VariantPtr& variant, const GameRecord& record,
            const std::function<void(const Game&, ScoredAction)>& on_step) {
    Game game(variant, record.start_fen);
    for (const ScoredAction& step : record.actions) {
        const std::vector<Action> legal = game.legal_actions();
        if (std::find(legal.begin(), legal.end(), step.action) == legal.end()) {
            throw InputError(fmt::format("game {} holds an illegal action", record.index));
        }
        on_step(game, step);
        game.play(step.action);
    }
    return game;
}

pgn::Record as_record(const VariantPtr& variant, const GameRecord& stored) {
    return {replay(variant, stored, [](const Game&, ScoredAction) {}),
            {{"Round", std::to_string(stored.index + 1)}},
            stored.result};
}

}  // namespace riposte::selfplay
