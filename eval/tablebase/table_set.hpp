// Internal: tables by their signatures, as the files of a folder hold them.
#pragma once

#include <filesystem>
#include <map>

#include "eval/tablebase/table.hpp"

namespace riposte::endings {

class TableSet {
public:
    void add(const TablePtr& table);
    /// Null if there is none.
    TablePtr find(Key signature) const;
    int max_piece_count() const { return max_piece_count_; }
    /// The same for two sets of the same endings.
    Key fingerprint() const;

private:
    std::map<Key, TablePtr> tables_;
    int max_piece_count_ = 0;
};

using TableSetPtr = std::shared_ptr<const TableSet>;

/// Throws an InputError that names the file.
TablePtr load_table(const std::filesystem::path& path);

/// Throws an InputError if the folder has no table, or one that is damaged or lacks another.
TableSetPtr load_tables(const std::filesystem::path& folder);

}  // namespace riposte::endings
