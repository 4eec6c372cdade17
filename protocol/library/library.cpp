#include "protocol/library/library.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <limits>
#include <unordered_map>
#include <utility>
#include <variant>

#include "movegen/game/shuffle.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/diagram.hpp"
#include "protocol/library/json.hpp"
#include "protocol/library/records.hpp"
#include "protocol/library/state.hpp"
#include "protocol/library/svg.hpp"
#include "protocol/library/variants.hpp"

namespace riposte::library {
namespace {

Color parse_color(std::string_view text) {
    for (const Color color : colors) {
        if (text == color_name(color)) return color;
    }
    throw InputError(fmt::format("the colour must be white or black, not {}", quote(text)));
}

std::string_view phase_name(Phase phase) {
    constexpr std::array<std::string_view, 8> names = {"move",      "pick",      "place",  "army",
                                                       "king_turn", "challenge", "answer", "bluff"};
    return names.at(static_cast<std::size_t>(phase));
}

/// The arguments are the variant, the two rule options, and optionally a FEN.
Game game_from_arguments(const Arguments& arguments) {
    const VariantPtr variant = with_options(known_variants().find(arguments.at(0)),
                                            {arguments.at(1) == "true", arguments.at(2) == "true"});
    return arguments.size() > 3 ? Game(variant, arguments[3]) : Game(variant);
}

/// The arguments are the variant and a seed.
Game random_start(const Arguments& arguments) {
    Random random(
        parse_integer(arguments.at(1), "the seed", 0, std::numeric_limits<std::int64_t>::max()));
    return new_game(known_variants().find(arguments.at(0)), random);
}

std::string legal_tokens(const Game& game) {
    std::string tokens;
    for (const Action action : game.legal_actions()) {
        if (!tokens.empty()) tokens += ' ';
        tokens += game.token(action);
    }
    return tokens;
}

std::string play(Game& game, Action action) {
    std::string token = game.token(action);
    game.play(action);
    return token;
}

std::string pop(Game& game) {
    const Action action = game.last_action();
    game.undo();
    return game.token(action);
}

std::string san_line(Game game, const Arguments& tokens) {
    std::vector<std::string> line;
    for (const std::string& token : tokens) {
        const Action action = parse_legal(game, token);
        line.push_back(game.san(action));
        game.play(action);
    }
    return join(line);
}

void hide_sealed_choice(Game& game, Color viewer) {
    if (!game.has_sealed_choice() || game.actor() != viewer) return;
    game.undo();
    game.play(Action(ActionType::sealed));
}

bool is_check(const Game& game) {
    const BoardView view = game.view();
    for (const Square square : squares_of(view.checked_kings)) {
        if (color_of(view.squares[square]) == game.actor()) return true;
    }
    return false;
}

bool gives_check(const Game& game, Action action) {
    return game.san(action).find_first_of("+#") != std::string::npos;
}

bool has_insufficient_material(const Game& game, Color color) {
    return !std::visit([=](const auto& position) { return has_winning_material(position, color); },
                       game.steps().back().position);
}

std::string outcome_json(const Outcome& outcome) {
    if (!outcome.is_over()) return "null";
    const bool is_claim = outcome.termination == Termination::repetition ||
                          outcome.termination == Termination::fifty_moves;
    const std::string winner =
        json::string(color_name(outcome.result == Result::white_wins ? white : black));
    return json::object({json::member("result", json::string(result_text(outcome.result))),
                         json::member("reason", json::string(outcome.reason)),
                         json::member("winner", outcome.result == Result::draw ? "null" : winner),
                         json::member("claimable", json::boolean(is_claim))});
}

std::string view_json(const Game& game) {
    const BoardView view = game.view();
    const auto letter = [&](Piece piece) {
        return json::string(std::string{game.variant().letter_of(piece)});
    };
    const auto name = [](Square square) -> std::string {
        return square == no_square ? "null" : json::string(square_name(square));
    };
    std::vector<std::string> pieces;
    for (const Square square : squares_of(all_squares)) {
        if (view.squares[square] == no_piece) continue;
        pieces.push_back(json::member(square_name(square), letter(view.squares[square])));
    }
    std::vector<std::string> waiting;
    waiting.reserve(view.waiting.size());
    for (const auto& [piece, gate] : view.waiting) {
        waiting.push_back(
            json::object({json::member("piece", letter(piece)), json::member("gate", name(gate))}));
    }
    std::vector<std::string> stones;
    std::vector<std::string> armies;
    for (const Color color : colors) {
        stones.push_back(json::member(color_name(color), std::to_string(view.stones[color])));
        if (!view.armies) continue;
        armies.push_back(
            json::member(color_name(color), json::string(army_token((*view.armies)[color]))));
    }
    const std::string duel =
        view.duel ? json::object({json::member("attacker", name(view.duel->from)),
                                  json::member("victim", name(view.duel->square)),
                                  json::member("fee", std::to_string(view.duel->fee))})
                  : "null";
    return json::object({json::member("pieces", json::object(pieces)),
                         json::member("waiting", json::array(waiting)),
                         json::member("stones", json::object(stones)),
                         json::member("armies", view.armies ? json::object(armies) : "null"),
                         json::member("duel", duel)});
}

std::string replace(Game& game, Game replacement) {
    game = std::move(replacement);
    return "";
}

using In = const Arguments&;

// clang-format off
const std::unordered_map<std::string_view, std::string (*)(In)> functions = {
    {"version", [](In) { return std::string(RIPOSTE_VERSION); }},
    {"variants", [](In) { return join(known_variants().names()); }},
    {"load_variants", [](In in) { return load_variants(in.at(0)); }},
};

const std::unordered_map<std::string_view, std::string (*)(Game&, In)> methods = {
    {"new", [](Game& game, In in) { return replace(game, game_from_arguments(in)); }},
    {"random_start", [](Game& game, In in) { return replace(game, random_start(in)); }},
    {"from_state", [](Game& game, In in) {
        return replace(game, read_state(known_variants().find(in.at(0)), in.at(1))); }},
    {"restore", [](Game& game, In in) { return replace(game, restore_game(in.at(0))); }},

    {"push", [](Game& game, In in) { return play(game, parse_legal(game, in.at(0))); }},
    {"push_san", [](Game& game, In in) { return play(game, game.parse_san(in.at(0))); }},
    {"pop", [](Game& game, In) { return pop(game); }},
    {"hide_from", [](Game& game, In in) {
        hide_sealed_choice(game, parse_color(in.at(0)));
        return std::string(); }},

    {"variant", [](Game& game, In) { return game.variant().name; }},
    {"actor", [](Game& game, In) { return std::string(color_name(game.actor())); }},
    {"phase", [](Game& game, In) { return std::string(phase_name(game.phase())); }},
    {"move_number", [](Game& game, In) { return std::to_string(game.move_number()); }},
    {"legal_actions", [](Game& game, In) { return legal_tokens(game); }},
    {"history", [](Game& game, In) { return join(game.tokens()); }},
    {"view", [](Game& game, In) { return view_json(game); }},
    {"outcome", [](Game& game, In) { return outcome_json(game.outcome()); }},

    {"is_check", [](Game& game, In) { return json::boolean(is_check(game)); }},
    {"gives_check", [](Game& game, In in) {
        return json::boolean(gives_check(game, parse_legal(game, in.at(0)))); }},
    {"is_capture", [](Game& game, In in) {
        return json::boolean(game.describe(parse_legal(game, in.at(0))).captured != 0); }},
    {"has_sealed_choice", [](Game& game, In) { return json::boolean(game.has_sealed_choice()); }},
    {"can_win", [](Game& game, In in) {
        return json::boolean(game.can_win(parse_color(in.at(0)))); }},
    {"has_insufficient_material", [](Game& game, In in) {
        return json::boolean(has_insufficient_material(game, parse_color(in.at(0)))); }},

    {"san", [](Game& game, In in) { return game.san(parse_legal(game, in.at(0))); }},
    {"san_line", [](Game& game, In in) { return san_line(game, in); }},
    {"parse_san", [](Game& game, In in) { return game.token(game.parse_san(in.at(0))); }},
    {"fen", [](Game& game, In) { return game.fen(); }},
    {"state", [](Game& game, In) { return write_state(game); }},
    {"save", [](Game& game, In) { return save_game(game); }},
    {"pgn", [](Game& game, In in) { return write_pgn(game, in); }},
    {"svg", [](Game& game, In in) { return board_svg(game, parse_color(in.at(0))); }},
    {"diagram", [](Game& game, In) { return std::string(diagram(game), 1); }},
};
// clang-format on

}  // namespace

std::string call(std::string_view name, const Arguments& arguments) {
    return functions.at(name)(arguments);
}

std::string call(Game& game, std::string_view name, const Arguments& arguments) {
    return methods.at(name)(game, arguments);
}

const Game& placeholder_game() {
    static const Game game(builtin_variant("chess"));
    return game;
}

Action parse_legal(const Game& game, std::string_view token) {
    const Action action = game.parse(token);
    if (action.type() != ActionType::sealed) return action;
    throw InputError(
        fmt::format("{} is not legal: it only stands for a hidden choice", quote(token)));
}

}  // namespace riposte::library
