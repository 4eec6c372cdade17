#include "bench/selfplay/game_record.hpp"

#include <fmt/format.h>

#include <utility>

#include "movegen/support/bytes.hpp"
#include "movegen/support/text.hpp"

namespace riposte::selfplay {
namespace {

constexpr std::string_view format_line = "Riposte self-play, format ";
constexpr std::string_view format_version = "2";
constexpr std::string_view version_without_definition = "1";
constexpr int action_size = 3;
constexpr int score_size = 2;
/// The length of the body, and the checksums of that length and of the body.
constexpr std::size_t frame_size = 12;

}  // namespace

const FileFormat games_file_format = {
    "a file of Riposte's self-play games", [](std::string_view start) {
        // A power cut may have truncated even the first line.
        return start.starts_with(format_line) ||
               format_line.starts_with(trim_trailing_zeros(start));
    }};

std::string write_header(const FileHeader& header) {
    return fmt::format("{}{}\nvariant {}\nsettings {}\ndefinition {:08x}\n{}\n", format_line,
                       format_version, header.variant, header.settings, checksum(header.definition),
                       header.definition);
}

std::string write_record(const GameRecord& record) {
    std::string body;
    append_number(body, record.index, 6);
    append_number(body, static_cast<int>(record.result), 1);
    append_number(body, record.start_fen.size(), 1);
    body += record.start_fen;
    for (const ScoredAction& step : record.actions) {
        append_number(body, step.action.bits(), action_size);
        append_number(body, step.score, score_size);
    }
    std::string bytes;
    append_number(bytes, body.size(), 4);
    append_number(bytes, checksum(bytes), 4);
    append_number(bytes, checksum(body), 4);
    return bytes + body;
}

std::string_view trim_trailing_zeros(std::string_view bytes) {
    return bytes.substr(0, bytes.find_last_not_of('\0') + 1);
}

RecordReader::RecordReader(std::string_view bytes)
    : RecordReader([bytes](std::string& buffer) mutable {
          const std::string_view block = bytes.substr(0, 1 << 16);
          buffer += block;
          bytes.remove_prefix(block.size());
          return !bytes.empty();
      }) {}

RecordReader::RecordReader(TextSource source) : source_(std::move(source)) {
    const std::string version = take_line(format_line);
    if (version != version_without_definition && version != format_version) {
        throw InputError(fmt::format("its format is version {}, and this release reads up to {}",
                                     quote(version), format_version));
    }
    header_.variant = take_line("variant ");
    header_.settings = take_line("settings ");
    if (version == version_without_definition) return;
    const std::string sum = take_line("definition ");
    for (std::string line = take_line(""); !line.empty(); line = take_line("")) {
        header_.definition.append(line).append("\n");
    }
    if (sum != fmt::format("{:08x}", checksum(header_.definition))) {
        throw InputError("the definition of its variant is damaged");
    }
}

std::string_view RecordReader::peek(std::size_t size) {
    while (source_ && buffer_.size() - buffer_position_ < size) {
        buffer_.erase(0, std::exchange(buffer_position_, 0));
        if (!source_(buffer_)) source_ = nullptr;
    }
    return std::string_view(buffer_).substr(buffer_position_, size);
}

void RecordReader::skip(std::size_t size) {
    buffer_position_ += size;
    offset_ += size;
}

std::string RecordReader::take_line(std::string_view start) {
    for (std::size_t lookahead = 256; peek(start.size()) == start; lookahead *= 2) {
        const std::string_view rest = peek(lookahead);
        if (const std::size_t end = rest.find('\n'); end != std::string_view::npos) {
            skip(end + 1);
            return std::string(rest.substr(start.size(), end - start.size()));
        }
        if (rest.size() < lookahead) break;
    }
    throw InputError("it is not a file of Riposte's self-play games");
}

bool RecordReader::is_truncated_within(std::size_t size) {
    for (std::size_t lookahead = size; trim_trailing_zeros(peek(lookahead)).size() < size;
         lookahead *= 2) {
        if (peek(lookahead).size() < lookahead) return true;
    }
    return false;
}

bool RecordReader::next(GameRecord& record) {
    const auto damaged = [this] {
        return InputError(fmt::format("the game at byte {} is damaged", offset_));
    };
    ByteReader frame(peek(frame_size));
    if (frame.remaining() < frame_size) return false;
    const std::uint64_t size = frame.take_number(4);
    if (frame.take_number(4) != checksum(peek(4))) {
        if (is_truncated_within(frame_size)) return false;
        throw damaged();
    }
    const std::uint64_t body_checksum = frame.take_number(4);
    const std::string_view body_bytes = peek(frame_size + size).substr(frame_size);
    if (body_bytes.size() < size) return false;
    if (checksum(body_bytes) != body_checksum) {
        if (is_truncated_within(frame_size + size)) return false;
        throw damaged();
    }

    ByteReader body(body_bytes);
    record.index = static_cast<std::int64_t>(body.take_number(6));
    const std::uint64_t result = body.take_number(1);
    if (result == 0 || result > static_cast<int>(Result::draw)) throw damaged();
    record.result = static_cast<Result>(result);
    record.start_fen = body.take(body.take_number(1));
    record.actions.clear();
    while (body.remaining() > 0) {
        const auto bits = static_cast<std::uint32_t>(body.take_number(action_size));
        record.actions.push_back(
            {Action::from_bits(bits), static_cast<std::int16_t>(body.take_number(score_size))});
    }
    skip(frame_size + size);
    return true;
}

}  // namespace riposte::selfplay
