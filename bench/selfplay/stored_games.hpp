// Internal: reads and replays stored self-play games.
#pragma once

#include <filesystem>
#include <functional>
#include <unordered_set>

#include "bench/selfplay/game_record.hpp"
#include "engine/records/pgn/record.hpp"

namespace riposte::selfplay {

using OnRecord = std::function<void(const VariantPtr&, const GameRecord&)>;

/// A hash of the start position and the actions.
std::uint64_t hash_moves(const GameRecord& record);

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

/// Visits a file, or every self-play file under a folder. Prefixes the file's name to any
/// InputError, including one from `on_file`.
void for_each_games_file(const std::filesystem::path& path,
                         const std::function<void(const VariantPtr&, RecordReader&)>& on_file);
/// Like `for_each_games_file`, but calls `on_record` for each game.
void read_games(const std::filesystem::path& path, const OnRecord& on_record);

/// Calls `on_step` before each action, and returns the finished game. Throws an InputError at an
/// illegal action.
Game replay(const VariantPtr& variant, const GameRecord& record,
            const std::function<void(const Game&, ScoredAction)>& on_step);

/// Converts the game for PGN output. Throws an InputError at an illegal action.
pgn::Record as_record(const VariantPtr& variant, const GameRecord& stored);

}  // namespace riposte::selfplay
