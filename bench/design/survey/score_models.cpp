#include "bench/design/survey/score_models.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "eval/win_rate.hpp"

namespace riposte::survey {
namespace {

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

/// The games that bring the error down to `wanted` times the value. A poor fit cannot tell even
/// that, so the result is at most ten times `games`.
double games_for_precision(double games, Estimate estimate, double wanted) {
    const double excess = estimate.error / std::max(wanted * estimate.value, 1e-9);
    return games * std::min(excess * excess, 10.0);
}

/// Removes each kind in which the sides hardly ever differ, because one such kind would make the
/// whole regression fail. Returns the kinds that are left, in the order of their features.
std::vector<Kind> keep_measurable_kinds(std::vector<Observation>& positions, std::size_t kinds) {
    constexpr int min_imbalances = 20;
    std::vector<Kind> kept;
    for (std::size_t kind = kinds; kind-- > 0;) {
        const auto differs = [kind](const Observation& each) { return each.features[kind] != 0; };
        if (std::ranges::count_if(positions, differs) >= min_imbalances) {
            kept.insert(kept.begin(), static_cast<Kind>(kind));
            continue;
        }
        std::erase_if(positions, differs);
        for (Observation& each : positions) each.features.erase(each.features.begin() + kind);
    }
    return kept;
}

}  // namespace

void ScoreModels::begin_game(const Variant& variant, Result result, std::uint64_t seed) {
    has_piece_table_ = variant.traits().has_piece_table;
    ++games_;
    result_ = result;
    random_ = Random(seed);
    positions_.clear();
}

void ScoreModels::add_position(const Game& game, Score score) {
    if (game.phase() != Phase::move) return;
    if (has_piece_table_) positions_.push_back({material_lead(game), points_of(result_, white)});
    // Consecutive scores are strongly correlated, so sample one in eight.
    if (std::abs(score) > max_fitted_score || random_.below(8) != 0) return;
    // Add the opponent's view too, so that the curve is fitted for both signs.
    const auto piece_count = 64 - std::ranges::count(game.view().squares, no_piece);
    const double game_phase = WinRate::game_phase(static_cast<int>(piece_count));
    for (const Color color : colors) {
        const double pawns = (color == game.actor() ? score : -score) / 100.0;
        scores_.push_back(
            {{1 - game_phase, (1 - game_phase) * pawns, game_phase, game_phase * pawns},
             result_ == win_for(color) ? 1.0 : 0.0});
    }
}

void ScoreModels::end_game() {
    // The range is fixed, because the length of a game is correlated with its result.
    constexpr std::size_t latest_ply = 120;
    const std::size_t index = random_.below(latest_ply);
    if (is_material_stable(positions_, index)) material_.push_back(positions_[index]);
}

ModelReport ScoreModels::piece_values(const Variant& variant) const {
    constexpr double fewest_games = 2000;
    constexpr double precision = 0.25;
    if (!has_piece_table_) return {};
    if (games_ < fewest_games) return {.games_needed = fewest_games};
    std::vector<Observation> positions = material_;
    const std::vector<Kind> kinds = keep_measurable_kinds(positions, variant.pieces.size());
    const auto knights = std::ranges::find(kinds, knight);
    // The knight is the unit, so a variant without knights has no values.
    if (knights == kinds.end()) return {};
    const auto fit = fit_logistic_regression(positions);
    if (!fit) return {.games_needed = 2 * games_};
    const Estimate knight_logits = (*fit)[knights - kinds.begin()];
    const double needed = games_for_precision(games_, knight_logits, precision);
    if (needed > games_) return {.games_needed = needed};

    const double unit = knight_logits.value / 3;
    ModelReport report{
        {fmt::format("What a piece is worth if a knight is 3, from {} positions", positions.size()),
         {{"Piece", "Worth"}}}};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        if (kinds[i] == king) continue;
        // A weak piece need not be known more closely than a knight.
        const Estimate logits = {std::max((*fit)[i].value, knight_logits.value), (*fit)[i].error};
        const double for_piece = games_for_precision(games_, logits, precision);
        if (for_piece > games_) {
            report.games_needed = std::max(report.games_needed.value_or(0), for_piece);
            continue;
        }
        report.table.rows.push_back(
            {variant.pieces[kinds[i]].name,
             fmt::format("{:.2f} ± {:.2f}", (*fit)[i].value / unit, (*fit)[i].error / unit)});
    }
    return report;
}

ModelReport ScoreModels::win_rate() const {
    constexpr double fewest_games = 500;
    // The true errors are about twice those of the fit, which takes each position as independent.
    constexpr double precision = 0.15;
    if (games_ < fewest_games) return {.games_needed = fewest_games};
    const auto fit = fit_logistic_regression(scores_);
    if (!fit) return {.games_needed = 2 * games_};
    const double needed = std::max(games_for_precision(games_, (*fit)[1], precision),
                                   games_for_precision(games_, (*fit)[3], precision));
    if (needed > games_) return {.games_needed = needed};
    const auto curve = [&](int piece_count, std::size_t first) {
        const double score_per_logit = 100 / (*fit)[first + 1].value;
        return std::vector{std::to_string(piece_count),
                           std::to_string(std::lround(-(*fit)[first].value * score_per_logit)),
                           std::to_string(std::lround(score_per_logit))};
    };
    return {{"The chance to win at each score, in centipawns",
             {{"Pieces", "Score that wins half the games", "Score for each further logit"},
              curve(WinRate::few_pieces, 0),
              curve(WinRate::many_pieces, 2)}}};
}

}  // namespace riposte::survey
