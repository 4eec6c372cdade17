// Internal: little-endian integers and a checksum for binary files.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "movegen/support/error.hpp"

namespace riposte {

inline void append_number(std::string& bytes, std::uint64_t value, int size) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
}

/// 64-bit FNV-1a, folded to 32 bits. It detects damage and is not cryptographic.
inline std::uint32_t checksum(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return static_cast<std::uint32_t>(hash ^ hash >> 32);
}

/// Throws an InputError rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::size_t remaining() const { return rest_.size(); }

    std::string_view take(std::size_t size) {
        if (size > rest_.size()) throw InputError("it ends too soon");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::uint64_t take_number(int size) {
        const std::string_view bytes = take(size);
        std::uint64_t value = 0;
        for (int i = size - 1; i >= 0; --i)
            value = value << 8 | static_cast<unsigned char>(bytes[i]);
        return value;
    }

private:
    std::string_view rest_;
};

}  // namespace riposte
