#include "eval/network/network.hpp"

#include <fmt/format.h>

#include "eval/network/families.hpp"
#include "movegen/support/bytes.hpp"

namespace riposte {
namespace {

constexpr std::string_view network_magic = "RiposteN";
constexpr int network_version = 1;

void read_blocks(ByteReader& reader, std::vector<Network::Block>& blocks) {
    for (Network::Block& block : blocks) {
        for (std::int16_t& value : block.values) {
            value = static_cast<std::int16_t>(reader.take_number(2));
        }
    }
}

void write_blocks(std::string& bytes, const std::vector<Network::Block>& blocks) {
    for (const Network::Block& block : blocks) {
        for (const std::int16_t value : block.values) append_number(bytes, value, 2);
    }
}

}  // namespace

Network::Network(Family for_family, int width) : family(for_family), blocks(width / block_size) {
    if (width <= 0 || width > max_width || width % block_size != 0) {
        throw InputError(fmt::format("a network's width is a multiple of {} up to {}, not {}",
                                     block_size, max_width, width));
    }
    input_weights.resize(input_layout(family).size() * inputs_per_type * blocks);
    biases.resize(blocks);
    output_weights.resize(2 * biases.size() * stages);
}

Network read_network(std::string_view bytes) {
    if (!bytes.starts_with(network_magic)) throw InputError("it is not a Riposte network");
    ByteReader reader(bytes.substr(network_magic.size()));
    if (const std::uint64_t version = reader.take_number(2); version != network_version) {
        throw InputError(fmt::format("its format is version {}, and this release reads up to {}",
                                     version, network_version));
    }
    const std::uint64_t family = reader.take_number(2);
    if (family > static_cast<int>(Family::chess2)) throw InputError("it is for an unknown game");
    Network network(static_cast<Family>(family), static_cast<int>(reader.take_number(2)));
    read_blocks(reader, network.input_weights);
    read_blocks(reader, network.biases);
    read_blocks(reader, network.output_weights);
    for (std::int32_t& bias : network.output_biases) {
        bias = static_cast<std::int32_t>(reader.take_number(4));
    }
    const std::string_view summed = bytes.substr(0, bytes.size() - reader.remaining());
    if (reader.take_number(4) != checksum(summed) || reader.remaining() != 0) {
        throw InputError("it is damaged: its checksum does not match");
    }
    return network;
}

std::string write_network(const Network& network) {
    std::string bytes(network_magic);
    append_number(bytes, network_version, 2);
    append_number(bytes, static_cast<int>(network.family), 2);
    append_number(bytes, network.width(), 2);
    write_blocks(bytes, network.input_weights);
    write_blocks(bytes, network.biases);
    write_blocks(bytes, network.output_weights);
    for (const std::int32_t bias : network.output_biases) append_number(bytes, bias, 4);
    append_number(bytes, checksum(bytes), 4);
    return bytes;
}

}  // namespace riposte
