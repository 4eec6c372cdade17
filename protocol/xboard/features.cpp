#include "protocol/xboard/features.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/front_end.hpp"

namespace riposte::xboard {
namespace {

constexpr std::array<std::string_view, 2> army_options = {"WhiteArmy", "BlackArmy"};
constexpr std::string_view resign_score_option = "ResignScore";

struct CheckOption {
    std::string_view name;
    bool Settings::*field;
};

constexpr std::array<CheckOption, 3> check_options = {{
    {"WinBoardDialect", &Settings::winboard_dialect},
    {"Resign", &Settings::resigns},
    {"OfferDraws", &Settings::offers_draws},
}};

/// These options are not listed, because the protocol has commands for them.
bool is_set_by_command(std::string_view name) {
    if (name == "UCI_LimitStrength" || name == "UCI_Elo") return false;
    return name.starts_with("UCI_") || name == "Hash" || name == "Threads" || name == "Ponder" ||
           name == "VaryOpening";
}

std::vector<OptionInfo> listed_options(const Options& options) {
    std::vector<OptionInfo> listed = options.list();
    std::erase_if(listed, [](const OptionInfo& option) { return is_set_by_command(option.name); });
    std::vector<std::string> armies = {"auto"};
    for (const Army army : all_armies) armies.emplace_back(army_token(army));
    for (const std::string_view name : army_options) {
        listed.push_back({std::string(name), OptionType::combo, "auto", 0, 0, armies});
    }
    for (const CheckOption& option : check_options) {
        listed.push_back({std::string(option.name), OptionType::check, "false"});
    }
    listed.push_back({std::string(resign_score_option), OptionType::spin,
                      std::to_string(Settings().resign_score), 1, 30000});
    return listed;
}

std::string control_text(const OptionInfo& option) {
    switch (option.type) {
        case OptionType::check: return option.default_value == "true" ? "-check 1" : "-check 0";
        case OptionType::spin:
            return fmt::format("-spin {} {} {}", option.default_value, option.min, option.max);
        case OptionType::string: return "-file " + option.default_value;
        case OptionType::button: return "-button";
        case OptionType::combo: break;
    }
    std::vector<std::string> choices;
    for (const std::string& choice : option.choices) {
        choices.push_back(choice == option.default_value ? '*' + choice : choice);
    }
    return "-combo " + join(choices, " /// ");
}

std::optional<Army> parse_army(const OptionInfo& option, std::string_view value) {
    for (const Army army : all_armies) {
        if (army_token(army) == lowercase(value)) return army;
    }
    if (lowercase(value) == option.default_value) return std::nullopt;
    throw InputError(fmt::format("{} must be one of {}, not {}", option.name,
                                 join(option.choices, ", "), quote(value)));
}

}  // namespace

Lines feature_lines(const Options& options) {
    Lines lines = {
        fmt::format("feature done=0 myname=\"{}\"", engine_name),
        "feature ping=1 setboard=1 usermove=1 playother=1 analyze=1 exclude=1 highlight=1 debug=1",
        "feature memory=1 smp=1 nps=1 time=1 reuse=1 colors=0 draw=1 name=0 sigint=0",
        variants_feature(options),
    };
    for (const OptionInfo& option : listed_options(options)) {
        lines.push_back(fmt::format("feature option=\"{} {}\"", option.name, control_text(option)));
    }
    lines.emplace_back("feature done=1");
    return lines;
}

std::string variants_feature(const Options& options) {
    std::vector<std::string> names = {"normal"};
    for (const std::string& name : options.catalog.names()) {
        if (name != "chess" && name != "chess960") names.push_back(name);
    }
    return fmt::format("feature variants=\"{}\"", join(names, ","));
}

std::string set_option(Engine& engine, Settings& settings, std::string_view assignment) {
    const std::size_t equals = std::min(assignment.find('='), assignment.size());
    const std::string name = lowercase(trim(assignment.substr(0, equals)));
    const std::string_view value = trim(assignment.substr(std::min(equals + 1, assignment.size())));

    for (const OptionInfo& option : listed_options(engine.options())) {
        if (lowercase(option.name) != name) continue;
        const auto check =
            std::find_if(check_options.begin(), check_options.end(),
                         [&](const CheckOption& row) { return row.name == option.name; });
        if (check != check_options.end()) {
            settings.*check->field = parse_integer(value, option.name, 0, 1) == 1;
        } else if (option.name == resign_score_option) {
            settings.resign_score =
                static_cast<int>(parse_integer(value, option.name, option.min, option.max));
        } else if (option.name == army_options[white] || option.name == army_options[black]) {
            settings.armies[option.name == army_options[white] ? white : black] =
                parse_army(option, value);
        } else {
            engine.set_option(option.name, value);
        }
        return option.name;
    }
    throw InputError(fmt::format("there is no option {}", quote(name)));
}

}  // namespace riposte::xboard
