#include "bench/tournament/arbiter.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "bench/tournament/players/engine_fault.hpp"

namespace riposte::tournament {
namespace {

/// The format of cutechess-cli, which other tools read: "+0.31/9 0.024s".
std::string move_comment(const std::optional<ReportedScore>& reported, Duration spent) {
    std::string time = fmt::format("{:.3f}s", std::chrono::duration<double>(spent).count());
    if (!reported) return time;
    const std::string score =
        reported->is_mate
            ? fmt::format("{}M{}", reported->value > 0 ? '+' : '-', std::abs(reported->value))
            : fmt::format("{:+.2f}", reported->value / 100.0);
    return fmt::format("{}/{} {}", score, reported->depth, time);
}

class Arbiter {
public:
    Arbiter(const Game& opening, const std::array<Participant, 2>& participants,
            const Adjudication& adjudication, const MatchContext& context)
        : played_{{opening}},
          participants_(participants),
          context_(context),
          adjudicator_(adjudication) {
        played_.record.annotations.assign(opening.ply_count() + 1, {"book"});
        played_.record.annotations.front() = {};
        for (const Color color : colors) {
            if (const auto& control = participants[color].settings.time_control) {
                clocks_[color].emplace(*control);
            }
        }
        for (const Ply& ply : opening.record()) {
            if (ply.phase == Phase::move && clocks_[ply.actor]) clocks_[ply.actor]->count_move();
        }
    }

    PlayedGame play() {
        Color side_at_fault = white;
        try {
            for (const Color color : colors) prepare(participants_[side_at_fault = color]);
            while (!is_over()) play_action(side_at_fault = game().actor());
        } catch (const EngineFault& fault) {
            participants_[side_at_fault].player.reset();
            forfeit(side_at_fault, fault);
        }
        for (const Participant& participant : participants_) end_game_for(participant);
        return std::move(played_);
    }

private:
    Game& game() { return played_.record.game; }

    void prepare(const Participant& participant) {
        try {
            if (participant.player) return participant.player->new_game(game(), participant.seed);
        } catch (const EngineFault&) {
            // A fault since its last game is not a forfeit. The engine is restarted instead.
            participant.player.reset();
        }
        participant.player = Player::start(participant.settings, context_);
        participant.player->new_game(game(), participant.seed);
    }

    void end_game_for(const Participant& participant) const {
        try {
            if (!participant.player || participant.player->end_game(played_.record.result)) return;
            participant.player->quit();
        } catch (const EngineFault&) {
            // A fault after the game does not change its result.
        }
        participant.player.reset();
    }

    bool is_over() {
        if (played_.record.result != Result::open) return true;
        Outcome outcome = game().outcome();
        const bool ended_by_rule = outcome.is_over();
        if (!ended_by_rule && game().phase() == Phase::move) {
            outcome = adjudicator_.verdict(game().move_number());
        }
        if (!outcome.is_over()) return false;
        const Color winner = outcome.result == Result::white_wins ? white : black;
        finish(outcome.result, ended_by_rule ? "normal" : "adjudication",
               outcome.result == Result::draw
                   ? fmt::format("Draw by {}", outcome.reason)
                   : fmt::format("{} wins by {}", side_name(winner), outcome.reason));
        return true;
    }

    /// The time for the next decision, or nothing if the engine has no time limit.
    std::optional<Duration> time_allowed(Color color) const {
        // An engine searches for the whole move time, so its reply arrives slightly after that.
        constexpr Milliseconds move_time_grace{100};
        const EngineSettings& engine = participants_[color].settings;
        if (clocks_[color]) return clocks_[color]->remaining() + engine.margin;
        if (engine.move_time) return engine.effective_move_time() + move_time_grace + engine.margin;
        return std::nullopt;
    }

    void play_action(Color actor) {
        const Participant& participant = participants_[actor];
        const std::optional<Duration> allowed = time_allowed(actor);
        const Instant start = now();
        SearchReply reply;
        try {
            reply = participant.player->decide(
                {game(), clocks_, start + allowed.value_or(participant.settings.search_timeout())});
        } catch (const EngineFault& fault) {
            if (!allowed || fault.kind() != FaultKind::hang) throw;
        }
        const Duration spent = now() - start;
        if (allowed && spent >= *allowed) throw EngineFault(FaultKind::time, "loses on time");
        if (!reply.action) {
            return finish(win_for(~actor), "normal", fmt::format("{} resigns", side_name(actor)));
        }

        if (clocks_[actor]) clocks_[actor]->charge(spent, game().phase());
        if (game().phase() == Phase::move) adjudicator_.add_move(actor, reply.reported);
        game().play(reply.action);
        played_.record.annotations.push_back({move_comment(reply.reported, spent)});
    }

    void forfeit(Color side, const EngineFault& fault) {
        played_.is_forfeit = true;
        if (fault.kind() == FaultKind::time && !game().can_win(~side)) {
            return finish(Result::draw, fault.termination(),
                          fmt::format("Draw: {} is out of time and {} cannot win", side_name(side),
                                      side_name(~side)));
        }
        finish(win_for(~side), fault.termination(),
               fmt::format("{} {}", side_name(side), fault.what()));
    }

    void finish(Result result, std::string_view termination, std::string ending) {
        played_.record.result = result;
        played_.record.tags.push_back({"Termination", std::string(termination)});
        std::string& comment = played_.record.annotations.back().comment;
        comment += (comment.empty() ? "" : ", ") + ending;
        played_.ending = std::move(ending);
    }

    PlayedGame played_;
    const std::array<Participant, 2>& participants_;
    const MatchContext& context_;
    Adjudicator adjudicator_;
    std::array<std::optional<Clock>, 2> clocks_;
};

}  // namespace

PlayedGame play_game(const Game& opening, const std::array<Participant, 2>& participants,
                     const Adjudication& adjudication, const MatchContext& context) {
    return Arbiter(opening, participants, adjudication, context).play();
}

}  // namespace riposte::tournament
