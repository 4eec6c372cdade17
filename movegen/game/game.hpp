// Internal: a game of any variant with its history, for everything outside the hot loops.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/action.hpp"
#include "movegen/game/draft.hpp"
#include "movegen/game/outcome.hpp"
#include "movegen/game/view.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

struct Step;

/// The most actions that a game can have. The fifty-move rule ends a game of chess in under 12,000.
inline constexpr std::size_t max_game_length = 100'000;

/// One action of a game, as a record shows it.
struct Ply {
    Action action;
    Color actor;
    Phase phase;
    int move_number;
    std::string token;
    std::string san;
};

/// A value type: copy it to try a line. A method that fails throws InputError and changes nothing.
class Game {
public:
    /// From the start position, before any pick or army.
    explicit Game(const VariantPtr& variant);
    Game(VariantPtr variant, std::string_view fen);
    /// Validates an editor's position. Unlike a FEN, a draft may not claim a castling or en passant
    /// right that its pieces cannot have.
    static Game from_draft(const VariantPtr& variant, const PositionDraft& draft);
    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    const Variant& variant() const { return *variant_; }
    const VariantPtr& variant_ptr() const { return variant_; }
    /// What had to be assumed to read the FEN, in words for the user.
    const std::vector<std::string>& assumptions() const { return assumptions_; }

    Color actor() const;
    Phase phase() const;
    int move_number() const;
    /// Empty once the game is won or stalemated. Play may continue past any other draw.
    std::vector<Action> legal_actions() const;
    /// Counts repetition and the fifty-move rule as soon as they could be claimed. A game that
    /// reaches `max_game_length` is drawn, and no further action can be read into it.
    Outcome outcome() const;
    /// False only if no sequence of legal actions lets `color` win. If the opponent then runs out
    /// of time, the game is drawn.
    bool can_win(Color color) const;
    /// During a duel, the position before the capture.
    std::string fen() const;
    BoardView view() const;
    /// The position of `fen()`, for an editor. What is not yet picked gets its default.
    PositionDraft draft() const;
    /// The two musketeers or armies as letters, such as "CL" or "ck", White's choice first. Empty
    /// until both are chosen. See `SetupRules`.
    std::string setup() const;

    /// The legal action with this token (its UCI text). "army?" and "bid?" give a placeholder for a
    /// choice that is still hidden.
    Action parse(std::string_view token) const;
    /// The legal action with this SAN. Marks, annotations and "0-0" are tolerated; so is a token.
    Action parse_san(std::string_view san) const;
    /// A legal action's UCI text, its SAN, and what it does on the board.
    std::string token(Action action) const;
    std::string san(Action action) const;
    ActionView describe(Action action) const;
    /// Whether this move loses a waiting musketeer if the rule `check_forfeits_gate` is on.
    bool could_forfeit_gate(Action action) const;

    /// Plays a legal action. Throws if it answers a sealed choice that was given only as "army?" or
    /// "bid?".
    void play(Action action);
    /// Plays tokens separated by white space.
    void play(std::string_view tokens);
    /// Takes back the last action. Throws if there is none.
    void undo();

    std::size_t ply_count() const;
    /// The game as it stood after its first `count` actions.
    Game after_plies(std::size_t count) const;
    std::string start_fen() const;
    /// Whether it began as `Game(variant)` does, which UCI calls "startpos".
    bool has_standard_start() const;
    /// Every action so far, with sealed choices revealed.
    std::vector<Ply> record() const;
    std::vector<std::string> tokens() const;
    std::vector<Action> actions() const;
    /// `Action{}` at the start.
    Action last_action() const;
    /// The duel that the last action decided, if it decided one.
    std::optional<DuelResult> last_duel() const;

    /// Whether the last action is an army or a bid that is hidden from the actor.
    bool has_sealed_choice() const;
    /// Whether the actor can now choose an army or a bid that would be hidden from the opponent.
    bool can_seal() const;
    /// `tokens()` as the actor may see them: a sealed choice is "army?" or "bid?".
    std::vector<std::string> tokens_for_actor() const;

    /// The record of a line, such as a PV. It stops at the first illegal action.
    std::vector<Ply> preview(std::span<const Action> line) const;

    /// The positions themselves, oldest first, for search and perft. See step.hpp.
    const std::vector<Step>& steps() const { return steps_; }

private:
    Game(VariantPtr variant, const Step& start);

    VariantPtr variant_;
    std::vector<Step> steps_;
    std::vector<std::string> assumptions_;
};

}  // namespace riposte
