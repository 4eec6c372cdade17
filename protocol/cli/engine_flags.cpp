#include "protocol/cli/engine_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/records/variant_loader.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::cli {
namespace {

void print_variant_notes(const Options& options) {
    for (const auto& reject : options.catalog.rejects()) fmt::print(stderr, "{}\n", reject.cause);
    for (const std::string& note : options.catalog.notes()) fmt::print(stderr, "{}\n", note);
}

}  // namespace

void add_variant_path_flag(Flags& flags) {
    flags.add_value("variant-path", "FILE", "Load custom variants from a file");
    flags.add_value("encoding", "NAME",
                    "Encoding of the text files, such as windows-1251 (default: UTF-8, UTF-16 or "
                    "Windows-1252)");
}

Decoding read_encoding_flag(const Flags& flags) {
    Decoding decoding{flags.text("encoding"),
                      [](const std::string& note) { fmt::print(stderr, "{}\n", note); }};
    // Reports an unknown name before any file is read.
    decode_text("", decoding);
    return decoding;
}

Options read_variant_path_flag(const Flags& flags) {
    Options options;
    options.variant_path = flags.text("variant-path");
    options.catalog = load_variant_file(options.variant_path, read_encoding_flag(flags));
    print_variant_notes(options);
    return options;
}

void add_engine_flags(Flags& flags) {
    flags.add_value("variant", "NAME", "One of " + join(VariantCatalog().names(), ", "));
    add_variant_path_flag(flags);
    flags.add_value("option", "NAME=VALUE", "Set an engine option; may be repeated");
}

Options read_engine_flags(const Flags& flags) {
    Options options = read_variant_path_flag(flags);
    for (const std::string& setting : flags.all("option")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string_view::npos) {
            throw InputError(fmt::format("--option needs NAME=VALUE, not {}", quote(setting)));
        }
        const std::string name(trim(setting.substr(0, equals)));
        options.set(name, setting.substr(equals + 1));
        if (equals_ignoring_case(name, "VariantPath")) print_variant_notes(options);
    }
    if (flags.has("variant")) options.set("UCI_Variant", flags.text("variant"));
    return options;
}

void print_evaluation_note(const Options& options) {
    const std::string evaluation_note = options.networks.evaluation_note(*options.variant());
    if (!evaluation_note.empty()) fmt::print(stderr, "note: {}\n", evaluation_note);
}

bool has_chosen_variant(const Flags& flags) {
    const std::vector<std::string> settings = flags.all("option");
    return flags.has("variant") ||
           std::any_of(settings.begin(), settings.end(), [](const std::string& setting) {
               return lowercase(setting).starts_with("uci_variant");
           });
}

VariantPtr chosen_variant(const Flags& flags, const Options& options) {
    return has_chosen_variant(flags) ? options.variant() : nullptr;
}

VariantLookup variant_lookup(const Options& options) {
    return [named = options,
            cache = std::map<std::string, VariantPtr>()](std::string_view name) mutable {
        named.variant_name = name;
        VariantPtr& variant = cache[named.variant_name];
        if (!variant) variant = named.variant();
        return variant;
    };
}

}  // namespace riposte::cli
