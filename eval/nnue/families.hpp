// Internal: the inputs and the network of each family of games.
#pragma once

#include "eval/nnue/network.hpp"

namespace riposte {

InputLayout input_layout(Family family);

/// Which evaluation a search uses.
struct NetworkChoice {
    /// Otherwise the hand evaluation.
    bool is_enabled = true;
    /// Replaces the embedded network of its family.
    NetworkPtr loaded = nullptr;

    /// Null for the hand evaluation.
    const Network* for_family(Family family) const;
    /// The same, with inputs for the variant's new pieces.
    NetworkPtr for_variant(const Variant& variant) const;
    /// For the user, if the variant gets a weaker evaluation than a built-in one by default.
    std::string caveat(const Variant& variant) const;
};

/// Throws an InputError that names the file.
NetworkPtr load_network(const std::string& path);

}  // namespace riposte
