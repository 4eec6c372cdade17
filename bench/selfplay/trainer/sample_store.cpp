#include "bench/selfplay/trainer/sample_store.hpp"

#include <cerrno>
#include <istream>
#include <system_error>

namespace riposte::train {
namespace {

/// Fisher-Yates. The result of std::shuffle differs between standard libraries.
template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

}  // namespace

void SampleStore::add_chunk(const Samples& samples) {
    if (samples.size() == 0) return;
    chunk_offsets_.push_back(scratch_->seekp(0, std::ios::end).tellp());
    samples.write(*scratch_);
    scratch_->flush();
    check_scratch();
    size_ += samples.size();
    sequence_count_ += samples.sequence_count();
}

void SampleStore::for_each_batch(
    Random& random, const std::function<void(std::span<const Sequence>)>& on_batch) const {
    std::vector<std::streamoff> order = chunk_offsets_;
    shuffle(order, random);
    // All windows have the same size, because a small last one would be poorly shuffled.
    const std::size_t windows = (order.size() + window - 1) / window;
    std::vector<Sequence> sequences;
    for (std::size_t first = 0; first < windows; ++first) {
        std::vector<Samples> loaded;
        sequences.clear();
        for (std::size_t chunk = first; chunk < order.size(); chunk += windows) {
            loaded.emplace_back().read(scratch_->seekg(order[chunk]));
            check_scratch();
        }
        for (const Samples& samples : loaded) samples.append_sequences_to(sequences);
        shuffle(sequences, random);
        for (std::size_t at = 0; at < sequences.size(); at += batch_size) {
            on_batch(std::span(sequences).subspan(at, std::min(batch_size, sequences.size() - at)));
        }
    }
}

void SampleStore::check_scratch() const {
    if (scratch_->fail()) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot store the positions in a scratch file");
    }
}

}  // namespace riposte::train
