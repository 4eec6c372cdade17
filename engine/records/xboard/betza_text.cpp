#include "engine/records/xboard/betza_text.hpp"

#include <fmt/format.h>

namespace riposte::xboard {
namespace {

/// A set of steps that has the same Betza name in XBoard and in Fairy-Stockfish.
struct StepGroup {
    std::string directions;
    char atom;
    std::vector<Offset> steps;
};

std::string direction_of(Offset step) {
    const std::string vertical = step.ranks > 0 ? "f" : step.ranks < 0 ? "b" : "";
    const std::string horizontal = step.files > 0 ? "r" : step.files < 0 ? "l" : "";
    const bool is_steep = std::abs(step.ranks) > std::abs(step.files);
    return is_steep ? horizontal + vertical : vertical + horizontal;
}

/// Returns the groups that contain `step`, largest first.
std::vector<StepGroup> groups_of(Offset step) {
    const auto all_directions = [](std::initializer_list<Offset> steps) {
        std::vector<Offset> directions;
        for (const Offset each : steps)
            std::ranges::copy(reflections(each), back_inserter(directions));
        return directions;
    };
    const char atom = atom_of(step);
    const std::string direction = direction_of(step);
    std::vector<StepGroup> groups;
    if (atom == 'W' || atom == 'F') groups.push_back({"", 'K', all_directions({{1, 0}, {1, 1}})});
    groups.push_back({"", atom, all_directions({step})});
    if (atom == 'N' || atom == 'C' || atom == 'Z') {
        const Offset mirrored = std::abs(step.ranks) > std::abs(step.files)
                                    ? Offset{-step.files, step.ranks}
                                    : Offset{step.files, -step.ranks};
        groups.push_back({std::string(2, direction.back()), atom, {step, mirrored}});
    }
    groups.push_back({direction, atom, {step}});
    return groups;
}

std::string_view mode_of(const MoveComponent& component) {
    return !component.captures ? "m" : component.moves ? "" : "c";
}

/// XBoard's `n` modifier checks only one square. A longer lame leap is written as a multi-leg move,
/// in which every leg but the last goes to an empty square.
std::string chain_text(const MoveComponent& component) {
    const std::vector<Offset> path = lame_path(component.step);
    std::string text = direction_of(path.front());
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const int turn =
            path[leg - 1].files * path[leg].ranks - path[leg - 1].ranks * path[leg].files;
        text += turn == 0 ? "maf" : turn > 0 ? "mafl" : "mafr";
    }
    return fmt::format("{}{}{}", text, mode_of(component), atom_of(path.front()));
}

std::string term_text(const MoveComponent& component, const StepGroup& group) {
    constexpr std::string_view leapers = "WFK";
    constexpr std::string_view sliders = "RBQ";
    const std::size_t as_slider = leapers.find(group.atom);
    const bool is_one_step = as_slider != std::string_view::npos;
    std::string atom(1, component.range > 1 && is_one_step ? sliders[as_slider] : group.atom);
    if (component.range == MoveComponent::no_limit) {
        atom += is_one_step ? "" : "0";
    } else if (component.range > 1) {
        atom += std::to_string(component.range);
    }
    const std::string_view path_modifier = component.motion == Motion::hop                    ? "p"
                                           : component.motion == Motion::grasshop             ? "g"
                                           : component.motion == Motion::lame && !is_one_step ? "n"
                                                                                              : "";
    return fmt::format("{}{}{}{}", group.directions, mode_of(component), path_modifier, atom);
}

}  // namespace

std::string betza_text(const PieceType& piece) {
    std::vector<MoveComponent> remaining = piece.components;
    std::string text;
    while (!remaining.empty()) {
        const MoveComponent component = remaining.front();
        const auto with_step = [&component](Offset step) {
            MoveComponent other = component;
            other.step = step;
            return other;
        };
        const auto is_remaining = [&](Offset step) {
            return std::ranges::count(remaining, with_step(step)) > 0;
        };
        if (component.motion == Motion::lame && lame_path(component.step).size() > 2) {
            text += chain_text(component);
            remaining.erase(remaining.begin());
            continue;
        }
        for (const StepGroup& group : groups_of(component.step)) {
            if (!std::ranges::all_of(group.steps, is_remaining)) continue;
            text += term_text(component, group);
            for (const Offset step : group.steps) std::erase(remaining, with_step(step));
            break;
        }
    }
    // A one-step hopper has no room for a hurdle, so this describes a piece that never moves.
    return text.empty() ? "pW" : text;
}

}  // namespace riposte::xboard
