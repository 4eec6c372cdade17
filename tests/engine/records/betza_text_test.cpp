#include "engine/records/xboard/betza_text.hpp"

#include <string>

#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

TEST_CASE("Betza text is translated to XBoard's dialect") {
    const auto [ours, theirs] = GENERATE(table<std::string, std::string>({
        {"KDllNrrN", "KDllNrrN"},
        {"B3DffNbbN", "B3DffNbbN"},
        {"fK", "fWflFfrF"},
        {"NN", "N0"},
        {"cmWW", "R"},
        {"pcQ3", "cpQ3"},
        {"gW", "gR"},
        {"hlnD", "lnD"},
        {"ffcnZ", "fmaflmafcWfmafrmafcW"},
        {"WifD", "WfmD"},
    }));
    CHECK(xboard::betza_text({'Y', "", ours}) == theirs);
}

}  // namespace
}  // namespace riposte::test
