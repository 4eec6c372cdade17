#include <cmath>
#include <nlohmann/json.hpp>

#include "bench/tournament/results/ratings.hpp"
#include "bench/tournament/results/report.hpp"
#include "bench/tournament/results/summary.hpp"
#include "movegen/support/random.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

using tournament::Pentanomial;
using tournament::Sprt;
using tournament::Standings;
using tournament::Verdict;

/// The share of simulated tests that accept H1, between engines that are `elo` apart.
double share_accepting_h1(const Sprt& sprt, double elo, int tests) {
    // 30% of games are drawn.
    const double wins = 1 / (1 + std::pow(10, -elo / 400)) - 0.15;
    Random random(1);
    int accepted = 0;
    for (int test = 0; test < tests; ++test) {
        Pentanomial pairs{};
        Verdict verdict = Verdict::open;
        while (verdict == Verdict::open) {
            int half_points = 0;
            for (const double draw : {random.unit(), random.unit()}) {
                half_points += draw < wins ? 2 : draw < wins + 0.3 ? 1 : 0;
            }
            ++pairs[half_points];
            verdict = sprt.verdict(sprt.log_likelihood_ratio(pairs));
        }
        if (verdict == Verdict::h1) ++accepted;
    }
    return static_cast<double>(accepted) / tests;
}

Standings empty_standings(const std::string& first_name, int games) {
    return Standings(tournament::Manifest({{"variant", "chess2"},
                                           {"games", std::to_string(games)},
                                           {"engine 1 name", first_name},
                                           {"engine 2 name", "b"}}));
}

}  // namespace

TEST_CASE("Elo, its interval and the LLR are those of fastchess") {
    struct Row {
        Pentanomial pairs;
        double elo0, elo1, elo, error, logistic_ratio, normalized_ratio;
    };
    // What fastchess 1.8.2 computes from these counts.
    for (const Row& row : std::vector<Row>{
             {{12, 45, 80, 51, 12}, 0, 5, 5.2119, 23.6198, 0.0935, 0.0831},
             {{3, 20, 41, 30, 6}, 0, 15, 27.8544, 31.3885, 1.1803, 0.8668},
             {{0, 0, 7, 9, 4}, 0, 15, 157.6588, 68.8537, 0.8446, 0.7617},
             {{90, 210, 400, 150, 50}, -5, 0, -27.0775, 11.4113, -3.5811, -2.6299},
             {{410, 9021, 20110, 9344, 432}, 0, 2, 1.6216, 1.2766, 2.9302, 2.7157},
             {{140, 30, 25, 4, 1}, 0, 10, -346.1206, 47.7978, -5.7647, -7.2065},
             {{0, 3, 990, 7, 0}, -1.75, 0.25, 0.6949, 1.0758, 5.4591, 0.3493},
         }) {
        const auto estimate = tournament::estimate_elo(row.pairs);
        CHECK(estimate->elo == Approx(row.elo).margin(0.0001));
        CHECK(estimate->error == Approx(row.error).margin(0.0001));
        Sprt sprt{row.elo0, row.elo1};
        CHECK(sprt.log_likelihood_ratio(row.pairs) == Approx(row.logistic_ratio).margin(0.001));
        sprt.is_normalized = true;
        CHECK(sprt.log_likelihood_ratio(row.pairs) == Approx(row.normalized_ratio).margin(0.001));
    }
}

TEST_CASE("The statistics are finite for any counts") {
    CHECK_FALSE(tournament::estimate_elo({}));
    Random random(2);
    for (int trial = 0; trial < 500; ++trial) {
        Pentanomial pairs{};
        for (int i = 0; i <= trial % 3; ++i) pairs[random.below(5)] = 1 << random.below(22);
        const double elo0 = 2000 * random.unit() - 1000;
        const Sprt sprt{elo0, std::min(elo0 + 50, 1000.0), 0.05, 0.05, trial % 2 == 0};
        INFO(sprt.text() << " " << Catch::Detail::stringify(pairs));
        const auto estimate = tournament::estimate_elo(pairs);
        CHECK(std::isfinite(estimate->elo + estimate->error + estimate->los));
        CHECK(estimate->error > 0);
        CHECK_FALSE(tournament::elo_text({.score = {}, .pairs = pairs, .repetition = {}})
                        .ends_with(" 0.0"));
        CHECK(std::isfinite(sprt.log_likelihood_ratio(pairs)));
    }
    const auto sweep = tournament::estimate_elo({0, 0, 0, 0, 10});
    CHECK(sweep->elo > 400);
    CHECK(sweep->error > 100);
}

TEST_CASE("The SPRT's error rates are close to alpha and beta") {
    const Sprt sprt = Sprt::parse("elo0=0,elo1=50,alpha=0.05,beta=0.1");
    CHECK(share_accepting_h1(sprt, 0, 1000) == Approx(0.05).margin(0.02));
    CHECK(1 - share_accepting_h1(sprt, 50, 1000) == Approx(0.1).margin(0.025));
}

TEST_CASE("The SPRT keeps its error rates when its bounds are narrow", "[.slow]") {
    const Sprt sprt = Sprt::parse("elo0=0,elo1=15");
    CHECK(share_accepting_h1(sprt, 0, 4000) == Approx(0.05).margin(0.01));
    CHECK(1 - share_accepting_h1(sprt, 15, 4000) == Approx(0.05).margin(0.01));
}

TEST_CASE("The summary counts from the first engine's side, and pairs games in any order") {
    Standings standings = empty_standings("a", 8);
    standings.add({3, Result::black_wins, true, "ck"});
    standings.add({0, Result::draw, false, "kc"});
    standings.add({5, Result::white_wins, false, "cc"});
    standings.add({2, Result::white_wins, false, "ck"});
    standings.add({1, Result::white_wins, false, "kc"});
    const nlohmann::json summary = nlohmann::json::parse(summary_json(standings));
    CHECK(summary["format"] == 1);
    CHECK(summary["games"] == 5);
    CHECK(summary["wins"] == 2);
    CHECK(summary["draws"] == 1);
    CHECK(summary["losses"] == 2);
    CHECK(summary["pentanomial"].dump() == "[0,1,0,0,1]");
    CHECK(summary["elo"].get<double>() == Approx(88.74).margin(0.01));
    CHECK(summary["forfeits"].dump() == R"({"a":0,"b":1})");
    CHECK(summary["setups"]["ck"]["wins"] == 2);
    CHECK_THAT(progress_line(standings, std::chrono::seconds(3725)),
               contains("5/8  +2 =1 -2  Elo +88.7") && contains("1:02:05 left"));
}

TEST_CASE("Playing the same games again changes neither an interval nor the SPRT") {
    const auto after_cycles = [](int cycles) {
        constexpr int distinct = 60;
        Standings standings(tournament::Manifest({{"variant", "chess"},
                                                  {"games", "6000"},
                                                  {"sprt", "elo0=0,elo1=20"},
                                                  {"engine 1 name", "a"},
                                                  {"engine 2 name", "b"}}));
        for (int game = 0; game < cycles * distinct; ++game) {
            const std::uint64_t moves = game % distinct;
            const Result result = moves % 5 == 0   ? Result::draw
                                  : moves % 3 == 0 ? Result::white_wins
                                                   : win_for(colors[moves % 2]);
            standings.add({game, result, false, "", moves});
        }
        return nlohmann::json::parse(summary_json(standings));
    };
    const nlohmann::json once = after_cycles(1);
    const nlohmann::json often = after_cycles(20);
    CHECK(once["repeated_games"] == 0);
    CHECK(often["repeated_games"] == 19 * 60);
    CHECK(once["white_score"] == Approx(38.0 / 60));
    CHECK(once["draw_rate"] == Approx(0.2));
    for (const char* key : {"elo", "elo_error", "white_score_error", "draw_rate_error"}) {
        CHECK(often[key].get<double>() == Approx(once[key].get<double>()));
    }
    CHECK(often["sprt"]["verdict"] == "open");
    CHECK(often["sprt"]["llr"].get<double>() == Approx(once["sprt"]["llr"].get<double>()));
}

TEST_CASE("The ratings' 95% intervals cover the true ratings in a round robin and a gauntlet") {
    constexpr std::array<double, 4> truth = {150, -250, 100, 0};
    tournament::Manifest::Settings settings = {{"variant", "chess"}, {"games", "400"}};
    for (const std::string number : {"1", "2", "3", "4"})
        settings["engine " + number + " name"] = number;
    if (GENERATE(false, true)) settings["gauntlet"] = "true";
    Random random(3);
    int misses = 0;
    for (int trial = 0; trial < 100; ++trial) {
        Standings standings{tournament::Manifest(settings)};
        CHECK_FALSE(fit_ratings(standings).at(0));
        for (tournament::GameIndex game = 0; game < standings.schedule().end(); ++game) {
            const std::array<int, 2> engines = standings.schedule().pairing(game).engines;
            const double odds = std::pow(10, (truth[engines[white]] - truth[engines[black]]) / 400);
            standings.add({game, win_for(random.unit() < odds / (1 + odds) ? white : black)});
        }
        const auto ratings = fit_ratings(standings);
        for (std::size_t i = 0; i < truth.size(); ++i) {
            misses += std::abs(ratings[i]->elo - truth[i]) > ratings[i]->error ? 1 : 0;
        }
    }
    // A 95% interval misses about 20 of 400.
    CHECK(misses == Approx(20).margin(13));
}

TEST_CASE("The report keeps names as text, and does not grow with the match") {
    Standings standings = empty_standings("<script>'&", 20'000);
    CHECK_THAT(report_html(standings), contains("0 of 20000 games"));
    for (int game = 0; game < 20'000; ++game) {
        standings.add({game, game % 3 == 0 ? Result::draw : Result::white_wins, false, "ak"});
    }
    const std::string html = report_html(standings);
    CHECK_THAT(html, contains("&#60;script&#62;&#39;&#38;") && !contains("<script"));
    CHECK_THAT(html, contains("<tr><th>Animals<td title='+13333 =6667 -0'"));
    CHECK_THAT(html, !contains("http") && !contains("nan"));
    CHECK(standings.history().size() <= 400);
    CHECK(standings.history().back().games == 20'000);
}

}  // namespace riposte::test
