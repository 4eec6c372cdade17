#include "eval/tablebase/table_file.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "movegen/support/bytes.hpp"

namespace riposte::tablebase {
namespace {

constexpr std::string_view table_magic = "RiposteE";
constexpr int table_version = 1;

const Bytef* bytes_of(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

std::uint32_t crc_of(std::string_view bytes) { return crc32_z(0, bytes_of(bytes), bytes.size()); }

/// Compresses the low bytes of all codes followed by the high bytes, which are nearly always 0.
std::string pack_block(const Table& table, std::size_t first) {
    const std::size_t size = std::min(Table::block_size, table.size() - first);
    std::vector<Bytef> planes(2 * size);
    int code = 0;
    for (std::size_t i = 0; i < size; ++i) {
        // An illegal position repeats the previous code, which compresses best.
        const Score score = table.at(first + i);
        if (score != no_score) code = score == draw_score ? 0 : plies_to_end(score) + 1;
        planes[i] = static_cast<Bytef>(code);
        planes[size + i] = static_cast<Bytef>(code >> 8);
    }
    uLongf length = compressBound(planes.size());
    std::string packed(length, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &length, planes.data(), planes.size(),
                  5) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(length);
    return packed;
}

/// This runs during a search, which cannot handle an error, so invalid data becomes `no_score`.
void unpack_block(std::string_view packed, std::span<Value> values) {
    std::vector<Bytef> planes(2 * values.size());
    uLongf length = planes.size();
    const bool is_intact =
        uncompress(planes.data(), &length, bytes_of(packed), packed.size()) == Z_OK;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const int plies = (planes[i] | planes[values.size() + i] << 8) - 1;
        const Score score = plies < 0        ? draw_score
                            : plies % 2 == 1 ? win_in(plies)
                                             : loss_in(plies);
        values[i] = static_cast<Value>(is_intact && plies <= max_mate_plies ? score : no_score);
    }
}

void write_name(std::string& bytes, const TableName& id) {
    append_number(bytes, id.signature, 8);
    append_number(bytes, id.name.size(), 1);
    bytes += id.name;
}

TableName read_name(ByteReader& reader) {
    const Key signature = reader.take_number(8);
    return {signature, std::string(reader.take(reader.take_number(1)))};
}

TableHeader read_table_header(ByteReader& reader) {
    TableHeader header{read_name(reader), {}, {}, {}};
    for (std::uint8_t* part :
         {&header.shape.piece_count, &header.shape.pawns, &header.shape.symmetries}) {
        *part = static_cast<std::uint8_t>(reader.take_number(1));
    }
    if (!header.shape.is_possible()) throw InputError("its header describes an impossible endgame");
    header.dependencies.resize(reader.take_number(1));
    for (TableName& dependency : header.dependencies) dependency = read_name(reader);
    for (TableStats& stats : header.stats) {
        for (std::uint64_t* part : {&stats.positions, &stats.wins, &stats.draws}) {
            *part = reader.take_number(8);
        }
        stats.longest_win = static_cast<int>(reader.take_number(2));
    }
    return header;
}

}  // namespace

std::string file_name_of(const Material& material) {
    return fmt::format("{}-{:08x}{}", material.name(), material.signature() >> 32, table_extension);
}

std::string write_table(const Table& table) {
    const TableHeader& header = table.header();
    std::string bytes(table_magic);
    append_number(bytes, table_version, 2);
    write_name(bytes, header.id);
    for (const int part : {header.shape.piece_count, header.shape.pawns, header.shape.symmetries}) {
        append_number(bytes, part, 1);
    }
    append_number(bytes, header.dependencies.size(), 1);
    for (const TableName& dependency : header.dependencies) write_name(bytes, dependency);
    for (const TableStats& stats : header.stats) {
        for (const std::uint64_t part : {stats.positions, stats.wins, stats.draws}) {
            append_number(bytes, part, 8);
        }
        append_number(bytes, stats.longest_win, 2);
    }
    for (std::size_t first = 0; first < table.size(); first += Table::block_size) {
        const std::string packed = pack_block(table, first);
        append_number(bytes, packed.size(), 2);
        bytes += packed;
    }
    append_number(bytes, crc_of(bytes), 4);
    return bytes;
}

TablePtr read_table(std::string bytes) {
    if (!bytes.starts_with(table_magic)) throw InputError("it is not a table in Riposte's format");
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    const std::string_view checked = std::string_view(*kept).substr(0, kept->size() - 4);
    ByteReader reader(checked);
    reader.take(table_magic.size());
    if (const std::uint64_t version = reader.take_number(2); version != table_version) {
        throw InputError(fmt::format("its format is version {}, and this release reads up to {}",
                                     version, table_version));
    }
    if (ByteReader(std::string_view(*kept).substr(checked.size())).take_number(4) !=
        crc_of(checked)) {
        throw InputError("it is damaged: its checksum does not match");
    }
    TableHeader header = read_table_header(reader);
    std::vector<std::string_view> blocks;
    for (std::size_t left = 2 * Layout(header.shape).size(); left > 0;
         left -= std::min(left, Table::block_size)) {
        blocks.push_back(reader.take(reader.take_number(2)));
    }
    return std::make_shared<const Table>(
        std::move(header), [kept, blocks](std::size_t block, std::span<Value> values) {
            unpack_block(blocks[block], values);
        });
}

}  // namespace riposte::tablebase
