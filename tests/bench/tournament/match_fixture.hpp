// Internal: a scratch folder, mock engines and a match between them.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "bench/tournament/runner.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::test {

/// The --engine value of a mock engine. The script is its arguments, such as "fault=exit after=3".
inline std::string mock(const std::string& name, const std::string& script = "") {
    std::string text = "name=" + name + ",cmd=" RIPOSTE_MOCK_ENGINE;
    for (const std::string_view word : split_words(script)) text.append(",arg=").append(word);
    return text;
}

inline std::string tag_of(const pgn::Record& record, std::string_view name) {
    return pgn::find_tag(record.tags, name).value_or("");
}

class MatchFixture {
public:
    std::string path(const std::string& name) const { return (root_ / name).string(); }
    std::string read(const std::string& name) const { return read_file(path(name)); }
    std::string write(const std::string& name, std::string_view text) const {
        std::ofstream(path(name), std::ios::binary) << text;
        return path(name);
    }

    /// The flags of two short games between well-behaved mocks in "out", overridden by `changes`.
    tournament::Flags flags(const tournament::Flags& changes) const {
        tournament::Flags all = {{"out", path("out")}, {"games", "2"}, {"depth", "3"}};
        all.insert(all.end(), changes.begin(), changes.end());
        const auto engines = std::count_if(all.begin(), all.end(),
                                           [](const auto& flag) { return flag.key == "engine"; });
        if (engines < 1) all.push_back({"engine", mock("a")});
        if (engines < 2) all.push_back({"engine", mock("b")});
        return all;
    }

    tournament::Standings play(const tournament::Flags& changes = {}) const {
        tournament::StopSignal stop;
        return tournament::run_match(tournament::MatchSettings(flags(changes)), stop);
    }

    std::vector<pgn::Record> games(const std::string& folder = "out") const {
        return pgn::read(read(folder + "/games.pgn"));
    }

    /// One sorted line for each game, with everything that does not depend on timing.
    std::vector<std::string> digest(const std::string& folder = "out") const {
        std::vector<std::string> lines;
        for (const pgn::Record& record : games(folder)) {
            lines.push_back(join(std::vector{tag_of(record, "GameNumber"), tag_of(record, "White"),
                                             join(record.game.tokens()),
                                             std::string(result_text(record.result))}));
        }
        std::sort(lines.begin(), lines.end());
        return lines;
    }

private:
    ScratchFolder root_;
};

}  // namespace riposte::test
