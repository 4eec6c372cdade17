// Internal: hashes that tell whether two runs used the same files and the same rules.
//
// Each hash is 16 hexadecimal digits. Runs store them, so the same input must give the same hash in
// every release. They detect accidental changes, and are not cryptographic.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "movegen/variants/variant.hpp"

namespace riposte {

std::string hash_text(std::string_view text);

/// As a number, to tell millions of games apart. It is not stored.
std::uint64_t hash_bytes(std::string_view bytes);

/// Reads a file of any size in blocks. Throws an InputError if it cannot be read.
std::string hash_file(const std::filesystem::path& path);

/// Depends only on how the game is played. Names, comments, the order of the keys and the other
/// sections of a variant file do not change it.
std::string hash_rules(const Variant& variant);

}  // namespace riposte
