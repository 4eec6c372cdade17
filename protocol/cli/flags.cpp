#include "protocol/cli/flags.hpp"

#include <fmt/format.h>

#include <set>

// cxxopts would otherwise compile its regular expressions at every start, even in engine mode.
#define CXXOPTS_NO_REGEX
#include <cxxopts.hpp>

#include "engine/os/host.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::cli {

struct Flags::Parser {
    cxxopts::Options options;
    std::string example;
    bool allows_operands = false;
    std::set<std::string> switches = {"help"};
    /// The flag that `allow_bare_number` named, if any.
    std::string operand_flag = {};
    cxxopts::ParseResult result = {};
};

Flags::Flags(const std::string& command, const std::string& summary, const std::string& example)
    : parser_(new Parser{cxxopts::Options("riposte " + command, summary),
                         fmt::format("riposte {} {}", command, example)}) {
    parser_->options.set_width(100).add_options()("h,help", "Show this help");
}

Flags::~Flags() = default;

void Flags::add_switch(const std::string& name, const std::string& help) {
    parser_->options.add_options()(name, help);
    parser_->switches.insert(name);
}

void Flags::add_value(const std::string& name, const std::string& placeholder,
                      const std::string& help) {
    parser_->options.add_options()(name, help, cxxopts::value<std::string>(), placeholder);
}

void Flags::allow_operands(const std::string& usage) {
    parser_->allows_operands = true;
    parser_->options.custom_help("[OPTION...] " + usage);
}

void Flags::allow_bare_number(const std::string& name) {
    parser_->operand_flag = name;
    parser_->options.custom_help(fmt::format("[OPTION...] [N, short for --{} N]", name));
}

bool Flags::parse(Arguments arguments) {
    try {
        parser_->result =
            parser_->options.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const std::exception& error) {
        throw InputError(fmt::format("{}; see --help", error.what()));
    }
    if (has("help")) {
        fmt::print("{}\nExample:\n  {}\n", parser_->options.help(), parser_->example);
        return false;
    }
    const bool is_lone_number = !parser_->operand_flag.empty() && operands().size() == 1 &&
                                to_integer(operands().front()) &&
                                parser_->result.count(parser_->operand_flag) == 0;
    if (!parser_->allows_operands && !is_lone_number && !operands().empty()) {
        throw InputError(fmt::format("{} belongs to no flag; a value with spaces needs quotes",
                                     quote(operands().front())));
    }
    return true;
}

bool Flags::has(const std::string& name) const {
    if (parser_->switches.contains(name)) return parser_->result[name].as<bool>();
    return !all(name).empty();
}

std::string Flags::text(const std::string& name, const std::string& default_value) const {
    return has(name) ? all(name).back() : default_value;
}

std::int64_t Flags::integer(const std::string& name, std::int64_t default_value, std::int64_t min,
                            std::int64_t max) const {
    return has(name) ? parse_integer(text(name), "--" + name, min, max) : default_value;
}

std::vector<std::string> Flags::all(const std::string& name) const {
    std::vector<std::string> values;
    for (const cxxopts::KeyValue& argument : parser_->result.arguments()) {
        if (argument.key() == name) values.push_back(argument.value());
    }
    if (name == parser_->operand_flag && !operands().empty()) values.push_back(operands().front());
    return values;
}

const std::vector<std::string>& Flags::operands() const { return parser_->result.unmatched(); }

bool shows_progress() { return os::is_terminal(stderr); }

}  // namespace riposte::cli
