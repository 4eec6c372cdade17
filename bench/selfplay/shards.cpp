#include "bench/selfplay/shards.hpp"

#include <fmt/format.h>

#include <map>

#include "bench/support/durable_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/support/text_file.hpp"

namespace riposte::selfplay {
namespace {

std::string unsharded(FileHeader header) {
    std::vector<std::string_view> settings = split_words(header.settings);
    for (std::string_view& setting : settings) {
        if (setting.starts_with("shard=")) setting = "shard=1/1";
    }
    header.settings = join(settings);
    return write_header(header);
}

}  // namespace

void merge_shards(const std::vector<std::filesystem::path>& shards,
                  const std::filesystem::path& whole) {
    std::string header;
    std::map<std::int64_t, std::string> games;
    const auto take_in = [&](const std::filesystem::path& folder) {
        const std::string bytes = read_file(folder / games_file_name);
        try {
            RecordReader reader(bytes);
            if (header.empty()) header = unsharded(reader.header());
            if (header != unsharded(reader.header())) {
                throw InputError(
                    fmt::format("its games are of another run than {}'s", shards[0].string()));
            }
            for (GameRecord record; reader.next(record);)
                games[record.index] = write_record(record);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", folder.string(), error.what()));
        }
    };
    for (const std::filesystem::path& shard : shards) take_in(shard);

    create_folder(whole);
    // Read only under the lock, or the last games of a run that was just ending would be lost.
    Journal journal(whole / games_file_name);
    if (file_size(whole / games_file_name) > 0) take_in(whole);
    std::string bytes = header;
    for (const auto& game : games) bytes += game.second;
    std::move(journal).replace(bytes);
}

}  // namespace riposte::selfplay
