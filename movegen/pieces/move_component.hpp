// Internal: one move of a piece in one direction. A piece is a list of these components.
#pragma once

#include <vector>

#include "movegen/board/geometry.hpp"

namespace riposte {

enum class Motion {
    leap,
    lame,      // a leap that any piece on its `lame_path` blocks (xiangqi's horse)
    ride,      // repeats the step up to the first piece (rook, nightrider)
    hop,       // rides on from behind exactly one piece, the screen (xiangqi's cannon)
    grasshop,  // a hop that lands directly behind the screen
};

struct MoveComponent {
    static constexpr int no_limit = 7;

    Offset step;
    Motion motion = Motion::leap;
    /// The greatest number of steps from the piece's square.
    int range = 1;
    bool moves = true;
    bool captures = true;
    /// Allowed only from the ranks where pawns have their double step.
    bool is_first_move = false;

    bool operator==(const MoveComponent&) const = default;
};

/// The unit steps that make up a leap: first the straight ones, then the diagonal ones.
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
