// Internal: reads and writes PGN tag pairs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::pgn {

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
    /// Ignores case.
    bool is_named(std::string_view wanted) const;
};

using Tags = std::vector<Tag>;

/// In bytes, including the brackets.
inline constexpr std::size_t max_tag_length = 4096;

/// Returns the value of the first tag with this name.
std::optional<std::string> find_tag(const Tags& tags, std::string_view name);
void set_tag(Tags& tags, std::string_view name, std::string_view value);

/// Whether the writer derives this tag from the game, like Result, Variant and FEN.
bool is_derived_tag(std::string_view name);

/// Whether the name has only the characters that the PGN standard allows.
bool is_valid_tag_name(std::string_view name);

/// Removes a tag of the form [Name "value"] from the front of `line`, if there is one.
std::optional<Tag> take_tag(std::string_view& line);

/// Reads a tag that lacks a quote or its closing bracket, or has other quotes, such as [Round 3].
std::optional<Tag> read_malformed_tag(std::string_view text);

/// Formats a tag, with its line end. Throws an InputError if it could not be read back.
std::string tag_line(const Tag& tag);

}  // namespace riposte::pgn
