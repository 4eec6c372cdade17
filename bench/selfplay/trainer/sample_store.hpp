// Internal: keeps samples in a scratch file, and reads them back shuffled.
#pragma once

#include <functional>
#include <iosfwd>

#include "bench/selfplay/trainer/samples.hpp"
#include "movegen/support/random.hpp"

namespace riposte::train {

class SampleStore {
public:
    static constexpr std::size_t batch_size = 1024;  // in sequences
    /// The number of chunks that are loaded and shuffled together.
    static constexpr std::size_t window = 512;

    /// Several stores may share a stream. A stream failure throws a std::system_error.
    explicit SampleStore(std::iostream& scratch) : scratch_(&scratch) {}

    /// A chunk should hold a few dozen games, so that each window samples all parts of the data.
    void add_chunk(const Samples& samples);

    std::size_t size() const { return size_; }
    std::size_t sequence_count() const { return sequence_count_; }

    /// Visits every sequence once.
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
