#include "protocol/web/snapshot.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "movegen/support/text.hpp"

namespace riposte::web {
namespace {

std::string_view phase_name(Phase phase) {
    constexpr std::array<std::string_view, 8> names = {"move",      "pick",      "place",  "army",
                                                       "king_turn", "challenge", "answer", "bluff"};
    return names[static_cast<int>(phase)];
}

Json square_json(Square square) { return square == no_square ? Json() : Json(square_name(square)); }

Json squares_json(Bitboard set) {
    Json names = Json::array();
    for (const Square square : squares_of(set)) names.push_back(square_name(square));
    return names;
}

Json kind_json(const PieceType& type) {
    return {{"kind", lowercase(type.name)}, {"letter", std::string(1, type.letter)}};
}

Json piece_json(const Variant& variant, Piece piece) {
    if (piece == no_piece) return nullptr;
    Json json = kind_json(variant.pieces[kind_of(piece)]);
    json["color"] = color_name(color_of(piece));
    return json;
}

/// The page draws moves on the 7x7 board from a1 to g7, around d4.
Json fairy_json(const PieceType& type) {
    constexpr Bitboard beyond = file_mask(7) | rank_mask(7);
    const auto offsets = [](Bitboard set) {
        Json list = Json::array();
        for (const Square square : squares_of(set & ~beyond)) {
            list.push_back({file_of(square) - file_of(d4), rank_of(square) - rank_of(d4)});
        }
        return list;
    };
    const Reach& reach = type.movement.reach[white][d4];
    Json json = kind_json(type);
    json["betza"] = type.betza;
    json["leaps"] = offsets(reach.leaps);
    json["slides"] = offsets(reach.slides);
    json["slidesOn"] = (reach.slides & beyond) != 0;
    return json;
}

Json fairies_json(const Game& game, const BoardView& view) {
    const Variant& variant = game.variant();
    const bool shows_all = variant.gating != Gating::musketeer || game.phase() == Phase::pick;
    Json fairies = Json::array();
    for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
        if (shows_all || std::count(view.reserves.begin(), view.reserves.end(), kind) > 0) {
            fairies.push_back(fairy_json(variant.pieces[kind]));
        }
    }
    return fairies;
}

Json duel_json(const Variant& variant, const std::optional<DuelView>& duel) {
    if (!duel) return nullptr;
    return {{"attacker", piece_json(variant, duel->attacker)},
            {"victim", piece_json(variant, duel->victim)},
            {"from", square_json(duel->from)},
            {"square", square_json(duel->square)},
            {"fee", duel->fee}};
}

/// The latest move, and the king-turn after it if there was one.
Json last_turn_json(Game game, const std::vector<Ply>& record) {
    Json actions = Json::array();
    while (game.ply_count() > 0) {
        const Ply& ply = record[game.ply_count() - 1];
        game.undo();
        if (ply.phase == Phase::move || ply.phase == Phase::king_turn) {
            actions.push_back(action_json(game, ply.action));
        }
        if (ply.phase == Phase::move) break;
    }
    return actions;
}

Json position_json(const Game& game, const std::vector<Ply>& record) {
    const Variant& variant = game.variant();
    const BoardView view = game.view();
    const Outcome outcome = game.outcome();
    Json json = {{"fen", game.fen()},
                 {"actor", color_name(game.actor())},
                 {"phase", phase_name(game.phase())},
                 {"ending", ending_json(outcome.result, outcome.reason)},
                 {"board", Json::object()},
                 {"checks", squares_json(view.checked_kings)},
                 {"waiting", Json::array()},
                 {"fairies", fairies_json(game, view)},
                 {"refusalPair", Json::array()},
                 {"armies", nullptr},
                 {"stones", {{"white", view.stones[white]}, {"black", view.stones[black]}}},
                 {"duel", duel_json(variant, view.duel)},
                 {"actions", Json::array()},
                 {"lastTurn", last_turn_json(game, record)}};
    for (const Square square : squares_of(all_squares)) {
        const Piece piece = view.squares[square];
        if (piece != no_piece) json["board"][square_name(square)] = piece_json(variant, piece);
    }
    for (const WaitingPiece& waiting : view.waiting) {
        json["waiting"].push_back(
            {{"piece", piece_json(variant, waiting.piece)}, {"gate", square_json(waiting.gate)}});
    }
    for (const Kind kind : variant.refusal_pair) {
        if (kind != no_kind) json["refusalPair"].push_back(lowercase(variant.pieces[kind].name));
    }
    if (view.armies) {
        for (const Color color : colors) {
            json["armies"][std::string(color_name(color))] = army_token((*view.armies)[color]);
        }
    }
    for (const Action action : game.legal_actions()) {
        json["actions"].push_back(action_json(game, action));
    }
    return json;
}

/// The record, in which the last bid of each duel tells how that duel went.
Json plies_json(const Game& game, const std::vector<Ply>& record) {
    Json plies = Json::array();
    Game replay = game.after_plies(0);
    for (const Ply& ply : record) {
        Json& json = plies.emplace_back(ply_json(game.variant(), ply));
        replay.play(ply.action);
        if (const auto result = replay.last_duel()) {
            json["reveal"] = {{"duel", duel_json(game.variant(), result->duel)},
                              {"attackerBid", result->attacker_bid},
                              {"defenderBid", result->defender_bid},
                              {"attackerFell", result->attacker_fell}};
        }
    }
    if (game.has_sealed_choice()) plies.back()["san"] = game.tokens_for_actor().back();
    return plies;
}

}  // namespace

Json action_json(const Game& game, Action action) {
    const ActionView view = game.describe(action);
    std::string_view type = view.from == no_square ? "other" : "move";
    Piece piece = view.mover;
    // A tiger ends where it started, so there one clicks the victim.
    Square target = view.to != no_square && view.to == view.from ? action.to() : view.to;
    if (action.type() == ActionType::whirlwind) type = "whirlwind";
    if (action.type() == ActionType::pick || action.type() == ActionType::place) {
        piece = make_piece(game.actor(), action.kind());
    }
    if (action.type() == ActionType::place) {
        type = "place";
        target = action.to();
    }
    const bool promotes = view.promotion != no_kind;
    const Piece brings = promotes ? make_piece(game.actor(), view.promotion) : view.entering;
    return {{"token", game.token(action)},
            {"san", game.san(action)},
            {"type", type},
            {"piece", piece_json(game.variant(), piece)},
            {"from", square_json(view.from)},
            {"target", square_json(target)},
            {"captured", squares_json(view.captured)},
            {"rook", square_json(view.rook_from)},
            {"brings", piece_json(game.variant(), brings)}};
}

Json ply_json(const Variant& variant, const Ply& ply) {
    const bool names_kind = ply.phase == Phase::pick || ply.phase == Phase::place;
    return {{"san", ply.san},
            {"kind", names_kind ? lowercase(variant.pieces[ply.action.kind()].name) : ""},
            {"actor", color_name(ply.actor)},
            {"phase", phase_name(ply.phase)},
            {"number", ply.move_number}};
}

Json ending_json(Result result, std::string_view reason) {
    if (result == Result::open) return nullptr;
    return {{"result", result_text(result)}, {"reason", reason}};
}

Json snapshot_json(const Game& game, std::size_t ply_count) {
    const std::vector<Ply> record = game.record();
    return {{"plies", plies_json(game, record)},
            {"position", position_json(game.after_plies(ply_count), record)}};
}

}  // namespace riposte::web
