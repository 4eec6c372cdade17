// Internal: a piece's moves as a diagram, for the board and for reports to draw.
#pragma once

#include "movegen/variants/variant.hpp"

namespace riposte {

struct MoveMark {
    Offset offset;
    /// "leap", "slide", "hop" or "lame".
    std::string_view motion;
    /// "both", "move" or "capture".
    std::string_view mode;
    bool is_first_move;
    /// The last mark of a line that continues past the diagram's edge.
    bool goes_on;
};

/// For White's piece, up to `radius` squares away. A square may have several marks.
std::vector<MoveMark> move_diagram(const PieceType& piece, int radius);

}  // namespace riposte
