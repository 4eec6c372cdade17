// Internal: the positions that a network learns from: no threat to meet, and no capture to make.
#pragma once

#include "eval/chess2/evaluator.hpp"
#include "movegen/chess/rules.hpp"

namespace riposte::selfplay {

inline bool is_calm(const chess::Position& position, Action best) {
    using Rules = chess::Rules<PortableCpu>;
    return position.phase() == Phase::move && !Rules::is_noisy(position, best) &&
           !Rules::Turn(position).is_threatened();
}

/// Quiescence soon stops following a king's run, so the network must know one that works.
inline bool is_calm(const chess2::Position& position, Action best) {
    using Evaluator = chess2::Evaluator<PortableCpu>;
    using Rules = Evaluator::Rules;
    return position.phase() == Phase::move &&
           (!Rules::is_noisy(position, best) || Evaluator::only_threatens(position, best)) &&
           !Rules::Turn(position).is_threatened();
}

}  // namespace riposte::selfplay
