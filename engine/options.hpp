// Internal: the engine's options, in one table that every front end uses.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "eval/nnue/network_choice.hpp"
#include "movegen/game/view.hpp"
#include "movegen/variants/variant.hpp"
#include "search/limits.hpp"

namespace riposte {

inline constexpr int max_threads = 256;
inline constexpr int min_rating = 800;
inline constexpr int max_rating = 2800;
/// Full strength.
inline constexpr int max_skill_level = 20;

/// Three quarters of the installed memory. The system may grant more, but kills the process when it
/// is used.
std::int64_t max_hash_megabytes();

enum class OptionType { check, spin, combo, string, button };

struct OptionInfo {
    std::string name;
    OptionType type = OptionType::string;
    std::string default_value = {};
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::vector<std::string> choices = {};
};

namespace tablebase {
class TableSet;
}

struct Options {
    VariantCatalog catalog;
    std::string variant_name = "chess";
    std::string variant_path;
    bool chess960 = false;
    bool check_forfeits_gate = false;
    /// The army to pick. If it is empty, the engine chooses.
    std::optional<Army> army;

    NetworkChoice networks;
    std::shared_ptr<const tablebase::TableSet> tables;

    int hash_megabytes = 16;
    int threads = 1;
    int multi_pv = 1;
    /// These three give `rating()`.
    bool limit_strength = false;
    int elo = 1500;
    int skill_level = max_skill_level;
    /// At full strength, choose at random among the best moves of the opening.
    bool vary_opening = false;
    bool ponder = false;
    /// Full strength and the best move, whatever the four options above say.
    bool analyse_mode = false;
    bool show_wdl = false;
    Milliseconds move_overhead{10};
    /// 0 means a random seed.
    std::uint64_t seed = 0;

    std::vector<OptionInfo> list() const;

    /// Ignores the case of the name, and returns it as `list` spells it. Throws an InputError for
    /// an unknown name or a bad value, and then changes nothing.
    std::string set(std::string_view name, std::string_view value);

    /// The rating to play at. Empty means full strength.
    std::optional<int> rating() const;

    /// The chosen variant with the rule options applied.
    VariantPtr variant() const;
};

}  // namespace riposte
