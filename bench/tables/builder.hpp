// Internal: generates the tablebases for some endgames, and for all endgames that they lead to.
#pragma once

#include "eval/tablebase/generator.hpp"
#include "eval/tablebase/table_set.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::tables {

/// What to do about a damaged file. `Builder` never overwrites one.
inline constexpr std::string_view repair_advice =
    "Delete that file or move it out of the folder, then run the same command to generate it again";

/// An endgame as a user named it.
struct NamedEndgame {
    std::string name;
    /// A position of the variant, which determines what pawns promote to.
    chess::Position game;
    tablebase::Material material;
};

/// In Musketeer Chess, returns an endgame for each of `pairs` that includes the named pieces.
/// Without `pairs`, it uses the pair that a FEN with these pieces would imply. Throws an
/// InputError.
std::vector<NamedEndgame> endgames_named(const Variant& variant, std::string_view name,
                                         const std::vector<std::string>& pairs = {});

/// One line of statistics, with the colours as in the endgame's name.
std::string summary_line(const NamedEndgame& endgame, const tablebase::Table& table);

class Builder {
public:
    struct Settings {
        std::filesystem::path folder;
        int threads = 1;
        /// Whether to check each tablebase, new or existing, against the move generator.
        bool verifies = false;
        std::function<void(const NamedEndgame&, tablebase::GeneratorProgress)> on_progress = {};
        /// Called once for each tablebase, after those that it depends on. The last argument is the
        /// FEN of a wrong value, if the check found one.
        std::function<void(const NamedEndgame&, const tablebase::Table&,
                           const std::optional<std::string>&)>
            on_table = {};
    };

    /// Throws an InputError if the folder cannot be made.
    explicit Builder(Settings settings);

    /// Keeps a tablebase that already exists. Throws an InputError if it is damaged.
    void build(const NamedEndgame& endgame);

private:
    Settings settings_;
    /// The file of each finished tablebase, by its signature.
    std::map<Key, std::filesystem::path> finished_;
    /// The files in the folder, by the signature at the end of their names. The start of a name has
    /// the pieces' letters, which differ between variants.
    std::map<std::string, std::filesystem::path> existing_;
};

}  // namespace riposte::tables
