// Internal: chooses the network for a variant.
#pragma once

#include "eval/nnue/network.hpp"

namespace riposte {

InputLayout input_layout(Family family);

/// Which evaluation a search uses.
struct NetworkChoice {
    /// If false, the hand evaluation is used.
    bool is_enabled = true;
    /// Replaces the embedded network of its family.
    NetworkPtr loaded = nullptr;

    /// Null for the hand evaluation.
    const Network* for_family(Family family) const;
    /// As `for_family`, with inputs added for the variant's custom pieces.
    NetworkPtr for_variant(const Variant& variant) const;
    /// A note for the user if the evaluation is weaker than that of a built-in variant. Otherwise
    /// empty.
    std::string evaluation_note(const Variant& variant) const;
};

/// Throws an InputError that names the file.
NetworkPtr load_network(const std::string& path);

}  // namespace riposte
