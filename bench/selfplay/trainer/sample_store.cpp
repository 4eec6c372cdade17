#include "bench/selfplay/trainer/sample_store.hpp"

#include <cerrno>
#include <istream>
#include <system_error>

namespace riposte::train {
namespace {

/// The standard's shuffle differs between libraries.
template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

}  // namespace

void SampleStore::add_page(const Samples& samples) {
    if (samples.size() == 0) return;
    pages_.push_back(scratch_->seekp(0, std::ios::end).tellp());
    samples.write(*scratch_);
    scratch_->flush();
    check_scratch();
    size_ += samples.size();
    run_count_ += samples.run_count();
}

void SampleStore::for_each_batch(Random& random,
                                 const std::function<void(std::span<const Run>)>& on_batch) const {
    std::vector<std::streamoff> order = pages_;
    shuffle(order, random);
    // Windows of one size, since a small last one would be poorly mixed.
    const std::size_t windows = (order.size() + window - 1) / window;
    std::vector<Run> runs;
    for (std::size_t first = 0; first < windows; ++first) {
        std::vector<Samples> loaded;
        runs.clear();
        for (std::size_t page = first; page < order.size(); page += windows) {
            loaded.emplace_back().read(scratch_->seekg(order[page]));
            check_scratch();
        }
        for (const Samples& samples : loaded) samples.append_runs_to(runs);
        shuffle(runs, random);
        for (std::size_t at = 0; at < runs.size(); at += batch_size) {
            on_batch(std::span(runs).subspan(at, std::min(batch_size, runs.size() - at)));
        }
    }
}

void SampleStore::check_scratch() const {
    if (scratch_->fail()) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot keep the positions in a scratch file");
    }
}

}  // namespace riposte::train
