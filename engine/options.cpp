#include "engine/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>

#include "engine/os/host.hpp"
#include "engine/records/variant_loader.hpp"
#include "eval/tablebase/table_set.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

/// Initialise it as `{OptionInfo{...}, set}`, and not as `{{...}, set}`. With bare braces, g++ 12
/// destroys `info` twice if constructing `set` throws.
struct OptionRow {
    OptionInfo info;
    std::function<void(Options&, std::string_view)> set;
};

OptionRow check_option(const std::string& name, bool Options::*field) {
    return {OptionInfo{name, OptionType::check, "false"},
            [=](Options& options, std::string_view value) {
                options.*field = parse_boolean(value, name);
            }};
}

template <class Value>
OptionRow spin_option(const std::string& name, Value Options::*field, std::int64_t min,
                      std::int64_t max) {
    const Value initial = Options().*field;
    std::string text;
    if constexpr (std::is_integral_v<Value>) {
        text = std::to_string(initial);
    } else {
        text = std::to_string(initial.count());
    }
    return {OptionInfo{name, OptionType::spin, text, min, max},
            [=](Options& options, std::string_view value) {
                options.*field = static_cast<Value>(parse_integer(value, name, min, max));
            }};
}

OptionRow variant_option(const VariantCatalog& catalog) {
    return {OptionInfo{.name = "UCI_Variant",
                       .type = OptionType::combo,
                       .default_value = "chess",
                       .choices = catalog.names()},
            [](Options& options, std::string_view value) {
                options.variant_name = options.catalog.find(value)->name;
            }};
}

OptionRow variant_path_option() {
    return {OptionInfo{.name = "VariantPath"}, [](Options& options, std::string_view value) {
                const std::string path = os::file_name_from_gui(value == "<empty>" ? "" : value);
                options.catalog = load_variant_file(path);
                options.variant_path = path;
                const std::vector<std::string> names = options.catalog.names();
                if (std::find(names.begin(), names.end(), options.variant_name) == names.end()) {
                    options.variant_name = Options().variant_name;
                }
            }};
}

OptionRow army_option() {
    std::vector<std::string> choices = {"auto"};
    for (const Army army : all_armies) choices.emplace_back(army_token(army));
    const OptionInfo info{
        .name = "Army", .type = OptionType::combo, .default_value = "auto", .choices = choices};
    return {info, [choices](Options& options, std::string_view value) {
                const auto index =
                    std::find(choices.begin(), choices.end(), lowercase(value)) - choices.begin();
                if (index == std::ssize(choices)) {
                    throw InputError(fmt::format("Army must be one of {}, not {}",
                                                 join(choices, ", "), quote(value)));
                }
                options.army = index == 0 ? std::nullopt : std::optional(all_armies[index - 1]);
            }};
}

OptionRow network_option() {
    return {OptionInfo{"EvalFile"}, [](Options& options, std::string_view path) {
                const bool is_embedded = path.empty() || path == "<empty>";
                const bool is_enabled = path != "none";
                options.networks = {is_enabled, is_enabled && !is_embedded
                                                    ? load_network(os::file_name_from_gui(path))
                                                    : nullptr};
            }};
}

OptionRow table_path_option() {
    return {OptionInfo{"TablePath"}, [](Options& options, std::string_view path) {
                const bool is_empty = path.empty() || path == "<empty>";
                options.tables =
                    is_empty ? nullptr : tablebase::load_tables(os::file_name_from_gui(path));
            }};
}

/// GUIs store a spin's range in an int, so the declared maximum is lower than the accepted one.
OptionRow seed_option() {
    OptionRow row =
        spin_option("Seed", &Options::seed, 0, std::numeric_limits<std::int64_t>::max());
    row.info.max = std::numeric_limits<int>::max();
    return row;
}

std::vector<OptionRow> option_rows(const VariantCatalog& catalog) {
    return {
        variant_option(catalog),
        check_option("UCI_Chess960", &Options::chess960),
        spin_option("Hash", &Options::hash_megabytes, 1, max_hash_megabytes()),
        {OptionInfo{"Clear Hash", OptionType::button}, [](Options&, std::string_view) {}},
        spin_option("Threads", &Options::threads, 1, max_threads),
        spin_option("MultiPV", &Options::multi_pv, 1, 500),
        check_option("Ponder", &Options::ponder),
        spin_option("Move Overhead", &Options::move_overhead, 0, 5000),
        spin_option("Skill Level", &Options::skill_level, 0, max_skill_level),
        check_option("UCI_LimitStrength", &Options::limit_strength),
        spin_option("UCI_Elo", &Options::elo, min_rating, max_rating),
        check_option("VaryOpening", &Options::vary_opening),
        check_option("UCI_AnalyseMode", &Options::analyse_mode),
        check_option("UCI_ShowWDL", &Options::show_wdl),
        seed_option(),
        check_option("CheckForfeitsGate", &Options::check_forfeits_gate),
        army_option(),
        variant_path_option(),
        network_option(),
        table_path_option(),
    };
}

}  // namespace

std::int64_t max_hash_megabytes() { return (os::memory_bytes() >> 20) * 3 / 4; }

std::vector<OptionInfo> Options::list() const {
    std::vector<OptionInfo> infos;
    for (OptionRow& row : option_rows(catalog)) infos.push_back(std::move(row.info));
    return infos;
}

std::string Options::set(std::string_view name, std::string_view value) {
    for (const OptionRow& row : option_rows(catalog)) {
        if (lowercase(row.info.name) != lowercase(name)) continue;
        row.set(*this, trim(value));
        return row.info.name;
    }
    throw InputError(fmt::format("there is no option {}", quote(name)));
}

std::optional<int> Options::rating() const {
    if (analyse_mode) return std::nullopt;
    if (limit_strength) return elo;
    if (skill_level == max_skill_level) return std::nullopt;
    return min_rating + 100 * skill_level;
}

VariantPtr Options::variant() const {
    auto chosen = std::make_shared<Variant>(*catalog.find(variant_name));
    const VariantTraits traits = chosen->traits();
    chosen->chess960 = chosen->chess960 || (chess960 && traits.allows_chess960);
    chosen->check_forfeits_gate = check_forfeits_gate && traits.has_gate_rows;
    return chosen;
}

}  // namespace riposte
