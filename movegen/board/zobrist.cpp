#include "movegen/board/zobrist.hpp"

namespace riposte {

constexpr std::array<BySquare<Key>, no_piece + 1> tables::piece_keys = [] {
    std::array<BySquare<Key>, no_piece + 1> keys{};
    Random random(1);
    for (int piece = 0; piece < no_piece; ++piece) {
        for (Key& key : keys[piece]) key = random.next();
    }
    return keys;
}();

}  // namespace riposte
