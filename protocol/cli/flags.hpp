// Internal: the flags of a subcommand. Keeps the heavy parser out of every other source file.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "protocol/cli/commands.hpp"

namespace riposte::cli {

/// Declare the flags, `parse`, then ask. Whatever is wrong throws an InputError that names the
/// flag.
class Flags {
public:
    /// `example` follows "riposte <command> " in the help.
    Flags(const std::string& command, const std::string& summary, const std::string& example);
    ~Flags();
    Flags(const Flags&) = delete;
    Flags& operator=(const Flags&) = delete;

    void add_switch(const std::string& name, const std::string& help);
    void add_value(const std::string& name, const std::string& placeholder,
                   const std::string& help);
    /// Allows words that belong to no flag. `usage` shows them in the help, as in "DIR...".
    void allow_operands(const std::string& usage);
    /// Lets a number by itself stand for the value of a flag.
    void allow_bare_number(const std::string& name);

    /// Returns false if it printed the help, which leaves nothing to do.
    bool parse(Arguments arguments);

    /// A switch is off in "--name=false".
    bool has(const std::string& name) const;
    /// The last value given.
    std::string text(const std::string& name, const std::string& default_value = "") const;
    std::int64_t integer(const std::string& name, std::int64_t default_value, std::int64_t min,
                         std::int64_t max) const;
    /// Every value of a flag that may be repeated, in order.
    std::vector<std::string> all(const std::string& name) const;
    const std::vector<std::string>& operands() const;

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

/// Whether standard error is a terminal, and so should show progress.
bool shows_progress();

}  // namespace riposte::cli
