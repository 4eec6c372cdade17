// Internal: the file format of self-play games, which docs/contributors/training.md describes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/support/output_file.hpp"
#include "engine/text/text_file.hpp"
#include "eval/score.hpp"
#include "movegen/game/action.hpp"
#include "movegen/game/outcome.hpp"

namespace riposte::selfplay {

inline constexpr std::string_view games_file_name = "games.selfplay";
extern const FileFormat games_file_format;

struct ScoredAction {
    Action action;
    /// The search score of the position before the action, from the actor's point of view.
    Score score;

    bool operator==(const ScoredAction&) const = default;
};

struct GameRecord {
    std::int64_t index = 0;
    std::string start_fen;
    std::vector<ScoredAction> actions;
    Result result = Result::open;

    bool operator==(const GameRecord&) const = default;
};

/// The text at the top of a file.
struct FileHeader {
    std::string variant;
    /// Everything else that determines the games, as `name=value` words.
    std::string settings;
    /// `Variant::definition`.
    std::string definition = {};
};

std::string write_header(const FileHeader& header);
std::string write_record(const GameRecord& record);

/// After a power cut, the unwritten end of a file may read as zeros.
std::string_view trim_trailing_zeros(std::string_view bytes);

/// Reads every version of the format. Throws an InputError if the file is damaged.
class RecordReader {
public:
    /// `bytes` must outlive the reader.
    explicit RecordReader(std::string_view bytes);
    /// Keeps only a few games in memory.
    explicit RecordReader(TextSource source);

    const FileHeader& header() const { return header_; }
    /// Returns false at the end of the file, or at a truncated last game.
    bool next(GameRecord& record);
    /// The file offset just after the last complete game that was read.
    std::size_t offset() const { return offset_; }

private:
    std::string take_line(std::string_view start);
    /// The next `size` bytes, or fewer at the end of the file. Valid until the next call.
    std::string_view peek(std::size_t size);
    void skip(std::size_t size);
    /// Whether the file holds only zeros from the last of the next `size` bytes onwards.
    bool is_truncated_within(std::size_t size);

    TextSource source_;
    std::string buffer_;
    /// The index in `buffer_` that corresponds to `offset_`.
    std::size_t buffer_position_ = 0;
    std::size_t offset_ = 0;
    FileHeader header_;
};

}  // namespace riposte::selfplay
