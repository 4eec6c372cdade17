#include "bench/tournament/arbiter.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "bench/tournament/players/fault.hpp"

namespace riposte::tournament {
namespace {

/// As cutechess-cli writes it, which other tools read: "+0.31/9 0.024s".
std::string move_comment(const std::optional<Opinion>& opinion, Duration spent) {
    std::string time = fmt::format("{:.3f}s", std::chrono::duration<double>(spent).count());
    if (!opinion) return time;
    const std::string score =
        opinion->is_mate
            ? fmt::format("{}M{}", opinion->score > 0 ? '+' : '-', std::abs(opinion->score))
            : fmt::format("{:+.2f}", opinion->score / 100.0);
    return fmt::format("{}/{} {}", score, opinion->depth, time);
}

class Arbiter {
public:
    Arbiter(const Game& opening, const std::array<Seat, 2>& seats, const Adjudication& adjudication,
            const Venue& venue)
        : played_{{opening}}, seats_(seats), venue_(venue), adjudicator_(adjudication) {
        played_.record.annotations.assign(opening.ply_count() + 1, {"book"});
        played_.record.annotations.front() = {};
        for (const Color color : colors) {
            if (const auto& control = seats[color].settings.time_control) {
                clocks_[color].emplace(*control);
            }
        }
        for (const Ply& ply : opening.record()) {
            if (ply.phase == Phase::move && clocks_[ply.actor]) clocks_[ply.actor]->count_move();
        }
    }

    PlayedGame play() {
        Color responsible = white;
        try {
            for (const Color color : colors) prepare(seats_[responsible = color]);
            while (!is_over()) take_decision(responsible = game().actor());
        } catch (const Fault& fault) {
            seats_[responsible].player.reset();
            forfeit(responsible, fault);
        }
        for (const Seat& seat : seats_) dismiss(seat);
        return std::move(played_);
    }

private:
    Game& game() { return played_.record.game; }

    void prepare(const Seat& seat) {
        try {
            if (seat.player) return seat.player->new_game(game(), seat.seed);
        } catch (const Fault&) {
            // What went wrong after its last game is not held against it in this one.
            seat.player.reset();
        }
        seat.player = Player::start(seat.settings, venue_);
        seat.player->new_game(game(), seat.seed);
    }

    void dismiss(const Seat& seat) const {
        try {
            if (!seat.player || seat.player->end_game(played_.record.result)) return;
            seat.player->quit();
        } catch (const Fault&) {
            // The result stands.
        }
        seat.player.reset();
    }

    bool is_over() {
        if (played_.record.result != Result::open) return true;
        Outcome outcome = game().outcome();
        const bool is_by_rule = outcome.is_over();
        if (!is_by_rule && game().phase() == Phase::move) {
            outcome = adjudicator_.verdict(game().move_number());
        }
        if (!outcome.is_over()) return false;
        const Color winner = outcome.result == Result::white_wins ? white : black;
        finish(outcome.result, is_by_rule ? "normal" : "adjudication",
               outcome.result == Result::draw
                   ? fmt::format("Draw by {}", outcome.reason)
                   : fmt::format("{} wins by {}", side_name(winner), outcome.reason));
        return true;
    }

    /// Nothing if the engine is not playing on time.
    std::optional<Duration> time_allowed(Color color) const {
        // An engine searches for all of a fixed move time, and answers only then.
        constexpr Milliseconds move_time_grace{100};
        const EngineSettings& engine = seats_[color].settings;
        if (clocks_[color]) return clocks_[color]->remaining() + engine.margin;
        if (engine.move_time) return engine.move_time_as_sent() + move_time_grace + engine.margin;
        return std::nullopt;
    }

    void take_decision(Color actor) {
        const Seat& seat = seats_[actor];
        const std::optional<Duration> allowed = time_allowed(actor);
        const Instant start = now();
        Answer answer;
        try {
            answer = seat.player->decide(
                {game(), clocks_, start + allowed.value_or(seat.settings.search_patience())});
        } catch (const Fault& fault) {
            if (!allowed || fault.kind() != FaultKind::hang) throw;
        }
        const Duration spent = now() - start;
        if (allowed && spent >= *allowed) throw Fault(FaultKind::time, "loses on time");
        if (!answer.action) {
            return finish(win_for(~actor), "normal", fmt::format("{} resigns", side_name(actor)));
        }

        if (clocks_[actor]) clocks_[actor]->charge(spent, game().phase());
        if (game().phase() == Phase::move) adjudicator_.note(actor, answer.opinion);
        game().play(answer.action);
        played_.record.annotations.push_back({move_comment(answer.opinion, spent)});
    }

    void forfeit(Color side, const Fault& fault) {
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
    const std::array<Seat, 2>& seats_;
    const Venue& venue_;
    Adjudicator adjudicator_;
    std::array<std::optional<Clock>, 2> clocks_;
};

}  // namespace

PlayedGame play_game(const Game& opening, const std::array<Seat, 2>& seats,
                     const Adjudication& adjudication, const Venue& venue) {
    return Arbiter(opening, seats, adjudication, venue).play();
}

}  // namespace riposte::tournament
