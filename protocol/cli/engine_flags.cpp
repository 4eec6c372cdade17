#include "protocol/cli/engine_flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::cli {

void add_variant_path_flag(Flags& flags) {
    flags.add_value("variant-path", "FILE", "Load variants of your own");
}

void add_engine_flags(Flags& flags) {
    flags.add_value("variant", "NAME", "One of " + join(VariantCatalog().names(), ", "));
    add_variant_path_flag(flags);
    flags.add_value("option", "NAME=VALUE", "Set an engine option; may be repeated");
}

Options read_engine_flags(const Flags& flags) {
    Options options;
    options.set("VariantPath", flags.text("variant-path"));
    for (const std::string& setting : flags.all("option")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string_view::npos) {
            throw InputError(fmt::format("--option needs NAME=VALUE, not {}", quote(setting)));
        }
        options.set(trim(setting.substr(0, equals)), setting.substr(equals + 1));
    }
    if (flags.has("variant")) options.set("UCI_Variant", flags.text("variant"));
    for (const VariantCatalog::Reject& reject : options.catalog.rejects()) {
        // Other sections that are left out do no harm, but this one's name would mislead.
        if (equals_in_any_case(reject.name, options.variant_name)) {
            fmt::print(stderr, "{}; the built-in variant is used\n", reject.cause);
        }
    }
    return options;
}

void print_caveat(const Options& options) {
    const std::string caveat = options.networks.caveat(*options.variant());
    if (!caveat.empty()) fmt::print(stderr, "note: {}\n", caveat);
}

bool names_variant(const Flags& flags) {
    const std::vector<std::string> settings = flags.all("option");
    return flags.has("variant") ||
           std::any_of(settings.begin(), settings.end(), [](const std::string& setting) {
               return lowercase(setting).starts_with("uci_variant");
           });
}

}  // namespace riposte::cli
