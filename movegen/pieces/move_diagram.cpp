#include "movegen/pieces/move_diagram.hpp"

namespace riposte {
namespace {

std::string_view motion_name(const MoveComponent& component) {
    if (component.motion == Motion::hop || component.motion == Motion::grasshop) return "hop";
    if (component.motion == Motion::lame && lame_path(component.step).size() > 1) return "lame";
    return component.range > 1 ? "slide" : "leap";
}

void add_mark(std::vector<MoveMark>& marks, const MoveMark& mark) {
    for (MoveMark& old : marks) {
        if (old.offset != mark.offset || old.motion != mark.motion ||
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
    for (const MoveComponent& component : piece.components) {
        const std::string_view motion = motion_name(component);
        const std::string_view mode = !component.captures ? "move"
                                      : component.moves   ? "both"
                                                          : "capture";
        const int length = std::max(std::abs(component.step.files), std::abs(component.step.ranks));
        const int shown = std::min(component.range, radius / length);
        for (int steps = motion == "hop" ? 2 : 1; steps <= shown; ++steps) {
            const bool goes_on = steps == shown && steps < std::min(component.range, 7 / length);
            add_mark(marks, {{steps * component.step.files, steps * component.step.ranks},
                             motion,
                             mode,
                             component.is_first_move,
                             goes_on});
        }
    }
    return marks;
}

}  // namespace riposte
