#include "protocol/web/api/draft.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "movegen/game/fen_fields.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/web/api/pieces.hpp"

namespace riposte::web {
namespace {

Bitboard castling_rooks(const Game& game) {
    const AnyPosition& position = game.steps().back().position;
    if (const auto* plain = std::get_if<chess::Position>(&position)) return plain->castling_rooks();
    return std::get<chess2::Position>(position).state.castling_rooks;
}

/// Seirawan's unmoved pieces, but for those that a right to castle shows to be so.
Bitboard open_gates(const Game& game) {
    if (game.variant().gating != Gating::seirawan) return 0;
    const auto& position = std::get<chess::Position>(game.steps().back().position);
    Bitboard gates = position.gates() & ~position.castling_rooks();
    for (const Color color : colors) {
        if ((position.castling_rooks() & position.pieces(color)) == 0) continue;
        gates &= ~find_pieces(position.squares(), make_piece(color, king));
    }
    return gates;
}

Json names_json(Bitboard set) {
    Json names = Json::array();
    for (const Square square : squares_of(set)) names.push_back(square_name(square));
    return names;
}

Square square_named(const std::string& name) {
    const auto square = to_square(name);
    if (!square) throw InputError(fmt::format("{} is no square", quote(name)));
    return *square;
}

Bitboard squares_named(const Json& names) {
    Bitboard set = 0;
    for (const Json& name : names) set |= bit(square_named(name.get<std::string>()));
    return set;
}

Kind kind_lettered(const Variant& variant, const std::string& letter) {
    const auto kind = letter.size() == 1 ? variant.find_kind(letter[0]) : std::nullopt;
    if (!kind) throw InputError(fmt::format("{} has no piece {}", variant.name, quote(letter)));
    return *kind;
}

Json reserves_json(const Variant& variant, const BoardView& view) {
    std::vector<Kind> kinds = view.reserves;
    for (const Kind kind : variant.refusal_pair) {
        const bool is_new = std::find(kinds.begin(), kinds.end(), kind) == kinds.end();
        if (kind != no_kind && (is_new || variant.allows_twins) && kinds.size() < 2)
            kinds.push_back(kind);
    }
    std::vector<WaitingPiece> waiting = view.waiting;
    Json reserves = Json::array();
    for (const Kind kind : kinds) {
        Json reserve = {{"letter", std::string(1, variant.pieces[kind].letter)},
                        {"white", "-"},
                        {"black", "-"}};
        for (const Color color : colors) {
            const bool is_in_hand = variant.gating == Gating::seirawan;
            const auto found =
                std::ranges::find(waiting, make_piece(color, kind), &WaitingPiece::piece);
            if (found == waiting.end() || (found->gate == no_square && !is_in_hand)) continue;
            reserve[std::string(color_name(color))] =
                std::string(1, is_in_hand ? '?' : file_letter(found->gate));
            // A twin takes the other one.
            waiting.erase(found);
        }
        reserves.push_back(reserve);
    }
    return reserves;
}

/// FEN's bracket.
std::string reserves_field(const Variant& variant, const Json& reserves, const Mailbox& squares) {
    if (variant.gating == Gating::none) return "";
    KindSet pair = 0;
    std::string text;
    for (const Color color : colors) {
        for (const Json& reserve : reserves) {
            const Kind kind = kind_lettered(variant, reserve.at("letter").get<std::string>());
            const auto place = reserve.at(std::string(color_name(color))).get<std::string>();
            const char letter = variant.letter_of(make_piece(color, kind));
            pair |= kind_bit(kind);
            if (variant.gating == Gating::musketeer) text += letter + place;
            if (variant.gating == Gating::seirawan && place == "?") text += letter;
        }
    }
    if (std::popcount(pair) != 2 && !variant.allows_twins)
        throw InputError("the two musketeers must be different pieces");
    for (const Square square : squares_of(all_squares)) {
        const Kind kind = kind_of(squares[square]);
        if (kind == no_kind || (variant.reserves & ~pair & kind_bit(kind)) == 0) continue;
        throw InputError(fmt::format("the {} on {} is neither of this game's two musketeers",
                                     kind_name(variant.pieces[kind]), square_name(square)));
    }
    return '[' + text + ']';
}

std::string rights_field(const Variant& variant, const Mailbox& squares, Bitboard rooks,
                         Bitboard gates) {
    std::string text;
    for (const Color color : colors) {
        const Bitboard home = relative_rank_mask(color, 0);
        const Bitboard kings = find_pieces(squares, make_piece(color, king)) & home;
        const auto add = [&](char letter) { text += color == white ? to_upper(letter) : letter; };
        for (const Square square : squares_of(rooks & home)) {
            add(variant.chess960 ? file_letter(square) : bit(square) > kings ? 'k' : 'q');
        }
        if (variant.gating == Gating::seirawan && variant.chess960 && (rooks & home) != 0) {
            gates |= kings;
        }
        for (const Square square : squares_of(gates & home)) add(file_letter(square));
    }
    return text.empty() ? "-" : text;
}

std::string armies_fields(const Json& draft) {
    std::string armies;
    std::string stones;
    for (const Color color : colors) {
        const std::string side(color_name(color));
        for (const Army army : all_armies) {
            if (draft.at("armies").at(side) == army_token(army)) armies += army_letter(army);
        }
        stones += std::to_string(integer_field(draft.at("stones"), side, 0, chess2::max_stones));
    }
    return fmt::format(" {} {}", armies, stones);
}

/// The user has never seen the FEN, so an error does not quote it.
Game game_from(const VariantPtr& variant, const std::string& fen) {
    try {
        return {variant, fen};
    } catch (const InputError& error) {
        const std::string_view cause = error.what();
        throw InputError(std::string(cause.substr(cause.find(": ") + 2)));
    }
}

void check_rights(const Game& game, Bitboard rooks, const std::string& en_passant) {
    if (const Bitboard lost = rooks & ~castling_rooks(game); lost != 0) {
        throw InputError(fmt::format(
            "there is no castling with {}: the king and that rook must stand where they began{}",
            square_name(lowest(lost)),
            game.variant().family == Family::chess2 ? ", in the Classic army" : ""));
    }
    if (const Bitboard gained = castling_rooks(game) & ~rooks; gained != 0) {
        throw InputError(
            fmt::format("the king and the rook on {} have not moved, so they may castle",
                        square_name(lowest(gained))));
    }
    if (const std::string fen = game.fen(); split_words(fen)[3] != en_passant) {
        throw InputError(fmt::format("no pawn can be taken en passant on {}", en_passant));
    }
}

}  // namespace

Json draft_json(const Game& played) {
    const Game game(played.variant_ptr(), played.fen());
    const Variant& variant = game.variant();
    const BoardView view = game.view();
    const std::string fen = game.fen();
    const std::vector<std::string_view> fields = split_words(fen);
    // The editor names a file, which leaves no room for a variant's other ways of passing.
    const bool is_as_in_chess = fields[3].substr(1) == "3" || fields[3].substr(1) == "6";
    Json draft = {{"board", Json::object()},
                  {"turn", is_setup(game.phase()) ? "w" : fields[1]},
                  {"castling", names_json(castling_rooks(game))},
                  {"gates", names_json(open_gates(game))},
                  {"enPassant", is_as_in_chess ? fields[3].substr(0, 1) : ""},
                  {"halfmoves", to_integer(fields[4]).value_or(0)},
                  {"moveNumber", game.move_number()},
                  {"reserves", reserves_json(variant, view)},
                  {"armies", nullptr},
                  {"stones", {{"white", view.stones[white]}, {"black", view.stones[black]}}}};
    draft.update(start_json(game));
    draft.erase("fen");
    for (const Square square : squares_of(all_squares)) {
        const Piece piece = view.squares[square];
        if (piece == no_piece) continue;
        draft["board"][square_name(square)] = std::string(1, variant.letter_of(piece));
    }
    for (const Color color : colors) {
        if (!view.armies) break;
        draft["armies"][std::string(color_name(color))] = army_token((*view.armies)[color]);
    }
    return draft;
}

Game read_draft(const Json& draft, const VariantCatalog& catalog) {
    const VariantPtr variant = read_rules(draft, catalog);
    Mailbox squares = empty_mailbox;
    for (const auto& entry : draft.at("board").items()) {
        const auto letter = entry.value().get<std::string>();
        const Kind kind = kind_lettered(*variant, letter);
        squares[square_named(entry.key())] = make_piece(is_upper(letter[0]) ? white : black, kind);
    }
    const auto turn = draft.at("turn").get<std::string>();
    const auto file = draft.at("enPassant").get<std::string>();
    // In a king-turn, the pawn that has just moved is the mover's own.
    const std::string en_passant =
        file.empty() ? "-" : file + (turn == "w" || turn == "k" ? '6' : '3');
    const Bitboard rooks = squares_named(draft.at("castling"));
    const std::string fen =
        fmt::format("{}{} {} {} {} {} {}{}", write_fen_board(*variant, squares),
                    reserves_field(*variant, draft.at("reserves"), squares), turn,
                    rights_field(*variant, squares, rooks, squares_named(draft.at("gates"))),
                    en_passant, draft.at("halfmoves").dump(), draft.at("moveNumber").dump(),
                    variant->family == Family::chess2 ? armies_fields(draft) : "");
    Game game = game_from(variant, fen);
    check_rights(game, rooks, en_passant);
    return game;
}

}  // namespace riposte::web
