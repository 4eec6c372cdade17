#include "movegen/board/zobrist.hpp"

namespace riposte {

constexpr std::array<BySquare<Key>, no_piece> tables::piece_keys = [] {
    std::array<BySquare<Key>, no_piece> keys{};
    Random random(1);
    for (BySquare<Key>& row : keys) {
        for (Key& key : row) key = random.next();
    }
    return keys;
}();

}  // namespace riposte
