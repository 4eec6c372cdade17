#include "bench/tournament/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "bench/openings/setups.hpp"
#include "engine/options.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

/// Fits a PGN tag even if every character must be escaped.
constexpr std::size_t max_name_length = 1000;

/// The last value of a flag.
std::optional<std::string> flag_value(const Flags& flags, std::string_view name) {
    std::optional<std::string> value;
    for (const KeyValue& flag : flags) {
        if (flag.key == name) value = flag.value;
    }
    return value;
}

template <class Number>
void read_number(const Flags& flags, const std::string& name, std::int64_t min, std::int64_t max,
                 Number& number) {
    if (const auto text = flag_value(flags, name)) {
        number = static_cast<Number>(parse_integer(*text, "--" + name, min, max));
    }
}

void refuse_together(const Flags& flags, std::string_view one, std::string_view other,
                     std::string_view reason) {
    if (flag_value(flags, one) && flag_value(flags, other)) {
        throw InputError(fmt::format("--{} cannot go with --{}: {}", one, other, reason));
    }
}

/// Names each unnamed engine after its program, and adds a number if that name is taken.
void name_engines(std::vector<EngineSettings>& engines) {
    const auto count_named = [&](const std::string& name) {
        return std::count_if(engines.begin(), engines.end(),
                             [&](const EngineSettings& engine) { return engine.name == name; });
    };
    for (EngineSettings& engine : engines) {
        const std::string& program = engine.command.program;
        std::string base = engine.name;
        if (base.empty()) base = std::filesystem::path(program).filename().string();
        // Normalised, so that the name is unchanged when it is read back from a PGN tag.
        base = join(split_words(decode_text(base.empty() ? "riposte" : base)));
        if (std::any_of(base.begin(), base.end(), is_control)) {
            throw InputError(fmt::format("the name {} holds a control character", quote(base)));
        }
        if (base.size() > max_name_length) {
            throw InputError(
                fmt::format("the name {} has more than {} bytes", quote(base), max_name_length));
        }
        std::string name = base;
        for (int number = 2; engine.name.empty() && count_named(name) > 0; ++number) {
            name = fmt::format("{}-{}", base, number);
        }
        engine.name = name;
        if (count_named(name) > 1) throw InputError("two engines have the name " + quote(name));
    }
}

std::vector<EngineSettings> read_engines(const Flags& flags) {
    EngineSettings common;
    for (const KeyValue& flag : flags) {
        if (flag.key == "tc" || flag.key == "nodes" || flag.key == "depth") common.set(flag);
        if (flag.key == "variant-path") common.set({"option.VariantPath", flag.value});
        if (flag.key != "each") continue;
        for (const KeyValue& field : parse_key_values(flag.value, "--each")) common.set(field);
    }
    std::vector<EngineSettings> engines;
    for (const KeyValue& flag : flags) {
        if (flag.key != "engine") continue;
        engines.push_back(common);
        for (const KeyValue& field : parse_key_values(flag.value, "--engine"))
            engines.back().set(field);
    }
    if (engines.size() < 2) {
        throw InputError("a match needs two engines or more: --engine name=a --engine name=b");
    }
    name_engines(engines);
    for (const EngineSettings& engine : engines) engine.check();
    return engines;
}

/// The variant with the engines' rule options applied, which the arbiter must follow too.
VariantPtr read_variant(const Flags& flags, const std::vector<EngineSettings>& engines) {
    Options rules;
    for (const char* name : {"VariantPath", "UCI_Chess960", "CheckForfeitsGate"}) {
        const std::optional<std::string> value = engines.front().option(name);
        for (const EngineSettings& engine : engines) {
            if (engine.option(name) == value) continue;
            throw InputError(fmt::format(
                "{0} changes the rules, so set it for all engines: --each option.{0}=...", name));
        }
        if (value) rules.set(name, *value);
    }
    rules.variant_name = rules.catalog.find(flag_value(flags, "variant").value_or("chess"))->name;
    for (const EngineSettings& engine : engines) {
        if (engine.option("UCI_Variant").value_or(rules.variant_name) != rules.variant_name) {
            throw InputError("choose the game with --variant, not with option.UCI_Variant");
        }
    }
    return rules.variant();
}

std::vector<std::string> read_setups(const Flags& flags, const Variant& variant) {
    std::vector<std::string> setups = openings::read_setup_flags(
        variant, flag_value(flags, "pieces"), flag_value(flags, "armies"));
    if (setups == openings::select_setups(variant)) setups.clear();
    return setups;
}

}  // namespace

MatchSettings::MatchSettings(const Flags& flags) : engines(read_engines(flags)) {
    variant = read_variant(flags, engines);
    folder = flag_value(flags, "out").value_or("");
    if (folder.empty()) throw InputError("--out must name the folder for the games");
    log_file = flag_value(flags, "log");
    read_number(flags, "concurrency", 1, 1024, concurrency);
    read_number(flags, "seed", 0, std::numeric_limits<std::int64_t>::max(), seed);

    refuse_together(flags, "sprt", "shard", "the test must see every game to know when to stop");
    if (const auto text = flag_value(flags, "sprt")) {
        if (engines.size() != 2) throw InputError("--sprt compares exactly two engines");
        sprt = Sprt::parse(*text);
        games = 100'000;
    }
    read_number(flags, "games", 1, max_games, games);
    if (const auto text = flag_value(flags, "shard")) shard = Shard::parse(*text);

    if (const auto text = flag_value(flags, "resign")) {
        adjudication.resign = ScoreRule::parse(*text, "--resign");
    }
    if (const auto text = flag_value(flags, "draw")) {
        adjudication.draw = ScoreRule::parse(*text, "--draw");
    }
    read_number(flags, "maxmoves", 1, 10'000, adjudication.max_moves);

    is_gauntlet = flag_value(flags, "gauntlet") && engines.size() > 2;
    own_setup = flag_value(flags, "own-setup").has_value();
    for (const char* other : {"openings", "pieces", "armies", "plies"}) {
        refuse_together(flags, "own-setup", other, "the engines play from the start position");
    }
    for (const EngineSettings& engine : engines) {
        if (own_setup && engine.needs_ten_row_fen(*variant)) {
            throw InputError(
                fmt::format("--own-setup cannot go with {}: proto=xboard and "
                            "fen=ten-rows have no picks or placements",
                            engine.name));
        }
    }
    setups = read_setups(flags, *variant);
    if (flag_value(flags, "plies")) read_number(flags, "plies", 0, 200, plies.emplace());
    if (const auto path = flag_value(flags, "openings")) {
        book_file = *path;
        book.emplace(book_file, variant, setups, plies, flag_value(flags, "encoding").value_or(""));
    }
}

Manifest MatchSettings::manifest(const Manifest::Hashes& hashes) const {
    Manifest::Settings named = {{"variant", variant->name},
                                {"games", std::to_string(games)},
                                {"seed", std::to_string(seed)},
                                {"maxmoves", std::to_string(adjudication.max_moves)}};
    if (sprt) named["sprt"] = sprt->text();
    if (shard.count > 1) named["shard"] = shard.text();
    if (adjudication.resign) named["resign"] = adjudication.resign->text();
    if (adjudication.draw) named["draw"] = adjudication.draw->text();
    if (is_gauntlet) named["gauntlet"] = "true";
    if (own_setup) named["own-setup"] = "true";
    if (book) named["openings"] = book->fingerprint();
    if (plies) named["plies"] = std::to_string(*plies);
    if (!setups.empty()) {
        named[std::string(variant->traits().setup.subject)] = join(setups, ",");
    }
    for (std::size_t i = 0; i < engines.size(); ++i) {
        for (const KeyValue& field : engines[i].describe()) {
            named[fmt::format("engine {} {}", i + 1, field.key)] = field.value;
        }
    }
    return Manifest(named, hashes);
}

}  // namespace riposte::tournament
