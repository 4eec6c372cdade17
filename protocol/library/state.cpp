#include "protocol/library/state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <variant>
#include <vector>

#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/library/variants.hpp"

namespace riposte::library {
namespace {

constexpr std::string_view state_version = "riposte1";

Phase phase_of(const Step& step) {
    return std::visit([](const auto& position) { return position.phase(); }, step.position);
}

Key key_of(const Step& step) {
    return std::visit([](const auto& position) { return position.key(); }, step.position);
}

std::string fen_of(const Step& step) {
    return std::visit([](const auto& position) { return write_fen(position); }, step.position);
}

/// False before the armies are known, and for a counter beyond the limits of FEN.
bool is_described_by_fen(const VariantPtr& variant, const Step& step) {
    try {
        return key_of(Game(variant, fen_of(step)).steps().front()) == key_of(step);
    } catch (const InputError&) {
        return false;
    }
}

std::size_t first_needed_step(const Game& game) {
    const std::vector<Step>& steps = game.steps();
    std::size_t first = game.ply_count();
    if (is_duel(game.phase())) {
        while (is_duel(phase_of(steps[first]))) --first;
    } else {
        const auto window = [](const auto& position) { return position.repetition_window(); };
        first -= std::min<std::size_t>(first, std::visit(window, steps.back().position));
        while (is_duel(phase_of(steps[first]))) ++first;
    }
    return first > 0 && is_described_by_fen(game.variant_ptr(), steps[first]) ? first : 0;
}

std::string state_from(const Game& game, std::size_t first) {
    const Variant& variant = game.variant();
    const std::vector<Step>& steps = game.steps();
    std::string text = fmt::format("{} {}", state_version, variant.name);
    if (variant.chess960) text += " chess960";
    if (variant.check_forfeits_gate) text += " check_forfeits_gate";
    const bool is_startpos = phase_of(steps[first]) == Phase::army && game.has_standard_start();
    text += is_startpos ? " startpos" : " fen " + fen_of(steps[first]);
    if (first < game.ply_count()) text += " moves";
    for (std::size_t i = first; i < game.ply_count(); ++i) {
        const auto token = [&](const auto& position) {
            return write_token(position, steps[i + 1].action);
        };
        text.append(" ").append(std::visit(token, steps[i].position));
    }
    return text;
}

/// Returns the words after the version. The first is the variant's name.
std::vector<std::string_view> state_words(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text);
    if (words.size() < 2 || words.front() != state_version) {
        throw InputError(fmt::format("bad state {}: it must start with {} and a variant",
                                     quote(text), state_version));
    }
    return {words.begin() + 1, words.end()};
}

Game play_state(const VariantPtr& base, std::span<const std::string_view> words) {
    const auto take = [&](std::string_view word) {
        const bool is_next = !words.empty() && words.front() == word;
        if (is_next) words = words.subspan(1);
        return is_next;
    };
    const VariantPtr variant = with_options(base, {take("chess960"), take("check_forfeits_gate")});
    const bool has_fen = take("fen");
    const auto moves = std::find(words.begin(), words.end(), "moves");
    const std::string start = join(words.first(moves - words.begin()));
    if (!has_fen && start != "startpos") {
        throw InputError(fmt::format("bad state: expected startpos or fen, not {}", quote(start)));
    }
    Game game = has_fen ? Game(variant, start) : Game(variant);
    words = {moves, words.end()};
    take("moves");
    for (const std::string_view token : words) game.play(game.parse(token));
    return game;
}

}  // namespace

std::string write_state(const Game& game) { return state_from(game, first_needed_step(game)); }

Game read_state(const VariantPtr& variant, std::string_view text) {
    const std::vector<std::string_view> words = state_words(text);
    const VariantPtr named = known_variants().find_if_any(words.front());
    if (!named || named->base_name() != variant->base_name()) {
        throw InputError(fmt::format("the state is of the variant {}, not of {}",
                                     quote(words.front()), variant->name));
    }
    return play_state(named, std::span(words).subspan(1));
}

std::string save_game(const Game& game) { return game.variant().definition + state_from(game, 0); }

Game restore_game(std::string_view text) {
    const std::size_t last_line = text.rfind('\n') + 1;
    const std::vector<std::string_view> words = state_words(text.substr(last_line));
    return play_state(variant_defined_by(text.substr(0, last_line), words.front()),
                      std::span(words).subspan(1));
}

}  // namespace riposte::library
