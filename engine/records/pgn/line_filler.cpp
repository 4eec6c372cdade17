#include "engine/records/pgn/line_filler.hpp"

#include <utility>

#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

constexpr std::size_t max_line_length = 79;

/// At the start of a line, other programs may take such a word for an escape or a tag.
bool is_unsafe_line_start(std::string_view word) {
    return word.starts_with('%') || (word.starts_with('[') && !word.starts_with("[%"));
}

bool has_open_command(std::string_view text) {
    const std::size_t start = text.rfind("[%");
    return start != std::string_view::npos && text.find(']', start) == std::string_view::npos;
}

}  // namespace

void LineFiller::add(std::string_view token) {
    if (token_ != "(") flush();
    token_ += token;
}

void LineFiller::attach(std::string_view suffix) {
    if (token_.size() + suffix.size() > max_line_length) flush();
    token_ += suffix;
}

void LineFiller::add_comment(std::string_view comment) {
    if (token_ != "(") flush();
    for (const std::string_view paragraph : split(comment, '\n')) {
        if (paragraph.empty()) {
            flush();
            text_ += "\n\n";
            column_ = 0;
        }
        const std::vector<std::string_view> words = split_words(paragraph);
        for (std::size_t at = 0; at < words.size(); ++at) {
            const std::string_view word = words[at];
            if (at > 0) {
                const bool is_bound = is_unsafe_line_start(word) || has_open_command(token_);
                if (is_bound && token_.size() + 1 + word.size() <= max_line_length) {
                    token_ += ' ';
                } else {
                    flush();
                }
            }
            token_ += word;
        }
    }
}

std::string LineFiller::finish() {
    flush();
    return std::move(text_);
}

void LineFiller::flush() {
    if (token_.empty()) return;
    if (column_ > 0 && column_ + 1 + token_.size() > max_line_length) {
        text_ += '\n';
        column_ = 0;
    }
    if (column_ > 0 || is_unsafe_line_start(token_)) token_.insert(0, 1, ' ');
    column_ += token_.size();
    text_ += std::exchange(token_, {});
}

}  // namespace riposte::pgn
