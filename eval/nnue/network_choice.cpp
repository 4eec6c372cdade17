#include "eval/nnue/network_choice.hpp"

#include <fmt/format.h>

#include <mutex>

#include "eval/chess/composition.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "eval/input_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {

namespace embedded {
std::string_view chess_nnue();
std::string_view chess2_nnue();
}  // namespace embedded

InputLayout input_layout(Family family) {
    return family == Family::chess ? chess::input_layout() : chess2::input_layout();
}

const Network* NetworkChoice::for_family(Family family) const {
    if (!is_enabled) return nullptr;
    if (loaded && loaded->family == family) return loaded.get();
    if (family == Family::chess) {
        static const Network network = read_network(embedded::chess_nnue());
        return &network;
    }
    static const Network network = read_network(embedded::chess2_nnue());
    return &network;
}

NetworkPtr NetworkChoice::for_variant(const Variant& variant) const {
    const Network* const base = for_family(variant.family);
    if (base == nullptr) return nullptr;
    // The aliasing constructor: an embedded network has no owner.
    NetworkPtr plain(loaded, base);
    const chess::InputEncoder encoder(variant);
    if (encoder.custom_pieces().empty()) return plain;

    // Composing takes milliseconds and every search asks, so the last result is cached.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    static struct {
        NetworkPtr base;
        std::vector<Movement> pieces;
        NetworkPtr composed;
    } last;
    if (last.base != plain || last.pieces != encoder.custom_pieces()) {
        const auto composed = std::make_shared<Network>(*base);
        for (const Movement& piece : encoder.custom_pieces())
            composed->compose(chess::recipes_for(piece));
        last = {plain, encoder.custom_pieces(), composed};
    }
    return last.composed;
}

std::string NetworkChoice::evaluation_note(const Variant& variant) const {
    if (!is_enabled) return "EvalFile is none, so the hand evaluation plays, which is far weaker";
    std::vector<std::string> letters;
    for (const Kind kind : kinds_of(chess::InputEncoder(variant).custom_kinds())) {
        letters.emplace_back(1, variant.pieces[kind].letter);
    }
    if (letters.empty()) return "";
    return fmt::format(
        "the network has no inputs of its own for {}, so it judges by the moves alone, which is "
        "less exact{}",
        join(letters, ", "),
        for_family(Family::chess)->has_weights(InputGroup::attributes)
            ? ""
            : "; and it was trained with no new piece");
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
