// Internal: the tablebases of one folder, by signature.
#pragma once

#include <filesystem>
#include <map>

#include "eval/tablebase/table.hpp"

namespace riposte::tablebase {

class TableSet {
public:
    void add(const TablePtr& table);
    /// Null if there is none.
    TablePtr find(Key signature) const;
    int max_piece_count() const { return max_piece_count_; }
    /// Equal for two sets that hold the same endgames.
    Key fingerprint() const;

private:
    std::map<Key, TablePtr> tables_;
    int max_piece_count_ = 0;
};

using TableSetPtr = std::shared_ptr<const TableSet>;

/// Throws an InputError that names the file.
TablePtr load_table(const std::filesystem::path& path);

/// Throws an InputError if the folder has no table, a damaged one, or one with a missing
/// dependency.
TableSetPtr load_tables(const std::filesystem::path& folder);

}  // namespace riposte::tablebase
