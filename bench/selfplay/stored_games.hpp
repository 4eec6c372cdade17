// Internal: reads the games that self-play has stored, and plays them through.
#pragma once

#include <filesystem>
#include <functional>
#include <unordered_set>

#include "bench/selfplay/game_record.hpp"
#include "engine/records/pgn/record.hpp"

namespace riposte::selfplay {

using OnRecord = std::function<void(const VariantPtr&, const GameRecord&)>;

/// Detects a game that is read twice: from a folder named twice, from a copy, or from a merged
/// folder beside its shards. Equal games with different numbers were played separately, and both
/// count.
class DuplicateFilter {
public:
    /// True only the first time that it sees a game.
    bool is_new(const Variant& variant, const GameRecord& record);
    std::size_t duplicates() const { return duplicates_; }

private:
    std::unordered_set<std::uint64_t> hashes_;
    std::size_t duplicates_ = 0;
};

VariantPtr variant_of(const FileHeader& header);

/// For a file, or for every self-play file under a folder. Puts the file's name before any
/// InputError, even one from `on_file`.
void for_each_games_file(const std::filesystem::path& path,
                         const std::function<void(const VariantPtr&, RecordReader&)>& on_file);
/// The same, a game at a time.
void read_games(const std::filesystem::path& path, const OnRecord& on_record);

/// Calls `on_step` before each action. Throws an InputError for one that is not legal.
void replay(const VariantPtr& variant, const GameRecord& record,
            const std::function<void(const Game&, ScoredAction)>& on_step);

/// Its actions and its result. Throws as `replay` does.
pgn::Record as_record(const VariantPtr& variant, const GameRecord& stored);

/// From 0 to 1, for a game that is over.
constexpr float points_of(Result result, Color color) {
    return result == Result::draw ? 0.5F : result == win_for(color) ? 1.0F : 0.0F;
}

}  // namespace riposte::selfplay
