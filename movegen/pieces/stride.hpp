// Internal: one way in which a piece goes in one direction. A piece is a list of these.
#pragma once

#include <vector>

#include "movegen/board/geometry.hpp"

namespace riposte {

enum class Gait {
    leap,
    lame,      // a leap that any piece on its `lame_path` blocks
    ride,      // the step again and again, up to the first piece
    hop,       // a ride that starts to count behind the first piece, its screen
    grasshop,  // a hop of one step past the screen
};

struct Stride {
    static constexpr int no_limit = 7;

    Offset step;
    Gait gait = Gait::leap;
    /// The most steps from the piece's own square.
    int range = 1;
    bool moves = true;
    bool captures = true;
    /// Only from where pawns have their double step.
    bool is_first_move = false;

    bool operator==(const Stride&) const = default;
};

/// The king's steps that make up a leap: the straight ones, and then the diagonal ones.
inline std::vector<Offset> lame_path(Offset leap) {
    const auto sign = [](int number) { return int{number > 0} - int{number < 0}; };
    std::vector<Offset> steps;
    while (leap != Offset{}) {
        const int steepness = std::abs(leap.ranks) - std::abs(leap.files);
        steps.push_back(
            {steepness <= 0 ? sign(leap.files) : 0, steepness >= 0 ? sign(leap.ranks) : 0});
        leap = {leap.files - steps.back().files, leap.ranks - steps.back().ranks};
    }
    return steps;
}

}  // namespace riposte
