#include "eval/tablebase/table_set.hpp"

#include <fmt/format.h>

#include "eval/input_file.hpp"
#include "eval/tablebase/table_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tablebase {

void TableSet::add(const TablePtr& table) {
    tables_[table->header().id.signature] = table;
    max_piece_count_ = std::max<int>(max_piece_count_, table->header().shape.piece_count);
}

TablePtr TableSet::find(Key signature) const {
    const auto found = tables_.find(signature);
    return found == tables_.end() ? nullptr : found->second;
}

Key TableSet::fingerprint() const {
    Key sum = 0;
    for (const auto& entry : tables_) sum += entry.first;
    return sum;
}

TablePtr load_table(const std::filesystem::path& path) {
    std::string bytes = read_file(path);
    try {
        return read_table(std::move(bytes));
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot use the table {}: {}", path.string(), error.what()));
    }
}

TableSetPtr load_tables(const std::filesystem::path& folder) {
    std::error_code error;
    std::map<std::filesystem::path, TablePtr> files;
    const auto set = std::make_shared<TableSet>();
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        // macOS puts a hidden "._" file beside each file that it copies.
        const std::string name = lowercase(entry.path().filename().string());
        if (!name.ends_with(table_extension) || name.starts_with('.')) continue;
        set->add(files[entry.path()] = load_table(entry.path()));
    }
    if (error)
        throw InputError(fmt::format("cannot read {}: {}", folder.string(), error.message()));
    if (files.empty()) {
        throw InputError(fmt::format("{} holds no {} file; `riposte tables` makes them",
                                     folder.string(), table_extension));
    }
    // With a dependency missing, the search could announce a mate and then fail to find it.
    // Three-piece tables are generated in memory.
    for (const auto& [path, table] : files) {
        for (const TableName& dependency : table->header().dependencies) {
            if (set->find(dependency.signature) ||
                dependency.name.size() <= std::string_view("KQvK").size()) {
                continue;
            }
            throw InputError(fmt::format("cannot use the table {}: it needs {}, which is missing",
                                         path.string(), quote(dependency.name)));
        }
    }
    return set;
}

}  // namespace riposte::tablebase
