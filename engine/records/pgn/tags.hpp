// Internal: the tag pairs above a game.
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
    /// In any case.
    bool is_named(std::string_view wanted) const;
};

using Tags = std::vector<Tag>;

/// In bytes, with the brackets.
inline constexpr std::size_t max_tag_length = 4096;

/// The value of the first tag with this name.
std::optional<std::string> find_tag(const Tags& tags, std::string_view name);
void set_tag(Tags& tags, std::string_view name, std::string_view value);

/// Whether the writer works this tag out by itself, as it does Result, Variant and FEN.
bool is_derived_tag(std::string_view name);

/// Takes the tag off the front of a line, unless that is not of the form [Name "value"].
std::optional<Tag> take_tag(std::string_view& line);

/// With its line end. Throws an InputError if it could not be read back.
std::string tag_line(const Tag& tag);

}  // namespace riposte::pgn
