#include "movegen/pieces/movement.hpp"

#include "movegen/pieces/mobility.hpp"

namespace riposte {
namespace {

Bitboard squares_passed(Square from, Offset leap) {
    Bitboard passed = 0;
    for (const Offset step : lame_path(leap)) {
        passed |= bit(from);
        from = lowest(walk(from, step, 1));
    }
    return passed;
}

void add_component(MoveSet& move_set, Square from, Offset step, const MoveComponent& component) {
    const bool is_unit_step = std::abs(step.files) <= 1 && std::abs(step.ranks) <= 1;
    if (component.motion == Motion::ride && is_unit_step && component.range > 1) {
        move_set.reach.slides |= walk(from, step, component.range);
        return;
    }
    Bitboard passed = 0;
    Square last = from;
    for (int steps = 0; steps < component.range && walk(last, step, 1) != 0; ++steps) {
        const Square to = lowest(walk(last, step, 1));
        MovePath path{to, passed};
        if (component.motion == Motion::lame) path.clear = squares_passed(from, step) ^ bit(from);
        if (component.motion == Motion::hop) path = {to, 0, passed};
        if (component.motion == Motion::grasshop)
            path = {to, passed & ~bit(last), passed & bit(last)};
        if ((path.clear | path.screens) != 0) {
            move_set.paths.push_back(path);
        } else if (component.motion != Motion::hop && component.motion != Motion::grasshop) {
            move_set.reach.leaps |= bit(to);
        }
        passed |= bit(to);
        last = to;
    }
}

/// Sorts the paths and drops redundant ones, so that pieces that move alike have equal tables.
void normalize(MoveSet& move_set) {
    std::vector<MovePath>& paths = move_set.paths;
    std::erase_if(paths, [&](const MovePath& path) { return has(move_set.reach.leaps, path.to); });
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    for (const MovePath& path : paths) move_set.path_targets |= bit(path.to);
}

int compute_average_mobility(const BySquare<MoveSet>& captures, const BySquare<MoveSet>& moves) {
    int total = 0;
    for (const Square from : squares_of(all_squares)) {
        for_each_move_probability(captures[from], from,
                                  [&](Square, int percent) { total += 2 * percent; });
        for_each_move_probability(moves[from], from,
                                  [&](Square, int percent) { total += percent; });
    }
    return total / (3 * 64);
}

}  // namespace

Movement::Movement() {
    static const auto no_moves = std::make_shared<const Tables>();
    tables_ = no_moves;
}

Movement::Movement(std::span<const MoveComponent> components, Bitboard first_squares) {
    const auto tables = std::make_shared<Tables>();
    for (const Color color : colors) {
        for (const Square from : squares_of(all_squares)) {
            MoveSet& quiet = tables->moves[color][from];
            MoveSet& noisy = tables->captures[color][from];
            MoveSet later;
            for (const MoveComponent& component : components) {
                if (component.is_first_move && !has(first_squares, relative(color, from))) continue;
                const Offset step = color == white ? component.step : -component.step;
                if (component.captures) add_component(noisy, from, step, component);
                if (component.moves) add_component(quiet, from, step, component);
                if (component.moves && !component.is_first_move)
                    add_component(later, from, step, component);
            }
            for (MoveSet* const move_set : {&quiet, &noisy, &later}) normalize(*move_set);
            reach[color][from] = noisy.reach;
            tables->first_moves[color][from] = quiet.on_empty_board() & ~later.on_empty_board();
            tables->has_path_conditions |= quiet != noisy || later != noisy || !noisy.paths.empty();
        }
    }
    tables->average_mobility =
        compute_average_mobility(tables->captures[white], tables->moves[white]);
    tables_ = tables;
}

bool Movement::has_first_moves() const {
    return tables_->first_moves[white] != BySquare<Bitboard>{};
}

}  // namespace riposte
