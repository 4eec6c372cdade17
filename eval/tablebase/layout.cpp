#include "eval/tablebase/layout.hpp"

#include <utility>

namespace riposte::tablebase {
namespace {

MoveSet image_of(MoveSet ways, int transform) {
    const auto turn = [transform](Bitboard& set) {
        for (const Square square : squares_of(std::exchange(set, 0))) {
            set |= bit(transformed[transform][square]);
        }
    };
    for (Bitboard* const set : {&ways.reach.leaps, &ways.reach.slides, &ways.path_targets})
        turn(*set);
    for (MovePath& route : ways.paths) {
        route.to = transformed[transform][route.to];
        turn(route.clear);
        turn(route.screens);
    }
    std::sort(ways.paths.begin(), ways.paths.end());
    return ways;
}

bool is_symmetric(const PieceRules& rules, int transform) {
    const auto is_kept = [transform](const PieceRulesPtr& other) {
        return is_symmetric(*other, transform);
    };
    if (rules.is_pawn) return transform <= 1 && std::ranges::all_of(rules.promotions, is_kept);
    for (const Color color : colors) {
        for (const auto purpose : {&Movement::moves, &Movement::captures}) {
            const auto ways_at = [&](Square from) {
                return normal_form((rules.movement.*purpose)(color, from), from);
            };
            for (const Square from : squares_of(all_squares)) {
                if (ways_at(transformed[transform][from]) != image_of(ways_at(from), transform)) {
                    return false;
                }
            }
        }
    }
    return true;
}

}  // namespace

Shape Shape::of(const Material& material) {
    Shape shape{static_cast<std::uint8_t>(material.piece_count()), 0, 0xFF};
    for (int slot = 2; slot < shape.piece_count; ++slot) {
        const PieceRules& rules = *material.pieces()[slot - 2].rules;
        shape.pawns |= int{rules.is_pawn} << slot;
        for (int transform = 0; transform < 8; ++transform) {
            if (!is_symmetric(rules, transform)) shape.symmetries &= ~(1 << transform);
        }
    }
    return shape;
}

bool Shape::is_possible() const {
    return piece_count >= 3 && piece_count <= max_pieces && pawns >> piece_count == 0 &&
           (pawns & 3) == 0 && (symmetries & 1) != 0;
}

Layout::Layout(Shape shape) : shape_(shape) {
    for (int slot = 2; slot < shape.piece_count; ++slot) {
        ((shape.pawns >> slot & 1) != 0 ? pawns_ : pieces_).push_back(slot);
    }
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        strides_[pieces_[i]] = std::ptrdiff_t{1} << 6 * (pieces_.size() - 1 - i);
    }
    for (const int slot : pawns_) slice_count_ *= 6 * files_for_pawn(slot);

    // With pawns, the symmetry is applied to the first pawn and not to the kings, so that a king
    // move never leaves its slice.
    const std::uint64_t transforms = pawns_.empty() ? shape.symmetries : 1;
    for (const Square first : squares_of(all_squares)) {
        for (const Square second : squares_of(~king_attacks(first) & ~bit(first))) {
            std::array<Square, 2> least = {first, second};
            KingPair& pair = king_pairs_[first][second];
            for (const std::uint8_t transform : Members<std::uint8_t>(transforms)) {
                const std::array image = {transformed[transform][first],
                                          transformed[transform][second]};
                if (image < least) pair.transform = transform;
                if (image <= least) pair.twin = transform;
                least = std::min(least, image);
            }
            if (pair.transform != 0) continue;
            pair.number = static_cast<std::uint16_t>(pairs_.size());
            pairs_.push_back(least);
        }
    }
}

Squares Layout::squares_at(std::size_t index) const {
    Squares squares{};
    for (auto slot = pieces_.rbegin(); slot != pieces_.rend(); ++slot, index /= 64) {
        squares[*slot] = static_cast<Square>(index % 64);
    }
    std::ranges::copy(pairs_[index % pairs_.size()], squares.begin());
    index /= pairs_.size();
    for (std::size_t i = pawns_.size(); i-- > 0;) {
        const int files = files_for_pawn(pawns_[i]);
        squares[pawns_[i]] = make_square(index % files, index / files % 6 + 1);
        index /= 6 * files;
    }
    return squares;
}

int Layout::weight_of(std::size_t index) const {
    if (!pawns_.empty()) return mirrors_pawns() ? 2 : 1;
    const auto [first, second] = pairs_[index >> 6 * pieces_.size()];
    return count(shape_.symmetries) / (king_pairs_[first][second].twin == 0 ? 1 : 2);
}

}  // namespace riposte::tablebase
