#include "movegen/pieces/movement_words.hpp"

#include "movegen/support/text.hpp"

namespace riposte {
namespace {

struct MovementPhrase {
    std::string_view betza;
    std::string_view words;
};

/// A phrase comes before those whose moves it includes.
constexpr auto movement_phrases = std::to_array<MovementPhrase>({
    {"Q", "queen"},
    {"R", "rook"},
    {"B", "bishop"},
    {"R3", "rook up to 3"},
    {"B3", "bishop up to 3"},
    {"R2", "rook up to 2"},
    {"B2", "bishop up to 2"},
    {"K", "king"},
    {"W", "straight step"},
    {"F", "diagonal step"},
    {"N", "knight"},
    {"llNrrN", "wide knight"},
    {"ffNbbN", "narrow knight"},
    {"DAHG", "leap 2 or 3"},
    {"DA", "leap 2"},
    {"D", "straight leap 2"},
    {"A", "diagonal leap 2"},
    {"C", "3-by-1 leap"},
    {"Z", "3-by-2 leap"},
});

}  // namespace

std::string movement_in_words(const PieceType& piece) {
    if (piece.movement.has_path_conditions()) return piece.betza;
    // From d4 a slide of range 4 is still longer than one of range 3.
    const Reach& whole = piece.movement.reach[white][d4];
    Bitboard described_leaps = 0;
    Bitboard described_slides = 0;
    std::vector<std::string_view> words;
    for (const MovementPhrase& phrase : movement_phrases) {
        const Reach part = compile_betza(phrase.betza).reach[white][d4];
        const bool is_part = (part.leaps & ~whole.leaps) == 0 && (part.slides & ~whole.slides) == 0;
        const Bitboard undescribed =
            (part.leaps & ~described_leaps) | (part.slides & ~described_slides);
        if (!is_part || undescribed == 0) continue;
        words.push_back(phrase.words);
        described_leaps |= part.leaps;
        described_slides |= part.slides;
    }
    return described_leaps == whole.leaps && described_slides == whole.slides ? join(words, ", ")
                                                                              : piece.betza;
}

}  // namespace riposte
