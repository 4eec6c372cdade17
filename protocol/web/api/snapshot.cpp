#include "protocol/web/api/snapshot.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/setup_strategy.hpp"
#include "eval/setup_results.hpp"
#include "movegen/board/geometry.hpp"
#include "protocol/web/api/opponent.hpp"
#include "protocol/web/api/pieces.hpp"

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

Json piece_json(const Variant& variant, Piece piece) {
    if (piece == no_piece) return nullptr;
    Json json = kind_json(variant.pieces[kind_of(piece)]);
    json["color"] = color_name(color_of(piece));
    return json;
}

Json fairies_json(const Game& game, const BoardView& view) {
    const Variant& variant = game.variant();
    const bool shows_all = !variant.traits().has_gate_rows || game.phase() == Phase::pick;
    Json fairies = Json::array();
    for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
        if (shows_all || std::count(view.reserves.begin(), view.reserves.end(), kind) > 0) {
            fairies.push_back(fairy_json(variant, static_cast<Kind>(kind)));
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
Json last_turn_json(Game game) {
    Json actions = Json::array();
    while (game.ply_count() > 0) {
        const Action action = game.last_action();
        game.undo();
        if (game.phase() == Phase::move || game.phase() == Phase::king_turn) {
            actions.push_back(action_json(game, action));
        }
        if (game.phase() == Phase::move) break;
    }
    return actions;
}

/// The pieces that a rampage has destroyed on its way to the victim of the current duel. They stay
/// on the board until the last duel is over.
Bitboard rampage_victims_so_far(Game game, const DuelView& duel) {
    Action capture = game.last_action();
    for (game.undo(); game.phase() != Phase::move; game.undo()) capture = game.last_action();
    return game.describe(capture).captured & between(duel.from, duel.square);
}

/// The attacker's bids that lose the game at once against some bid of the defender. Every possible
/// bid is tried, so the result does not depend on the sealed one.
Json losing_bids_json(Game game) {
    Json tokens = Json::array();
    if (game.phase() != Phase::answer) return tokens;
    const Result loss = win_for(~game.actor());
    const std::vector<Action> answers = game.legal_actions();
    game.undo();
    const std::vector<Action> challenges = sealed_actions(game);
    for (const Action answer : answers) {
        for (const Action challenge : challenges) {
            Game trial = game;
            trial.play(challenge);
            const std::string token = trial.token(answer);
            trial.play(answer);
            const auto duel = trial.last_duel();
            if (!duel || !duel->attacker_fell || trial.outcome().result != loss) continue;
            tokens.push_back(token);
            break;
        }
    }
    return tokens;
}

/// By letter. Null unless musketeers are being picked in the game that they were measured in.
Json musketeer_values_json(const Game& game) {
    if (game.phase() != Phase::pick || !has_measured_setups(game)) return nullptr;
    Json values = Json::object();
    const SetupRules setup = game.variant().traits().setup;
    for (const SetupOption& option : setup.options) {
        if (const auto value = musketeer_value(option.letter)) values[option.token] = *value;
    }
    return values;
}

/// The actor's score in percent, by its own army and then by the opponent's. Null unless armies are
/// being picked in the game that they were measured in.
Json match_ups_json(const Game& game) {
    if (game.phase() != Phase::army || !has_measured_setups(game)) return nullptr;
    Json scores = Json::object();
    for (const Army ours : all_armies) {
        for (const Army theirs : all_armies) {
            scores[std::string(army_token(ours))][std::string(army_token(theirs))] =
                game.actor() == white ? match_up_percent(ours, theirs)
                                      : 100 - match_up_percent(theirs, ours);
        }
    }
    return scores;
}

Json position_json(const Game& game) {
    const Variant& variant = game.variant();
    const BoardView view = game.view();
    const Outcome outcome = game.outcome();
    const Bitboard destroyed = view.duel ? rampage_victims_so_far(game, *view.duel) : 0;
    Json json = {{"fen", game.fen()},
                 {"layout", variant.traits().layout},
                 {"answersSealed", game.has_sealed_choice()},
                 {"actor", color_name(game.actor())},
                 {"phase", phase_name(game.phase())},
                 {"ending", ending_json(outcome.result, outcome.reason)},
                 {"board", Json::object()},
                 {"checks", squares_json(view.checked_kings)},
                 {"waiting", Json::array()},
                 {"fairies", fairies_json(game, view)},
                 {"refusalPair", Json::array()},
                 {"musketeerValues", musketeer_values_json(game)},
                 {"matchUps", match_ups_json(game)},
                 {"armies", nullptr},
                 {"hasDuels", variant.traits().has_duels},
                 {"stones", {{"white", view.stones[white]}, {"black", view.stones[black]}}},
                 {"duel", duel_json(variant, view.duel)},
                 {"destroyed", squares_json(destroyed)},
                 {"losingBids", losing_bids_json(game)},
                 {"canWin", {{"white", game.can_win(white)}, {"black", game.can_win(black)}}},
                 {"actions", Json::array()},
                 {"lastTurn", last_turn_json(game)}};
    for (const Square square : squares_of(all_squares)) {
        const Piece piece = view.squares[square];
        if (piece != no_piece) json["board"][square_name(square)] = piece_json(variant, piece);
    }
    for (const WaitingPiece& waiting : view.waiting) {
        json["waiting"].push_back(
            {{"piece", piece_json(variant, waiting.piece)}, {"gate", square_json(waiting.gate)}});
    }
    for (const Kind kind : variant.refusal_pair) {
        if (kind != no_kind && !variant.allows_twins)
            json["refusalPair"].push_back(variant.pieces[kind].name_in_sentence());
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

}  // namespace

Json action_json(const Game& game, Action action) {
    const ActionView view = game.describe(action);
    std::string_view type = view.from == no_square ? "other" : "move";
    Piece piece = view.mover;
    // A tiger stays put when it captures, so the square to click is the victim's.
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
    const bool is_placed = ply.phase == Phase::place;
    return {{"san", ply.san},
            {"gate", square_json(is_placed ? ply.action.to() : no_square)},
            {"kind", names_kind ? variant.pieces[ply.action.kind()].name_in_sentence() : ""},
            {"actor", color_name(ply.actor)},
            {"phase", phase_name(ply.phase)},
            {"number", ply.move_number}};
}

Json ending_json(Result result, std::string_view reason) {
    if (result == Result::open) return nullptr;
    return {{"result", result_text(result)}, {"reason", reason}};
}

Json play_for_ply(Game& game, Action action) {
    Json json = ply_json(game.variant(), {action, game.actor(), game.phase(), game.move_number(),
                                          game.token(action), game.san(action)});
    game.play(action);
    if (const auto result = game.last_duel()) {
        json["reveal"] = {{"duel", duel_json(game.variant(), result->duel)},
                          {"attackerBid", result->attacker_bid},
                          {"defenderBid", result->defender_bid},
                          {"attackerFell", result->attacker_fell}};
    }
    return json;
}

Json snapshot_json(Game game) {
    Json snapshot = {{"position", position_json(game)}, {"ply", nullptr}};
    if (const Action last = game.last_action(); game.ply_count() > 0) {
        game.undo();
        snapshot["ply"] = play_for_ply(game, last);
    }
    return snapshot;
}

}  // namespace riposte::web
