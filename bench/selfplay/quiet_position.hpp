// Internal: selects the quiet positions, which are the only ones that a network trains on.
#pragma once

#include "eval/chess2/evaluator.hpp"
#include "movegen/chess/rules.hpp"

namespace riposte::selfplay {

template <GameRules Rules>
bool is_unthreatened_move(const typename Rules::Position& position) {
    return position.phase() == Phase::move &&
           !typename Rules::MoveGenerator(position).is_threatened();
}

inline bool is_quiet_position(const chess::Position& position, Action best) {
    using Rules = chess::Rules<PortableCpu>;
    return is_unthreatened_move<Rules>(position) && !Rules::is_noisy(position, best);
}

/// A king's run counts as quiet. Quiescence search does not follow it far, so the network has to
/// learn which runs succeed.
inline bool is_quiet_position(const chess2::Position& position, Action best) {
    using Evaluator = chess2::Evaluator<PortableCpu>;
    using Rules = Evaluator::Rules;
    return is_unthreatened_move<Rules>(position) &&
           (!Rules::is_noisy(position, best) || Evaluator::only_threatens(position, best));
}

}  // namespace riposte::selfplay
