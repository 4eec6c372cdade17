// Internal: self-play games as they are stored. docs/contributors/training.md gives the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/support/output_file.hpp"
#include "eval/score.hpp"
#include "movegen/game/action.hpp"
#include "movegen/game/outcome.hpp"
#include "movegen/support/text_file.hpp"

namespace riposte::selfplay {

inline constexpr std::string_view games_file_name = "games.selfplay";
extern const FileFormat games_file_format;

struct ScoredAction {
    Action action;
    /// What the search thought of the position before it, for the actor.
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
    /// All else that decides which games are played, as `name=value` words.
    std::string settings;
    /// `Variant::definition`.
    std::string definition = {};
};

std::string write_header(const FileHeader& header);
std::string write_record(const GameRecord& record);

/// A power cut may leave zeros where the end of a file was yet to be written.
std::string_view trim_trailing_zeros(std::string_view bytes);

/// Reads a file's bytes. Throws an InputError if they are damaged.
class RecordReader {
public:
    /// The bytes must outlive it.
    explicit RecordReader(std::string_view bytes);
    /// Holds only a few games at a time.
    explicit RecordReader(TextSource source);

    const FileHeader& header() const { return header_; }
    /// False at the end, or at a last game that was cut off while it was being written.
    bool next(GameRecord& record);
    /// The bytes up to the end of the last whole game read.
    std::size_t offset() const { return offset_; }

private:
    std::string take_line(std::string_view start);
    /// The next bytes, or as many as are left. They last until the next call.
    std::string_view peek(std::size_t size);
    void skip(std::size_t size);
    /// Whether there is nothing but zeros from the last of the next `size` bytes on.
    bool is_truncated_within(std::size_t size);

    TextSource source_;
    std::string buffer_;
    /// Where `offset_` is in `held_`.
    std::size_t buffer_position_ = 0;
    std::size_t offset_ = 0;
    FileHeader header_;
};

}  // namespace riposte::selfplay
