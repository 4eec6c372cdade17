// Internal: more samples than memory holds, kept in a scratch file and read back shuffled.
#pragma once

#include <functional>
#include <iosfwd>

#include "bench/selfplay/trainer/samples.hpp"
#include "movegen/support/random.hpp"

namespace riposte::train {

class SampleStore {
public:
    static constexpr std::size_t batch_size = 1024;  // in runs
    /// How many pages are in memory at a time, and have their runs mixed.
    static constexpr std::size_t window = 512;

    /// Stores may share a stream. Its failure throws a std::system_error.
    explicit SampleStore(std::iostream& scratch) : scratch_(&scratch) {}

    /// A page should hold a few dozen games, so that a window draws on all parts of the data.
    void add_chunk(const Samples& samples);

    std::size_t size() const { return size_; }
    std::size_t sequence_count() const { return sequence_count_; }

    /// Gives every run once.
    void for_each_batch(Random& random,
                        const std::function<void(std::span<const Sequence>)>& on_batch) const;

private:
    void check_scratch() const;

    std::iostream* scratch_;
    std::vector<std::streamoff> chunk_offsets_;
    std::size_t size_ = 0;
    std::size_t sequence_count_ = 0;
};

}  // namespace riposte::train
