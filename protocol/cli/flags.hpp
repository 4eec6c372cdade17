// Internal: parses a command's flags. It hides cxxopts, which is slow to compile, from other files.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "protocol/cli/commands.hpp"

namespace riposte::cli {

/// Declare the flags, call `parse`, and then read the values. Invalid input throws an InputError
/// that names the flag.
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
    /// Allows positional arguments. `usage` shows them in the help, as in "DIR...".
    void allow_operands(const std::string& usage);
    /// Accepts a single positional number as the value of the flag `name`.
    void allow_bare_number(const std::string& name);

    /// Returns false if it printed the help, and the command should exit.
    bool parse(Arguments arguments);

    /// "--name=false" turns a switch off.
    bool has(const std::string& name) const;
    /// If the flag is repeated, returns its last value.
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
