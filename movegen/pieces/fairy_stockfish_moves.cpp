#include "movegen/pieces/fairy_stockfish_moves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "movegen/board/cpu.hpp"
#include "movegen/pieces/betza.hpp"

namespace riposte {
namespace {

using Components = std::vector<MoveComponent>;

/// The components for which `is_wanted` holds, with their restrictions to moves, captures or first
/// moves removed.
template <class Predicate>
Components select(std::span<const MoveComponent> components, Predicate is_wanted) {
    Components selected;
    for (const MoveComponent& component : components) {
        if (is_wanted(component))
            selected.push_back({component.step, component.motion, component.range});
    }
    return selected;
}

/// The atoms for which Fairy-Stockfish has attack tables.
std::string_view supported_atoms(Motion motion) {
    return motion == Motion::lame ? "DNAZ" : motion == Motion::ride ? "WFN" : "WF";
}

/// Fairy-Stockfish keeps one attack table for each motion of an atom, in all directions and at full
/// range. It joins all the tables that a piece uses, and masks the result with every square that
/// the piece could reach on an empty board. So one term can lend its motion to another.
class FairyStockfishMovement {
public:
    explicit FairyStockfishMovement(const Components& components) {
        Components leaps;
        Components tables;
        Components mask;
        for (const MoveComponent& component : components) {
            const char atom = atom_of(component.step);
            if (component.motion == Motion::leap) leaps.push_back(component);
            if (component.motion == Motion::leap || component.motion == Motion::lame) {
                mask.push_back({component.step});
            } else if (std::string_view("WFDNA").find(atom) != std::string_view::npos) {
                mask.push_back({component.step, Motion::ride, component.range});
            }
            if (component.motion == Motion::leap ||
                supported_atoms(component.motion).find(atom) == std::string_view::npos) {
                continue;
            }
            for (const Offset step : reflections(component.step)) {
                // Ranks and files have separate tables.
                if (atom == 'W' && (step.files == 0) != (component.step.files == 0)) continue;
                const MoveComponent table{
                    step, component.motion,
                    component.motion == Motion::lame ? 1 : MoveComponent::no_limit};
                if (std::ranges::count(tables, table) == 0) tables.push_back(table);
            }
        }
        leaps_ = Movement(leaps, 0);
        tables_ = Movement(tables, 0);
        mask_ = Movement(mask, 0);
    }

    Bitboard attacks(Square from, Bitboard occupied) const {
        return leaps_.attacks<PortableCpu>(white, from, 0) |
               (tables_.attacks<PortableCpu>(white, from, occupied) &
                mask_.attacks<PortableCpu>(white, from, 0));
    }
    const Movement& tables() const { return tables_; }

private:
    Movement leaps_;
    Movement tables_;
    Movement mask_;
};

/// The squares whose pieces can decide whether a move is possible.
Bitboard path_squares(const Movement& movement, Square from, Square to) {
    Bitboard path = between(from, to);
    for (const MovePath& route : movement.captures(white, from).paths) {
        if (route.to == to) path |= route.clear | route.screens;
    }
    return path;
}

std::string describe(std::string_view verb, Square from, Square to, Bitboard occupied,
                     bool is_ours) {
    std::string text =
        fmt::format("from {} it can {} {}", square_name(from), verb, square_name(to));
    std::string_view separator = " past ";
    for (const Square square : squares_of(occupied)) {
        text += std::string(std::exchange(separator, " and ")) + square_name(square);
    }
    return text +
           (is_ours ? " here, but not in Fairy-Stockfish" : " in Fairy-Stockfish, but not here");
}

/// Tries every arrangement of pieces on the path of every move. A move depends only on its offset,
/// so it is enough to start from the corners.
std::optional<std::string> compare(std::string_view verb, const Components& usual,
                                   const Components& first_moves = {}) {
    Components all = usual;
    all.insert(all.end(), first_moves.begin(), first_moves.end());
    const Movement ours(all, 0);
    const FairyStockfishMovement theirs(usual);
    const FairyStockfishMovement their_first(first_moves);
    for (const Square from : {a1, h1, a8, h8}) {
        for (const Square to : squares_of(~bit(from))) {
            const Bitboard path = path_squares(ours, from, to) |
                                  path_squares(theirs.tables(), from, to) |
                                  path_squares(their_first.tables(), from, to);
            Bitboard occupied = 0;
            do {
                const bool is_ours = has(ours.attacks<PortableCpu>(white, from, occupied), to);
                const bool is_theirs =
                    has(theirs.attacks(from, occupied) | their_first.attacks(from, occupied), to);
                if (is_ours != is_theirs) return describe(verb, from, to, occupied, is_ours);
                occupied = (occupied - path) & path;
            } while (occupied != 0);
        }
    }
    return std::nullopt;
}

/// Fairy-Stockfish offers en passant after any move that has the shape of a first move.
bool has_capture_like_first_move(std::span<const MoveComponent> components) {
    const Movement movement(components, all_squares);
    return std::ranges::any_of(std::array{a1, h1, a8, h8}, [&](Square from) {
        return (movement.first_moves(white, from) & ~king_attacks(from) &
                movement.captures(white, from).on_empty_board()) != 0;
    });
}

bool is_leap_or_slide(const MoveComponent& component) {
    const char atom = atom_of(component.step);
    return !component.is_first_move &&
           (component.motion == Motion::leap ||
            (component.motion == Motion::ride && (atom == 'W' || atom == 'F')));
}

}  // namespace

std::optional<std::string> fairy_stockfish_difference(std::span<const MoveComponent> components) {
    if (std::ranges::all_of(components, is_leap_or_slide)) return std::nullopt;
    const Components captures =
        select(components, [](const MoveComponent& s) { return s.captures; });
    const Components moves =
        select(components, [](const MoveComponent& s) { return s.moves && !s.is_first_move; });
    const Components first_moves =
        select(components, [](const MoveComponent& s) { return s.is_first_move; });
    if (auto difference = compare("move to", moves)) return difference;
    if (auto difference = compare("capture on", captures)) return difference;
    if (first_moves.empty()) return std::nullopt;
    if (auto difference = compare("make a first move to", moves, first_moves)) return difference;
    if (has_capture_like_first_move(components)) {
        return "in Fairy-Stockfish it can be taken en passant after a capture that looks like its "
               "first move, but not here";
    }
    return std::nullopt;
}

}  // namespace riposte
