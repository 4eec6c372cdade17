#include "movegen/support/error.hpp"

#include <string>

#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("A zero byte does not cut an error message short") {
    const InputError error(std::string(1, '\0') + " is not a name");
    CHECK(std::string(error.what()) == "? is not a name");
}

}  // namespace riposte::test
