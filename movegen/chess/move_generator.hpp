// Internal: the legal move generator of the chess family, as search and perft use it.
#pragma once

#include "movegen/chess/checks.hpp"
#include "movegen/chess/generator.hpp"
#include "movegen/chess/path_move_generator.hpp"

namespace riposte::chess {

template <class Cpu>
class MoveGenerator {
public:
    explicit MoveGenerator(const Position& position)
        : position_(position), safety_(king_safety(position)) {}

    Action* generate(Stage stage, Action* buffer) const {
        if (position_.has_path_conditions()) [[unlikely]]
            return with_paths::generate(position_, stage, buffer);
        if (stage == Stage::all) return list<Stage::all>(buffer);
        return stage == Stage::noisy ? list<Stage::noisy>(buffer) : list<Stage::quiet>(buffer);
    }

    Action* generate_quiet_checks(Action* buffer) const {
        if (position_.has_path_conditions()) [[unlikely]]
            return with_paths::generate_quiet_checks(position_, check_info(), buffer);
        return Cpu::run([this, buffer] {
            LikelyCheckSink sink(position_, check_info(), buffer);
            generator().generate_into(sink, Stage::quiet, all_squares);
            return sink.keep_checks<Cpu>();
        });
    }

    int count() const {
        if (position_.has_path_conditions()) [[unlikely]]
            return with_paths::count(position_);
        CountSink sink;
        generator().generate_into(sink, Stage::all, all_squares);
        return sink.total();
    }

    bool is_legal(Action wanted) const {
        if (position_.has_path_conditions()) [[unlikely]]
            return with_paths::is_legal(position_, wanted);
        return Cpu::run([this, wanted] {
            bool found = false;
            EachSink sink([&](Action action) { found |= action == wanted; });
            generator().generate_into(sink, Stage::all, bit(wanted.from()));
            return found;
        });
    }

    bool is_threatened() const {
        return safety_.checkers != 0 || position_.is_checked_along_path();
    }
    Result result_without_moves() const { return is_threatened() ? win_for(~us()) : Result::draw; }

    /// Every square that the opponent attacks. Computed on demand, since legality needs far fewer.
    Bitboard attacked() const {
        if (safety_.attacked == 0) safety_.attacked = Cpu::run([this] { return find_attacked(); });
        return safety_.attacked;
    }

    /// Caches attacks that the evaluation has already computed. They do not see through the king,
    /// which matters only in check or with path conditions.
    void cache_attacks(Bitboard attacks) const {
        if (safety_.checkers == 0 && !position_.has_path_conditions()) safety_.attacked = attacks;
    }

    /// Computed on demand.
    const CheckInfo& check_info() const {
        if (!has_check_info_) [[unlikely]] {
            has_check_info_ = true;
            Cpu::run([this] { find_check_info<Cpu>(position_, check_info_); });
        }
        return check_info_;
    }

private:
    Color us() const { return position_.actor(); }

    Generator<Cpu, PieceSet::plain> generator() const { return {position_, safety_}; }

    template <Stage stage>
    Action* list(Action* buffer) const {
        const auto fill = [this](Action* start) {
            // Most pieces have one capture at most.
            ListSink<stage == Stage::noisy ? 1 : max_spill> sink(start);
            generator().generate_into(sink, stage, all_squares);
            return sink.end();
        };
        return Cpu::run(fill, buffer);
    }

    Bitboard find_attacked() const {
        const Bitboard blockers = position_.occupied() ^ bit(safety_.king_square);
        return attacked_squares<Cpu>(position_) |
               (position_.has_path_conditions() ? attacked_along_paths(position_, ~us(), blockers)
                                                : 0);
    }

    const Position& position_;
    KingSafety safety_;
    mutable bool has_check_info_ = false;
    mutable CheckInfo check_info_;
};

}  // namespace riposte::chess
