#include "movegen/betza.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

struct Atom {
    char letter;
    Offset step;
    int range;
};

/// K and Q are two rows each.
constexpr std::array<Atom, 17> atoms = {{
    {'W', {1, 0}, 1},
    {'F', {1, 1}, 1},
    {'D', {2, 0}, 1},
    {'N', {2, 1}, 1},
    {'A', {2, 2}, 1},
    {'H', {3, 0}, 1},
    {'C', {3, 1}, 1},
    {'L', {3, 1}, 1},
    {'Z', {3, 2}, 1},
    {'J', {3, 2}, 1},
    {'G', {3, 3}, 1},
    {'R', {1, 0}, 7},
    {'B', {1, 1}, 7},
    {'K', {1, 0}, 1},
    {'K', {1, 1}, 1},
    {'Q', {1, 0}, 7},
    {'Q', {1, 1}, 7},
}};

constexpr std::string_view vertical_modifiers = "fbv";
constexpr std::string_view horizontal_modifiers = "lrs";

bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

/// Whether `way` leads at all in the direction that `modifier` names.
bool leans(char modifier, Offset way) {
    switch (modifier) {
        case 'f': return way.ranks > 0;
        case 'b': return way.ranks < 0;
        case 'v': return way.ranks != 0;
        case 'r': return way.files > 0;
        case 'l': return way.files < 0;
        default: return way.files != 0;
    }
}

/// Whether `way` leads chiefly in that direction.
bool points(char modifier, Offset way) {
    const int steepness = std::abs(way.ranks) - std::abs(way.files);
    return leans(modifier, way) &&
           (is_one_of(modifier, vertical_modifiers) ? steepness >= 0 : steepness <= 0);
}

/// Whether a run of direction modifiers allows `way`. Letters add up, except that off the rank and
/// file two can make one direction: `ff` is narrow, `fs` wide, `fh` both, and `fl` a single move.
bool allows(std::string_view modifiers, Offset way) {
    const bool is_orthogonal = way.files == 0 || way.ranks == 0;
    const bool is_diagonal = std::abs(way.files) == std::abs(way.ranks);
    for (std::size_t at = 0; at < modifiers.size(); ++at) {
        const char first = modifiers[at];
        const char second = at + 1 < modifiers.size() ? modifiers[at + 1] : ' ';
        const bool crosses = (is_one_of(first, "fb") && is_one_of(second, horizontal_modifiers)) ||
                             (is_one_of(first, "lr") && is_one_of(second, vertical_modifiers));
        const bool is_pair = second == 'h' || (crosses && !is_orthogonal &&
                                               !(is_diagonal && is_one_of(second, "sv")));
        if (is_pair) ++at;
        if (is_pair ? leans(first, way) && (second == 'h' || points(second, way))
                    : points(first, way)) {
            return true;
        }
    }
    return modifiers.empty();
}

class BetzaReader {
public:
    explicit BetzaReader(std::string_view betza) : betza_(betza), rest_(betza) {}

    Movement read() {
        if (rest_.empty()) refuse("it is empty");
        while (!rest_.empty()) read_term();
        return movement_;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw InputError(fmt::format("Betza {}: {}", quote(betza_), cause));
    }

    std::string_view take_while(bool (*is_wanted)(char)) {
        const std::string_view run(rest_.begin(),
                                   std::find_if_not(rest_.begin(), rest_.end(), is_wanted));
        rest_.remove_prefix(run.size());
        return run;
    }

    std::string_view take_modifiers() {
        const std::string_view modifiers = take_while(is_lower);
        char previous = ' ';
        for (const char modifier : modifiers) {
            if (!is_one_of(modifier, is_one_of(previous, "fblr") ? "fblrsvh" : "fblrsv")) {
                refuse(fmt::format("the modifier '{}' is not supported", modifier));
            }
            previous = modifier;
        }
        return modifiers;
    }

    /// The range after an atom: a doubled letter or 0 for unlimited, or a number.
    std::optional<int> take_range(char letter) {
        if (rest_.starts_with(letter)) {
            rest_.remove_prefix(1);
            return 7;
        }
        const std::string_view digits = take_while(is_digit);
        if (digits.empty()) return std::nullopt;
        if (digits.size() > 1) refuse(fmt::format("the range {} is too long", digits));
        return digits == "0" ? 7 : digits[0] - '0';
    }

    void read_term() {
        const std::string_view modifiers = take_modifiers();
        if (rest_.empty()) refuse("it ends with a modifier");
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        const std::optional<int> range = take_range(letter);
        bool is_known = false;
        for (const Atom& atom : atoms) {
            if (atom.letter != letter) continue;
            is_known = true;
            if (range > 1 && atom.step.files > 1) {
                refuse(fmt::format("a rider of '{}' is not supported", letter));
            }
            for (const Offset way : reflections(atom.step)) {
                if (allows(modifiers, way)) add(way, range.value_or(atom.range));
            }
        }
        if (!is_known) refuse(fmt::format("{} is not a supported atom", quote({&letter, 1})));
    }

    void add(Offset way, int range) {
        for (const Color color : colors) {
            for (const Square from : squares_of(all_squares)) {
                Reach& reach = movement_.reach[color][from];
                (range == 1 ? reach.leaps : reach.slides) |=
                    walk(from, color == white ? way : -way, range);
            }
        }
    }

    std::string_view betza_;
    std::string_view rest_;
    Movement movement_;
};

}  // namespace

Movement compile_betza(std::string_view betza) { return BetzaReader(betza).read(); }

}  // namespace riposte
