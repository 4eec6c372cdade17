#include "movegen/pieces/movement.hpp"

#include "movegen/pieces/openness.hpp"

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

void add_stride(Ways& ways, Square from, Offset step, const Stride& stride) {
    const bool is_unit_step = std::abs(step.files) <= 1 && std::abs(step.ranks) <= 1;
    if (stride.gait == Gait::ride && is_unit_step && stride.range > 1) {
        ways.reach.slides |= walk(from, step, stride.range);
        return;
    }
    Bitboard passed = 0;
    Square last = from;
    for (int steps = 0; steps < stride.range && walk(last, step, 1) != 0; ++steps) {
        const Square to = lowest(walk(last, step, 1));
        Route path{to, passed};
        if (stride.gait == Gait::lame) path.clear = squares_passed(from, step) ^ bit(from);
        if (stride.gait == Gait::hop) path = {to, 0, passed};
        if (stride.gait == Gait::grasshop) path = {to, passed & ~bit(last), passed & bit(last)};
        if ((path.clear | path.screens) != 0) {
            ways.routes.push_back(path);
        } else if (stride.gait != Gait::hop && stride.gait != Gait::grasshop) {
            ways.reach.leaps |= bit(to);
        }
        passed |= bit(to);
        last = to;
    }
}

/// Sorts the paths and drops redundant ones, so that pieces that move alike have equal tables.
void normalize(Ways& ways) {
    std::vector<Route>& routes = ways.routes;
    std::erase_if(routes, [&](const Route& path) { return has(ways.reach.leaps, path.to); });
    std::sort(routes.begin(), routes.end());
    routes.erase(std::unique(routes.begin(), routes.end()), routes.end());
    for (const Route& path : routes) ways.route_ends |= bit(path.to);
}

int compute_average_mobility(const BySquare<Ways>& captures, const BySquare<Ways>& moves) {
    int total = 0;
    for (const Square from : squares_of(all_squares)) {
        for_each_chance(captures[from], from, [&](Square, int percent) { total += 2 * percent; });
        for_each_chance(moves[from], from, [&](Square, int percent) { total += percent; });
    }
    return total / (3 * 64);
}

}  // namespace

Movement::Movement() {
    static const auto no_moves = std::make_shared<const Tables>();
    tables_ = no_moves;
}

Movement::Movement(std::span<const Stride> strides, Bitboard first_squares) {
    const auto tables = std::make_shared<Tables>();
    for (const Color color : colors) {
        for (const Square from : squares_of(all_squares)) {
            Ways& quiet = tables->moves[color][from];
            Ways& noisy = tables->captures[color][from];
            Ways later;
            for (const Stride& stride : strides) {
                if (stride.is_first_move && !has(first_squares, relative(color, from))) continue;
                const Offset step = color == white ? stride.step : -stride.step;
                if (stride.captures) add_stride(noisy, from, step, stride);
                if (stride.moves) add_stride(quiet, from, step, stride);
                if (stride.moves && !stride.is_first_move) add_stride(later, from, step, stride);
            }
            for (Ways* const ways : {&quiet, &noisy, &later}) normalize(*ways);
            reach[color][from] = noisy.reach;
            tables->first_moves[color][from] = quiet.on_empty_board() & ~later.on_empty_board();
            tables->is_intricate |= quiet != noisy || later != noisy || !noisy.routes.empty();
        }
    }
    tables->usual_reach = compute_average_mobility(tables->captures[white], tables->moves[white]);
    tables_ = tables;
}

bool Movement::has_first_moves() const {
    return tables_->first_moves[white] != BySquare<Bitboard>{};
}

}  // namespace riposte
