// Internal: the keys of --engine: an engine's command, options and limits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/tournament/clock.hpp"
#include "bench/tournament/key_values.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::tournament {

struct Command {
    /// Empty means Riposte itself.
    std::string program = {};
    std::vector<std::string> arguments = {};
    std::string directory = {};
    /// Standard error is appended to this file, or discarded if the name is empty.
    std::string error_file = {};
};

enum class Protocol { uci, xboard };

struct EngineSettings {
    std::string name;
    Command command;
    Protocol protocol = Protocol::uci;
    /// The key fen=ten-rows.
    bool uses_ten_row_fen = false;
    std::vector<KeyValue> options;

    std::optional<TimeControl> time_control;
    std::optional<Milliseconds> move_time;
    std::optional<std::int64_t> nodes;
    std::optional<int> depth;
    /// How far the engine may exceed its time.
    Milliseconds margin{0};
    std::optional<Milliseconds> timeout;

    /// A later value replaces an earlier one, except that `arg` appends. Throws an InputError.
    void set(const KeyValue& field);
    /// Throws an InputError if the engine has no limit, or one that its protocol lacks.
    void check() const;
    /// The keys that affect the games, with their values in canonical form.
    std::vector<KeyValue> describe() const;

    /// Ignores the case of the name, as UCI does.
    std::optional<std::string> option(std::string_view option_name) const;

    /// Whether it is sent Musketeer positions as ten-row FEN, which cannot describe the set-up.
    bool needs_ten_row_fen(const Variant& variant) const;
    /// The move time as sent. The XBoard protocol has only whole seconds, so there it is rounded
    /// up.
    Milliseconds effective_move_time() const;

    /// How long to wait for a reply that needs no search.
    Milliseconds reply_timeout() const;
    /// How long to wait for a move when there is no time limit.
    Milliseconds search_timeout() const;
};

}  // namespace riposte::tournament
