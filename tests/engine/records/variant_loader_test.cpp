#include "engine/records/variant_loader.hpp"

#include <fstream>
#include <string>

#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::test {

TEST_CASE("A variant file gets a note if Fairy-Stockfish would misread the way it is saved") {
    const auto [text, has_note] = GENERATE(table<std::string, bool>({
        {"[v:chess]\ncastling = false\n", false},
        {"# caf\xE9\n[v:chess]\ncastling = false", false},
        {"[v:chess]\r\ncastling = false\r\n", true},
        {"[v:chess]\rcastling = false\r", true},
        {"\uFEFF[v:chess]\ncastling = false\n", true},
        {"[v:chess]\ncastling\u00A0= false\n", true},
    }));
    const ScratchFolder folder;
    std::ofstream(folder / "v.ini", std::ios::binary) << text;
    const VariantCatalog catalog = load_variant_file(folder / "v.ini");
    CHECK(catalog.find("v")->castling_partners[white] == 0);
    CHECK((join(catalog.notes()).find("LF line ends") != std::string::npos) == has_note);
}

}  // namespace riposte::test
