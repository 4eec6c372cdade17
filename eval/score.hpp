// Internal: scores: centipawns for the side to move, with mate scores beyond them.
#pragma once

#include <algorithm>
#include <optional>

#include "movegen/game/outcome.hpp"

namespace riposte {

using Score = int;

/// The maximum depth of the search stack.
inline constexpr int max_ply = 128;
/// The longest mate that a score can express. Tablebase mates can exceed `max_ply`.
inline constexpr int longest_mate = 1000;

inline constexpr Score draw_score = 0;
/// Static evaluations are clamped to this.
inline constexpr Score max_evaluation = 8000;
inline constexpr Score win_score = 32000;
inline constexpr Score infinite_score = win_score + 1;
inline constexpr Score no_score = win_score + 2;

/// Like std::optional<Score>, but one word. std::optional is written as two parts and read as one,
/// which stalls store forwarding.
class OptionalScore {
public:
    // NOLINTBEGIN(google-explicit-constructor)
    constexpr OptionalScore(std::nullopt_t /*none*/ = std::nullopt) {}
    constexpr OptionalScore(Score score) : score_(score) {}
    // NOLINTEND(google-explicit-constructor)

    constexpr explicit operator bool() const { return score_ != no_score; }
    constexpr Score operator*() const { return score_; }
    constexpr bool operator==(const OptionalScore&) const = default;

private:
    Score score_ = no_score;
};

constexpr Score win_in(int plies) { return win_score - plies; }
constexpr Score loss_in(int plies) { return plies - win_score; }
constexpr bool is_win(Score score) { return score >= win_in(longest_mate); }
constexpr bool is_loss(Score score) { return score <= loss_in(longest_mate); }
constexpr bool is_decisive(Score score) { return is_win(score) || is_loss(score); }
/// The distance to mate of a decisive score.
constexpr int plies_to_end(Score score) { return win_score - (score < 0 ? -score : score); }
/// Makes a mate score `plies` longer. Other scores are unchanged.
constexpr Score delayed(Score score, int plies) {
    return is_win(score) ? score - plies : is_loss(score) ? score + plies : score;
}
constexpr Score shift_unless_mate(Score score, Score shift) {
    return is_decisive(score) ? score : score + shift;
}

constexpr Score score_of(Result result, Color actor, int ply) {
    if (result == Result::draw) return draw_score;
    return result == win_for(actor) ? win_in(ply) : loss_in(ply);
}

constexpr Score clamp_evaluation(Score score) {
    return std::clamp(score, -max_evaluation, max_evaluation);
}

/// A middlegame and an endgame value, for tapered evaluation.
struct Tapered {
    int middle = 0;
    int end = 0;

    constexpr Tapered operator+(Tapered other) const {
        return {middle + other.middle, end + other.end};
    }
    constexpr Tapered operator*(int factor) const { return {middle * factor, end * factor}; }
    constexpr Tapered operator-(Tapered other) const { return *this + other * -1; }
    constexpr Tapered& operator+=(Tapered other) { return *this = *this + other; }

    /// Interpolates by game phase: `material` out of `full` is left on the board.
    constexpr Score blend(int material, int full) const {
        material = std::min(material, full);
        return (middle * material + end * (full - material)) / full;
    }
};

}  // namespace riposte
