#include "bench/selfplay/generation.hpp"

#include <fmt/format.h>

#include <chrono>
#include <mutex>
#include <unordered_set>

#include "bench/selfplay/run_settings.hpp"
#include "bench/support/content_hash.hpp"
#include "bench/support/durable_file.hpp"
#include "engine/os/child.hpp"
#include "engine/text/text_file.hpp"
#include "eval/tablebase/table_set.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/thread.hpp"

namespace riposte::selfplay {
namespace {

constexpr std::chrono::seconds sync_interval{3};

/// A checksum of the weights that can affect the games.
std::string network_name(const PlaySettings& play) {
    const Network* const found = play.networks.for_family(play.variant->family);
    if (found == nullptr) return "none";
    Network network = *found;
    if (play.variant->definition.empty()) network.clear_attributes();
    return fmt::format("{:08x}", network_fingerprint(network));
}

FileHeader header_for(const GenerationSettings& generation) {
    const PlaySettings& play = generation.play;
    std::string settings = fmt::format("nodes={} seed={} shard={} network={}", play.nodes,
                                       play.seed, generation.shard.text(), network_name(play));
    if (play.endgame_percent > 0) settings += fmt::format(" endings={}", play.endgame_percent);
    if (play.survey) settings += ' ' + play.survey->text();
    if (play.tables) settings += fmt::format(" tables={:016x}", play.tables->fingerprint());
    static const std::string program = hash_file(os::executable_path());
    settings += " program=" + program;
    return {play.variant->name, settings, play.variant->definition};
}

/// Stores finished games, and hands out the numbers of those still to be played.
class GameStore {
public:
    explicit GameStore(const GenerationSettings& generation) : settings_(generation) {
        if (generation.folder.empty()) return;
        const std::filesystem::path path = generation.folder / games_file_name;
        check_output(path, games_file_format);
        create_folder(generation.folder);
        Journal& journal = journal_.emplace(path);
        const FileHeader header = header_for(generation);
        const std::string bytes = read_file(path);
        const std::string header_text = write_header(header);
        // A power cut may have truncated even the header.
        if (header_text.starts_with(trim_trailing_zeros(bytes))) {
            journal.truncate(0);
            journal.append(header_text);
            journal.flush();
            return;
        }
        try {
            journal.truncate(resume(bytes, header));
        } catch (const InputError& error) {
            throw InputError(fmt::format("cannot add to {}, so choose another --out: {}",
                                         path.string(), error.what()));
        }
    }

    std::optional<std::int64_t> claim() {
        const std::lock_guard lock(mutex_);
        while (next_ < settings_.games) {
            const std::int64_t index = next_++;
            if (settings_.shard.owns(index) && !stored_.contains(index)) return index;
        }
        return std::nullopt;
    }

    void add(const GameRecord& record, const std::function<void(Progress)>& on_game) {
        const std::lock_guard lock(mutex_);
        if (journal_) journal_->append(write_record(record));
        const auto now = std::chrono::steady_clock::now();
        if (journal_ && now - synced_ >= sync_interval) {
            journal_->flush();
            synced_ = now;
        }
        count(record);
        on_game(progress_);
    }

    /// Stops handing out games.
    void close() {
        const std::lock_guard lock(mutex_);
        next_ = settings_.games;
    }

    Progress finish() {
        if (journal_) journal_->flush();
        return progress_;
    }

private:
    /// Returns the size of the file without any truncated last game.
    std::size_t resume(std::string_view bytes, const FileHeader& wanted) {
        RecordReader reader(bytes);
        const std::string differences = describe_differences(reader.header(), wanted);
        if (!differences.empty()) throw InputError("its games were played with " + differences);
        for (GameRecord record; reader.next(record);) {
            if (stored_.insert(record.index).second) count(record);
        }
        return reader.offset();
    }

    void count(const GameRecord& record) {
        ++progress_.games;
        progress_.positions += std::ssize(record.actions);
        if (settings_.on_record) settings_.on_record(record);
    }

    const GenerationSettings& settings_;
    std::optional<Journal> journal_;
    std::mutex mutex_;
    std::unordered_set<std::int64_t> stored_;
    std::int64_t next_ = 0;
    Progress progress_;
    std::chrono::steady_clock::time_point synced_ = std::chrono::steady_clock::now();
};

}  // namespace

Progress generate(const GenerationSettings& generation,
                  const std::function<void(Progress)>& on_game) {
    GameStore store(generation);
    const auto work = [&] {
        SelfPlayer player(generation.play);
        while (const auto index = store.claim()) store.add(player.play(*index), on_game);
    };
    std::vector<Thread> workers(generation.threads);
    try {
        for (Thread& worker : workers) worker = Thread(work);
        for (Thread& worker : workers) worker.join();
    } catch (const std::exception&) {
        store.close();
        throw;
    }
    return store.finish();
}

}  // namespace riposte::selfplay
