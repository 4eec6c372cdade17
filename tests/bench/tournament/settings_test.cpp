#include "tests/bench/tournament/running_riposte.hpp"

namespace riposte::test {

TEST_CASE_METHOD(MatchFixture, "An invalid match flag is refused with a message that names it") {
    const auto refused = [&](const tournament::Flags& changes, const char* cause) {
        CHECK_THROWS_WITH(tournament::MatchSettings(flags(changes)), contains(cause));
    };
    for (const char* control : {"", "abc", "0", "1+", "-1", "0/60", "nan", "1e99", "1+0.0001"}) {
        refused({{"tc", control}}, "is not [moves/]seconds[+increment]");
    }
    refused({{"games", "0"}}, "--games must be");
    refused({{"concurrency", "0"}}, "--concurrency must be");
    refused({{"shard", "3/2"}}, "I in --shard I/N");
    refused({{"variant", "shogi"}}, "shogi");
    refused({{"pieces", "CL"}}, "--pieces is for --variant musketeer");
    refused({{"own-setup", ""}, {"armies", "ck"}}, "--own-setup cannot go with --armies");
    refused({{"sprt", "elo0=5,elo1=0"}}, "must be below elo1");
    refused({{"sprt", ""}, {"shard", "1/2"}}, "--sprt cannot go with --shard");
    refused({{"draw", "score=10"}}, "needs both movecount and score");
    refused({{"engine", "nmae=a"}}, "has no key 'nmae'");
    refused({{"engine", "name=a,b"}}, "'b' has no '='");
    refused({{"engine", "name=b"}}, "two engines have the name 'b'");
    refused({{"engine", "option.Hash=1\nquit"}}, "holds a line break");
    refused({{"engine", "proto=xboard,nodes=1"}}, "has no node limit");
    refused({{"engine", "option.CheckForfeitsGate=true"}}, "set it for all engines");
    refused({{"engine", "option.UCI_Variant=chess2"}}, "choose the game with --variant");
    CHECK_THROWS_WITH(tournament::MatchSettings({{"engine", ""}, {"engine", ""}}),
                      contains("has no limit"));
    CHECK(tournament::MatchSettings(flags({{"engine", "name=a\\,b"}})).engines[0].name == "a,b");
}

TEST_CASE_METHOD(MatchFixture,
                 "Arguments in cutechess-cli's syntax get a message that shows Riposte's") {
    const std::string arguments = GENERATE("-engine cmd=a -engine cmd=b", "--out x -games 2",
                                           "-each tc=1", "--engine cmd=a name=b");
    std::vector<std::string> words = {RIPOSTE_PROGRAM, "match"};
    for (const std::string_view word : split_words(arguments)) words.emplace_back(word);
    CHECK(RunningRiposte(words, {}, path("errors")).wait_for_exit() == "exits with status 2");
    CHECK_THAT(read("errors"), contains("cutechess-cli") && contains("--engine name=new,cmd="));
}

}  // namespace riposte::test
