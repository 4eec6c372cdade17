// Internal: fills a folder with the tables of some endings and all that they need.
#pragma once

#include "eval/tablebase/generator.hpp"
#include "eval/tablebase/table_set.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::tables {

/// What to do about a damaged file. `Builder` never overwrites one.
inline constexpr std::string_view repair_advice =
    "Delete that file or move it out of the folder, then run the same command to generate it again";

/// An ending as a user named it.
struct NamedEnding {
    std::string name;
    /// Of the game, for what its pawns promote to.
    chess::Position game;
    endings::Material material;
};

/// In Musketeer Chess there is one for each of `pairs` that matters to its pawns. With no pairs,
/// it is the pair that a FEN with these men would imply. Throws an InputError.
std::vector<NamedEnding> endings_named(const Variant& variant, std::string_view name,
                                       const std::vector<std::string>& pairs = {});

/// The line that sums a table up, with the colours as the ending's name has them.
std::string summary_line(const NamedEnding& ending, const endings::Table& table);

class Builder {
public:
    struct Settings {
        std::filesystem::path folder;
        int threads = 1;
        /// Checks each table, new or found, with the move generator.
        bool verifies = false;
        std::function<void(const NamedEnding&, endings::Stride)> on_progress = {};
        /// Once for each table, after those that it needs. If it failed the check, with a FEN.
        std::function<void(const NamedEnding&, const endings::Table&,
                           const std::optional<std::string>&)>
            on_table = {};
    };

    /// Throws an InputError if the folder cannot be made.
    explicit Builder(Settings settings);

    /// A table that is there already is kept. Throws an InputError if it is damaged.
    void build(const NamedEnding& ending);

private:
    Settings settings_;
    /// The file of each table that is done.
    std::map<Key, std::filesystem::path> finished_;
    /// The files in the folder at the start, by the end of their names, which letters do not
    /// change.
    std::map<std::string, std::filesystem::path> existing_;
};

}  // namespace riposte::tables
