// Internal: reads text files as people save them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace riposte {

/// UTF-8 with "\n" line ends and plain spaces, from UTF-8, UTF-16 or Latin-1 with any line ends and
/// byte-order marks. Throws an InputError if the bytes are not text.
std::string decode_text(std::string_view bytes);

/// The bytes of a file. Throws an InputError that names the file and the cause.
std::string read_file(const std::filesystem::path& path);

/// `decode_text` of `read_file`.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace riposte
