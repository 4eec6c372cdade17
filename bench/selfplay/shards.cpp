#include "bench/selfplay/shards.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <utility>

#include "bench/selfplay/run_settings.hpp"
#include "bench/support/durable_file.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"

namespace riposte::selfplay {
namespace {

class MergedGames {
public:
    void add_folder(const std::filesystem::path& folder) {
        TextSource source = open_file(folder / games_file_name);
        try {
            RecordReader reader(std::move(source));
            add_header(without_shard(reader.header()), folder);
            for (GameRecord record; reader.next(record);) add_game(record);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", folder.string(), error.what()));
        }
    }

    std::string bytes() const {
        std::string bytes = write_header(header_);
        for (const auto& game : games_) bytes += game.second;
        return bytes;
    }

private:
    void add_header(const FileHeader& header, const std::filesystem::path& folder) {
        if (header_folder_) {
            const std::string differences = describe_differences(header, header_);
            if (!differences.empty()) {
                throw InputError(fmt::format("it is not of the same run as {}: it has {}",
                                             header_folder_->string(), differences));
            }
            // Keep the first program hash, so that every later folder is compared with it.
            if (has_program_hash(header_)) return;
        }
        header_ = header;
        header_folder_ = folder;
    }

    void add_game(const GameRecord& record) {
        const std::string bytes = write_record(record);
        if (games_.try_emplace(record.index, bytes).first->second != bytes) {
            throw InputError(
                fmt::format("its game {} differs from that of another folder, so different "
                            "builds of Riposte played them",
                            record.index + 1));
        }
    }

    FileHeader header_;
    std::optional<std::filesystem::path> header_folder_;
    std::map<std::int64_t, std::string> games_;
};

}  // namespace

void merge_shards(const std::vector<std::filesystem::path>& shards,
                  const std::filesystem::path& output) {
    const std::filesystem::path path = output / games_file_name;
    check_output(path, games_file_format);
    MergedGames merged;
    for (const std::filesystem::path& shard : shards) merged.add_folder(shard);

    create_folder(output);
    // Lock before reading, or the last games of a run that is just ending would be lost.
    Journal journal(path);
    if (file_size(path) > 0) merged.add_folder(output);
    std::move(journal).replace(merged.bytes());
}

}  // namespace riposte::selfplay
