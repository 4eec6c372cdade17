// Internal: the tactical facts about each move, in terms that every rule family has.
#pragma once

#include <optional>
#include <vector>

#include "engine/rated/move_scores.hpp"
#include "movegen/game/game.hpp"

namespace riposte::rated {

/// The capture or promotion that wins the most material by static exchange evaluation (SEE).
struct Threat {
    /// 0 if none wins any.
    Score gain = 0;
    Square from = no_square;
    Square to = no_square;
};

/// What one piece could do if its side were to move.
struct PieceActivity {
    int moves = 0;
    /// The enemy pieces that it could capture, and the value of the best of them.
    Bitboard targets = 0;
    Score best_target = 0;
    /// From a distance, it pins or skewers a target to a king or to another piece that is not a
    /// pawn.
    bool has_pin = false;
};

/// A position from the rated player's side. The moves and threats of the side not to move come from
/// a null move, so they are empty when the side to move is in check.
struct Situation {
    Bitboard own_pieces = 0;
    Bitboard enemy_pieces = 0;
    Bitboard pawns = 0;
    Bitboard kings = 0;
    Bitboard own_attacks = 0;
    Bitboard enemy_attacks = 0;
    Threat own_threat;
    Threat enemy_threat;
    int own_move_count = 0;
    int enemy_move_count = 0;
    /// The side to move is in check or faces an invasion.
    bool is_check = false;
    Score static_eval = 0;
};

struct MoveFacts {
    /// A pass is described as a king's move to its own square.
    ActionView view;
    Score piece_value = 0;
    /// The material that it wins before any reply, and after the exchange on its square.
    Score gain = 0;
    Score see = 0;
    /// What the opponent would win by capturing the piece if it stayed.
    Score see_if_unmoved = 0;
    PieceActivity activity_before;
    PieceActivity activity_after;
    Situation after;
    /// The opponent's best reply, as the search found it.
    std::optional<ActionView> reply;
    bool is_reply_check = false;
    /// The SEE that the move had on the player's previous turn, if it was legal then.
    std::optional<Score> earlier_see;
    bool is_pass = false;
    /// A teleport of Chess 2's reaper or ghost that has no evident purpose.
    bool makes_no_progress = false;
};

inline constexpr std::size_t remembered_moves = 16;

struct PositionFacts {
    Color player = white;
    int move_number = 1;
    int halfmove_clock = 0;
    Situation now;
    /// Each side's last normal move, if the game's history has it.
    std::optional<ActionView> own_last_move;
    std::optional<ActionView> enemy_last_move;
    /// The material that the opponent's last move won.
    Score last_gain = 0;
    /// The destinations of the last `remembered_moves` normal moves, latest first.
    std::vector<Square> recent_squares;
    std::vector<MoveFacts> moves;
};

/// The game must be at a normal turn or a king-turn. `lines` give the moves and their replies.
PositionFacts gather_facts(const Game& game, const NetworkChoice& networks,
                           const MoveScores& lines);

}  // namespace riposte::rated
