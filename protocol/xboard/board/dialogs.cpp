#include "protocol/xboard/board/dialogs.hpp"

#include <fmt/format.h>

#include "engine/records/xboard/army_pieces.hpp"
#include "movegen/pieces/movement_words.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

std::string_view side_name(Color color) { return color == white ? "White" : "Black"; }

std::string piece_name(const Game& game, Piece piece) {
    const auto armies = game.view().armies;
    if (armies) return std::string(army_piece((*armies)[color_of(piece)], kind_of(piece)).name);
    return lowercase(game.variant().pieces[kind_of(piece)].name);
}

Dialog::Choice choice_for(const Game& game, Action action) {
    const auto piece_choice = [&](Kind kind) {
        return Dialog::Choice{std::string(1, game.variant().pieces[kind].letter),
                              piece_name(game, make_piece(game.actor(), kind)), action};
    };
    const std::string token = game.token(action);
    switch (action.type()) {
        case ActionType::pick: {
            const std::vector<Kind> picked = game.view().reserves;
            Dialog::Choice choice = piece_choice(action.kind());
            if (!picked.empty() && picked.front() == action.kind() && !game.variant().allows_twins)
                choice.name = "refuse";
            return choice;
        }
        case ActionType::place: return {std::string(1, file_letter(action.to())), "", action};
        case ActionType::army: {
            const char letter = to_upper(army_letter(all_armies[action.value()]));
            return {std::string(1, letter), token, action};
        }
        case ActionType::bid: return {std::to_string(action.value()), "", action};
        case ActionType::decline: return {"N", "no duel", action};
        case ActionType::gain:
        case ActionType::drain: return {std::string(1, to_upper(token[0])), token, action};
        default: return piece_choice(game.describe(action).promotion);
    }
}

/// A dialog has only one line, so the key "G" and the name "gain" are shortened to "Gain".
std::string menu_entry(const Dialog::Choice& choice) {
    if (choice.name.starts_with(lowercase(choice.key))) return choice.key + choice.name.substr(1);
    return choice.name.empty() ? choice.key : choice.key + ' ' + choice.name;
}

std::string pick_prompt(const Game& game) {
    const std::vector<Kind> picked = game.view().reserves;
    if (picked.empty()) return "pick the first musketeer.";
    const auto name = [&](Kind kind) { return piece_name(game, make_piece(white, kind)); };
    if (game.variant().allows_twins)
        return fmt::format("add a piece to the {}.", name(picked.front()));
    const auto& fallback = game.variant().refusal_pair;
    return fmt::format("add a piece to the {}, or refuse for {} and {}.", name(picked.front()),
                       name(fallback[0]), name(fallback[1]));
}

std::string place_prompt(const Game& game, Kind kind) {
    const auto name = [&](Kind named) { return piece_name(game, make_piece(white, named)); };
    const std::vector<Kind> pair = game.view().reserves;
    return fmt::format("the pair is {} and {}. Behind which file does your {} wait?",
                       name(pair.at(0)), name(pair.at(1)), name(kind));
}

std::string duel_prompt(const Game& game) {
    const BoardView view = game.view();
    const DuelView& duel = view.duel.value();
    const std::string attacker = piece_name(game, duel.attacker);
    const std::string victim = piece_name(game, duel.victim) + " on " + square_name(duel.square);
    if (game.phase() == Phase::answer) {
        return fmt::format("your {} takes the {} and is challenged. {}. Your bid?", attacker,
                           victim, stones_text(game));
    }
    return fmt::format("the {} takes your {}. {}. Bid for a duel{}?", attacker, victim,
                       stones_text(game), duel.fee > 0 ? ", at a fee of one stone" : "");
}

std::string prompt(const Game& game, Action example) {
    switch (game.phase()) {
        case Phase::pick: return pick_prompt(game);
        case Phase::place: return place_prompt(game, example.kind());
        case Phase::army: return "pick your army.";
        case Phase::challenge:
        case Phase::answer: return duel_prompt(game);
        case Phase::bluff:
            return fmt::format("you called a bluff. {}. Gain a stone, or drain one of theirs?",
                               stones_text(game));
        default: return "promote to which piece?";
    }
}

/// Adds how each piece moves, for as many pieces as fit in XBoard's dialog.
void add_piece_descriptions(Dialog& dialog, const Variant& variant) {
    constexpr std::size_t longest_text = 490;
    // XBoard has no escape for a line end here, but GTK breaks the line at this separator.
    constexpr std::string_view line_break = "\u2028";
    for (const Dialog::Choice& choice : dialog.choices) {
        const PieceType& piece = variant.pieces[choice.action.kind()];
        const std::string line =
            fmt::format("{}{}: {}", line_break, piece.letter, movement_in_words(piece));
        if (dialog.text.size() + line.size() <= longest_text) dialog.text += line;
    }
}

}  // namespace

Action Dialog::find(std::string_view answer) const {
    const std::string typed = lowercase(trim(answer));
    for (const Choice& choice : choices) {
        const bool is_meant = typed.empty()
                                  ? choice.action.type() == ActionType::decline
                                  : typed == lowercase(choice.key) || typed == choice.name;
        if (is_meant) return choice.action;
    }
    return Action{};
}

Dialog dialog_for(const Game& game, const std::vector<Action>& actions) {
    Dialog dialog;
    std::vector<std::string> menu;
    for (const Action action : actions) {
        const Dialog::Choice& choice = dialog.choices.emplace_back(choice_for(game, action));
        menu.push_back(menu_entry(choice));
    }
    dialog.text = fmt::format("{}: {} ({})", side_name(game.actor()), prompt(game, actions.front()),
                              join(menu, ", "));
    if (game.phase() == Phase::pick) add_piece_descriptions(dialog, game.variant());
    return dialog;
}

std::optional<std::string> duel_report(const Game& game) {
    if (game.phase() == Phase::answer || game.phase() == Phase::bluff) return std::nullopt;
    std::vector<std::string> events;
    for (const Ply& ply : game.record()) {
        if (ply.phase != Phase::answer && ply.phase != Phase::bluff) events.clear();
        const std::string_view side = side_name(ply.actor);
        if (ply.phase == Phase::bluff) {
            events.push_back(fmt::format("{} chose to {}", side, ply.token));
        } else if (ply.action.type() == ActionType::bid) {
            events.push_back(fmt::format("{} bid {}", side, ply.action.value()));
        }
    }
    if (events.empty()) return std::nullopt;
    return fmt::format("Duel: {}. {}.", join(events, ", "), stones_text(game));
}

std::string stones_text(const Game& game) {
    const BoardView view = game.view();
    if (!view.armies || !game.variant().has_duels) return "";
    return fmt::format("Stones: White {}, Black {}", view.stones[white], view.stones[black]);
}

}  // namespace riposte::xboard
