#include "movegen/pieces/move_diagram.hpp"

namespace riposte {
namespace {

std::string_view way_of(const Stride& stride) {
    if (stride.gait == Gait::hop || stride.gait == Gait::grasshop) return "hop";
    if (stride.gait == Gait::lame && lame_path(stride.step).size() > 1) return "lame";
    return stride.range > 1 ? "slide" : "leap";
}

void add_mark(std::vector<MoveMark>& marks, const MoveMark& mark) {
    for (MoveMark& old : marks) {
        if (old.offset != mark.offset || old.way != mark.way ||
            old.is_first_move != mark.is_first_move) {
            continue;
        }
        if (old.mode != mark.mode) old.mode = "both";
        old.goes_on |= mark.goes_on;
        return;
    }
    marks.push_back(mark);
}

}  // namespace

std::vector<MoveMark> move_diagram(const PieceType& piece, int radius) {
    std::vector<MoveMark> marks;
    for (const Stride& stride : piece.strides) {
        const std::string_view way = way_of(stride);
        const std::string_view mode = !stride.captures ? "move" : stride.moves ? "both" : "capture";
        const int length = std::max(std::abs(stride.step.files), std::abs(stride.step.ranks));
        const int shown = std::min(stride.range, radius / length);
        for (int steps = way == "hop" ? 2 : 1; steps <= shown; ++steps) {
            const bool goes_on = steps == shown && steps < std::min(stride.range, 7 / length);
            add_mark(marks, {{steps * stride.step.files, steps * stride.step.ranks},
                             way,
                             mode,
                             stride.is_first_move,
                             goes_on});
        }
    }
    return marks;
}

}  // namespace riposte
