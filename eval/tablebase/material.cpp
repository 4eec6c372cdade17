#include "eval/tablebase/material.hpp"

#include <fmt/format.h>

#include <tuple>

#include "movegen/support/error.hpp"
#include "movegen/support/random.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tablebase {
namespace {

auto strength_of(const PieceRulesPtr& rules) { return std::pair(rules->reach, rules->identity); }

Key hash_with(Key identity, const MoveSet& ways) {
    identity = derive_seed(derive_seed(identity, ways.reach.leaps), ways.reach.slides);
    for (const MovePath& route : ways.paths) {
        identity = derive_seed(derive_seed(identity + route.to, route.clear), route.screens);
    }
    return identity;
}

}  // namespace

MoveSet normal_form(MoveSet ways, Square from) {
    ways.reach.leaps |= ways.reach.slides & king_attacks(from);
    ways.reach.slides &= ~ways.reach.leaps;
    return ways;
}

PieceRulesPtr piece_rules(const Variant& variant, Kind kind, KindSet promotions) {
    PieceRules rules{kind, variant.pieces[kind].letter, variant.pieces[kind].movement,
                     kind == pawn};
    if (kind == pawn) {
        rules.double_steps = variant.double_steps[white];
        // This is 0 for the orthodox pawn, as stored tablebases require.
        rules.identity = rules.double_steps ^ rank_mask(1);
        for (const Kind option : kinds_of(promotions)) {
            rules.promotions.push_back(piece_rules(variant, option, 0));
        }
        std::ranges::sort(rules.promotions, std::greater(), strength_of);
        const auto is_same = [](const PieceRulesPtr& a, const PieceRulesPtr& b) {
            return a->identity == b->identity;
        };
        rules.promotions.erase(
            std::unique(rules.promotions.begin(), rules.promotions.end(), is_same),
            rules.promotions.end());
    }
    for (const PieceRulesPtr& option : rules.promotions) {
        rules.identity = derive_seed(rules.identity, option->identity);
    }
    for (const Square from : squares_of(kind == pawn ? 0 : all_squares)) {
        const MoveSet& captures = rules.movement.captures(white, from);
        const MoveSet& moves = rules.movement.moves(white, from);
        rules.identity = hash_with(rules.identity, normal_form(captures, from));
        if (rules.movement.has_path_conditions()) {
            rules.identity = hash_with(rules.identity, normal_form(moves, from));
        }
        rules.reach += count(captures.on_empty_board() | moves.on_empty_board());
    }
    return std::make_shared<const PieceRules>(std::move(rules));
}

Material::Material(std::vector<MaterialPiece> pieces) : pieces_(std::move(pieces)) {
    std::ranges::stable_sort(pieces_, std::greater(),
                             [](const MaterialPiece& piece) { return strength_of(piece.rules); });
    std::array<std::vector<std::pair<int, Key>>, 2> sides;
    for (const MaterialPiece& piece : pieces_)
        sides[piece.color].push_back(strength_of(piece.rules));
    is_flipped_ = std::tuple(sides[black].size(), sides[black]) >
                  std::tuple(sides[white].size(), sides[white]);
    for (MaterialPiece& piece : pieces_) piece.color = is_flipped_ ? ~piece.color : piece.color;
    std::ranges::stable_sort(pieces_, {}, &MaterialPiece::color);
}

Key Material::signature() const {
    Key signature = 0;
    for (const MaterialPiece& piece : pieces_) {
        signature = derive_seed(signature, piece.rules->identity + piece.color);
    }
    return signature;
}

std::string Material::name() const {
    std::array<std::string, 2> sides = {"K", "K"};
    for (const MaterialPiece& piece : pieces_) sides[piece.color] += piece.rules->letter;
    return join(sides, "v");
}

Material Material::after(std::optional<int> victim, int promoted,
                         const PieceRulesPtr& promotion) const {
    std::vector<MaterialPiece> left;
    for (int slot = 2; slot < piece_count(); ++slot) {
        const MaterialPiece& piece = pieces_[slot - 2];
        if (slot == victim) continue;
        left.push_back({piece.color, slot == promoted ? promotion : piece.rules, slot});
    }
    return Material(std::move(left));
}

std::vector<Material> Material::successors() const {
    std::vector<Material> found;
    const auto add = [&found](Material next) {
        if (next.piece_count() > 2 &&
            std::ranges::count(found, next.signature(), &Material::signature) == 0) {
            found.push_back(std::move(next));
        }
    };
    for (int slot = 2; slot < piece_count(); ++slot) {
        add(after(slot));
        const MaterialPiece& piece = pieces_[slot - 2];
        for (const PieceRulesPtr& promotion : piece.rules->promotions) {
            add(after(std::nullopt, slot, promotion));
            for (int victim = 2; victim < piece_count(); ++victim) {
                const MaterialPiece& other = pieces_[victim - 2];
                if (other.color != piece.color && !other.rules->is_pawn) {
                    add(after(victim, slot, promotion));
                }
            }
        }
    }
    return found;
}

std::array<std::vector<Kind>, 2> read_material_name(const Variant& variant, std::string_view name) {
    const auto refuse = [name](std::string_view cause) {
        return InputError(fmt::format("{} is not the name of an endgame: {}", quote(name), cause));
    };
    std::array<std::vector<Kind>, 2> sides;
    int kings = 0;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const std::optional<Kind> kind = variant.find_kind(name[at]);
        // An upper-case V separates the sides only if it is not a piece of the variant.
        const bool is_separator = kings == 1 && (name[at] == 'v' || (name[at] == 'V' && !kind));
        if (is_separator && at + 1 < name.size() && to_upper(name[at + 1]) == 'K') continue;
        if (!kind) {
            throw refuse(
                fmt::format("{} has no piece {}", variant.name, quote(name.substr(at, 1))));
        }
        kings += kind == king ? 1 : 0;
        if (kings < 1 || kings > 2) break;
        if (kind != king) sides[kings - 1].push_back(*kind);
    }
    if (kings != 2) throw refuse("each side starts with its king, as in KQvKR");
    const std::size_t piece_count = 2 + sides[white].size() + sides[black].size();
    if (piece_count < 3 || piece_count > max_pieces)
        throw refuse(fmt::format("a table has 3 to {} pieces", max_pieces));
    return sides;
}

}  // namespace riposte::tablebase
