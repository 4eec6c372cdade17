// Internal: the arbiter's interface to an engine, for either protocol.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "bench/tournament/players/process.hpp"
#include "movegen/game/game.hpp"

namespace riposte::tournament {

/// As PGN comments and the XBoard protocol spell it.
constexpr std::string_view side_name(Color color) { return color == white ? "White" : "Black"; }

struct SearchRequest {
    const Game& game;
    /// By colour. An engine without a time control has no clock.
    const std::array<std::optional<Clock>, 2>& clocks;
    Instant deadline;
};

/// A score that an engine reported, for the side to act.
struct ReportedScore {
    int depth = 0;
    /// Centipawns, or moves to mate.
    int value = 0;
    bool is_mate = false;

    /// Clamps an engine's numbers to a range in which arithmetic cannot overflow.
    static ReportedScore of(std::int64_t depth, std::int64_t score, bool is_mate);
};

/// Parses an integer, which some engines write with a plus sign.
std::optional<std::int64_t> parse_score(std::string_view word);

struct SearchReply {
    /// A legal action. The null action means resignation.
    Action action{};
    std::optional<ReportedScore> reported = {};
};

/// Shared by all players of a match. The callbacks may be empty, and run on any thread.
struct MatchContext {
    VariantPtr variant;
    const StopSignal& stop;
    /// Receives every line to and from the engines.
    std::function<void(const std::string&)> log = {};
    std::function<void(const std::string&)> warn = {};
    /// Throws an InputError if the engine must not be started.
    std::function<void(const EngineSettings&)> before_start = {};
};

/// Any call may throw an EngineFault. The player must then be destroyed.
class Player {
public:
    /// Starts the engine and sets its options. Throws an InputError if it cannot be started, or
    /// lacks an option or the variant. The arguments must outlive the player.
    static std::unique_ptr<Player> start(const EngineSettings& settings,
                                         const MatchContext& context);
    virtual ~Player() = default;

    const EngineSettings& settings() const { return settings_; }

    virtual void new_game(const Game& opening, std::uint64_t seed) = 0;
    virtual SearchReply decide(const SearchRequest& request) = 0;
    /// Returns whether the engine can play another game.
    virtual bool end_game(Result result) = 0;

    /// Sends "quit" and waits up to a second for the engine to exit. Never throws.
    void quit();

protected:
    Player(const EngineSettings& settings, const MatchContext& context);

    const MatchContext& context() const { return context_; }
    Instant reply_deadline() const { return now() + settings_.reply_timeout(); }
    void send(std::string_view lines, Instant deadline);
    void send(std::string_view lines) { send(lines, reply_deadline()); }
    std::string_view receive(Instant deadline);

    /// Parses an engine's move. Throws an EngineFault if it is illegal or a sealed placeholder such
    /// as "bid?".
    static Action legal_action(const Game& game, std::string_view text, bool allow_san);
    /// The position that an engine is sent, before any moves.
    struct StartPosition {
        /// Empty for the start position.
        std::string fen;
        /// The number of the game's actions that lead to this position.
        std::size_t plies = 0;
    };
    StartPosition start_position(const Game& opening) const;
    /// The game's current position, in the form of FEN that this engine reads.
    std::string fen_of(const Game& game) const;
    /// Whether this legal action is castling in which the king moves one square, outside Chess960.
    /// Engines do not agree on how to write that: some write it just like the king's plain step.
    static bool is_one_square_castling(const Game& game, Action action);
    /// Maps a seed to the range from 1 to `max`. An engine takes 0 to mean a random seed.
    static std::int64_t seed_in_range(std::uint64_t seed, std::int64_t max);

private:
    void log(std::string_view direction, std::string_view line) const;

    const EngineSettings& settings_;
    const MatchContext& context_;
    Process process_;
};

std::unique_ptr<Player> start_uci_player(const EngineSettings& settings,
                                         const MatchContext& context);
std::unique_ptr<Player> start_xboard_player(const EngineSettings& settings,
                                            const MatchContext& context);

}  // namespace riposte::tournament
