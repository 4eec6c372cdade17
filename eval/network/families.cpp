#include "eval/network/families.hpp"

#include <fmt/format.h>

#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text_file.hpp"

namespace riposte {

namespace embedded {
std::string_view chess_network();
std::string_view chess2_network();
}  // namespace embedded

namespace {

/// A family's file is empty until a network beats its hand evaluation.
NetworkPtr read_embedded(std::string_view bytes) {
    return bytes.empty() ? nullptr : std::make_shared<const Network>(read_network(bytes));
}

}  // namespace

InputLayout input_layout(Family family) {
    return family == Family::chess ? chess::input_layout() : chess2::input_layout();
}

const Network* NetworkChoice::for_family(Family family) const {
    if (!is_enabled) return nullptr;
    if (loaded && loaded->family == family) return loaded.get();
    if (family == Family::chess) {
        static const NetworkPtr network = read_embedded(embedded::chess_network());
        return network.get();
    }
    static const NetworkPtr network = read_embedded(embedded::chess2_network());
    return network.get();
}

NetworkPtr load_network(const std::string& path) {
    const std::string bytes = read_file(path);
    try {
        return std::make_shared<const Network>(read_network(bytes));
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot use the network {}: {}", path, error.what()));
    }
}

}  // namespace riposte
