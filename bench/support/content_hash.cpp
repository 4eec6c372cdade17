#include "bench/support/content_hash.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <set>

#include "engine/text/text_file.hpp"
#include "movegen/support/random.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

/// CRC-32 and Adler-32 side by side. CRC-32 alone is the same for all files that end in their own.
class ContentHash {
public:
    void add(std::string_view bytes) {
        // zlib restarts a checksum when it is given a null pointer.
        if (bytes.empty()) return;
        const auto* const data = reinterpret_cast<const Bytef*>(bytes.data());
        crc_ = crc32_z(crc_, data, bytes.size());
        adler_ = adler32_z(adler_, data, bytes.size());
    }

    std::string text() const { return fmt::format("{:08x}{:08x}", crc_, adler_); }

private:
    uLong crc_ = 0;
    uLong adler_ = 1;
};

/// The piece's letter, its roles in the variant, and its moves in sorted order.
std::string piece_rules(const Variant& variant, Kind kind) {
    const PieceType& piece = variant.pieces[kind];
    std::string text(1, piece.letter);
    if (kind == pawn || kind == king) text += kind == pawn ? " pawn" : " king";
    for (const KindSet role :
         {variant.promotions[white], variant.promotions[black], variant.castling_partners[white],
          variant.castling_partners[black], variant.reserves}) {
        text += (role & kind_bit(kind)) != 0 ? " 1" : " 0";
    }
    if (kind == variant.refusal_pair[0] || kind == variant.refusal_pair[1]) text += " refusal";

    std::set<std::string> moves;
    for (const MoveComponent& component : piece.components) {
        moves.insert(fmt::format(" ({} {} {} {} {} {} {})", component.step.files,
                                 component.step.ranks, static_cast<int>(component.motion),
                                 component.range, component.moves, component.captures,
                                 component.is_first_move));
    }
    return text + join(moves, "");
}

}  // namespace

std::uint64_t hash_bytes(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (const char byte : bytes) hash = derive_seed(hash, static_cast<unsigned char>(byte));
    return hash;
}

std::string hash_text(std::string_view text) {
    ContentHash hash;
    hash.add(text);
    return hash.text();
}

std::string hash_file(const std::filesystem::path& path) {
    const TextSource read_block = open_file(path);
    ContentHash hash;
    for (bool has_more = true; has_more;) {
        std::string block;
        has_more = read_block(block);
        hash.add(block);
    }
    return hash.text();
}

std::string hash_rules(const Variant& variant) {
    // A rule that is added later must add a line only where it differs from its default.
    std::set<std::string> lines = {
        fmt::format("family {} gating {}", static_cast<int>(variant.family),
                    static_cast<int>(variant.gating)),
        "start " + join(split_words(variant.start_fen)),
        fmt::format("double steps {:x} {:x}", variant.double_steps[white],
                    variant.double_steps[black])};
    if (variant.allows_twins) lines.insert("twins");
    if (variant.chess960) lines.insert("chess960");
    if (variant.shuffle) lines.insert("shuffle");
    if (!variant.has_duels) lines.insert("no duels");
    if (variant.armies != every_army) lines.insert(fmt::format("armies {:x}", variant.armies));
    if (variant.check_forfeits_gate) lines.insert("check forfeits gate");
    for (std::size_t kind = 0; kind < variant.pieces.size(); ++kind) {
        lines.insert(piece_rules(variant, static_cast<Kind>(kind)));
    }
    return hash_text(join(lines, "\n"));
}

}  // namespace riposte
