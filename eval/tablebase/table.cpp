#include "eval/tablebase/table.hpp"

namespace riposte::tablebase {

Table::Table(TableHeader header, Unpack unpack)
    : header_(std::move(header)),
      layout_(header_.shape),
      unpack_(std::move(unpack)),
      blocks_((size() + block_size - 1) / block_size) {}

Table::Table(TableHeader header, std::vector<Value> values) : Table(std::move(header), Unpack()) {
    const std::vector<Value>& all = storage_.emplace_back(std::move(values));
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
        blocks_[block] = &all[block * block_size];
    }
}

const Value* Table::unpack(std::size_t block) const {
    const std::lock_guard lock(mutex_);
    if (blocks_[block] == nullptr) {
        std::vector<Value>& values =
            storage_.emplace_back(std::min(block_size, size() - block * block_size));
        unpack_(block, values);
        blocks_[block] = values.data();
    }
    return blocks_[block];
}

}  // namespace riposte::tablebase
