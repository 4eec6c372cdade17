#include "protocol/web/api/draft.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "movegen/chess2/position.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::web {
namespace {

/// As in FEN: White, Black, and then their king-turns.
constexpr std::string_view turn_letters = "wbKk";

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

/// The index in `letters` of a field that holds one of them.
std::size_t letter_field(const Json& object, const std::string& name, std::string_view letters) {
    const auto text = object.at(name).get<std::string>();
    const std::size_t index = text.size() == 1 ? letters.find(text[0]) : std::string_view::npos;
    if (index == std::string_view::npos) {
        throw InputError(fmt::format("{} must be one of {}, not {}", name, letters, quote(text)));
    }
    return index;
}

DraftReserve read_reserve(const Variant& variant, const Json& json) {
    constexpr std::string_view places = "abcdefgh?-";
    return {
        kind_lettered(variant, json.at("letter").get<std::string>()),
        {places[letter_field(json, "white", places)], places[letter_field(json, "black", places)]}};
}

Army read_army(const Json& token) {
    for (const Army army : all_armies) {
        if (token == army_token(army)) return army;
    }
    throw InputError(fmt::format("{} is no army", quote(token.dump())));
}

}  // namespace

Json draft_json(const Game& played) {
    const Variant& variant = played.variant();
    const PositionDraft draft = played.draft();
    const std::size_t turn = draft.side_to_move + (draft.is_king_turn ? 2 : 0);
    Json json = {
        {"board", Json::object()},
        {"turn", turn_letters.substr(turn, 1)},
        {"castling", names_json(draft.castling_rooks)},
        {"gates", names_json(draft.gates)},
        {"enPassant",
         draft.en_passant_file ? std::string(1, file_letter(draft.en_passant_square())) : ""},
        {"halfmoves", draft.halfmove_clock},
        {"moveNumber", draft.move_number},
        {"reserves", Json::array()},
        {"armies", nullptr},
        {"stones", {{"white", draft.stones[white]}, {"black", draft.stones[black]}}}};
    json.update(start_json(played));
    json.erase("fen");
    for (const Square square : squares_of(all_squares)) {
        const Piece piece = draft.squares[square];
        if (piece == no_piece) continue;
        json["board"][square_name(square)] = std::string(1, variant.letter_of(piece));
    }
    for (const DraftReserve& reserve : draft.reserves) {
        json["reserves"].push_back({{"letter", std::string(1, variant.pieces[reserve.kind].letter)},
                                    {"white", std::string(1, reserve.places[white])},
                                    {"black", std::string(1, reserve.places[black])}});
    }
    if (draft.armies) {
        json["armies"] = {{"white", army_token((*draft.armies)[white])},
                          {"black", army_token((*draft.armies)[black])}};
    }
    return json;
}

Game read_draft(const Json& json, const VariantCatalog& catalog) {
    const VariantPtr variant = read_rules(json, catalog);
    const std::size_t turn = letter_field(json, "turn", turn_letters);
    PositionDraft draft{.side_to_move = colors[turn % 2],
                        .is_king_turn = turn >= 2,
                        .castling_rooks = squares_named(json.at("castling")),
                        .halfmove_clock = read_fen_halfmove_clock(json.at("halfmoves").dump()),
                        .move_number = read_fen_move_number(json.at("moveNumber").dump()),
                        .gates = squares_named(json.at("gates"))};
    for (const auto& entry : json.at("board").items()) {
        const auto letter = entry.value().get<std::string>();
        const Kind kind = kind_lettered(*variant, letter);
        draft.squares[square_named(entry.key())] =
            make_piece(is_upper(letter[0]) ? white : black, kind);
    }
    if (!json.at("enPassant").get<std::string>().empty()) {
        draft.en_passant_file = static_cast<int>(letter_field(json, "enPassant", "abcdefgh"));
    }
    for (const Json& reserve : json.at("reserves")) {
        draft.reserves.push_back(read_reserve(*variant, reserve));
    }
    if (const Json& armies = json.at("armies"); !armies.is_null()) {
        draft.armies = {read_army(armies.at("white")), read_army(armies.at("black"))};
        draft.stones = {integer_field(json.at("stones"), "white", 0, chess2::max_stones),
                        integer_field(json.at("stones"), "black", 0, chess2::max_stones)};
    }
    return Game::from_draft(variant, draft);
}

}  // namespace riposte::web
