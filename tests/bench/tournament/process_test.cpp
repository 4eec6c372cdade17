#include <future>

#include "tests/bench/tournament/running_riposte.hpp"

namespace riposte::test {

TEST_CASE_METHOD(MatchFixture, "A program in any folder gets its arguments as they were given") {
    std::filesystem::create_directory(path("two words"));
    std::filesystem::copy_file(RIPOSTE_MOCK_ENGINE, os::program_file(path("two words/the mock")));
    tournament::Command command = {path("two words/the mock"),
                                   {"", "two words", "tab\there", "\"", "a\\\"b", "a b\\", "a\\\\b",
                                    "*.none", "%PATH%", "é ж 象"},
                                   path("two words"),
                                   write("two words/errors", "before\n")};
    std::string expected = "before\n";
    for (const std::string& argument : command.arguments) expected += "[" + argument + "]\n";
    const tournament::StopSignal stop;
    tournament::Process process(command, stop);
    const tournament::Instant deadline = tournament::now() + std::chrono::minutes(1);
    process.send("isready\n", deadline);
    CHECK(process.receive(deadline) == "readyok");
    CHECK(read("two words/errors") == expected);
}

TEST_CASE_METHOD(MatchFixture, "A program with a dot in its name is found without its extension") {
    const std::filesystem::path file = os::program_file(path("engine-16.1"));
    std::filesystem::copy_file(RIPOSTE_MOCK_ENGINE, file);
    CHECK(tournament::locate_program({path("engine-16.1")}) == file);
    CHECK(tournament::locate_program({"engine-16.1", {}, path("")}) == file);
}

TEST_CASE("A wait for an unresponsive program ends at the deadline or on a stop request") {
    tournament::StopSignal stop;
    tournament::Process process({RIPOSTE_MOCK_ENGINE, {"fault=mute"}}, stop);
    const std::string more_than_a_pipe_holds(4 << 20, '\n');
    CHECK_THROWS_WITH(process.send(more_than_a_pipe_holds, tournament::now() + Milliseconds(50)),
                      "does not answer");

    const std::future<void> stopping = std::async(std::launch::async, [&] {
        std::this_thread::sleep_for(Milliseconds(50));
        stop.request();
    });
    const tournament::Instant deadline = tournament::now() + std::chrono::seconds(30);
    CHECK_THROWS_AS(process.receive(deadline), tournament::Stopped);
    CHECK(tournament::now() < deadline);
}

}  // namespace riposte::test
