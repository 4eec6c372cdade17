#include "engine/text/text_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "movegen/support/error.hpp"

namespace riposte {
namespace {

Decoding with_name_in_notes(const Decoding& decoding, const std::string& name) {
    return {decoding.encoding, [name, on_note = decoding.on_note](const std::string& note) {
                if (on_note) on_note(fmt::format("{}: {}", name, note));
            }};
}

}  // namespace

std::string decode_named_text(std::string_view bytes, const std::string& name,
                              const Decoding& decoding) {
    try {
        return decode_text(bytes, with_name_in_notes(decoding, name));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", name, error.what()));
    }
}

std::string read_text_file(const std::filesystem::path& path, const Decoding& decoding) {
    return decode_named_text(read_file(path), path.string(), decoding);
}

TextSource open_text_file(const std::filesystem::path& path, const Decoding& decoding) {
    return decode_stream(open_file(path), path.string(), decoding);
}

TextSource decode_stream(TextSource bytes, const std::string& name, const Decoding& decoding) {
    return [source = std::move(bytes),
            decoder = TextDecoder(with_name_in_notes(decoding, name))](std::string& text) mutable {
        std::string block;
        const bool has_more = source(block);
        decoder.decode(block, !has_more, text);
        return has_more;
    };
}

}  // namespace riposte
