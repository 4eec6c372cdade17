#include "bench/tournament/players/engine_settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

constexpr std::string_view option_prefix = "option.";
constexpr Milliseconds default_timeout{15000};

Milliseconds parse_positive_seconds(const KeyValue& field) {
    const Milliseconds time = parse_seconds(field.value, field.key);
    if (time.count() == 0) throw InputError(field.key + " must be more than 0");
    return time;
}

}  // namespace

void EngineSettings::set(const KeyValue& field) {
    const std::string& key = field.key;
    const std::string& value = field.value;
    // A line break would inject a command into the protocol.
    if (key != "arg" && (key + value).find_first_of("\r\n") != std::string::npos) {
        throw InputError(fmt::format("{} holds a line break", quote(key + "=" + value)));
    }
    if (key == "name") {
        name = trim(value);
    } else if (key == "cmd") {
        if (value.empty()) throw InputError("cmd is empty; leave it out to play this program");
        command.program = value;
    } else if (key == "arg") {
        command.arguments.push_back(value);
    } else if (key == "dir") {
        command.directory = value;
    } else if (key == "stderr") {
        command.error_file = value;
    } else if (key == "proto") {
        if (value != "uci" && value != "xboard") {
            throw InputError(fmt::format("proto must be uci or xboard, not {}", quote(value)));
        }
        protocol = value == "uci" ? Protocol::uci : Protocol::xboard;
    } else if (key == "fen") {
        if (value != "bracket" && value != "ten-rows") {
            throw InputError(fmt::format("fen must be bracket or ten-rows, not {}", quote(value)));
        }
        uses_ten_row_fen = value == "ten-rows";
    } else if (key == "tc") {
        time_control = value == "inf" ? std::nullopt : std::optional(TimeControl::parse(value));
        move_time.reset();
    } else if (key == "st") {
        move_time = parse_positive_seconds(field);
        time_control.reset();
    } else if (key == "nodes") {
        nodes = parse_integer(value, key, 1, 1'000'000'000'000);
    } else if (key == "depth") {
        depth = static_cast<int>(parse_integer(value, key, 1, 200));
    } else if (key == "timemargin") {
        margin = Milliseconds(parse_integer(value, key, 0, 1'000'000'000));
    } else if (key == "timeout") {
        timeout = parse_positive_seconds(field);
    } else if (key.starts_with(option_prefix) && key != option_prefix) {
        const std::string option_name = key.substr(option_prefix.size());
        std::erase_if(options, [&](const KeyValue& old) {
            return lowercase(old.key) == lowercase(option_name);
        });
        options.push_back({option_name, value});
    } else {
        refuse_key(field, "--engine",
                   "name, cmd, arg, dir, stderr, proto, fen, tc, st, nodes, depth, timemargin, "
                   "timeout and option.NAME");
    }
}

void EngineSettings::check() const {
    if (!time_control && !move_time && !nodes && !depth) {
        throw InputError(fmt::format("{} has no limit: give --tc, --nodes or --depth", name));
    }
    if (protocol == Protocol::xboard && nodes) {
        throw InputError(fmt::format("{}: the XBoard protocol has no node limit", name));
    }
}

std::vector<KeyValue> EngineSettings::describe() const {
    std::vector<KeyValue> fields = {{"name", name}};
    if (!command.program.empty()) fields.push_back({"cmd", command.program});
    for (std::size_t i = 0; i < command.arguments.size(); ++i) {
        fields.push_back({fmt::format("arg {}", i + 1), command.arguments[i]});
    }
    if (!command.directory.empty()) fields.push_back({"dir", command.directory});
    if (protocol == Protocol::xboard) fields.push_back({"proto", "xboard"});
    if (uses_ten_row_fen) fields.push_back({"fen", "ten-rows"});
    if (time_control) fields.push_back({"tc", time_control->text()});
    if (move_time) fields.push_back({"st", seconds_text(*move_time)});
    if (nodes) fields.push_back({"nodes", std::to_string(*nodes)});
    if (depth) fields.push_back({"depth", std::to_string(*depth)});
    if (margin.count() > 0) fields.push_back({"timemargin", std::to_string(margin.count())});
    if (timeout) fields.push_back({"timeout", seconds_text(*timeout)});
    for (const KeyValue& field : options) {
        fields.push_back({std::string(option_prefix) + field.key, field.value});
    }
    return fields;
}

std::optional<std::string> EngineSettings::option(std::string_view option_name) const {
    for (const KeyValue& field : options) {
        if (lowercase(field.key) == lowercase(option_name)) return field.value;
    }
    return std::nullopt;
}

bool EngineSettings::needs_ten_row_fen(const Variant& variant) const {
    return variant.traits().has_gate_rows && (uses_ten_row_fen || protocol == Protocol::xboard);
}

Milliseconds EngineSettings::effective_move_time() const {
    if (protocol == Protocol::uci) return move_time.value();
    return std::chrono::ceil<std::chrono::seconds>(move_time.value());
}

Milliseconds EngineSettings::reply_timeout() const {
    // A short timeout for moves must still leave the engine time to load.
    return timeout ? std::max(*timeout, Milliseconds(3000)) : default_timeout;
}

Milliseconds EngineSettings::search_timeout() const {
    if (timeout) return *timeout;
    // Enough for an engine that searches 5,000 nodes a second, or takes 0.1 s × 2^depth.
    Milliseconds search = std::chrono::hours(24 * 30);
    if (nodes) search = std::min(search, Milliseconds(*nodes / 5));
    if (depth) search = std::min(search, Milliseconds(100LL << std::min(*depth, 30)));
    return default_timeout + search;
}

}  // namespace riposte::tournament
