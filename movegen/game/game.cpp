#include "movegen/game/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/game/fen_fields.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

// rule_family.hpp lists the free functions that each family provides. Argument-dependent lookup
// finds them.
namespace riposte {
namespace {

template <class Function>
auto ask(const Step& step, Function function) {
    return std::visit(function, step.position);
}

std::vector<Action> actions_at(const Step& step) {
    return ask(step, [](const auto& position) { return legal_actions(position); });
}

Outcome outcome_at(const Step& step) {
    return ask(step, [](const auto& position) { return outcome(position); });
}

BoardView view_at(const Step& step) {
    return ask(step, [](const auto& position) { return view(position); });
}

ActionView describe_at(const Step& step, Action action) {
    return ask(step, [=](const auto& position) { return describe(position, action); });
}

std::string token_at(const Step& step, Action action) {
    return ask(step, [=](const auto& position) { return write_token(position, action); });
}

std::string fen_at(const Step& step) {
    return ask(step, [](const auto& position) { return write_fen(position); });
}

Key key_at(const Step& step) {
    return ask(step, [](const auto& position) { return position.key(); });
}

Ply ply_at(const Step& step, Action action) {
    return ask(step, [=](const auto& position) {
        return Ply{action,
                   position.actor(),
                   position.phase(),
                   position.move_number(),
                   write_token(position, action),
                   write_san(position, action)};
    });
}

Phase phase_at(const Step& step) {
    return ask(step, [](const auto& position) { return position.phase(); });
}

bool is_in_duel(const Step& step) { return is_duel(phase_at(step)); }

bool answers_sealed_choice(const Step& step) {
    return ask(step, []<class Position>(const Position& position) {
        if constexpr (SealedChoicePosition<Position>) return position.answers_sealed_choice();
        return false;
    });
}

bool can_seal_at(const Step& step) {
    return ask(step, []<class Position>(const Position& position) {
        if constexpr (SealedChoicePosition<Position>) return can_seal(position);
        return false;
    });
}

/// A position does not hold a sealed choice. Only the step that the choice led to does.
Step step_after(const Step& step, Action action) {
    if (answers_sealed_choice(step) && step.action.type() == ActionType::sealed) {
        throw InputError(
            fmt::format("{} cannot be played until the sealed choice before it is given in clear",
                        quote(token_at(step, action))));
    }
    return ask(step, [&]<class Position>(const Position& position) {
        if constexpr (SealedChoicePosition<Position>) {
            if (position.answers_sealed_choice()) {
                return Step{reveal(position, step.action, action), action};
            }
        }
        return Step{after(position, action), action};
    });
}

Step read_step(const Variant& variant, std::string_view fen,
               std::vector<std::string>& assumptions) {
    return with_family(variant.family,
                       [&](auto type) { return Step{type.read_fen(variant, fen, assumptions)}; });
}

PositionDraft draft_at(const Step& step) {
    return ask(step, [](const auto& position) { return draft_of(position); });
}

/// A FEN reader drops the rights that the pieces cannot have. An editor's user must be told.
void check_rights(const Variant& variant, const PositionDraft& wanted, const PositionDraft& read) {
    if (const Bitboard lost = wanted.castling_rooks & ~read.castling_rooks; lost != 0) {
        throw InputError(fmt::format(
            "there is no castling with {}: the king and that rook must stand where they began{}",
            square_name(lowest(lost)), variant.traits().castling_condition));
    }
    if (const Bitboard gained = read.castling_rooks & ~wanted.castling_rooks; gained != 0) {
        throw InputError(
            fmt::format("the king and the rook on {} have not moved, so they may castle",
                        square_name(lowest(gained))));
    }
    if (read.en_passant_file != wanted.en_passant_file) {
        throw InputError(fmt::format("no pawn can be taken en passant on {}",
                                     square_name(wanted.en_passant_square())));
    }
}

Action only_match(const Step& step, const std::vector<Action>& matches, std::string_view text) {
    if (matches.size() == 1) return matches.front();
    if (matches.size() > 1) {
        throw InputError(fmt::format("{} is ambiguous: it could be {} or {}", quote(text),
                                     token_at(step, matches[0]), token_at(step, matches[1])));
    }
    const std::string reason =
        actions_at(step).empty()
            ? fmt::format("the game is over by {}", outcome_at(step).reason)
            : ask(step, [](const auto& position) { return expected_action(position); });
    throw InputError(fmt::format("{} is not legal: {}", quote(text), reason));
}

bool ends_in_third_repetition(std::span<const Step> steps) {
    const auto window = static_cast<std::size_t>(
        ask(steps.back(), [](const auto& position) { return position.repetition_window(); }));
    const Key key = key_at(steps.back());
    int visits = 0;
    for (std::size_t back = 0; back <= window && back < steps.size() && visits < 3; ++back) {
        visits += key_at(steps[steps.size() - 1 - back]) == key ? 1 : 0;
    }
    return visits == 3;
}

/// Follows every line for `depth` plies, as a forced capture or a forced mate may settle it.
bool can_win_from(const Step& step, Color color, int depth) {
    if (const Outcome outcome = outcome_at(step); outcome.is_over()) {
        return outcome.result == win_for(color);
    }
    const auto has_material = [=](const auto& position) {
        return has_winning_material(position, color);
    };
    if (!ask(step, has_material)) return false;
    if (depth == 0 || answers_sealed_choice(step)) return true;
    return std::ranges::any_of(actions_at(step), [&](Action action) {
        return can_win_from(step_after(step, action), color, depth - 1);
    });
}

void check_length(const Game& game) {
    if (game.ply_count() < max_game_length) return;
    throw InputError(fmt::format("a game may have at most {} actions", max_game_length));
}

std::string_view without_marks(std::string_view san) {
    san = san.substr(0, san.find_last_not_of("+#!?") + 1);
    if (san.ends_with("e.p.")) san.remove_suffix(4);
    return san;
}

}  // namespace

Game::Game(const VariantPtr& variant) : Game(variant, variant->start_fen) {
    steps_ = {with_family(variant->family,
                          [&](auto type) { return Step{type.start_position(*variant)}; })};
}

Game::Game(VariantPtr variant, const Step& start) : variant_(std::move(variant)), steps_{start} {}

Game Game::from_draft(const VariantPtr& variant, const PositionDraft& draft) {
    const std::string fen =
        with_family(variant->family, [&](auto type) { return type.write_draft(*variant, draft); });
    // The user has never seen this FEN, so an error must not quote it.
    std::vector<std::string> assumptions;
    const Step start = read_step(*variant, fen, assumptions);
    check_rights(*variant, draft, draft_at(start));
    return {variant, start};
}

Game::Game(VariantPtr variant, std::string_view fen) : variant_(std::move(variant)) {
    try {
        steps_.push_back(read_step(*variant_, bare_fen(fen), assumptions_));
    } catch (const InputError& error) {
        throw InputError(fmt::format("bad FEN {}: {}", quote(trim(fen)), error.what()));
    }
}

Game::Game(const Game& other) = default;
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(const Game& other) = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Color Game::actor() const {
    return ask(steps_.back(), [](const auto& position) { return position.actor(); });
}

Phase Game::phase() const { return phase_at(steps_.back()); }

int Game::move_number() const {
    return ask(steps_.back(), [](const auto& position) { return position.move_number(); });
}

std::vector<Action> Game::legal_actions() const { return actions_at(steps_.back()); }

Outcome Game::outcome() const {
    const Step& now = steps_.back();
    if (const Outcome evident = outcome_at(now); evident.is_over()) return evident;
    if (ends_in_third_repetition(steps_)) {
        return {Result::draw, Termination::repetition};
    }
    if (ask(now, [](const auto& position) { return position.halfmove_clock(); }) >=
        fifty_move_limit) {
        return {Result::draw, Termination::fifty_moves};
    }
    if (ply_count() >= max_game_length) return {Result::draw, Termination::game_length};
    return {};
}

bool Game::can_win(Color color) const {
    constexpr int depth = 6;
    return can_win_from(steps_.back(), color, depth);
}

std::string Game::fen() const {
    return fen_at(*std::find_if_not(steps_.rbegin(), steps_.rend(), is_in_duel));
}

PositionDraft Game::draft() const { return draft_at(Game(variant_, fen()).steps_.back()); }

std::string Game::setup() const {
    return ask(steps_.back(), [](const auto& position) { return setup_letters(position); });
}

BoardView Game::view() const { return view_at(steps_.back()); }

Action Game::parse(std::string_view token) const {
    check_length(*this);
    const auto match = [=](const auto& position) { return match_token(position, token); };
    return only_match(steps_.back(), ask(steps_.back(), match), token);
}

Action Game::parse_san(std::string_view san) const {
    check_length(*this);
    const auto match = [bare = without_marks(san)](const auto& position) {
        const std::vector<Action> matches = match_san(position, bare);
        return matches.empty() ? match_token(position, bare) : matches;
    };
    return only_match(steps_.back(), ask(steps_.back(), match), san);
}

std::string Game::token(Action action) const { return token_at(steps_.back(), action); }

std::string Game::san(Action action) const {
    return ask(steps_.back(), [=](const auto& position) { return write_san(position, action); });
}

ActionView Game::describe(Action action) const { return describe_at(steps_.back(), action); }

bool Game::could_forfeit_gate(Action action) const { return describe(action).may_forfeit_gate; }

void Game::play(Action action) { steps_.push_back(step_after(steps_.back(), action)); }

void Game::play(std::string_view tokens) {
    const std::size_t before = ply_count();
    try {
        for (const std::string_view word : split_words(tokens)) play(parse(word));
    } catch (const InputError&) {
        while (ply_count() > before) undo();
        throw;
    }
}

void Game::undo() {
    if (ply_count() == 0) throw InputError("there is nothing to take back");
    steps_.pop_back();
}

std::size_t Game::ply_count() const { return steps_.size() - 1; }

Game Game::after_plies(std::size_t count) const {
    Game earlier = *this;
    while (earlier.ply_count() > count) earlier.undo();
    return earlier;
}

std::string Game::start_fen() const { return fen_at(steps_.front()); }

bool Game::has_standard_start() const {
    const Game standard(variant_);
    return start_fen() == standard.fen() && phase_at(steps_.front()) == standard.phase();
}

std::vector<Ply> Game::record() const {
    std::vector<Ply> plies;
    for (std::size_t i = 1; i < steps_.size(); ++i) {
        plies.push_back(ply_at(steps_[i - 1], steps_[i].action));
    }
    return plies;
}

std::vector<std::string> Game::tokens() const {
    std::vector<std::string> result;
    for (std::size_t i = 1; i < steps_.size(); ++i) {
        result.push_back(token_at(steps_[i - 1], steps_[i].action));
    }
    return result;
}

std::vector<Action> Game::actions() const {
    std::vector<Action> result;
    for (std::size_t i = 1; i < steps_.size(); ++i) result.push_back(steps_[i].action);
    return result;
}

Action Game::last_action() const { return steps_.back().action; }

std::optional<DuelResult> Game::last_duel() const {
    if (last_action().type() != ActionType::bid || has_sealed_choice()) return std::nullopt;
    const Step& before = steps_[steps_.size() - 2];
    // An attacker with no stones does not bid.
    const bool was_answered = answers_sealed_choice(before);
    const int attacker_bid = was_answered ? last_action().value() : 0;
    const int defender_bid = (was_answered ? before.action : last_action()).value();
    return DuelResult{view_at(before).duel.value(), attacker_bid, defender_bid,
                      defender_bid > attacker_bid};
}

bool Game::can_seal() const { return can_seal_at(steps_.back()); }

bool Game::has_sealed_choice() const { return answers_sealed_choice(steps_.back()); }

std::vector<std::string> Game::tokens_for_actor() const {
    std::vector<std::string> result = tokens();
    if (has_sealed_choice()) result.back() = token(Action(ActionType::sealed));
    return result;
}

std::vector<Ply> Game::preview(std::span<const Action> line) const {
    std::vector<Ply> plies;
    Step step = steps_.back();
    for (const Action action : line) {
        const std::vector<Action> legal = actions_at(step);
        if (std::find(legal.begin(), legal.end(), action) == legal.end()) break;
        plies.push_back(ply_at(step, action));
        // The next ply would reveal the sealed choice.
        if (plies.size() == 1 && has_sealed_choice()) break;
        step = step_after(step, action);
    }
    return plies;
}

}  // namespace riposte
