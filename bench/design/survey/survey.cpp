#include "bench/design/survey/survey.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "eval/win_rate.hpp"
#include "movegen/support/error.hpp"

namespace riposte::survey {
namespace {

using selfplay::points_of;

/// Beyond this score nearly every game is won, which says little about the middle of the curve.
constexpr Score max_fitted_score = 800;
/// The material must be unchanged this many plies before and after a position, or an exchange may
/// be in progress.
constexpr std::size_t quiet_plies = 2;

/// White's lead in each kind, including waiting pieces. The king's entry holds the side to move.
std::vector<double> material_lead(const Game& game) {
    const BoardView view = game.view();
    std::vector<double> lead(game.variant().pieces.size());
    const auto count_in = [&](Piece piece) {
        if (piece != no_piece) lead[kind_of(piece)] += color_of(piece) == white ? 1 : -1;
    };
    for (const Piece piece : view.squares) count_in(piece);
    for (const WaitingPiece& waiting : view.waiting) count_in(waiting.piece);
    lead[king] = game.actor() == white ? 1 : -1;
    return lead;
}

bool is_material_stable(const std::vector<Observation>& positions, std::size_t index) {
    if (index < quiet_plies || index + quiet_plies >= positions.size()) return false;
    return positions[index - quiet_plies].features == positions[index + quiet_plies].features &&
           positions[index - quiet_plies].features == positions[index].features;
}

std::string table_text(std::string_view title, const Table& table) {
    if (table.empty()) return "";
    std::set<std::string> columns;
    for (const auto& row : table) {
        for (const auto& cell : row.second) columns.insert(cell.first);
    }
    std::string text = fmt::format("\n{}\n\n| |", title);
    std::string rule = "\n|---|";
    for (const std::string& column : columns) {
        text += fmt::format(" {} |", column);
        rule += "---|";
    }
    text += rule;
    for (const auto& [name, cells] : table) {
        text += fmt::format("\n| {} |", name);
        for (const std::string& column : columns) {
            text += cells.contains(column) ? fmt::format(" {} |", cells.at(column).text()) : " |";
        }
    }
    return text + '\n';
}

}  // namespace

void Mean::add(double points) {
    ++games_;
    sum_ += points;
    sum_of_squares_ += points * points;
}

std::string Mean::text() const {
    const double mean = sum_ / games_;
    // Add a win and a loss to the variance, so that a few equal results do not look certain.
    const double variance = (sum_of_squares_ - sum_ * mean + 0.5) / (games_ + 1);
    return fmt::format("{:.1f} ± {:.1f}", 100 * mean,
                       100 * normal_quantile_95 * std::sqrt(variance / games_));
}

void Survey::add(const VariantPtr& variant, const selfplay::GameRecord& record) {
    if (variant_ && variant_->name != variant->name) {
        throw InputError(fmt::format("games of {} cannot be surveyed with those of {}",
                                     variant->name, variant_->name));
    }
    if (variant_ && (variant_->definition != variant->definition ||
                     variant_->check_forfeits_gate != variant->check_forfeits_gate)) {
        throw InputError(fmt::format("the games are of two variants named {}, with different rules",
                                     variant->name));
    }
    if (!filter_.is_new(*variant, record)) return;
    variant_ = variant;
    ++games_;
    add_setup(Game(variant, record.start_fen).view(), record.result);

    const bool has_piece_table = variant->traits().has_piece_table;
    std::vector<Observation> positions;
    selfplay::replay(variant, record, [&](const Game& game, selfplay::ScoredAction step) {
        if (game.phase() != Phase::move) return;
        if (has_piece_table) {
            positions.push_back({material_lead(game), points_of(record.result, white)});
        }
        // Consecutive scores are strongly correlated, so sample one in eight.
        if (std::abs(step.score) > max_fitted_score || random_.below(8) != 0) return;
        // Add the opponent's view too, so that the curve is fitted for both signs.
        const auto piece_count = 64 - std::ranges::count(game.view().squares, no_piece);
        const double game_phase = WinRate::game_phase(static_cast<int>(piece_count));
        for (const Color color : colors) {
            const double pawns = (color == game.actor() ? step.score : -step.score) / 100.0;
            scores_.push_back(
                {{1 - game_phase, (1 - game_phase) * pawns, game_phase, game_phase * pawns},
                 record.result == win_for(color) ? 1.0 : 0.0});
        }
    });
    // The range is fixed, because the length of a game is correlated with its result.
    constexpr std::size_t latest_ply = 120;
    const std::size_t index = random_.below(latest_ply);
    if (is_material_stable(positions, index)) material_.push_back(positions[index]);
}

void Survey::add_setup(const BoardView& start, Result result) {
    if (start.armies) {
        const auto name = [&](Color color) {
            return std::string(army_name((*start.armies)[color]));
        };
        matchups_[name(white)][name(black)].add(points_of(result, white));
    }
    if (!variant_->traits().has_gate_rows || start.reserves.size() != 2) return;
    const auto name = [&](Kind kind) { return variant_->pieces[kind].name; };
    for (const int first : {0, 1}) {
        pairs_[name(start.reserves[first])][name(start.reserves[1 - first])].add(
            points_of(result, white));
    }
    for (const auto& [piece, gate] : start.waiting) {
        if (gate == no_square) continue;
        placements_[name(kind_of(piece))][{file_letter(gate)}].add(
            points_of(result, color_of(piece)));
    }
}

std::string Survey::piece_values() const {
    if (!variant_->traits().has_piece_table) return "";
    const auto fit = fit_logistic_regression(material_);
    if (!fit) return "\nThe games are too few to value every piece.\n";
    const double unit = (*fit)[knight].value / 3;
    std::string text = fmt::format(
        "\nWhat a piece is worth if a knight is 3, from {} positions\n\n| Piece | Worth "
        "|\n|---|---|\n",
        material_.size());
    for (std::size_t kind = 0; kind < fit->size(); ++kind) {
        if (kind == king) continue;
        text += fmt::format("| {} | {:.2f} ± {:.2f} |\n", variant_->pieces[kind].name,
                            (*fit)[kind].value / unit, (*fit)[kind].error / unit);
    }
    return text;
}

std::string Survey::win_rate() const {
    const auto fit = fit_logistic_regression(scores_);
    if (!fit) return "\nThe games are too few to tell what a score promises.\n";
    const auto curve = [&](int piece_count, std::size_t first) {
        const double score_per_logit = 100 / (*fit)[first + 1].value;
        return fmt::format(
            "With {} pieces, a win is as likely as not at {:.0f} centipawns, and {:.0f} more are "
            "one "
            "logit.\n",
            piece_count, -(*fit)[first].value * score_per_logit, score_per_logit);
    };
    return '\n' + curve(WinRate::few_pieces, 0) + curve(WinRate::many_pieces, 2);
}

std::string Survey::report() const {
    if (!variant_) throw InputError("there are no finished games with scores");
    return fmt::format("{} games of {}. Intervals are 95%.\n", games_, variant_->name) +
           win_rate() + piece_values() +
           table_text("White's percent by match-up, with White's army as the row", matchups_) +
           table_text("White's percent by pair", pairs_) +
           table_text("A side's percent by the file that its musketeer waits behind", placements_);
}

}  // namespace riposte::survey
