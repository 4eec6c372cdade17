// Internal: reads and decodes a text file, whole or one block at a time.
#pragma once

#include <filesystem>
#include <string>

#include "engine/text/text_decoder.hpp"
#include "eval/input_file.hpp"

namespace riposte {

/// `decode_text`, but errors and notes start with `name`.
std::string decode_named_text(std::string_view bytes, const std::string& name,
                              const Decoding& decoding);

/// Reads and decodes a whole file. Errors and notes start with its name.
std::string read_text_file(const std::filesystem::path& path, const Decoding& decoding = {});

/// Streams a file of any size. Notes start with the file's name, but decoding errors do not.
TextSource open_text_file(const std::filesystem::path& path, const Decoding& decoding = {});

/// Decodes the blocks of `bytes`. Notes start with `name`.
TextSource decode_stream(TextSource bytes, const std::string& name, const Decoding& decoding);

}  // namespace riposte
