#include "eval/nnue/network.hpp"

#include <fmt/format.h>

#include <cmath>

#include "eval/nnue/network_choice.hpp"
#include "movegen/game/families.hpp"
#include "movegen/support/bytes.hpp"

namespace riposte {
namespace {

constexpr std::string_view network_magic = "RiposteN";
constexpr int network_version = static_cast<int>(InputGroup::threats);

/// The number of input weight blocks in the groups up to and including `last`.
std::size_t input_blocks_through(InputGroup last, const Network& network) {
    const auto is_included = [last](const InputType& type) { return type.group <= last; };
    return std::ranges::count_if(input_layout(network.family), is_included) * inputs_per_type *
           network.blocks;
}

template <class AnyNetwork>
auto weights_for(InputGroup group, AnyNetwork& network) {
    const auto before = static_cast<InputGroup>(static_cast<int>(group) - 1);
    return std::span(network.input_weights)
        .first(input_blocks_through(group, network))
        .subspan(input_blocks_through(before, network));
}

void read_blocks(ByteReader& reader, std::span<Network::Block> blocks) {
    for (Network::Block& block : blocks) {
        for (std::int16_t& value : block.values) {
            value = static_cast<std::int16_t>(reader.take_number(2));
        }
    }
}

void write_blocks(std::string& bytes, std::span<const Network::Block> blocks) {
    for (const Network::Block& block : blocks) {
        for (const std::int16_t value : block.values) append_number(bytes, value, 2);
    }
}

/// With the input weights up to the group `last`, whose number is the version.
std::string serialize(const Network& network, InputGroup last) {
    std::string bytes(network_magic);
    append_number(bytes, static_cast<int>(last), 2);
    append_number(bytes, static_cast<int>(network.family), 2);
    append_number(bytes, network.width(), 2);
    write_blocks(bytes,
                 std::span(network.input_weights).first(input_blocks_through(last, network)));
    write_blocks(bytes, network.biases);
    write_blocks(bytes, network.output_weights);
    for (const std::int32_t bias : network.output_biases) append_number(bytes, bias, 4);
    append_number(bytes, checksum(bytes), 4);
    return bytes;
}

}  // namespace

Network::Network(Family for_family, int width) : family(for_family), blocks(width / block_size) {
    if (width <= 0 || width > max_width || width % block_size != 0) {
        throw InputError(fmt::format("a network's width is a multiple of {} up to {}, not {}",
                                     block_size, max_width, width));
    }
    input_weights.resize(input_layout(family).size() * inputs_per_type * blocks);
    biases.resize(blocks);
    output_weights.resize(2 * biases.size() * output_buckets);
}

void Network::compute_feature_deltas() {
    const std::size_t first = input_blocks_through(InputGroup::attributes, *this) / blocks;
    delta_weights.assign(2 * deltas_per_wing * blocks, {});
    const auto add = [&](std::size_t delta, std::size_t input, int sign) {
        for (int block = 0; block < blocks; ++block) {
            auto& sums = delta_weights[delta * blocks + block].values;
            const auto values = input_weights[(first + input) * blocks + block].values;
            for (int i = 0; i < block_size; ++i) {
                sums[i] = static_cast<std::int16_t>(sums[i] + sign * values[i]);
            }
        }
    };
    for (const Input king_view : {orientation_mask(white, h1), orientation_mask(white, a1)}) {
        const std::size_t wing = king_view % 2 * deltas_per_wing;
        for (std::size_t index = 0; index < FeatureValues{}.size(); ++index) {
            for (std::uint8_t on = 1; on < feature_value_count; ++on) {
                const std::size_t input = feature_inputs[index][on] ^ king_view;
                for (std::uint8_t other = 0; other < feature_value_count; ++other) {
                    add(wing + delta_index(index, FeatureValue{other}, FeatureValue{on}), input, 1);
                    add(wing + delta_index(index, FeatureValue{on}, FeatureValue{other}), input,
                        -1);
                }
            }
        }
    }
}

void Network::compose(std::span<const Recipe> recipes) {
    for (const Recipe& recipe : recipes) {
        for (int block = 0; block < blocks; ++block) {
            std::array<float, block_size> sums{};
            for (const auto [input, amount] : recipe) {
                for (int i = 0; i < block_size; ++i) {
                    sums[i] += amount * static_cast<float>(row(input)[block].values[i]);
                }
            }
            std::ranges::transform(
                sums, input_weights.emplace_back().values.begin(),
                [](float sum) { return static_cast<std::int16_t>(std::lround(sum)); });
        }
    }
}

void Network::clear_attributes() {
    std::ranges::fill(weights_for(InputGroup::attributes, *this), Block{});
}

bool Network::has_weights(InputGroup group) const {
    return std::ranges::any_of(weights_for(group, *this),
                               [](const Block& block) { return block != Block{}; });
}

Network read_network(std::string_view bytes) {
    if (!bytes.starts_with(network_magic)) throw InputError("it is not a Riposte network");
    ByteReader reader(bytes.substr(network_magic.size()));
    const auto version = static_cast<int>(reader.take_number(2));
    if (version < 1 || version > network_version) {
        throw InputError(fmt::format("its format is version {}, and this release reads up to {}",
                                     version, network_version));
    }
    const std::uint64_t family = reader.take_number(2);
    if (family >= Families::ids.size()) throw InputError("it is for an unknown game");
    Network network(static_cast<Family>(family), static_cast<int>(reader.take_number(2)));
    const std::size_t stored = input_blocks_through(static_cast<InputGroup>(version), network);
    read_blocks(reader, std::span(network.input_weights).first(stored));
    read_blocks(reader, network.biases);
    read_blocks(reader, network.output_weights);
    for (std::int32_t& bias : network.output_biases) {
        bias = static_cast<std::int32_t>(reader.take_number(4));
    }
    const std::string_view summed = bytes.substr(0, bytes.size() - reader.remaining());
    if (reader.take_number(4) != checksum(summed) || reader.remaining() != 0) {
        throw InputError("it is damaged: its checksum does not match");
    }
    network.compute_feature_deltas();
    return network;
}

std::string write_network(const Network& network) {
    return serialize(network, InputGroup::threats);
}

std::uint32_t network_fingerprint(const Network& network) {
    InputGroup last = InputGroup::pieces;
    for (const InputGroup group :
         {InputGroup::attributes, InputGroup::handcrafted, InputGroup::threats}) {
        if (network.has_weights(group)) last = group;
    }
    return checksum(serialize(network, last));
}

}  // namespace riposte
