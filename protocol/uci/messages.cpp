#include "protocol/uci/messages.hpp"

#include <fmt/format.h>

namespace riposte::uci {
namespace {

std::string score_text(const Assessment& assessment) {
    return assessment.mate_in ? fmt::format("mate {}", *assessment.mate_in)
                              : fmt::format("cp {}", assessment.centipawns);
}

std::string verdict_text(const Game& game, const MateVerdict& verdict) {
    if (verdict.keys.empty()) return fmt::format("info string no mate in {}\n", verdict.turns);
    std::string text = "info string keys";
    for (const Action key : verdict.keys) text += ' ' + game.token(key);
    return text + '\n';
}

}  // namespace

std::string option_message(const OptionInfo& option) {
    if (option.type == OptionType::button)
        return fmt::format("option name {} type button", option.name);
    constexpr std::array<std::string_view, 4> types = {"check", "spin", "combo", "string"};
    std::string text = fmt::format("option name {} type {} default {}", option.name,
                                   types[static_cast<int>(option.type)],
                                   option.default_value.empty() ? "<empty>" : option.default_value);
    if (option.type == OptionType::spin)
        text += fmt::format(" min {} max {}", option.min, option.max);
    for (const std::string& choice : option.choices) text += " var " + choice;
    return text;
}

std::string line_message(const Game& game, const PvLine& line, bool show_wdl) {
    const Assessment& assessment = line.assessment;
    std::string text = fmt::format("info depth {} seldepth {} multipv {} score {}", line.depth,
                                   line.selective_depth, line.rank, score_text(assessment));
    if (line.bound != Bound::exact)
        text += line.bound == Bound::lower ? " lowerbound" : " upperbound";
    if (show_wdl) {
        text += fmt::format(" wdl {} {} {}", assessment.wins, assessment.draws, assessment.losses);
    }
    const auto milliseconds = static_cast<std::uint64_t>(line.elapsed.count());
    text += fmt::format(" nodes {} nps {} hashfull {} tbhits {} time {} pv", line.nodes,
                        line.nodes * 1000 / std::max<std::uint64_t>(milliseconds, 1),
                        line.hash_full, line.tablebase_hits, milliseconds);
    for (const Ply& ply : game.preview(line.actions)) text += ' ' + ply.token;
    return text;
}

std::string odds_message(const Game& game, const MixedStrategy& odds) {
    std::string text = "info string odds";
    for (const ActionProbability& chance : odds) {
        text += fmt::format(" {} {:.3f}", game.token(chance.action), chance.probability);
    }
    return text;
}

std::string focus_message(const Game& game, const CurrentMove& current_move) {
    return fmt::format("info depth {} currmove {} currmovenumber {}", current_move.depth,
                       game.token(current_move.action), current_move.number);
}

std::string decision_message(const Game& game, const Decision& decision) {
    if (!decision.action) {
        return fmt::format("info depth 0 score {}\nbestmove (none)",
                           score_text(decision.assessment));
    }
    const std::vector<Ply> plies = game.preview(std::array{decision.action, decision.ponder_move});
    return (decision.mate_verdict ? verdict_text(game, *decision.mate_verdict) : "") + "bestmove " +
           game.token(decision.action) + (plies.size() == 2 ? " ponder " + plies[1].token : "");
}

}  // namespace riposte::uci
