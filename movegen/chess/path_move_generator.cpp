#include "movegen/chess/path_move_generator.hpp"

#include "movegen/chess/generator.hpp"

namespace riposte::chess::with_paths {
namespace {

template <class Sink>
void generate_into(const Position& position, Sink& sink, Stage stage,
                   Bitboard origins = all_squares) {
    const KingSafety safety = king_safety(position);
    Generator<PortableCpu, PieceSet::with_paths>(position, safety)
        .generate_into(sink, stage, origins);
}

Action* list(const Position& position, Stage stage, Bitboard origins, Action* buffer) {
    EachSink sink([&buffer](Action action) { *buffer++ = action; });
    generate_into(position, sink, stage, origins);
    return buffer;
}

}  // namespace

Action* generate(const Position& position, Stage stage, Action* buffer) {
    return list(position, stage, all_squares, buffer);
}

Action* generate_quiet_checks(const Position& position, const CheckInfo& info, Action* buffer) {
    LikelyCheckSink sink(position, info, buffer);
    generate_into(position, sink, Stage::quiet);
    return sink.keep_checks<PortableCpu>();
}

int count(const Position& position) {
    CountSink sink;
    generate_into(position, sink, Stage::all);
    return sink.total();
}

bool is_legal(const Position& position, Action wanted) {
    ActionBuffer actions;
    Action* const end = list(position, Stage::all, bit(wanted.from()), actions.data());
    return std::find(actions.data(), end, wanted) != end;
}

}  // namespace riposte::chess::with_paths
