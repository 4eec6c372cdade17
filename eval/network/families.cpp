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

InputLayout input_layout(Family family) {
    return family == Family::chess ? chess::input_layout() : chess2::input_layout();
}

const Network* NetworkChoice::for_family(Family family) const {
    if (!is_enabled) return nullptr;
    if (loaded && loaded->family == family) return loaded.get();
    if (family == Family::chess) {
        static const Network network = read_network(embedded::chess_network());
        return &network;
    }
    static const Network network = read_network(embedded::chess2_network());
    return &network;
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
