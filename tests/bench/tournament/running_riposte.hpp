// Internal: runs the real program as a child process, and checks interrupted matches.
#pragma once

#include <functional>
#include <thread>

#include "bench/tournament/players/engine_fault.hpp"
#include "tests/bench/tournament/match_fixture.hpp"
#include "tests/support/processes.hpp"

namespace riposte::test {

/// For tests of exit statuses and signals, which need a separate process.
class RunningRiposte {
public:
    RunningRiposte(std::vector<std::string> words, const tournament::Flags& flags,
                   const std::string& error_file)
        : process_(command(std::move(words), flags, error_file), stop_) {}

    int id() const { return process_.id(); }

    /// Returns text such as "exits with status 2".
    std::string wait_for_exit() {
        try {
            while (true) process_.receive(tournament::now() + std::chrono::minutes(2));
        } catch (const tournament::EngineFault& fault) {
            return fault.what();
        }
    }

private:
    static tournament::Command command(std::vector<std::string> words,
                                       const tournament::Flags& flags,
                                       const std::string& error_file) {
        for (const auto& flag : flags) words.insert(words.end(), {"--" + flag.key, flag.value});
        return {words.front(), {words.begin() + 1, words.end()}, "", error_file};
    }

    tournament::StopSignal stop_;
    tournament::Process process_;
};

inline bool wait_until(const std::function<bool()>& condition) {
    const tournament::Instant deadline = tournament::now() + std::chrono::minutes(1);
    while (!condition() && tournament::now() < deadline) {
        std::this_thread::sleep_for(Milliseconds(2));
    }
    return condition();
}

inline std::string read_if_exists(const std::string& path) {
    std::string text;
    std::getline(std::ifstream(path), text, '\0');
    return text;
}

/// `interrupt` is given the process id of the runner.
class InterruptedMatch : public MatchFixture {
public:
    void check_resumes(const std::function<void(int)>& interrupt, const std::string& ending) const {
        const tournament::Flags match = {
            {"games", "20"},
            {"maxmoves", "20"},
            {"concurrency", "2"},
            {"engine", mock("a", "fault=hang after=50 unless=" + path("cure"))}};
        RunningRiposte first({RIPOSTE_PROGRAM, "match"}, flags(match), path("errors"));
        REQUIRE(wait_until([&] { return !read_if_exists(path("out/games.pgn")).empty(); }));
        interrupt(first.id());
        CHECK(first.wait_for_exit() == ending);
        const std::string before = read("out/games.pgn");

        write("cure", "");
        CHECK(play(match).game_count() == 20);
        CHECK(read("out/games.pgn").starts_with(before));
        play({{"games", "20"}, {"maxmoves", "20"}, {"out", path("unbroken")}});
        CHECK(digest() == digest("unbroken"));
    }

    void check_no_engine_is_left(const std::function<void(int)>& interrupt) const {
        const tournament::Flags match = {
            {"engine", mock("a", "fault=fork pids=" + path("pids")) + ",timeout=200"}};
        RunningRiposte runner({RIPOSTE_PROGRAM, "match"}, flags(match), path("errors"));
        REQUIRE(wait_until([&] { return split_words(read_if_exists(path("pids"))).size() == 2; }));
        CHECK_THROWS_WITH(play(match), contains("in use by a run that has not ended"));

        std::vector<int> ids(2);
        std::ifstream(path("pids")) >> ids[0] >> ids[1];
        for (const int id : ids) CHECK_FALSE(is_dead(id));
        interrupt(runner.id());
        for (const int id : ids) {
            CHECK(wait_until([&] { return is_dead(id); }));
        }
        CHECK(games().empty());
    }
};

}  // namespace riposte::test
