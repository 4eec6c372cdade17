// Internal: tablebase indexing. Positions that are equal by symmetry share an index.
//
// From most to least significant, an index holds the pawns' squares, the pair of kings, and the
// square of each other piece. A slice is all positions with the pawns on the same squares.
#pragma once

#include "eval/tablebase/material.hpp"

namespace riposte::tablebase {

/// Everything about an endgame that its indexing depends on.
struct Shape {
    std::uint8_t piece_count;
    /// A bit for each slot of `Squares` that holds a pawn.
    std::uint8_t pawns;
    /// A bit for each rotation or reflection of the board that leaves the pieces' moves unchanged.
    std::uint8_t symmetries;

    static Shape of(const Material& material);
    bool is_possible() const;
    bool operator==(const Shape&) const = default;
};

/// The image of each square under the eight symmetries. Bit 0 of a symmetry mirrors the files, bit
/// 1 mirrors the ranks, and bit 2 then swaps files and ranks.
inline constexpr auto transformed = [] {
    std::array<BySquare<Square>, 8> images{};
    for (int transform = 0; transform < 8; ++transform) {
        images[transform] = tabulate([transform](Square square) {
            const int file = file_of(square) ^ ((transform & 1) != 0 ? 7 : 0);
            const int rank = rank_of(square) ^ ((transform & 2) != 0 ? 7 : 0);
            return (transform & 4) != 0 ? make_square(rank, file) : make_square(file, rank);
        });
    }
    return images;
}();

class Layout {
public:
    explicit Layout(Shape shape);

    Shape shape() const { return shape_; }
    std::size_t slice_count() const { return slice_count_; }
    std::size_t slice_size() const { return pairs_.size() << 6 * pieces_.size(); }
    /// For one side to move.
    std::size_t size() const { return slice_count() * slice_size(); }

    /// The kings must not be adjacent.
    std::size_t index_of(const Squares& squares) const {
        return index_under(squares, transform_for(squares));
    }

    /// If both kings are on an axis of symmetry, a position and its mirror image have separate
    /// indices. This returns the image's index then, and `index_of` otherwise.
    std::size_t twin_index_of(const Squares& squares) const {
        return pawns_.empty() ? index_under(squares, king_pairs_[squares[0]][squares[1]].twin)
                              : index_of(squares);
    }

    /// The canonical form of a position: the symmetric image that `squares_at` returns.
    Squares numbered_image(Squares squares) const {
        const BySquare<Square>& image = transformed[transform_for(squares)];
        for (Square& square : squares) square = image[square];
        return squares;
    }

    /// The index after a non-pawn move from a canonical position. Only a king move needs a full
    /// computation.
    std::size_t index_after(std::size_t index, const Squares& squares, int slot, Square to) const {
        return slot < 2 ? index_of(moved(squares, slot, to))
                        : index + (to - squares[slot]) * strides_[slot];
    }

    Squares squares_at(std::size_t index) const;
    /// The number of real positions that the index stands for.
    int weight_of(std::size_t index) const;

private:
    struct KingPair {
        std::uint16_t number;
        /// The first and the last symmetry that map this pair to its canonical form.
        std::uint8_t transform;
        std::uint8_t twin;
    };

    bool mirrors_pawns() const { return !pawns_.empty() && (shape_.symmetries & 2) != 0; }
    int files_for_pawn(int slot) const { return slot == pawns_[0] && mirrors_pawns() ? 4 : 8; }

    int transform_for(const Squares& squares) const {
        if (pawns_.empty()) return king_pairs_[squares[0]][squares[1]].transform;
        return int{mirrors_pawns() && file_of(squares[pawns_[0]]) >= 4};
    }

    std::size_t index_under(const Squares& squares, int transform) const {
        const BySquare<Square>& image = transformed[transform];
        std::size_t index = 0;
        for (const int slot : pawns_) {
            const Square square = image[squares[slot]];
            index = (index * 6 + rank_of(square) - 1) * files_for_pawn(slot) + file_of(square);
        }
        index = index * pairs_.size() + king_pairs_[image[squares[0]]][image[squares[1]]].number;
        for (const int slot : pieces_) index = index * 64 + image[squares[slot]];
        return index;
    }

    Shape shape_;
    /// Slots of `Squares`. The kings are in neither list.
    std::vector<int> pawns_;
    std::vector<int> pieces_;
    std::array<std::ptrdiff_t, max_pieces> strides_{};
    std::size_t slice_count_ = 1;
    std::vector<std::array<Square, 2>> pairs_;
    BySquare<BySquare<KingPair>> king_pairs_{};
};

}  // namespace riposte::tablebase
