#include "bench/tournament/players/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "bench/tournament/players/engine_fault.hpp"
#include "engine/records/xboard/gui_position.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {

ReportedScore ReportedScore::of(std::int64_t depth, std::int64_t score, bool is_mate) {
    const auto clamped = [](std::int64_t number) {
        return static_cast<int>(std::clamp<std::int64_t>(number, -999'999, 999'999));
    };
    return {clamped(depth), clamped(score), is_mate};
}

std::optional<std::int64_t> parse_score(std::string_view word) {
    return to_integer(word.substr(word.starts_with('+') ? 1 : 0));
}

std::unique_ptr<Player> Player::start(const EngineSettings& settings, const MatchContext& context) {
    try {
        if (context.before_start) context.before_start(settings);
        return settings.protocol == Protocol::uci ? start_uci_player(settings, context)
                                                  : start_xboard_player(settings, context);
    } catch (const InputError& error) {
        throw InputError(fmt::format("engine {}: {}", settings.name, error.what()));
    }
}

Player::Player(const EngineSettings& settings, const MatchContext& context)
    : settings_(settings), context_(context), process_(settings.command, context.stop) {}

void Player::quit() {
    const Instant deadline = now() + Milliseconds(1000);
    try {
        send("quit\n", deadline);
        while (true) receive(deadline);
    } catch (const std::exception&) {
        // The engine has exited, or the destructor will kill it.
    }
}

void Player::send(std::string_view lines, Instant deadline) {
    if (context_.log) {
        for (const std::string_view line : split(trim(lines), '\n')) log("<", line);
    }
    process_.send(lines, deadline);
}

std::string_view Player::receive(Instant deadline) {
    const std::string_view line = process_.receive(deadline);
    if (context_.log) log(">", line);
    return line;
}

void Player::log(std::string_view direction, std::string_view line) const {
    context_.log(fmt::format("{}({}) {} {}", settings_.name, process_.id(), direction, line));
}

Action Player::legal_action(const Game& game, std::string_view text, bool allow_san) {
    try {
        const Action action = allow_san ? game.parse_san(text) : game.parse(text);
        if (action.type() != ActionType::sealed) return action;
    } catch (const InputError&) {
        // This is the engine's fault and not bad user input, so it becomes a forfeit.
    }
    throw EngineFault(FaultKind::illegal, "makes the illegal move " + quote(text));
}

Player::StartPosition Player::start_position(const Game& opening) const {
    if (!settings_.needs_ten_row_fen(opening.variant())) {
        return {opening.has_standard_start() ? "" : opening.start_fen()};
    }
    if (is_setup(opening.phase())) {
        throw InputError(
            fmt::format("engine {} needs openings whose musketeers are placed", settings_.name));
    }
    Game ready = opening.after_plies(0);
    for (const Action action : opening.actions()) {
        if (is_setup(ready.phase())) ready.play(action);
    }
    return {fen_of(ready), ready.ply_count()};
}

std::string Player::fen_of(const Game& game) const {
    return settings_.needs_ten_row_fen(game.variant()) ? xboard::gui_fen(game) : game.fen();
}

bool Player::is_one_square_castling(const Game& game, Action action) {
    if (game.variant().chess960 || !action.is_castling()) return false;
    const ActionView move = game.describe(action);
    return std::abs(move.to - move.from) == 1;
}

std::int64_t Player::seed_in_range(std::uint64_t seed, std::int64_t max) {
    const std::int64_t count = std::clamp<std::int64_t>(max, 1, std::numeric_limits<int>::max());
    return 1 + static_cast<std::int64_t>(seed % count);
}

}  // namespace riposte::tournament
