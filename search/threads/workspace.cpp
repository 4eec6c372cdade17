#include "search/threads/workspace.hpp"

#include <cstring>

#include "search/threads/thread_data.hpp"

namespace riposte {

void History::clear() { std::memset(static_cast<void*>(this), 0, sizeof(History)); }

Workspace::Workspace(std::size_t hash_megabytes, std::uint64_t seed)
    : table(hash_megabytes), random(seed) {
    set_thread_count(1);
}

Workspace::~Workspace() = default;

void Workspace::set_thread_count(std::size_t count) {
    while (threads.size() < count) {
        threads.push_back(std::make_unique_for_overwrite<ThreadData>());
        threads.back()->history.clear();
    }
    threads.resize(count);
    while (helpers_.size() < count - 1) helpers_.push_back(std::make_unique<JobQueue>());
    helpers_.resize(count - 1);
}

void Workspace::on_each_thread(const std::function<void(std::size_t)>& work,
                               std::size_t thread_limit) {
    const std::size_t count = std::min(threads.size(), thread_limit);
    for (std::size_t i = 1; i < count; ++i) helpers_[i - 1]->add([&work, i] { work(i); });
    work(0);
    for (std::size_t i = 1; i < count; ++i) helpers_[i - 1]->wait();
}

void Workspace::clear() {
    table.clear();
    for (const auto& thread_data : threads) thread_data->history.clear();
}

Workspace& Workspace::cleared_scratch() {
    if (!scratch_) scratch_ = std::make_unique<Workspace>(1);
    scratch_->clear();
    return *scratch_;
}

}  // namespace riposte
